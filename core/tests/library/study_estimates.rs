//! In the games that a majority stops, an estimate is of the margin at which they do stop.

use std::sync::atomic::AtomicBool;

use sower_core::{
    Aim, Engine, EngineOptions, Game, Grade, Hint, Limits, Pit, Prospect, Review, Rules,
    SearchRequest, Side, Variant,
};

use crate::common::{cached_engine, reviewed};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// The least loss that makes a mistake of a move that keeps the result.
const MISTAKE: i32 = 8;

/// Positions in which one player is far ahead, with moves that a long search puts within two seeds
/// of the margin given.
const DECIDED: [(Variant, &str, &str, i32); 9] = [
    (Variant::Oware, "0-1-1-0-0-0-0-0-3-1-6-1-12-23-S", "BC", -11),
    (Variant::Oware, "0-0-0-2-4-0-5-1-0-6-1-1-8-20-S", "DE", -18),
    (Variant::Oware, "0-0-0-0-2-3-1-0-16-1-10-0-3-12-N", "ad", 22),
    (Variant::Oware, "0-2-1-0-0-1-1-2-2-0-2-13-7-17-N", "ac", 18),
    (Variant::Oware, "0-7-0-1-0-0-5-6-1-0-0-10-5-13-N", "a", 18),
    (Variant::Oware, "0-3-0-0-0-0-1-1-2-0-17-9-2-13-N", "ab", 24),
    (Variant::Bestemshe, "1-7-0-0-0-0-1-2-2-1-14-22-S", "AB", -18),
    (Variant::Bestemshe, "0-1-2-1-6-0-1-0-3-2-22-12-S", "BCD", 22),
    (Variant::Bestemshe, "1-1-1-3-0-0-1-2-2-3-14-22-S", "ABCD", -18),
];

#[test]
fn a_decided_game_is_estimated_within_five_seeds_even_after_mountain_has_searched_it() {
    let mut engine = cached_engine();
    for (variant, position, pits, margin) in DECIDED {
        let game =
            Game::from_position(Rules::standard(variant), position.parse().unwrap()).unwrap();
        engine.search(&game, &SearchRequest::new(Limits::Nodes(20_000), 0), &GO_ON, None).unwrap();
        for depth in [10, 12, 14, 20, 26] {
            let mut moves = engine.estimate(&game, depth, &GO_ON).unwrap().moves;
            moves.retain(|it| pits.contains(it.pit.letter()));
            assert_eq!(moves.len(), pits.len());
            let is_near = moves.iter().all(|it| (it.margin - margin).abs() <= 5);
            assert!(is_near, "{position} at depth {depth}: {moves:?}");
        }
    }
}

#[test]
fn the_move_that_reaches_a_majority_is_best_though_waiting_would_win_by_more() {
    let mut game = Game::new(Rules::standard(Variant::Oware), 4).unwrap();
    game.play_letters("DcEcBdCeFeBaBbAdEbAcFf").unwrap();
    let (last, won_by) = (game.moves().len() - 1, game.position().lead(Side::Tide));
    let mut review = Review::new(game);
    review.analyse(last, &mut cached_engine(), Limits::Nodes(50_000), &GO_ON).unwrap();

    assert!(review.margin(last, Side::Tide).unwrap().margin >= won_by + 3);
    let verdict = review.verdict(last).unwrap();
    assert_eq!((verdict.grade, verdict.loss, verdict.best), (Grade::Best, 0, verdict.pit));
}

#[test]
fn a_hint_takes_a_sure_win_before_a_larger_estimate() {
    let (mut differed, limits) = (0, Limits::Nodes(300));
    for seed in 0..12 {
        let review = reviewed(&mut cached_engine(), Variant::Bestemshe, seed, 1);
        for game in (0..review.positions()).map(|index| review.game().rewound_to(index)) {
            let small = || Engine::new(EngineOptions::default().search_megabytes(0));
            let moves = small().analyse(&game, limits, &GO_ON).unwrap().moves;
            if moves.iter().any(|it| it.at_least > 0) {
                let hint = Hint::find(&mut small(), &game, limits, &GO_ON).unwrap();
                assert_eq!(hint.value.certain, Some(Prospect::Win), "{}", game.position());
                differed += usize::from(moves.iter().any(|it| it.margin > hint.value.margin));
            }
        }
    }
    assert!(differed > 0);
}

/// The margin of whoever sows `pit`, once the engine has played on for both to the end.
fn played_on(engine: &mut Engine, mut game: Game, pit: Pit) -> i32 {
    let request = SearchRequest { aim: Aim::Margin, ..SearchRequest::new(Limits::Nodes(8000), 0) };
    game.play(pit).unwrap();
    while game.outcome().is_none() {
        game.play(engine.search(&game, &request, &GO_ON, None).unwrap().pit).unwrap();
    }
    game.position().lead(pit.side())
}

#[test]
#[ignore = "it takes minutes"]
fn estimated_losses_are_borne_out_by_playing_on() {
    let engine = &mut Engine::default();
    for (variant, games) in
        [(Variant::Oware, 30), (Variant::Bestemshe, 15), (Variant::Togyzqumalaq, 10)]
    {
        let (mut estimated, mut found) = (Vec::new(), Vec::new());
        for seed in 0..games {
            let review = reviewed(engine, variant, seed, 30_000);
            for index in 0..review.game().moves().len() {
                let verdict = review.verdict(index).unwrap();
                if !verdict.proven && verdict.loss >= MISTAKE {
                    let mut margin = |pit| played_on(engine, review.game().rewound_to(index), pit);
                    found.push(margin(verdict.best) - margin(verdict.pit));
                    estimated.push(verdict.loss);
                }
            }
        }
        let mean = |all: &[i32]| f64::from(all.iter().sum::<i32>()) / all.len() as f64;
        let (moves, harmless) = (found.len(), found.iter().filter(|&&loss| loss < 3).count());
        let (estimated, found) = (mean(&estimated), mean(&found));
        println!("{variant}: {moves} moves, {estimated:.1} for {found:.1}, {harmless} harmless");
        assert!(found >= 0.8 * estimated);
    }
}
