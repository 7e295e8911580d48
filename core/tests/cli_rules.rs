//! `sower-cli replay` and `perft`, and the set-up flags that every command shares.

mod common;

use common::{assert_cli_refuses, cli, cli_json};
use serde_json::json;

#[test]
fn replay_gives_the_position_and_the_legal_moves() {
    assert_eq!(
        cli_json("replay --game kalah C"),
        json!({"position": "4-4-0-5-5-5-4-4-4-4-4-4-1-0-S", "over": false, "legal": "ABDEF"})
    );
    let over = cli_json("replay --game storehouse --position 0-0-0-0-0-1-2-0-0-0-0-3-22-20-S F");
    assert_eq!((&over["over"], &over["legal"]), (&json!(true), &json!("")));
}

#[test]
fn replay_draws_a_board_for_people() {
    let text = String::from_utf8(cli("replay --game kalah --seeds 3 D").stdout).unwrap();
    assert!(text.contains("[ 3][ 3][ 3][ 0][ 4][ 4]  1 Ember"), "{text}");
}

#[test]
fn perft_counts_sequences() {
    assert_eq!(cli_json("perft --game kalah --rule empty-capture --depth 5")["nodes"], 4685);
    assert_eq!(cli_json("perft --game oware --depth 0")["nodes"], 1);
}

#[test]
fn bad_input_is_named_in_one_line() {
    for (args, cause) in [
        ("", "a command is needed"),
        ("replay", "--game"),
        ("replay --game chess", "not one of kalah"),
        ("replay --game kalah CC", "move 2, C: that pit is empty"),
        ("replay --game kalah Ax --json", "move 2, x"),
        ("replay --game kalah --seeds 9", "3 to 6 seeds a pit, not 9"),
        ("replay --game oware --rule empty-capture", "not a house rule of oware"),
        ("replay --game oware --position 1-0-0-0-0-0-1-0-0-0-0-0-0-0-S", "exactly 48"),
        ("replay --game kalah --position 4-4-S", "15 fields"),
        ("replay --game kalah --position 99-0-0-0-0-0-1-0-0-0-0-0-0-0-S", "1 to 84"),
        ("perft --game kalah --depth many", "--depth"),
    ] {
        assert_cli_refuses(args, cause);
    }
}
