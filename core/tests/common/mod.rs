//! Helpers that several test files share.
#![allow(dead_code, reason = "each test file uses some of them")]

use std::path::Path;
use std::process::{Command, Output};
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed};
use sower_core::{
    BySide, Engine, EngineOptions, Game, HouseRules, Level, Limits, Position, Review, Rules, Side,
    Variant,
};

/// The lines of a file in `tests/conformance`, and of its namesake in any game's folder there,
/// split into columns.
pub fn conformance(file: &str) -> Vec<Vec<String>> {
    let dir = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/conformance");
    let own = Variant::ALL.iter().map(|game| dir.join(game.id()).join(file));
    let paths = [dir.join(file)].into_iter().chain(own.filter(|path| path.exists()));
    let texts: Vec<String> = paths.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let lines: Vec<Vec<String>> = (texts.iter().flat_map(|text| text.lines()))
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.split_whitespace().map(String::from).collect())
        .collect();
    assert!(!lines.is_empty(), "{file} has no cases");
    lines
}

/// Rules from the game and house-rule columns of such a line.
pub fn rules(game: &str, house_rules: &str) -> Rules {
    let house_rules =
        if house_rules == "-" { HouseRules::NONE } else { house_rules.parse().unwrap() };
    Rules::new(game.parse().unwrap(), house_rules).unwrap()
}

/// For what is too slow to try in every rule set: each game, with each house rule at least once.
pub fn some_rule_sets() -> impl Iterator<Item = Rules> {
    let with_house_rules = [
        rules("kalah", "empty-capture,leftovers-stay"),
        rules("kalah", "no-capture,finisher-takes,play-on"),
        rules("storehouse", "no-empty-capture"),
        rules("ayo", "take-landing-seed,must-feed"),
    ];
    Variant::ALL.iter().copied().map(Rules::standard).chain(with_house_rules)
}

/// Property-test settings that try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    // The default generator is a cipher, which is slow when it is not optimised.
    let rng_algorithm = RngAlgorithm::XorShift;
    Config {
        cases,
        rng_algorithm,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A game of any rule set, from the usual start or a scattered one, played on at random.
pub fn any_game() -> impl Strategy<Value = Game> {
    // Each game is as likely as another, however many rule sets it has.
    let rules = prop::sample::select(Variant::ALL).prop_flat_map(|variant| {
        prop::sample::select(Rules::all().filter(|it| it.variant() == variant).collect::<Vec<_>>())
    });
    let scatter = prop::option::of(prop::collection::vec(any::<prop::sample::Index>(), 1..=84));
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 0..150);
    (rules, scatter, any::<bool>(), picks).prop_map(|(rules, scatter, tide_first, picks)| {
        let mut game = match scatter {
            None => Game::new(rules, rules.variant().default_seeds()).unwrap(),
            Some(places) => {
                let (least, most) = rules.variant().total_seeds().into_inner();
                let seeds = places.len().clamp(least.into(), most.into());
                let mut counts = vec![0; rules.variant().geometry().pits().count() + 2];
                (places.iter().cycle().take(seeds)).for_each(|it| *it.get_mut(&mut counts) += 1);
                let [tide, ember] = [(); 2].map(|()| counts.pop().unwrap());
                let turn = Side::ALL[usize::from(tide_first)];
                let mut start = Position::new(&counts, BySide { ember, tide }, turn).unwrap();
                for place in places.iter().take(2).filter(|_| rules.variant().has_tuzdyks()) {
                    let pit = start.geometry().pit(place.index(counts.len())).unwrap();
                    start = start.with_tuzdyk(pit).unwrap_or(start);
                }
                Game::from_position(rules, start).unwrap()
            }
        };
        for pick in picks {
            let legal = game.legal_moves();
            if !legal.is_empty() {
                game.play(*pick.get(&legal)).unwrap();
            }
        }
        game
    })
}

/// An engine with small endgame tables, which the tests share on disk.
pub fn cached_engine() -> Engine {
    Engine::new(EngineOptions::default().table_seeds(8).cache_dir(env!("CARGO_TARGET_TMPDIR")))
}

/// A game between two of the three middle levels, reviewed with `nodes` for each position.
pub fn reviewed(engine: &mut Engine, variant: Variant, seed: u64, nodes: u64) -> Review {
    let go_on = &AtomicBool::new(false);
    let mut game = Game::new(Rules::standard(variant), variant.default_seeds()).unwrap();
    while game.outcome().is_none() {
        let pick = if game.position().turn() == Side::Ember { seed } else { seed / 3 };
        let level = Level::ALL[3 + pick as usize % 3];
        let seed = 1000 * seed + game.moves().len() as u64;
        game.play(engine.choose(&game, level, Limits::App, seed, go_on).unwrap().pit).unwrap();
    }
    let mut review = Review::new(game);
    for index in (0..review.positions()).rev() {
        review.analyse(index, engine, Limits::Nodes(nodes), go_on).unwrap();
    }
    review
}

/// Runs `sower-cli` with arguments that hold no spaces.
pub fn cli(args: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sower-cli"));
    command.env("SOWER_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    command.args(args.split_whitespace()).output().unwrap()
}

/// The one JSON object that a successful command prints.
pub fn cli_json(args: &str) -> serde_json::Value {
    let output = cli(&format!("{args} --json"));
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Checks that a command exits with 2, prints nothing, and complains in one line that holds `cause`.
pub fn assert_cli_refuses(args: &str, cause: &str) {
    let output = cli(args);
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{args}");
    assert!(output.stdout.is_empty(), "{args}");
    assert_eq!(complaint.lines().count(), 1, "{args}: {complaint}");
    assert!(complaint.contains(cause), "{args}: {complaint}");
}

/// The moves that a reader finds if, like Aualé, it skips to the first `}` or `)` and takes every
/// other pit letter for a move.
pub fn naive_moves(text: &str) -> String {
    let mut chars = text.split_once("\n\n").unwrap_or_default().1.chars();
    let mut moves = String::new();
    while let Some(char) = chars.next() {
        match char {
            '{' => drop(chars.find(|&char| char == '}')),
            '(' => drop(chars.find(|&char| char == ')')),
            'a'..='f' | 'A'..='F' => moves.push(char),
            _ => {}
        }
    }
    moves
}
