//! What the released types serialise as. An object may gain fields.

use serde_json::{Value as Json, json};

use crate::pins::*;

/// Whether `found` has all that `released` had.
fn covers(found: &Json, released: &Json) -> bool {
    match (found, released) {
        (Json::Object(found), Json::Object(released)) => {
            released.iter().all(|(key, old)| found.get(key).is_some_and(|new| covers(new, old)))
        }
        (Json::Array(found), Json::Array(released)) => {
            found.len() == released.len() && found.iter().zip(released).all(|(a, b)| covers(a, b))
        }
        _ => found == released,
    }
}

#[track_caller]
fn writes(value: impl Serialize, released: Json) {
    let found = json!(value);
    assert!(covers(&found, &released), "{found} was {released}");
}

#[track_caller]
fn writes_names<T: Serialize>(values: &[T], names: &str) {
    writes(values, names.split_whitespace().collect());
}

#[track_caller]
fn round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(values: &[T], names: &str) {
    writes_names(values, names);
    let read: Vec<T> = serde_json::from_value(names.split_whitespace().collect()).unwrap();
    assert_eq!(read, values);
}

fn pit(letter: char) -> Pit {
    letter.try_into().unwrap()
}

fn kalah(position: &str) -> Game {
    Game::from_position(Rules::standard(Variant::Kalah), position.parse().unwrap()).unwrap()
}

#[test]
fn names() {
    use {Difficulty::*, EndReason::*, Grade::*, Idea::*, Level::*, MoveError::*, Variant::*};
    round_trips(&Side::ALL, "ember tide");
    round_trips(
        &[Kalah, Storehouse, Ayo, Oware, Avalanche],
        "kalah storehouse ayo oware avalanche",
    );
    round_trips(
        &[HouseRule::EmptyCapture, HouseRule::NoEmptyCapture, HouseRule::TakeLandingSeed],
        "empty-capture no-empty-capture take-landing-seed",
    );
    round_trips(&[Pebble, River, Mountain], "pebble river mountain");
    assert_eq!([Pebble, River, Mountain].map(Level::id), ["pebble", "river", "mountain"]);
    round_trips(&[RowEmpty, NoMove, Majority, Repetition], "rowEmpty noMove majority repetition");
    round_trips(
        &[Sowing, ExtraMove, Chain, Capture, EmptyCapture, CaptureRun],
        "sowing extraMove chain capture emptyCapture captureRun",
    );
    round_trips(
        &[Defence, Relay, RelayHome, Feeding, GrandSlam, Ending],
        "defence relay relayHome feeding grandSlam ending",
    );
    writes_names(
        &[GameOver, OpponentsPit, EmptyPit, MustFeed],
        "gameOver opponentsPit emptyPit mustFeed",
    );
    writes_names(&[Easy, Medium, Hard], "easy medium hard");
    writes_names(&[Prospect::Loss, Prospect::Draw, Prospect::Win], "loss draw win");
    writes_names(
        &[Forced, Best, Good, Inaccuracy, Mistake, Blunder],
        "forced best good inaccuracy mistake blunder",
    );
}

#[test]
fn boards_and_moves() {
    let stores = json!({"ember": 20, "tide": 21});
    assert_eq!(serde_json::from_value(stores.clone()).ok(), Some(BySide { ember: 20, tide: 21 }));
    assert_eq!(serde_json::from_value(json!(11)).ok(), Some(pit('f')));
    writes(
        [Place::Pit(pit('f')), Place::Store(Side::Ember), Place::Store(Side::Tide)],
        json!([11, 12, 13]),
    );
    let rules = Rules::new(Variant::Kalah, Some(HouseRule::EmptyCapture)).unwrap();
    writes(rules, json!({"variant": "kalah", "houseRule": "empty-capture"}));

    let mut game = kalah("1-0-0-0-0-0-2-0-0-0-3-0-20-21-S");
    let pits = [1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 3, 0];
    writes(game.position(), json!({"pits": pits, "stores": stores, "turn": "ember"}));
    let outcome = json!({"winner": "ember", "reason": "rowEmpty"});
    writes(
        game.preview(pit('A')).unwrap(),
        json!({
            "pit": 0, "seeds": 1, "laps": 1, "last": 1, "banked": 0, "captured": 4,
            "capturedPits": [1, 10], "spared": false, "stopped": false, "extraMove": false,
            "swept": {"ember": 0, "tide": 2}, "outcome": outcome,
        }),
    );
    writes(
        game.play(pit('A')).unwrap(),
        json!([
            {"kind": "lap", "from": 0, "drops": [1]},
            {"kind": "capture", "side": "ember", "pits": [1, 10], "seeds": 4},
            {"kind": "sweep", "side": "tide", "pits": [6], "seeds": 2},
            {"kind": "end", "outcome": outcome},
        ]),
    );
    writes(
        [Event::RelayStopped, Event::CaptureSpared, Event::ExtraMove],
        json!([{"kind": "relayStopped"}, {"kind": "captureSpared"}, {"kind": "extraMove"}]),
    );
}

#[test]
fn faults_and_notices() {
    use FileFault::*;
    let x = || "x".to_owned();
    let illegal = IllegalMove { number: 2, pit: pit('C'), reason: MoveError::EmptyPit };
    for (fault, form) in [
        (Unreadable { reason: x() }, json!({"kind": "unreadable", "reason": "x"})),
        (TooLarge, json!({"kind": "tooLarge"})),
        (TooDeep, json!({"kind": "tooDeep"})),
        (NoGame, json!({"kind": "noGame"})),
        (BadTag, json!({"kind": "badTag"})),
        (OpenComment, json!({"kind": "openComment"})),
        (OpenVariation, json!({"kind": "openVariation"})),
        (NotAMove { text: x() }, json!({"kind": "notAMove", "text": "x"})),
        (UnknownVariant { name: x() }, json!({"kind": "unknownVariant", "name": "x"})),
        (UnknownRule { name: x() }, json!({"kind": "unknownRule", "name": "x"})),
        (BadSeeds { text: x() }, json!({"kind": "badSeeds", "text": "x"})),
        (BadPosition { reason: x() }, json!({"kind": "badPosition", "reason": "x"})),
        (illegal, json!({"kind": "illegalMove", "number": 2, "pit": 2, "reason": "emptyPit"})),
    ] {
        writes(FileError::from(fault), json!({"line": null, "fault": form}));
    }
    writes(
        [
            Notice::MovesAfterEnd { line: 3, moves: 2 },
            Notice::GameGuessed { variant: Variant::Ayo },
            Notice::ResultDiffers { ember: 22, tide: 26 },
        ],
        json!([
            {"kind": "movesAfterEnd", "line": 3, "moves": 2},
            {"kind": "gameGuessed", "variant": "ayo"},
            {"kind": "resultDiffers", "ember": 22, "tide": 26},
        ]),
    );
}

#[test]
fn hints_and_verdicts() {
    use Reason::*;
    writes(
        [
            OnlyMove,
            Gains,
            Averts { seeds: 4 },
            Threatens { pit: pit('B'), seeds: 3 },
            Quiet { edge: 2 },
        ],
        json!([
            {"kind": "onlyMove"},
            {"kind": "gains"},
            {"kind": "averts", "seeds": 4},
            {"kind": "threatens", "pit": 1, "seeds": 3},
            {"kind": "quiet", "edge": 2},
        ]),
    );

    // `A` takes Tide's whole row. After `E`, Tide sows those seeds and wins.
    let mut game = kalah("1-0-0-0-1-0-0-0-0-0-2-0-20-23-S");
    game.play(pit('E')).unwrap();
    let mut review = Review::new(game);
    let (mut engine, cancel) = (Engine::default(), AtomicBool::new(false));
    review.analyse(0, &mut engine, Limits::UntilProven, &cancel).unwrap();
    let value = json!({"margin": 1, "exact": true, "certain": "win"});
    writes(review.pit_values(0)[0], json!({"pit": 0, "value": value}));
    writes(
        review.hint(0),
        json!({
            "pit": 0, "value": value, "proven": true, "turn": [{"pit": 0, "captured": 3}],
            "reason": {"kind": "gains"},
        }),
    );
    writes(
        review.verdict(0),
        json!({
            "pit": 4, "best": 0, "loss": 4, "proven": true, "grade": "blunder",
            "swing": {"from": "win", "to": "loss", "proven": true},
        }),
    );
}
