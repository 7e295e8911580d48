//! What the result says of a game: how it turned, and whether the win was a first.

use serde_json::{Value, json};
use sower_core::{Game, Rules, Side, Variant};

use super::harness::{Machine, Sower, computer, friend};
use super::history::write_history;
use crate::game::story::leads;

#[test]
fn the_leads_are_those_of_the_stores_after_each_move_of_every_game() {
    for &variant in Variant::ALL {
        let mut game = Game::new(Rules::standard(variant), variant.default_seeds()).unwrap();
        let mut expected = vec![0];
        while let Some(&pit) =
            game.legal_moves().get(expected.len() % 2).or(game.legal_moves().first())
        {
            game.play(pit).unwrap();
            expected.push(game.position().lead(Side::Ember));
        }
        assert_eq!(leads(&game.summaries(), game.position()), expected, "{variant:?}");
    }
}

#[test]
fn a_game_is_told_by_what_turned_it() {
    let sower = Sower::new();
    let story = |start: &str, moves: &str| -> Value {
        let record = json!({"variant": "kalah", "houseRule": null, "start": start, "moves": moves});
        let game = json!({"mode": "main", "record": record, "opponent": friend()});
        sower.call("start_game", game)["story"].take()
    };
    let cases = [
        ("0-0-0-0-0-1-0-0-0-0-0-9-5-2-S", "F", json!({"kind": "sweep", "seeds": 4})),
        ("1-0-0-0-0-1-0-0-0-0-8-1-0-5-S", "Af", json!({"kind": "capture", "seeds": 9, "move": 1})),
        ("1-0-0-0-0-1-0-0-0-0-8-1-0-9-S", "Af", json!({"kind": "level", "seeds": 9})),
        ("1-0-0-0-0-0-0-0-0-0-3-0-0-2-S", "A", json!({"kind": "lastMove"})),
        ("1-0-0-0-3-1-0-0-0-0-4-1-0-5-S", "FAf", json!({"kind": "comeback", "seeds": 5})),
        ("0-0-0-0-2-1-1-0-0-0-0-0-5-5-S", "FEF", json!({"kind": "lead", "move": 1})),
        ("0-0-0-0-0-1-0-0-0-0-0-1-9-2-S", "F", Value::Null),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "CF", Value::Null),
    ];
    for (start, moves, expected) in cases {
        assert_eq!(story(start, moves), expected, "{start} {moves}");
    }
}

#[test]
fn only_the_first_win_over_a_level_is_marked_and_then_the_first_without_help() {
    // Tide wins each of these: level, the person's side, and whether a hint was used.
    let games = [
        ("brook", "ember", false, Value::Null),
        ("brook", "tide", true, json!("any")),
        ("brook", "tide", true, Value::Null),
        ("brook", "tide", false, json!("unaided")),
        ("brook", "tide", false, Value::Null),
        ("river", "tide", false, json!("any")),
    ];
    let machine = Machine::new();
    write_history(&machine, 6, |id, game| {
        let (level, person, hint, _) = &games[id as usize];
        game["opponent"] = computer(level, person);
        game["helped"] = json!({"hint": hint, "undo": false});
    });
    let sower = Sower::launch(&machine);
    for (id, (.., expected)) in games.iter().enumerate() {
        let key = json!({"started": 1_798_170_000, "id": id});
        assert_eq!(&sower.call("first_win", json!({"key": key})), expected, "game {id}");
    }
}
