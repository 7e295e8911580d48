//! Players, and what is each one's own.

use serde_json::{Value, json};

use super::harness::{Machine, Sower, computer, day, friend};
use crate::storage::DiskFault;

fn has_learnt(sower: &Sower) -> bool {
    sower.call("lessons", json!({"variant": "kalah"}))[0]["done"] == true
}

fn names(sower: &Sower) -> Vec<Value> {
    let list = sower.call("players", json!({}));
    list["players"].as_array().unwrap().iter().map(|player| player["name"].clone()).collect()
}

#[test]
fn each_player_has_their_own_games_and_lessons() {
    let sower = Sower::new();
    sower.finish_lesson("kalah", 0);
    sower.new_game("kalah", computer("river", "ember"));
    sower.play("C");
    sower.call("switch_player", json!({"id": sower.add_player("Second")}));

    let sower = sower.relaunch();
    assert_eq!((sower.view(), sower.games(), has_learnt(&sower)), (Value::Null, vec![], false));
    sower.call("switch_player", json!({"id": 1}));
    assert_eq!((sower.kept_moves(), has_learnt(&sower)), (vec!["C".to_owned()], true));
}

#[test]
fn a_name_is_tidied_or_refused_with_the_reason() {
    let sower = Sower::new();
    sower.add_player(" <b>Ọmọ\u{202e}\n\tAyò ");
    assert_eq!(names(&sower), [Value::Null, json!("<b>Ọmọ Ayò")]);
    for (name, kind) in
        [(" \u{202e}", "empty"), ("<B>ọmọ ayò", "taken"), (&"x".repeat(25), "tooLong")]
    {
        let refused = sower.try_call("save_player", json!({"name": name, "portrait": "cat"}));
        assert_eq!(refused.unwrap_err()["fault"]["kind"], kind);
    }
    assert_eq!(names(&sower).len(), 2);
}

#[test]
fn a_name_is_taken_in_turkish_capitals_too_but_a_dot_makes_another() {
    let sower = Sower::new();
    for name in ["Sıla", "Sila", "İpek"] {
        sower.add_player(name);
    }
    for name in ["SILA", "SİLA", "ipek"] {
        let refused = sower.try_call("save_player", json!({"name": name, "portrait": "cat"}));
        assert_eq!(refused.unwrap_err()["fault"]["kind"], "taken");
    }
}

#[test]
fn two_players_keep_a_score_whichever_side_they_take() {
    let sower = Sower::new();
    let (one, other) = (sower.add_player("One"), sower.add_player("Other"));
    let seated =
        |ember: &Value| json!({"opponent": friend(), "seats": {"ember": ember, "tide": other}});
    for refused in [&other, &json!(0)] {
        assert!(sower.try_call("new_game", json!({"choice": seated(refused)})).is_err());
    }
    sower.choose(seated(&one));
    sower.resign("tide");
    sower.again(json!({"kind": "swapSides"}));
    sower.resign("ember");
    sower.again(json!({"kind": "rematch"}));
    sower.call("concede", json!({"concession": {"kind": "draw"}}));

    let score = sower.call("head_to_head", json!({"player": one, "rival": other}));
    assert_eq!(score, json!({"wins": 2, "losses": 0, "draws": 1}));
    sower.call("switch_player", json!({"id": other}));
    assert_eq!(
        sower.call("history", json!({"page": 0}))["rivals"],
        json!([{"player": one, "score": {"wins": 0, "losses": 2, "draws": 1}}])
    );
    let text = sower.call("game_text", json!({"source": {"kind": "current"}, "utcOffset": 0}));
    assert!(text.as_str().unwrap().contains("[South \"Other\"]\n[North \"One\"]"), "{text}");
}

#[test]
fn deleting_a_player_takes_what_it_says_and_leaves_shared_games() {
    let sower = Sower::new();
    let first = json!({"id": 1});
    assert!(sower.try_call("delete_player", first.clone()).is_err());
    sower.finish_lesson("kalah", 0);
    let other = sower.add_player("Other");
    sower.choose(json!({"opponent": friend(), "seats": {"ember": 1, "tide": other}}));
    sower.play("A");
    sower.new_game("kalah", computer("river", "ember"));
    sower.play("C");

    let going = sower.call("belongings", first.clone());
    assert_eq!(going, json!({"games": 1, "analyses": 0, "lessons": 1, "puzzles": 0, "shared": 1}));
    sower.call("delete_player", first);
    let sower = sower.relaunch();
    assert_eq!((names(&sower), sower.view()), (vec![json!("Other")], Value::Null));
    assert_eq!((sower.kept_moves(), has_learnt(&sower)), (vec!["A".to_owned()], false));
}

#[test]
fn players_made_while_the_others_could_not_be_read_join_them() {
    let machine = Machine::new();
    let sower = Sower::launch(&machine);
    sower.add_player("Earlier");
    drop(sower);
    machine.disk.refuse("progress-a.json", DiskFault::Denied);
    let sower = Sower::launch(&machine);
    sower.finish_lesson("kalah", 0);
    sower.add_player("Later");
    machine.disk.mend();

    let sower = sower.relaunch();
    assert_eq!(names(&sower), [Value::Null, json!("Earlier"), json!("Later")]);
    assert!(has_learnt(&sower));
}

#[test]
fn a_look_at_the_menu_while_the_players_cannot_be_read_changes_none_of_them() {
    let machine = Machine::new();
    let sower = Sower::launch(&machine);
    sower.add_player("Only");
    sower.call("delete_player", json!({"id": 1}));
    machine.disk.refuse("progress-a.json", DiskFault::Denied);
    let sower = sower.relaunch();
    sower.call("daily_puzzle", json!({"day": day(1)}));
    machine.disk.mend();
    assert_eq!(names(&sower.relaunch()), [json!("Only")]);
}
