//! The folders in `fixtures/`, one for each version of the saves.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::harness::{Sower, day, friend, machine, snapshot};
use crate::app::analysis::saved::SavedAnalysis;
use crate::app::game::saved::SavedGame;
use crate::app::play::open_games::OpenGames;
use crate::app::players::roster::Roster;
use crate::app::settings::Settings;
use crate::storage::format::{self, Format};

const KEPT: &str = "history/games/1798170000-314159265.json";

fn fixture(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("fixtures/v{version}"))
}

fn copy_of(version: u32) -> TempDir {
    let dir = tempdir().unwrap();
    for (path, bytes) in snapshot(&fixture(version)) {
        let copy = dir.path().join(path.strip_prefix(fixture(version)).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, bytes).unwrap();
    }
    dir
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Whether `whole` has all that `part` has.
fn holds(whole: &Value, part: &Value) -> bool {
    let fields = part.as_object().map(|it| it.iter().all(|(name, part)| holds(&whole[name], part)));
    fields.unwrap_or(whole == part)
}

/// All that the first fixture holds is there.
fn assert_whole(sower: &Sower) {
    let first = |name: &str| read(&fixture(1).join(name))["data"].take();
    assert_eq!(sower.view()["record"], first("game-a.json")["record"]);
    assert_eq!(sower.view()["opponent"], machine("mountain", "tide"));
    assert!(sower.app.play.current().unwrap().helped.hint);

    let settings = sower.call("settings", json!({}));
    for (name, value) in first("settings-a.json").as_object().unwrap() {
        assert!(holds(&settings[name], value), "{name}");
    }

    let games = sower.call("history", json!({"page": 0}))["games"]["items"].take();
    let kept = games.as_array().unwrap().iter().find(|it| it["key"]["id"] == 314_159_265).unwrap();
    assert_eq!(
        (&kept["opponent"], &kept["helped"]),
        (&machine("river", "ember"), &first(KEPT)["helped"])
    );
    assert_eq!(
        sower.call("kept_game", json!({"key": kept["key"]}))["record"],
        first(KEPT)["record"]
    );

    assert_eq!(sower.call("lessons", json!({"variant": "oware"}))[4]["done"], true);
    assert_eq!(sower.call("daily_puzzle", json!({"day": day(20_812)}))["solved"], true);
    assert_eq!(sower.call("lessons_on_offer", json!({})), false);
}

#[test]
fn every_version_opens_whole_and_opening_changes_no_save() {
    for version in 1..=SavedGame::VERSION {
        let dir = copy_of(version);
        let before = snapshot(dir.path());
        let sower = Sower::launch(dir.path());
        assert_whole(&sower);
        assert_eq!(sower.notices(), json!([]));
        let after = snapshot(dir.path());
        assert!(before.iter().all(|(path, bytes)| after.get(path) == Some(bytes)));
    }
}

#[test]
fn solved_puzzles_that_the_collection_lacks_are_kept_all_the_same() {
    let dir = copy_of(1);
    let sower = Sower::launch(dir.path());
    sower.finish_lesson("oware", 0);
    let puzzles = read(&fixture(1).join("progress-a.json"))["data"]["puzzles"].to_string();
    assert!(read(&dir.path().join("progress-b.json")).to_string().contains(&puzzles));
}

/// Fails when a field is added or dropped without a new version.
#[test]
fn the_latest_fixtures_are_just_what_is_written_today() {
    fn check<T: Format>(name: &str) {
        let path = fixture(T::VERSION).join(name);
        let contents = format::read::<T>(&path).unwrap();
        let written = Value::from(format::envelope(contents.sequence, &contents.value).unwrap());
        let found = read(&path);
        assert_eq!((&written["version"], &written["data"]), (&found["version"], &found["data"]));
    }
    check::<OpenGames>("game-a.json");
    check::<Settings>("settings-a.json");
    check::<Roster>("progress-a.json");
    check::<SavedGame>(KEPT);
    check::<SavedAnalysis>("history/analyses/1798170600-161803398.json");
}

#[test]
fn a_saved_analysis_opens_where_it_was_left() {
    let dir = copy_of(2);
    let key = json!({"started": 1_798_170_600, "id": 161_803_398});
    let view = Sower::launch(dir.path()).analyse(json!({"kind": "analysis", "key": key}));
    assert_eq!(view["here"]["comment"], "Too slow.");
}

#[test]
fn an_upgrade_that_is_killed_at_any_byte_loses_nothing() {
    let upgraded = copy_of(1);
    let sower = Sower::launch(upgraded.path());
    sower.call("undo", sower.now());
    let first_save = fs::read(upgraded.path().join("game-b.json")).unwrap();
    assert_eq!(read(&upgraded.path().join("game-b.json"))["version"], OpenGames::VERSION);

    for length in 0..first_save.len() {
        let dir = copy_of(1);
        fs::write(dir.path().join("game-b.json"), &first_save[..length]).unwrap();
        assert_whole(&Sower::launch(dir.path()));
    }
}

#[test]
fn what_the_first_release_saved_beside_a_newer_folder_is_taken_in() {
    let dir = copy_of(SavedGame::VERSION);
    let mut own = read(&fixture(1).join("game-a.json"));
    (own["data"]["id"], own["data"]["record"]["moves"]) = (json!(1), json!("A"));
    fs::write(dir.path().join("game-v1-a.json"), own.to_string()).unwrap();

    let sower = Sower::launch(dir.path()).relaunch();
    assert_eq!(sower.moves(), "A");
    let displaced = json!({"key": {"started": 1_798_170_000, "id": 2_718_281_828_u32}});
    assert_eq!(sower.call("kept_game", displaced)["record"]["moves"], "EcFdB");
}

#[test]
fn moves_played_after_the_first_release_undid_an_end_are_kept_beside_its_result() {
    let dir = copy_of(1);
    let mut undone = read(&fixture(1).join(KEPT));
    undone["data"]["record"]["moves"] = json!("E");
    fs::write(dir.path().join("game-a.json"), undone.to_string()).unwrap();

    let sower = Sower::launch(dir.path());
    sower.new_game("kalah", friend());
    assert_eq!(sower.kept_moves(), ["E", "FE"]);
}

#[test]
fn a_setting_that_a_save_lacks_resets_no_other() {
    let dir = copy_of(1);
    let path = dir.path().join("settings-a.json");
    let mut save = read(&path);
    save["data"].as_object_mut().unwrap().remove("sound");
    fs::write(&path, save.to_string()).unwrap();
    let settings = Sower::launch(dir.path()).call("settings", json!({}));
    assert_eq!((&settings["sound"], &settings["theme"]), (&json!(true), &json!("contrast")));
}
