//! River: a player who counts the stores after its own turn and the reply, and no further.

use crate::engine::model::{Model, State};
use crate::game::Game;

/// How many extra moves River follows in each turn.
const EXTRA_MOVES: u8 = 1;
/// Leads count double, so that an extra move not followed up is worth half a seed.
const SEED: i32 = 2;
/// A capture of this many seeds is too plain to miss.
const LARGE_CAPTURE: u8 = 5;
/// A move that looks worse than such a capture by more than this passes it over for nothing.
const SLACK: i32 = 2 * SEED;

/// Drops those of `pits` that pass over a large capture for nothing, by River's count.
pub fn insist_on_large_captures<M: Model>(model: &M, game: &Game, pits: &mut Vec<usize>) {
    let node = M::State::of(game.position());
    let is_large = |&&pit: &&usize| {
        let preview = game.preview(game.geometry().pit_in_row(game.position().turn(), pit));
        preview.is_ok_and(|summary| summary.captured >= LARGE_CAPTURE)
    };
    if let Some(best) = pits.iter().filter(is_large).map(|&pit| score(model, node, pit)).max() {
        pits.retain(|&pit| score(model, node, pit) >= best - SLACK);
    }
}

/// The mover's lead, in half seeds, after the best turn that begins with `pit` and the best reply.
/// It is plain minimax, and takes no notice of repetition.
pub fn score<M: Model>(model: &M, node: M::State, pit: usize) -> i32 {
    minimax(model, node, pit, EXTRA_MOVES, true)
}

fn minimax<M: Model>(
    model: &M,
    node: M::State,
    pit: usize,
    extra_moves: u8,
    sees_reply: bool,
) -> i32 {
    let step = model.play(node, pit);
    let best = |extra_moves, sees_reply| {
        let score = |pit| minimax(model, step.next, pit, extra_moves, sees_reply);
        model.moves(step.next).map(score).max()
    };
    let lead = SEED * step.lead;
    match step.again {
        _ if step.ends_game => lead,
        true if extra_moves > 0 => best(extra_moves - 1, sees_reply).unwrap_or(lead),
        true => lead + 1,
        false if sees_reply => best(EXTRA_MOVES, false).map_or(lead, |reply| -reply),
        false => lead,
    }
}
