//! What an error is said to lead to is played out on the board, and held to its claim.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicBool;

use sower_core::{
    Consequence, Cost, Engine, Game, Grade, Limits, Pit, Review, Side, Tactic, Variant,
};

use crate::common::{cached_engine, reviewed};

static GO_ON: AtomicBool = AtomicBool::new(false);

fn after(game: &Game, moves: &[Pit]) -> Game {
    let mut game = game.clone();
    moves.iter().for_each(|&pit| drop(game.play(pit).unwrap()));
    game
}

fn can_capture(game: &Game) -> bool {
    game.legal_moves().into_iter().any(|pit| game.preview(pit).unwrap().captured >= 2)
}

fn check(review: &Review, index: usize, consequence: &Consequence) {
    let Consequence { missed, tactic, seeds, otherwise, line } = consequence;
    let (game, verdict) = (review.game().rewound_to(index), review.verdict(index).unwrap());
    let name = format!("{:?} {} {line:?} {tactic:?}", game.rules(), game.position());
    let mover = game.position().turn();
    let taker: Side = if *missed { mover } else { mover.opponent() };
    let later = review.long_line(index + 1).map_or(&[][..], |it| &it.moves);
    let (worse, better) =
        (&[&[verdict.pit], later].concat(), &review.long_line(index).unwrap().moves);
    let (own, other) = if *missed { (better, worse) } else { (worse, better) };
    assert!(better[0] == verdict.best && own.starts_with(line), "{name}");

    let (&last, earlier) = line.split_last().unwrap();
    let (before, end) = (after(&game, earlier), after(&game, line));
    let sown = before.preview(last).unwrap();
    let turn = line.chunk_by(|a, b| a.side() == b.side()).next_back().unwrap();
    let turn = &end.summaries()[index + line.len() - turn.len()..];
    let captures = last.side() == taker && sown.captured == *seeds;
    let sweeps = end.outcome().is_some() && sown.swept[taker] == *seeds;
    let holds = match *tactic {
        Tactic::Starving => sweeps && sown.swept[taker.opponent()] == 0,
        Tactic::Leftovers => sweeps,
        Tactic::Tuzdyk => {
            before.position().tuzdyk(taker).is_none() && end.position().tuzdyk(taker).is_some()
        }
        Tactic::Chain => {
            let banked: u8 = turn.iter().map(|it| it.banked).sum();
            last.side() == taker
                && banked == *seeds
                && turn.iter().filter(|it| it.extra_move).count() > 1
        }
        Tactic::BigHouse { pit } => {
            let goes_round = usize::from(sown.seeds) >= game.geometry().pits().count();
            captures && pit == last && goes_round && !earlier.contains(&pit)
        }
        Tactic::NoWaitingMove => {
            let cornered = after(&game, &earlier[..earlier.len() - 1]);
            captures
                && cornered.legal_moves().iter().all(|&pit| can_capture(&after(&cornered, &[pit])))
        }
        Tactic::OpenPit { pit } => {
            captures && pit.side() != taker && sown.captured_pits.contains(&pit)
        }
    };
    assert!(holds && *seeds >= otherwise + 2, "{name}");

    // By the end of that turn, the taker is further ahead than after as many turns of the other line.
    let turns = line.chunk_by(|a, b| a.side() == b.side()).count();
    let lead = |moves: &[Pit]| {
        let moves: Vec<_> = moves.chunk_by(|a, b| a.side() == b.side()).take(turns).collect();
        after(&game, &moves.concat()).position().lead(taker)
    };
    assert!(lead(own) >= lead(other) + 2, "{name}");
    // The first turn is the error's own.
    assert!(turns <= 1 + 12 || 2 * i32::from(seeds - otherwise) >= verdict.loss, "{name}");
}

/// Counts the moves graded `least` or worse by what is said against them, which is checked.
fn reasons(
    engine: &mut Engine,
    variant: Variant,
    games: u64,
    nodes: u64,
    least: Grade,
) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for seed in 0..games {
        let mut review = reviewed(engine, variant, seed, nodes);
        for index in 0..review.game().moves().len() {
            if review.verdict(index).unwrap().grade < least {
                continue;
            }
            for at in index..review.positions().min(index + 2) {
                review.lengthen(at, engine, Limits::Nodes(nodes / 4), &GO_ON).unwrap();
            }
            let consequence = review.consequence(index).inspect(|it| check(&review, index, it));
            let kind = match (review.refutation(index).unwrap().cost, consequence) {
                (Cost::Subtle, Some(it)) => serde_json::to_value(it.tactic).unwrap()["kind"].take(),
                (Cost::Subtle, None) => "none".into(),
                _ => "reply".into(),
            };
            *counts.entry(kind.as_str().unwrap().to_owned()).or_default() += 1;
        }
    }
    counts
}

#[test]
fn what_an_error_is_said_to_lead_to_happens_on_the_board() {
    let (mut engine, mut seen) = (cached_engine(), BTreeSet::new());
    for &variant in Variant::ALL {
        let (games, nodes) = if variant == Variant::Oware { (9, 2000) } else { (2, 600) };
        seen.extend(reasons(&mut engine, variant, games, nodes, Grade::Inaccuracy).into_keys());
    }
    for tactic in ["starving", "leftovers", "chain", "bigHouse", "noWaitingMove", "openPit"] {
        assert!(seen.contains(tactic), "{seen:?}");
    }
}

#[test]
#[ignore = "it takes minutes"]
fn four_in_five_of_a_hundred_games_mistakes_in_oware_have_a_reason() {
    let counts = reasons(&mut Engine::default(), Variant::Oware, 100, 100_000, Grade::Mistake);
    println!("{counts:?}");
    assert!(5 * counts.get("none").unwrap_or(&0) <= counts.values().sum());
}
