//! Every released command and flag of `sower-cli`, and every JSON field with its type.

use serde_json::{Value, json};

use crate::common::{assert_cli_refuses, cli, cli_json};

const ENDGAME: &str = "--game kalah --position 1-1-2-0-0-0-1-1-0-0-1-1-25-15-S";
/// A game with a house rule, a tag, a notice and a losing move.
const FILE: &str = "tests/games/released.ogn";

/// Checks the fields that `released` has, and leaves any others alone.
#[track_caller]
fn has(found: &Value, released: Value) {
    for (field, value) in released.as_object().unwrap() {
        assert_eq!(found.get(field), Some(value), "{field} of {found}");
    }
}

#[test]
fn every_command_with_a_set_up_takes_all_its_flags() {
    for command in ["replay", "perft --depth 1", "move", "solve"] {
        for setup in [
            "--game kalah --seeds 3 E a",
            "--game kalah --rule empty-capture --position 1-1-0-0-0-0-1-1-0-0-0-0-0-0-S A",
        ] {
            assert!(cli_json(&format!("{command} {setup}")).is_object());
            assert!(cli(&format!("{command} {setup}")).status.success());
        }
    }
}

#[test]
fn replay() {
    let position = "3-3-0-4-4-4-3-3-3-3-3-3-0-0-N";
    let found = cli_json("replay --game kalah --seeds 3 C");
    has(&found, json!({"position": position, "over": false, "legal": "abcdef"}));
    for setup in
        ["storehouse --rule no-empty-capture", "ayo --rule take-landing-seed", "oware", "avalanche"]
    {
        has(&cli_json(&format!("replay --game {setup}")), json!({"legal": "ABCDEF"}));
    }
}

#[test]
fn perft() {
    has(&cli_json("perft --game kalah --depth 2"), json!({"nodes": 35}));
}

#[test]
fn choose() {
    for level in ["pebble", "river"] {
        let found = cli_json(&format!("move {ENDGAME} --level {level} --random-seed 7"));
        assert!(found["move"].is_string() && found["proven"].is_boolean(), "{found}");
    }
    let found = cli_json(&format!("move {ENDGAME} --level mountain --time-ms 50"));
    has(&found, json!({"move": "C", "proven": true}));
}

#[test]
fn solve() {
    let flags = "--no-book --threads 2 --table-seeds 4 --memory-mb 9";
    let found = cli_json(&format!("solve {ENDGAME} {flags}"));
    has(&found, json!({"move": "C", "margin": 12}));
    assert!(found["nodes"].is_u64(), "{found}");
    let found = cli_json(&format!("solve {ENDGAME} --all"));
    has(&found, json!({"move": "C", "margin": 12, "margins": {"A": 10, "B": 8, "C": 12}}));
}

#[test]
fn open() {
    let game = &cli_json(&format!("open {FILE}"))["games"][0];
    has(
        game,
        json!({
            "game": "kalah", "rule": "empty-capture", "start": "1-0-0-0-1-0-0-0-0-0-2-0-20-23-S",
            "moves": "Eef", "position": "0-0-0-0-0-0-0-0-0-0-0-0-22-25-N", "over": true, "tags": {"South": "Ada"},
        }),
    );
    assert!(game["notices"][0].is_string(), "{game}");
    has(&cli_json("open tests/games/annotated.ogn")["games"][0], json!({"rule": null}));
}

#[test]
fn review() {
    let found = cli_json(&format!("review {FILE} --time-ms 60000"));
    has(&found, json!({"turningPoint": 1}));
    let first = json!({"move": "E", "best": "A", "loss": 4, "proven": true, "grade": "blunder"});
    has(&found["moves"][0], first);
}

#[test]
fn help_version_and_refusal() {
    for flag in ["--help", "-h", "help", "help solve", "solve --help", "--version", "-V"] {
        let output = cli(flag);
        assert!(output.status.success() && !output.stdout.is_empty(), "{flag}");
    }
    assert!(cli("--json replay --game kalah").stdout.starts_with(b"{"));
    assert_cli_refuses("replay --game kalah CC", "move 2");
}
