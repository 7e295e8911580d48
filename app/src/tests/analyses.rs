//! Saving the work of the analysis board, and finding it again.

use serde_json::{Value, json};

use super::harness::{Machine, Sower, friend};
use crate::storage::DiskFault;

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

fn files(machine: &Machine) -> Vec<String> {
    machine.names("history/analyses/")
}

#[test]
fn work_is_saved_from_its_first_change_and_outlasts_a_kill() {
    let machine = Machine::new();
    let sower = Sower::launch(&machine);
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
    assert!(listed(&sower).is_empty() && files(&machine).is_empty());
    assert_eq!(sower.try_call("analysis", json!({})).unwrap_err()["kind"], "noGame");
}

#[test]
fn a_kept_game_is_left_alone_and_brings_back_its_analysis_with_any_later_moves() {
    let machine = Machine::new();
    let sower = Sower::launch(&machine);
    let kept = json!({"kind": "kept", "key": sower.new_game("oware", friend())["key"]});
    sower.play("Ed");
    let before = machine.disk.files();
    sower.analyse(kept.clone());
    sower.sow("EdA");
    let mut after = machine.disk.files();
    after.remove(&files(&machine)[0]);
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
    let machine = Machine::new();
    let sower = Sower::launch(&machine);
    sower.analyse_text(GAME);
    comment(&sower, "Mine");
    let other = json!({"id": sower.add_player("Kofi")});
    sower.call("switch_player", other.clone());
    assert!(listed(&sower).is_empty());
    sower.analyse_text(GAME);
    comment(&sower, "Kofi's");

    assert_eq!(sower.call("belongings", other.clone())["analyses"], 1);
    sower.call("delete_player", other);
    assert_eq!((files(&machine).len(), &reopen(&sower)["here"]["comment"]), (1, &json!("Mine")));
}

#[test]
fn a_failure_to_save_is_told_once_and_tried_again() {
    let machine = Machine::new();
    let sower = Sower::launch(&machine);
    sower.analyse_text(GAME);
    comment(&sower, "First");
    machine.disk.refuse("history/analyses/", DiskFault::NotAFile);
    comment(&sower, "Second");
    comment(&sower, "Third");
    assert_eq!(sower.notices(), json!([{"kind": "saveFailed", "cause": "notAFile"}]));
    sower.analyse_text(GAME);
    assert_eq!(reopen(&sower)["here"]["comment"], "Third");

    machine.disk.mend();
    sower.analysis();
    assert_eq!(reopen(&sower.relaunch())["here"]["comment"], "Third");
}

#[test]
fn a_damaged_or_newer_file_is_counted_and_never_overwritten() {
    for bytes in ["{\"version\": 2, \"da", "{\"version\": 99}"] {
        let machine = Machine::new();
        let sower = Sower::launch(&machine);
        sower.analyse_text(GAME);
        comment(&sower, "First");
        machine.disk.put(&files(&machine)[0], bytes);
        assert_eq!(sower.call("analyses", json!({"page": 0}))["unread"], 1);

        comment(&sower, "Second");
        assert!(machine.disk.files().values().any(|found| found == bytes.as_bytes()));
        assert_eq!(reopen(&sower.relaunch())["here"]["comment"], "Second");
    }
}
