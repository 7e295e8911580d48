//! The page's types and commands, written out from the Rust ones.

use std::collections::{BTreeMap, BTreeSet};

use heck::ToLowerCamelCase;
use ts_rs::{TS, TypeVisitor};

const HEADER: &str = "// Generated from the Rust code by `npm run bindings`. Do not edit.\n";

#[derive(Default)]
pub struct Declarations {
    types: BTreeMap<String, String>,
    commands: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_named = T::output_path().is_some();
        if is_named && !self.types.contains_key(&T::ident()) {
            let docs = T::docs().unwrap_or_default();
            self.types.insert(T::ident(), format!("\n{docs}export {}\n", T::decl()));
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

impl Declarations {
    /// Declares a type and all that it is made of, and returns what TypeScript calls it.
    pub fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name()
    }

    pub fn command(
        &mut self,
        name: &str,
        docs: &[&str],
        arguments: &[(&str, String)],
        answer: &str,
    ) {
        let list = |each: fn(String, &str) -> String| {
            let items = arguments.iter().map(|(name, kind)| each(name.to_lower_camel_case(), kind));
            items.collect::<Vec<_>>().join(", ")
        };
        let (typed, passed) = (list(|name, kind| format!("{name}: {kind}")), list(|name, _| name));
        let docs =
            if docs.is_empty() { String::new() } else { format!("  /**{} */\n", docs.concat()) };
        let answer = if answer == "null" { "void" } else { answer };
        let line = format!(
            "{docs}  {}: ({typed}): Promise<{answer}> => invoke('{name}', {{ {passed} }}),\n",
            name.to_lower_camel_case()
        );
        assert!(self.commands.insert(name.to_owned(), line).is_none(), "two commands are {name}");
    }

    /// The text of `bindings.ts`.
    #[must_use]
    pub fn types(&self) -> String {
        std::iter::once(HEADER).chain(self.types.values().map(String::as_str)).collect()
    }

    /// The text of `commands.ts`.
    #[must_use]
    pub fn commands(&self) -> String {
        let lines: String = self.commands.values().map(String::as_str).collect();
        let code = lines.lines().filter(|line| !line.trim_start().starts_with("/**"));
        let words = code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric()));
        let used: BTreeSet<_> = words.filter(|&word| self.types.contains_key(word)).collect();
        let imports = Vec::from_iter(used).join(", ");
        format!(
            "{HEADER}import {{ invoke }} from './host';\n\
             import type {{ {imports} }} from './bindings';\n\n\
             /** Each rejects with an `AppError`. */\nexport const commands = {{\n{lines}}};\n"
        )
    }
}
