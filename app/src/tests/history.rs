//! Keeping games, and what damage can and cannot do to them.

use serde_json::{Value, json};
use sower_core::{Game, Rules, Variant};

use super::harness::{Machine, Sower, computer, friend};
use crate::game::record::GameRecord;
use crate::storage::DiskFault;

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
pub fn write_history(machine: &Machine, count: u32, edit: impl Fn(u32, &mut Value)) -> Vec<String> {
    let mut file: Value = serde_json::from_str(FIXTURE).unwrap();
    file["data"]["record"] = json!(GameRecord::from(&whole_game()));
    let write = |id| {
        let (mut file, path) = (file.clone(), format!("history/games/1798170000-{id}.json"));
        file["data"]["id"] = json!(id);
        edit(id, &mut file["data"]);
        machine.disk.put(&path, file.to_string());
        path
    };
    (0..count).map(write).collect()
}

fn text_of(machine: &Machine, name: &str) -> String {
    String::from_utf8(machine.bytes(name)).unwrap()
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

fn finished(machine: &Machine) -> Sower {
    let sower = Sower::launch(machine);
    sower.new_game("kalah", friend());
    sower.play(&whole_game().letters());
    sower
}

#[test]
fn a_kept_game_is_exported_with_its_local_date_and_its_opponent() {
    let machine = Machine::new();
    machine.disk.put("history/games/1798170000-314159265.json", FIXTURE);
    let sower = Sower::launch(&machine);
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
    let machine = Machine::new();
    let last_move = whole_game().letters().pop().unwrap().to_string();
    let sower = finished(&machine);
    assert_eq!(kept(&sower), [(true, false)]);
    sower.call("undo", sower.now());

    let sower = sower.relaunch();
    sower.play(&last_move);
    assert_eq!(kept(&sower), [(true, false)]);

    sower.call("undo", sower.now());
    sower.new_game("ayo", friend());
    let mut games = kept(&sower);
    games.sort_unstable();
    assert_eq!(
        games,
        [(false, true), (true, false)],
        "what the menu offered waits beside the result"
    );
}

#[test]
fn an_abandoned_game_is_kept_if_anybody_moved() {
    let sower = Sower::new();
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
    let machine = Machine::new();
    let sower = finished(&machine);
    let key = json!({"key": history(&sower)["games"]["items"][0]["key"]});
    sower.call("delete_kept_game", key.clone());
    assert_eq!(sower.try_call("kept_game", key), Err(json!({"kind": "notKept"})));
    let sower = sower.relaunch();
    sower.new_game("kalah", friend());
    assert_eq!(kept(&sower), []);
}

#[test]
fn a_game_that_cannot_be_written_is_told_and_tried_again() {
    let machine = Machine::new();
    machine.disk.refuse("history/", DiskFault::NotAFile);
    let sower = finished(&machine);
    assert_eq!(sower.notices(), json!([{"kind": "saveFailed", "cause": "notAFile"}]));
    machine.disk.mend();
    sower.new_game("kalah", friend());
    assert_eq!(kept(&sower), [(true, false)]);
}

#[test]
fn games_that_cannot_be_written_wait_through_a_relaunch() {
    let machine = Machine::new();
    machine.disk.refuse("history/", DiskFault::NotAFile);
    let sower = finished(&machine);
    sower.new_game("oware", friend());
    sower.play("Af");
    sower.new_game("kalah", friend());
    sower.play(&whole_game().letters());
    drop(sower);
    machine.disk.mend();

    let sower = Sower::launch(&machine);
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
    let machine = Machine::new();
    let sower = Sower::launch(&machine);
    let key = sower.new_game("kalah", friend())["key"].take();
    sower.play("A");
    sower.new_game("kalah", friend());
    sower.call("continue_game", json!({"key": key}));
    machine.disk.refuse(&machine.names("history/games/")[0], DiskFault::Denied);
    sower.play_out();

    let view = history(&sower);
    assert_eq!((&view["unreadable"], &view["damaged"]), (&json!(1), &json!(0)));
    machine.disk.mend();
    assert_eq!(kept(&sower.relaunch()), [(true, false)]);
}

#[test]
fn the_record_goes_by_level_and_marks_helped_wins() {
    let machine = Machine::new();
    write_history(&machine, 23, |id, game| {
        game["opponent"] = match id {
            0..3 => computer("mountain", "tide"),
            3..5 => computer("mountain", "ember"),
            5..8 => computer("pebble", "ember"),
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
    let sower = Sower::launch(&machine);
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
    let machine = Machine::new();
    let files = write_history(&machine, 3, |_, _| ());
    let sower = Sower::launch(&machine);
    let whole = text_of(&machine, &files[1]);
    let cut_short = (0..whole.len()).step_by(16).map(|length| whole[..length].to_owned());
    for text in cut_short.chain(["\0".repeat(99), whole.replace("\"moves\":\"", "\"moves\":\"a")]) {
        machine.disk.put(&files[1], &text);
        let view = history(&sower);
        assert_eq!((&view["games"]["total"], &view["damaged"]), (&json!(2), &json!(1)));
        assert_eq!(text_of(&machine, &files[1]), text);
    }
    machine.disk.put(&files[1], "{\"version\": 99}");
    assert_eq!(history(&sower)["newer"], 1);
}

#[test]
fn a_damaged_index_is_rebuilt() {
    let machine = Machine::new();
    write_history(&machine, 3, |_, _| ());
    let expected = history(&Sower::launch(&machine));
    let path = "history/index-v3";
    let whole = text_of(&machine, path);
    for text in ["", &whole[..whole.len() / 2], &whole.replace("river", "pebble")] {
        machine.disk.put(path, text);
        assert_eq!(history(&Sower::launch(&machine)), expected);
        assert_eq!(text_of(&machine, path), whole);
    }
}
