//! Saving the work of the analysis board, and finding it again.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::tempdir;

use super::harness::{Hidden, Sower, friend, snapshot};

const GAME: &str = "[Variant \"Kalah\"] 1. C F b";

fn listed(sower: &Sower) -> Vec<Value> {
    sower.call("analyses", json!({"page": 0}))["analyses"]["items"].as_array().unwrap().clone()
}

fn comment(sower: &Sower, text: &str) {
    sower.edit(json!({"kind": "comment", "text": text}));
}

fn reopen(sower: &Sower) -> Value {
    sower.analyse(json!({"kind": "analysis", "key": listed(sower)[0]["key"]}))
}

fn files(dir: &Path) -> Vec<PathBuf> {
    snapshot(&dir.join("history/analyses")).into_keys().collect()
}

#[test]
fn work_is_saved_from_its_first_change_and_outlasts_a_kill() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    sower.analyse_text(GAME);
    sower.sow("C");
    comment(&sower, " ");
    sower.edit(json!({"kind": "values", "shown": false}));
    assert!(listed(&sower).is_empty());
    let (before, text) = (sower.sow("Aa"), sower.ogn());

    let sower = sower.relaunch();
    let after = reopen(&sower);
    assert_eq!(
        (&after["board"], &after["findings"], sower.ogn()),
        (&before["board"], &Value::Null, text)
    );
    sower.call("delete_analysis", json!({"key": after["spot"]["key"]}));
    assert!(listed(&sower).is_empty() && files(dir.path()).is_empty());
    assert_eq!(sower.try_call("analysis", json!({})).unwrap_err()["kind"], "noGame");
}

#[test]
fn a_kept_game_is_left_alone_and_brings_back_its_analysis_with_any_later_moves() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    let kept = json!({"kind": "kept", "key": sower.new_game("oware", friend())["key"]});
    sower.play("Ed");
    let before = snapshot(dir.path());
    sower.analyse(kept.clone());
    sower.sow("EdA");
    let mut after = snapshot(dir.path());
    after.remove(&files(dir.path())[0]);
    assert_eq!((after, sower.moves()), (before, "Ed".into()));

    sower.play("F");
    sower.resign("tide");
    let sower = sower.relaunch();
    sower.analyse(kept.clone());
    assert_eq!(sower.movetext(), "1. E d 2. F (2. A) 1-0");
    sower.edit(json!({"kind": "promote"}));
    sower.analyse(kept);
    assert_eq!((sower.movetext(), listed(&sower).len()), ("1. E d 2. A (2. F) 1-0".into(), 1));
    assert_eq!(sower.kept_moves(), ["EdF"]);
}

#[test]
fn work_belongs_to_its_player_and_goes_with_them() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    sower.analyse_text(GAME);
    comment(&sower, "Mine");
    let other = json!({"id": sower.add_player("Kofi")});
    sower.call("switch_player", other.clone());
    assert!(listed(&sower).is_empty());
    sower.analyse_text(GAME);
    comment(&sower, "Kofi's");

    assert_eq!(sower.call("belongings", other.clone())["analyses"], 1);
    sower.call("delete_player", other);
    assert_eq!((files(dir.path()).len(), &reopen(&sower)["here"]["comment"]), (1, &json!("Mine")));
}

#[test]
fn a_failure_to_save_is_told_once_and_tried_again() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    sower.analyse_text(GAME);
    comment(&sower, "First");
    let hidden = Hidden::new(files(dir.path()));
    comment(&sower, "Second");
    comment(&sower, "Third");
    assert_eq!(sower.notices(), json!([{"kind": "saveFailed", "cause": "notAFile"}]));
    sower.analyse_text(GAME);
    assert_eq!(reopen(&sower)["here"]["comment"], "Third");

    drop(hidden);
    sower.analysis();
    assert_eq!(reopen(&sower.relaunch())["here"]["comment"], "Third");
}

#[test]
fn a_damaged_or_newer_file_is_counted_and_never_overwritten() {
    for bytes in ["{\"version\": 2, \"da", "{\"version\": 99}"] {
        let dir = tempdir().unwrap();
        let sower = Sower::launch(dir.path());
        sower.analyse_text(GAME);
        comment(&sower, "First");
        fs::write(&files(dir.path())[0], bytes).unwrap();
        assert_eq!(sower.call("analyses", json!({"page": 0}))["unread"], 1);

        comment(&sower, "Second");
        assert!(snapshot(dir.path()).values().any(|found| found == bytes.as_bytes()));
        assert_eq!(reopen(&sower.relaunch())["here"]["comment"], "Second");
    }
}
