//! Hints, reviews, lessons and puzzles.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::harness::{Sower, friend, machine};

fn practise(sower: &Sower, record: &Value) {
    sower.call("start_game", json!({"table": "practice", "record": record, "opponent": friend()}));
}

fn listed(sower: &Sower, command: &str, variant: &Value) -> Value {
    sower.call(command, json!({"variant": variant}))
}

fn saved(dir: &Path, name: &str) -> Value {
    serde_json::from_slice::<Value>(&fs::read(dir.join(name)).unwrap()).unwrap()["data"].take()
}

#[test]
fn a_hint_is_saved_as_help_and_waits_for_a_persons_turn() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    let start = "0-0-0-0-1-1-7-0-0-0-1-1-19-18-S";
    let record = json!({"variant": "kalah", "houseRule": null, "start": start, "moves": ""});
    sower.call("start_game", json!({"table": "main", "record": record, "opponent": friend()}));
    assert_eq!(sower.call("hint", sower.now())["pit"], 5);
    assert_eq!(saved(dir.path(), "game-b.json")["helped"]["hint"], true);

    let earlier = sower.now();
    sower.new_game("kalah", machine("river", "tide"));
    assert_eq!(sower.try_call("hint", earlier).unwrap_err()["kind"], "stale");
    assert_eq!(sower.try_call("hint", sower.now()).unwrap_err()["kind"], "outOfTurn");
}

#[test]
fn a_review_fills_in_and_is_kept() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    let record = listed(&sower, "puzzles", &json!("oware"))[20]["script"]["record"].clone();
    let at = |index: usize| json!({"record": record, "shown": index, "index": index});
    let mut view = sower.call("review", at(0));
    assert_eq!((&view["stage"], &view["verdicts"][0]), (&json!("first"), &Value::Null));
    while view["stage"] == "first" {
        view = sower.call("advance_review", at(0));
    }
    assert_eq!(view["margins"][0]["certain"], "win");
    assert_eq!(sower.call("review", at(0)), view);
    let position = sower.call("review_position", at(0));
    assert_eq!(position["best"]["pit"], position["played"]["pit"]);

    assert_eq!(sower.try_call("review_position", at(99)).unwrap_err()["kind"], "invalid");
    let mut illegal = at(0);
    illegal["record"]["moves"] = json!("a");
    assert_eq!(sower.try_call("advance_review", illegal).unwrap_err()["kind"], "invalid");
}

#[test]
fn progress_is_earned_at_the_practice_table_and_outlasts_a_restart() {
    let dir = tempdir().unwrap();
    let mut sower = Sower::launch(dir.path());
    let game = sower.new_game("ayo", friend());
    let daily = sower.call("daily_puzzle", json!({"day": 20_000}));
    let (variant, index) = (&daily["variant"], daily["index"].as_u64().unwrap() as usize);
    let finish = |solved: &str| json!({"solved": solved, "day": 20_000});

    practise(&sower, &listed(&sower, "lessons", variant)[1]["script"]["record"]);
    assert_eq!(sower.try_call("finish_puzzle", finish("unaided")).unwrap_err()["kind"], "invalid");
    sower.call("finish_lesson", json!({}));
    practise(&sower, &listed(&sower, "puzzles", variant)[index]["script"]["record"]);
    sower.call("finish_puzzle", finish("unaided"));
    sower.call("finish_puzzle", finish("helped"));

    sower = Sower::launch(dir.path());
    let lessons = listed(&sower, "lessons", variant);
    assert_eq!((&lessons[0]["done"], &lessons[1]["done"]), (&json!(false), &json!(true)));
    assert_eq!(listed(&sower, "puzzles", variant)[index]["solved"], "unaided");
    assert_eq!(sower.call("daily_puzzle", json!({"day": 20_000}))["solved"], true);
    assert_eq!(sower.call("daily_puzzle", json!({"day": 20_001}))["solved"], false);
    assert_eq!(sower.view()["record"], game["record"]);
}

#[test]
fn lessons_are_offered_at_the_first_launch_only() {
    let dir = tempdir().unwrap();
    let offered = |sower: &Sower| sower.call("lessons_on_offer", json!({})) == true;
    let first = Sower::launch(dir.path());
    assert!(offered(&first) && offered(&first));
    assert!(!offered(&Sower::launch(dir.path())));
    first.call("withdraw_lesson_offer", json!({}));
    assert!(!offered(&first));
}

#[test]
fn version_one_progress_opens() {
    let dir = tempdir().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/v1/progress-a.json");
    fs::copy(fixture, dir.path().join("progress-a.json")).unwrap();
    let sower = Sower::launch(dir.path());

    assert_eq!(sower.notices(), json!([]));
    assert_eq!(listed(&sower, "lessons", &json!("oware"))[4]["done"], true);
    assert_eq!(sower.call("daily_puzzle", json!({"day": 20_812}))["solved"], true);
    assert_eq!(sower.call("lessons_on_offer", json!({})), false);

    // The collection may have changed since, and what was solved is kept all the same.
    practise(&sower, &listed(&sower, "lessons", &json!("oware"))[0]["script"]["record"]);
    sower.call("finish_lesson", json!({}));
    assert_eq!(saved(dir.path(), "progress-b.json"), saved(dir.path(), "progress-a.json"));
}
