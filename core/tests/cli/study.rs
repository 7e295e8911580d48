//! `sower-cli review` and `sower-cli hint`.

use crate::common::{assert_cli_refuses, cli, cli_json};

#[test]
fn the_command_reviews_a_file_and_refuses_what_is_no_game() {
    let file = "tests/games/annotated.ogn";
    let review = cli_json(&format!("review {file} --time-ms 5"));
    let moves = review["moves"].as_array().unwrap();
    let letters: String = moves.iter().map(|it| it["move"].as_str().unwrap()).collect();
    assert_eq!(cli_json(&format!("open {file}"))["games"][0]["moves"], letters);
    for judged in moves {
        assert_eq!(judged["loss"] == 0, judged["best"] == judged["move"]);
        assert!(judged["proven"].is_boolean());
    }
    assert_cli_refuses("review Cargo.toml", "Cargo.toml");
}

#[test]
fn the_command_gives_a_hint_and_refuses_a_finished_game() {
    let hint = |position: &str| cli_json(&format!("hint --game kalah --position {position}"));
    assert_eq!(
        hint("1-1-7-1-0-0-0-2-1-0-0-0-17-18-S"),
        serde_json::json!({
            "move": "C", "proven": true, "turn": "C", "reason": { "kind": "averts", "seeds": 8 },
        })
    );
    let chain = hint("7-0-0-0-1-1-0-0-0-0-1-1-18-19-N");
    assert_eq!((&chain["turn"], &chain["reason"]["kind"]), (&"fe".into(), &"gains".into()));
    let text = cli("hint --game kalah --position 1-1-7-1-0-0-0-2-1-0-0-0-17-18-S").stdout;
    assert_eq!(String::from_utf8(text).unwrap(), "C is best. It stops a capture of 8.\n");
    assert_cli_refuses("hint --game kalah --position 0-0-0-0-0-0-1-0-0-0-0-0-24-23-S", "over");
    assert_cli_refuses("hint --game kalah CC", "move 2");
}
