//! Opening, pasting and copying games, and judging positions.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::harness::{Sower, friend};
use crate::platform::handover::path_in_arguments;

const GAME: &str = "[Variant \"Kalah\"]\n[South \"Adéọlá\"]\n1. C { <b>Again</b> } (A a) F\n";

fn text_of(sower: &Sower, source: Value) -> String {
    let text = sower.call("game_text", json!({"source": source, "utcOffset": 0}));
    text.as_str().unwrap().to_owned()
}

#[test]
fn a_pasted_game_keeps_its_notes_and_leaves_the_game_in_progress_alone() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    sower.new_game("oware", friend());
    sower.play("Af");
    sower.call("open_text", json!({"text": format!("[Event \"x\"]\nA A\n{GAME}")}));

    let games = &sower.call("opened_file", json!({"page": 0}))["games"]["items"];
    assert_eq!(games[0]["problem"]["line"], 2);
    assert_eq!(games[1]["tags"], json!([["South", "Adéọlá"]]));
    let game = sower.call("opened_game", json!({"index": 1}));
    assert_eq!(game["comments"], json!([null, "<b>Again</b> (A a)", null]));
    let copied = text_of(&sower, json!({"kind": "opened", "index": 1}));
    assert!(copied.contains("Adéọlá") && copied.ends_with("C+1 { <b>Again</b> } (A a) F+1\n"));
    assert!(text_of(&sower, json!({"kind": "current"})).ends_with("1. A f\n"));
    assert!(sower.try_call("opened_game", json!({"index": 2})).is_err());
}

#[test]
fn a_file_from_the_system_waits_for_the_page_and_a_bad_one_changes_nothing() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    let hand_over = |name: &str, text: &str| {
        fs::write(dir.path().join(name), text).unwrap();
        sower.app.files.receive(&dir.path().join(name));
        sower.call("take_arrival", json!({}))
    };
    assert_eq!(hand_over("good.ogn", GAME), json!({"name": "good.ogn", "error": null}));
    let refused = hand_over("bad.ogn", "\n[Variant \"Bao\"]");
    let fault = json!({"kind": "unknownVariant", "name": "Bao"});
    assert_eq!(refused["error"]["problem"], json!({"kind": "badText", "line": 2, "fault": fault}));
    assert_eq!(sower.call("opened_file", json!({"page": 0}))["name"], "good.ogn");
    assert_eq!(sower.call("take_arrival", json!({})), Value::Null);
}

#[test]
fn what_the_core_explains_in_english_crosses_as_a_kind() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    sower.app.files.receive(&dir.path().join("absent.ogn"));
    let problem = &sower.call("take_arrival", json!({}))["error"]["problem"];
    assert_eq!(problem, &json!({"kind": "unreadable", "cause": "missing"}));

    for (position, cause) in [
        ("4-4", json!({"kind": "fieldCount", "found": 2})),
        ("4-x-4-4-4-4-4-4-4-4-4-4-0-0-S", json!({"kind": "count", "field": 2})),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-X", json!({"kind": "turn"})),
        (
            "4-4-4-4-4-4-4-4-4-4-4-4-1-0-S",
            json!({"kind": "seeds", "found": 49, "least": 48, "most": 48}),
        ),
    ] {
        let error =
            sower.try_call("open_text", json!({"text": format!("[FEN \"{position}\"]\nA")}));
        assert_eq!(
            error.unwrap_err()["problem"],
            json!({"kind": "badPosition", "line": 1, "cause": cause})
        );
    }
}

#[test]
fn the_command_line_names_a_file() {
    let path = |arguments: &[&str]| path_in_arguments(arguments, Path::new("games"));
    assert_eq!(path(&["sower", "--flag"]), None);
    assert_eq!(path(&["sower", "--flag", "a.ogn"]), Some(Path::new("games").join("a.ogn")));
    #[cfg(unix)]
    assert_eq!(path(&["sower", "file:///a%20b.ogn"]), Some("/a b.ogn".into()));
}

#[test]
fn a_position_is_judged_by_its_game() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    let judge = |variant: &str, text: Option<&str>| {
        let args = json!({"variant": variant, "houseRule": null, "text": text});
        sower.call("judge_position", args)["verdict"].take()
    };
    let small = "1-0-0-0-0-2-0-3-0-0-0-0-4-5-N";
    assert_eq!(judge("avalanche", None)["record"]["start"], "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S");
    assert_eq!(judge("kalah", Some(&format!("[FEN “{small}”]")))["record"]["start"], small);
    assert_eq!(judge("oware", Some(small)), json!({"kind": "seedCount", "least": 48, "most": 48}));
    assert_eq!(judge("ayo", Some(&small.replace('5', "80")))["most"], 84);
    assert_eq!(judge("kalah", Some(&small.replace('3', "0")))["kind"], "alreadyOver");
    assert_eq!(judge("kalah", Some("4-4"))["kind"], "notAPosition");
}
