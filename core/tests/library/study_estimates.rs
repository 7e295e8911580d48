//! In the games that a majority stops, an estimate is of the margin at which they do stop.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sower_core::{
    Aim, Engine, EngineOptions, Game, Grade, Hint, Limits, Pit, Prospect, Review, Rules,
    SearchInfo, SearchRequest, Side, Variant, Verdict, Wanted,
};

use crate::common::{cached_engine, reviewed};

static GO_ON: AtomicBool = AtomicBool::new(false);

/// The least loss that makes a mistake of a move that keeps the result.
const MISTAKE: i32 = 8;
/// The least loss that is marked at all.
const INACCURACY: i32 = 3;
const CACHE: &str = env!("CARGO_TARGET_TMPDIR");

fn standard(variant: Variant, position: &str) -> Game {
    Game::from_position(Rules::standard(variant), position.parse().unwrap()).unwrap()
}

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
        let game = standard(variant, position);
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
fn an_ending_of_togyzqumalaq_is_estimated_to_where_it_stops_at_82() {
    let mut engine = Engine::default();
    for position in [
        "1-0-0-0-1-x-1-2-1-1-x-1-0-3-1-0-1-1-79-69-S",
        "1-0-1-0-2-x-1-1-1-x-0-0-1-1-1-1-1-1-71-78-S",
        "0-1-x-1-1-1-1-0-2-0-2-1-0-1-x-0-1-1-79-70-N",
    ] {
        let game = standard(Variant::Togyzqumalaq, position);
        let estimates = engine.estimate(&game, 24, &GO_ON).unwrap().moves;
        let proofs = engine.analyse(&game, Limits::UntilProven, &GO_ON).unwrap().moves;
        assert!(estimates.iter().all(|it| !it.exact) && proofs.iter().all(|it| it.exact));
        let is_near = estimates.iter().zip(&proofs).all(|(a, b)| (a.margin - b.margin).abs() <= 1);
        assert!(is_near, "{position}: {estimates:?} for {proofs:?}");
    }
}

#[test]
fn a_leader_near_82_is_expected_to_stop_the_game_early() {
    // Valued as if it were played out, it is won by 7. One game played on was won by 34.
    let game = standard(Variant::Togyzqumalaq, "1-2-2-1-2-x-1-22-3-3-0-1-5-1-4-1-3-8-68-34-S");
    let moves = Engine::default().estimate(&game, 14, &GO_ON).unwrap().moves;
    assert!(moves.iter().any(|it| (15..=40).contains(&it.margin)), "{moves:?}");
}

/// Positions in which the score of a search to win is six seeds or more from the margin given.
const MISLEADING: [(Variant, &str, i32); 5] = [
    (Variant::Oware, "1-2-1-1-1-9-0-0-0-0-2-0-8-23-S", -15),
    (Variant::Oware, "1-7-3-1-0-0-1-0-0-0-0-0-12-23-N", 5),
    (Variant::Oware, "0-3-5-0-1-1-1-0-1-1-5-1-18-11-N", -10),
    (Variant::Bestemshe, "0-1-4-2-0-3-5-0-2-11-6-16-N", 18),
    (Variant::Bestemshe, "0-3-0-2-1-2-0-5-1-2-14-20-S", -14),
];

#[test]
fn mountain_tells_the_margin_of_its_move_and_not_its_own_score() {
    for (variant, position, margin) in MISLEADING {
        for wanted in [Wanted::Line, Wanted::Margin] {
            let request = SearchRequest { wanted, ..SearchRequest::new(Limits::Nodes(100_000), 0) };
            let (game, mut told) = (standard(variant, position), Vec::new());
            let mut report = |info: &SearchInfo| told.push(info.margin);
            let mut engine = Engine::new(EngineOptions::default().cache_dir(CACHE));
            let answer = engine.search(&game, &request, &GO_ON, Some(&mut report)).unwrap();
            let is_near = |told: i32| (told - margin).abs() <= 2;
            assert!(is_near(answer.margin), "{position}: {answer:?}");
            assert!(told.last().copied().is_none_or(is_near), "{position}: {told:?}");
        }
    }
}

#[test]
fn a_search_that_is_stopped_still_tells_the_margin() {
    let (variant, position, margin) = MISLEADING[2];
    let (game, stop) = (standard(variant, position), AtomicBool::new(false));
    let request =
        SearchRequest { wanted: Wanted::Line, ..SearchRequest::new(Limits::Nodes(1 << 20), 0) };
    let mut report = |info: &SearchInfo| stop.store(info.depth >= 50, Relaxed);
    let mut engine = Engine::new(EngineOptions::default().cache_dir(CACHE));
    let answer = engine.search(&game, &request, &stop, Some(&mut report)).unwrap();
    assert!(stop.load(Relaxed) && (answer.margin - margin).abs() <= 2, "{answer:?}");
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
fn played_on(engine: &mut Engine, mut game: Game, pit: Pit, nodes: u64) -> i32 {
    let request = SearchRequest { aim: Aim::Margin, ..SearchRequest::new(Limits::Nodes(nodes), 0) };
    game.play(pit).unwrap();
    while game.outcome().is_none() {
        game.play(engine.search(&game, &request, &GO_ON, None).unwrap().pit).unwrap();
    }
    game.position().lead(pit.side())
}

/// What a move loses: by the review, by a deep search and in play. The last is how far apart two
/// games end that both begin with the best move.
fn losses(engine: &mut Engine, game: &Game, verdict: Verdict) -> [i32; 4] {
    let deep = engine.analyse(game, Limits::Nodes(1_000_000), &GO_ON).unwrap().moves;
    let best = deep.iter().map(|it| it.margin).max().unwrap();
    let sown = deep.iter().find(|it| it.pit == verdict.pit).unwrap().margin;
    let [first, played, second] = [(verdict.best, 8000), (verdict.pit, 8000), (verdict.best, 9000)]
        .map(|(pit, nodes)| played_on(engine, game.clone(), pit, nodes));
    [verdict.loss, best - sown, first - played, (first - second).abs()]
}

#[test]
#[ignore = "it takes minutes"]
fn estimated_losses_are_borne_out_by_a_deep_search_and_by_playing_on() {
    let (engine, judge) = (&mut Engine::default(), &mut Engine::default());
    for (variant, games) in
        [(Variant::Oware, 30), (Variant::Bestemshe, 15), (Variant::Togyzqumalaq, 10)]
    {
        let mut all = Vec::new();
        for seed in 0..games {
            let review = reviewed(engine, variant, seed, 30_000);
            for index in 0..review.game().moves().len() {
                let verdict = review.verdict(index).unwrap();
                if !verdict.proven && verdict.loss >= MISTAKE {
                    all.push(losses(judge, &review.game().rewound_to(index), verdict));
                }
            }
        }
        let moves = all.len();
        let [estimated, deep, in_play, scatter] = [0, 1, 2, 3]
            .map(|way| f64::from(all.iter().map(|it| it[way]).sum::<i32>()) / moves as f64);
        let harmless = [1, 2].map(|way| all.iter().filter(|it| it[way] < INACCURACY).count());
        println!("{variant}: {moves} moves, estimated to lose {estimated:.1}");
        println!("  deep search: {deep:.1}, and {} harmless", harmless[0]);
        println!("  in play: {in_play:.1}, and {} harmless; scatter {scatter:.1}", harmless[1]);
        assert!(deep.min(in_play) >= 0.8 * estimated && 10 * harmless[0] <= moves);
    }
}
