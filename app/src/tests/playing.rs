//! Moves, replies, undo and settings.

use serde_json::{Value, json};

use super::harness::{Sower, computer, friend};

fn refusal(sower: &Sower, command: &str, args: Value) -> Value {
    let before = sower.view();
    let error = sower.try_call(command, args).unwrap_err();
    assert_eq!(sower.view(), before, "{command} failed but changed the game");
    error
}

fn with_pit(mut args: Value, pit: usize) -> Value {
    args["pit"] = pit.into();
    args
}

#[test]
fn illegal_repeated_and_stale_moves_get_typed_errors() {
    let sower = Sower::new();
    let nowhere = json!({"mode": "main", "revision": 0, "pit": 0});
    assert_eq!(refusal(&sower, "play", nowhere)["kind"], "noGame");

    sower.new_game("kalah", friend());
    assert_eq!(refusal(&sower, "undo", sower.now())["kind"], "nothingToUndo");
    assert_eq!(refusal(&sower, "reply", sower.now())["kind"], "outOfTurn");
    let first = with_pit(sower.now(), 2);
    sower.call("play", first.clone());
    assert_eq!(refusal(&sower, "play", first.clone())["kind"], "stale");
    assert_eq!(refusal(&sower, "play", with_pit(sower.now(), 2))["reason"], "emptyPit");
    assert_eq!(refusal(&sower, "play", with_pit(sower.now(), 7))["reason"], "opponentsPit");
    assert_eq!(refusal(&sower, "play", with_pit(sower.now(), 12))["reason"], "noSuchPit");

    // The same position as before is still not the state that the request was made for.
    sower.call("undo", sower.now());
    assert_eq!(refusal(&sower, "play", first)["kind"], "stale");
}

#[test]
fn a_bad_start_leaves_the_game_alone() {
    let sower = Sower::new();
    let record = sower.new_game("kalah", friend())["record"].clone();
    for (field, value) in [("moves", "AA"), ("start", "4-4"), ("houseRule", "take-landing-seed")] {
        let mut record = record.clone();
        record[field] = value.into();
        let args = json!({"mode": "main", "record": record, "opponent": friend()});
        assert_eq!(refusal(&sower, "start_game", args)["kind"], "badRequest");
    }
}

#[test]
fn undo_against_the_computer_takes_its_reply_too() {
    let sower = Sower::new();
    sower.new_game("oware", computer("river", "tide"));
    assert_eq!(refusal(&sower, "play", with_pit(sower.now(), 0))["kind"], "outOfTurn");
    sower.call("reply", sower.now());
    let opening = sower.moves();
    assert_eq!(sower.view()["canUndo"], false);

    sower.play("a");
    sower.call("reply", sower.now());
    assert_eq!(sower.moves().len(), 3);
    sower.call("undo", sower.now());
    assert_eq!(sower.moves(), opening);
}

#[test]
fn undo_goes_back_to_the_start_after_the_end_and_a_restart() {
    let whole_game = "DFcfCEcAdFafBdAeCFbEcDfbAdFcE";
    let sower = Sower::new();
    let mut settings = sower.call("settings", json!({}));
    settings["seeds"] = json!({"kalah": 3});
    sower.call("change_settings", json!({"settings": settings}));
    sower.new_game("kalah", friend());
    sower.play(whole_game);
    assert_eq!(sower.view()["board"]["outcome"], json!({"winner": "ember", "reason": "rowEmpty"}));

    let sower = sower.relaunch();
    for left in (0..whole_game.len()).rev() {
        sower.call("undo", sower.now());
        assert_eq!(sower.moves(), whole_game[..left]);
    }
}

#[test]
fn seed_settings_are_checked_and_apply_to_new_games_only() {
    let sower = Sower::new();
    let before = sower.new_game("kalah", friend());
    let mut settings = sower.call("settings", json!({}));
    settings["seeds"] = json!({"kalah": 7});
    assert_eq!(
        refusal(&sower, "change_settings", json!({"settings": settings}))["kind"],
        "badRequest"
    );
    settings["seeds"] = json!({"kalah": 6});
    sower.call("change_settings", json!({"settings": settings}));

    assert_eq!(sower.view(), before);
    assert_eq!(sower.new_game("kalah", friend())["board"]["position"]["pits"][0], 6);
    assert_eq!(sower.new_game("storehouse", friend())["board"]["position"]["pits"][0], 5);
}

#[test]
fn practice_never_touches_the_game_in_progress() {
    let sower = Sower::new();
    let mut record = sower.new_game("kalah", friend())["record"].clone();
    sower.play("A");
    record["moves"] = "CF".into();
    let args = json!({"mode": "practice", "record": record, "opponent": friend()});
    let practice = sower.call("start_game", args);
    assert_eq!(practice["canUndo"], false);
    sower.call("play", json!({"mode": "practice", "revision": practice["revision"], "pit": 6}));

    assert_eq!(sower.relaunch().moves(), "A");
}
