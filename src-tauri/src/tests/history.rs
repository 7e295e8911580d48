//! Keeping games, and what damage can and cannot do to them.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sower_core::{Game, Rules, Variant};
use tempfile::tempdir;

use super::harness::{Hidden, Sower, friend, machine};
use crate::app::game::record::GameRecord;

const FIXTURE: &str = include_str!("../../fixtures/v1/history/games/1798170000-314159265.json");

/// A whole game of Kalah in which each player always sows the first pit they can. Tide wins.
fn whole_game() -> Game {
    let mut game = Game::new(Rules::standard(Variant::Kalah), 4).unwrap();
    while let Some(&pit) = game.legal_moves().first() {
        game.play(pit).unwrap();
    }
    game
}

/// Writes `count` whole games into a history, each changed by `edit`.
pub fn write_history(dir: &Path, count: u32, edit: impl Fn(u32, &mut Value)) -> Vec<PathBuf> {
    let games = dir.join("history/games");
    fs::create_dir_all(&games).unwrap();
    let mut file: Value = serde_json::from_str(FIXTURE).unwrap();
    file["data"]["record"] = json!(GameRecord::from(&whole_game()));
    let write = |id| {
        let (mut file, path) = (file.clone(), games.join(format!("1798170000-{id}.json")));
        file["data"]["id"] = json!(id);
        edit(id, &mut file["data"]);
        fs::write(&path, file.to_string()).unwrap();
        path
    };
    (0..count).map(write).collect()
}

pub fn history(sower: &Sower) -> Value {
    sower.call("history", json!({"page": 0}))
}

/// Whether each game on the first page is over, and whether undo was used in it.
fn kept(sower: &Sower) -> Vec<(bool, bool)> {
    let flags =
        |game: &Value| (!game["standing"]["ending"].is_null(), game["helped"]["undo"] == true);
    history(sower)["games"]["items"].as_array().unwrap().iter().map(flags).collect()
}

fn finished(dir: &Path) -> Sower {
    let sower = Sower::launch(dir);
    sower.new_game("kalah", friend());
    sower.play(&whole_game().letters());
    sower
}

#[test]
fn a_kept_game_is_exported_with_its_local_date_and_its_opponent() {
    let dir = tempdir().unwrap();
    write_history(dir.path(), 0, |_, _| ());
    fs::write(dir.path().join("history/games/1798170000-314159265.json"), FIXTURE).unwrap();
    let sower = Sower::launch(dir.path());
    let game = &history(&sower)["games"]["items"][0];
    assert_eq!(game["standing"]["ending"]["winner"], "ember");
    let source = json!({"kind": "kept", "key": game["key"]});
    let text = sower.call("game_text", json!({"source": source, "utcOffset": -300}));
    let text = text.as_str().unwrap();
    assert!(text.contains("[Date \"2026.12.24\"]") && text.contains("[North \"Sower (river)\"]"));
    assert!(text.ends_with("1. F+1 E+2 28-20\n"), "{text}");
}

#[test]
fn a_game_is_kept_once_however_often_it_ends() {
    let dir = tempdir().unwrap();
    let last_move = whole_game().letters().pop().unwrap().to_string();
    let sower = finished(dir.path());
    assert_eq!(kept(&sower), [(true, false)]);
    sower.call("undo", sower.now());

    let sower = sower.relaunch();
    sower.play(&last_move);
    assert_eq!(kept(&sower), [(true, false)]);

    sower.call("undo", sower.now());
    sower.new_game("ayo", friend());
    assert_eq!(kept(&sower), [(true, false)], "abandoning it must not erase the result");
}

#[test]
fn an_abandoned_game_is_kept_if_anybody_moved() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    sower.new_game("kalah", friend());
    sower.new_game("oware", friend());
    assert_eq!(kept(&sower), []);
    sower.play("Af");
    sower.new_game("kalah", friend());
    assert_eq!(kept(&sower), [(false, false)]);
    let key = &history(&sower)["games"]["items"][0]["key"];
    assert_eq!(sower.call("kept_game", json!({"key": key}))["record"]["moves"], "Af");
}

#[test]
fn a_deleted_game_stays_deleted_though_it_is_still_in_progress() {
    let dir = tempdir().unwrap();
    let sower = finished(dir.path());
    let key = json!({"key": history(&sower)["games"]["items"][0]["key"]});
    sower.call("delete_kept_game", key.clone());
    assert_eq!(sower.try_call("kept_game", key), Err(json!({"kind": "notKept"})));
    let sower = sower.relaunch();
    sower.new_game("kalah", friend());
    assert_eq!(kept(&sower), []);
}

#[test]
fn a_game_that_cannot_be_written_is_told_and_tried_again() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("history"), "a file in the folder's way").unwrap();
    let sower = finished(dir.path());
    assert_eq!(sower.notices(), json!([{"kind": "saveFailed", "cause": "notAFile"}]));
    fs::remove_file(dir.path().join("history")).unwrap();
    sower.new_game("kalah", friend());
    assert_eq!(kept(&sower), [(true, false)]);
}

#[test]
fn games_that_cannot_be_written_wait_through_a_relaunch() {
    let dir = tempdir().unwrap();
    let history_folder = dir.path().join("history");
    fs::write(&history_folder, "a file in the folder's way").unwrap();
    let sower = finished(dir.path());
    sower.new_game("oware", friend());
    sower.play("Af");
    sower.new_game("kalah", friend());
    sower.play(&whole_game().letters());
    drop(sower);
    fs::remove_file(&history_folder).unwrap();

    let sower = Sower::launch(dir.path());
    sower.new_game("kalah", friend());
    let mut games = kept(&sower);
    games.sort_unstable();
    assert_eq!(games, [(false, false), (true, false), (true, false)]);
    assert_eq!(sower.notices(), json!([]));

    for game in history(&sower)["games"]["items"].as_array().unwrap() {
        sower.call("delete_kept_game", json!({"key": game["key"]}));
    }
    assert_eq!(kept(&sower.relaunch()), []);
}

#[test]
fn a_kept_game_that_cannot_be_read_is_counted_apart_and_never_overwritten() {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    let key = sower.new_game("kalah", friend())["key"].take();
    sower.play("A");
    sower.new_game("kalah", friend());
    sower.call("continue_game", json!({"key": key}));
    let file = fs::read_dir(dir.path().join("history/games")).unwrap().next().unwrap().unwrap();
    let hidden = Hidden::new([file.path()]);
    sower.play_out();

    let view = history(&sower);
    assert_eq!((&view["unreadable"], &view["damaged"]), (&json!(1), &json!(0)));
    drop(hidden);
    assert_eq!(kept(&sower.relaunch()), [(true, false)]);
}

#[test]
fn the_record_goes_by_level_and_marks_helped_wins() {
    let dir = tempdir().unwrap();
    write_history(dir.path(), 23, |id, game| {
        game["opponent"] = match id {
            0..3 => machine("mountain", "tide"),
            3..5 => machine("mountain", "ember"),
            5..8 => machine("pebble", "ember"),
            _ => friend(),
        };
        game["helped"] = json!({"hint": id == 0 || id == 3, "undo": id == 1});
        match id {
            6 => game["record"]["moves"] = json!("A"),
            7 => {
                game["record"] =
                    serde_json::from_str::<Value>(FIXTURE).unwrap()["data"]["record"].take()
            }
            _ => {}
        }
    });
    let sower = Sower::launch(dir.path());
    let last = sower.call("history", json!({"page": 99}));
    assert_eq!(
        last["tallies"],
        json!([
            {"variant": "kalah", "level": "pebble", "wins": 0, "helpedWins": 0, "losses": 1, "draws": 0},
            {"variant": "kalah", "level": "mountain", "wins": 3, "helpedWins": 2, "losses": 2, "draws": 0},
        ])
    );
    let ids = last["games"]["items"].as_array().unwrap().iter().map(|game| &game["key"]["id"]);
    assert_eq!(ids.collect::<Vec<_>>(), [2, 1, 0]);
    assert_eq!((&last["games"]["page"], &last["games"]["total"]), (&json!(2), &json!(23)));
}

#[test]
fn damage_to_a_game_costs_no_other_and_its_file_is_left_alone() {
    let dir = tempdir().unwrap();
    let files = write_history(dir.path(), 3, |_, _| ());
    let sower = Sower::launch(dir.path());
    let whole = fs::read_to_string(&files[1]).unwrap();
    let cut_short = (0..whole.len()).step_by(16).map(|length| whole[..length].to_owned());
    for text in cut_short.chain(["\0".repeat(99), whole.replace("\"moves\":\"", "\"moves\":\"a")]) {
        fs::write(&files[1], &text).unwrap();
        let view = history(&sower);
        assert_eq!((&view["games"]["total"], &view["damaged"]), (&json!(2), &json!(1)));
        assert_eq!(fs::read_to_string(&files[1]).unwrap(), text);
    }
    fs::write(&files[1], "{\"version\": 99}").unwrap();
    assert_eq!(history(&sower)["newer"], 1);
}

#[test]
fn a_damaged_index_is_rebuilt() {
    let dir = tempdir().unwrap();
    write_history(dir.path(), 3, |_, _| ());
    let expected = history(&Sower::launch(dir.path()));
    let path = dir.path().join("history/index-v2");
    let whole = fs::read_to_string(&path).unwrap();
    for text in ["", &whole[..whole.len() / 2], &whole.replace("river", "pebble")] {
        fs::write(&path, text).unwrap();
        assert_eq!(history(&Sower::launch(dir.path())), expected);
        assert_eq!(fs::read_to_string(&path).unwrap(), whole);
    }
}
