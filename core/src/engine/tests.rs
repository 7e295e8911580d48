//! Holds the packed board to the readable rules.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::board::{Node, pit_of};
use super::sowing::Sowing;
use crate::{BySide, EndReason, Game, Position, Rules, Side, Variant};

/// Any set-up, with its seeds often heaped in a few pits.
fn games() -> impl Strategy<Value = Game> {
    let rules = proptest::sample::select(Rules::all().collect::<Vec<_>>());
    let places = proptest::collection::vec(0..14_usize, 1..20);
    let seeds = proptest::collection::vec(any::<proptest::sample::Index>(), 84);
    (rules, places, seeds, 1..=84_usize).prop_map(|(rules, places, seeds, total)| {
        let mut counts = [0; 14];
        let total = if rules.variant() == Variant::Oware { 48 } else { total };
        seeds[..total].iter().for_each(|seed| counts[*seed.get(&places)] += 1);
        let [pits @ .., ember, tide] = counts;
        let start = Position::new(pits, BySide { ember, tide }, Side::Ember).unwrap();
        Game::from_position(rules, start).unwrap()
    })
}

proptest! {
    #![proptest_config(Config { cases: 4000, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn the_packed_board_plays_as_the_rules_do(
        mut game in games(),
        choices in proptest::collection::vec(any::<proptest::sample::Index>(), 60),
    ) {
        let sowing = Sowing::of(game.rules());
        for choice in choices {
            if game.outcome().is_some() {
                break;
            }
            let (node, mover) = (Node::of(game.position()), game.position().turn());
            let pits: Vec<usize> = sowing.moves(node.board).collect();
            let named: Vec<_> = pits.iter().rev().map(|&pit| pit_of(mover, pit)).collect();
            prop_assert_eq!(named, game.legal_moves());

            let pit = *choice.get(&pits);
            let step = sowing.play(node, pit);
            game.play(pit_of(mover, pit)).unwrap();
            let gain = game.position().lead(mover) - node.lead;
            match game.outcome().map(|outcome| outcome.reason) {
                None => {
                    prop_assert_eq!(step.taken_from(node), Node::of(game.position()));
                    prop_assert_eq!(step.again, game.position().turn() == mover);
                }
                Some(EndReason::Repetition) => {
                    prop_assert_eq!(-sowing.repetition_gain(step.board), gain);
                }
                Some(_) => {
                    prop_assert!(step.taken_from(node).is_over());
                    prop_assert_eq!(step.gain, gain);
                }
            }
        }
    }
}
