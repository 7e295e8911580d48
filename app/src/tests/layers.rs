//! Who may know what, read from the app's own source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::harness::files_under;

type Module = Vec<String>;

/// The code of every module but the crate's root and the tests, without comments.
fn modules() -> BTreeMap<Module, String> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = files_under(&src).into_iter().filter_map(|(name, path)| {
        let parts = name.trim_end_matches(".rs").split('/').map(str::to_owned);
        let module: Module = parts.filter(|part| part != "mod").collect();
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        let code: Vec<_> = lines.filter(|it| !it.trim_start().starts_with("//")).collect();
        let counts = path.extension()? == "rs" && !["lib", "tests"].contains(&&*module[0]);
        counts.then(|| (module, code.join("\n")))
    });
    files.collect()
}

/// The other modules that some code names by a path.
fn imports(module: &Module, all: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    // `super::{a, b}` is `super::a` and `super::b`.
    let spelled_out = |piece: &str| {
        let (names, rest) = piece.split_once('}').unwrap();
        format!("super::{} {rest}", names.replace(", ", " super::"))
    };
    let mut pieces = all[module].split("super::{");
    let code = pieces.next().unwrap().to_owned() + &pieces.map(spelled_out).collect::<String>();
    let words = code.split(|char: char| !char.is_alphanumeric() && !"_:".contains(char));
    let named = words.filter(|word| word.contains("::")).filter_map(|word| {
        let mut parts = word.split("::").map(str::to_owned);
        let mut path = match parts.next()?.as_str() {
            "crate" => Vec::new(),
            "self" => module.clone(),
            "super" => module[..module.len() - 1].to_vec(),
            _ => return None,
        };
        path.extend(parts);
        (1..=path.len()).rev().map(|end| path[..end].to_vec()).find(|it| all.contains_key(it))
    });
    named.filter(|other| other != module).collect()
}

/// The modules that are in a circle of imports, or lead to one. Folders count too: an import from
/// `a::x` to `b::y` is one from `a` to `b`.
fn tangled(all: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let mut arrows = BTreeSet::new();
    for from in all.keys() {
        for to in imports(from, all) {
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            let below_shared = |it: &Module| it[..it.len().min(shared + 1)].to_vec();
            arrows.insert((below_shared(from), below_shared(&to)));
        }
    }
    loop {
        let sources: BTreeSet<_> = arrows.iter().map(|(from, _)| from.clone()).collect();
        let before = arrows.len();
        arrows.retain(|(_, to)| sources.contains(to));
        if arrows.len() == before {
            return sources;
        }
    }
}

#[test]
fn no_module_imports_another_that_imports_it() {
    let mut all = modules();
    assert_eq!(tangled(&all), BTreeSet::new());

    let storage = vec!["storage".to_owned(), "pair".to_owned()];
    all.get_mut(&storage).unwrap().push_str("\nuse crate::error::AppError;");
    assert!(tangled(&all).contains(&storage[..1]));
}

#[test]
fn the_app_has_no_file_system_thread_lock_clock_or_chance_of_its_own() {
    let forbidden = [
        "fs::",
        "File::open",
        "thread::",
        "Mutex",
        "RwLock",
        "Instant::",
        "SystemTime",
        "now_utc",
        "rand::random",
        "rand::rng(",
    ];
    let all = modules();
    assert!(all.len() > 50);
    for (module, code) in all {
        assert_eq!(forbidden.iter().find(|&name| code.contains(name)), None, "{module:?}");
    }
}
