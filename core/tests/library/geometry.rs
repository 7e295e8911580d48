//! Boards of five to nine pits a row.

use serde_json::json;
use sower_core::{Game, Geometry, MoveError, Pit, Position, Rules, SetupError, Side, Variant};

#[test]
fn places_serialise_as_their_index_on_every_board() {
    for row in 5..=9 {
        let board = Geometry::new(row).unwrap();
        let indices: Vec<u8> = (0..2 * row).collect();
        assert_eq!(json!(board.pits().collect::<Vec<_>>()), json!(indices));
        assert_eq!(json!(Side::ALL.map(|side| board.store(side))), json!([2 * row, 2 * row + 1]));
        assert!(board.pits().is_sorted() && board.pit(board.pit_count()).is_none());
        for (index, pit) in board.pits().enumerate() {
            assert_eq!([board.pit(index), board.pit_named(pit.letter())], [Some(pit); 2]);
            assert_eq!(index + board.index(board.opposite(pit)), board.pit_count() - 1);
        }
    }
    assert_eq!([4, 10].map(Geometry::new), [None; 2]);
}

#[test]
fn a_position_is_on_the_board_that_its_fields_make() {
    let position: Position = "1-2-3-4-5-6-7-8-9-0-0-0-0-0-0-0-0-9-40-50-N".parse().unwrap();
    let pits = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0, 0, 0, 9];
    let stores = json!({"ember": 40, "tide": 50});
    assert_eq!(json!(position), json!({"pits": pits, "stores": stores, "turn": "tide"}));
    assert_eq!(
        Game::from_position(Rules::standard(Variant::Kalah), position),
        Err(SetupError::Pits { variant: Variant::Kalah, pits: 18 })
    );
    for pits in [8, 11, 20] {
        assert!(format!("{}0-0-S", "1-".repeat(pits)).parse::<Position>().is_err(), "{pits}");
    }
}

#[test]
fn a_pit_from_a_letter_gets_its_board_from_the_game() {
    let mut game = Game::new(Rules::standard(Variant::Kalah), 4).unwrap();
    let [first, reply, beyond] = ['A', 'a', 'G'].map(|letter| Pit::try_from(letter).unwrap());
    assert!(serde_json::to_value(reply).is_err());
    assert_eq!(game.play(beyond), Err(MoveError::NoSuchPit));
    assert_eq!(game.position().seeds(beyond), 0);

    game.play(first).unwrap();
    assert_eq!(json!(game.preview(reply).unwrap())["pit"], 6);
    game.play(reply).unwrap();
    assert_eq!((game.moves(), json!(game.moves())), (&[first, reply][..], json!([0, 6])));
}
