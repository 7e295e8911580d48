//! River: a player who counts the stores after its own turn and the reply, and no further.

use super::board::{Node, pit_of};
use super::packed::PackedRules;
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
pub fn insist_on_large_captures(game: &Game, pits: &mut Vec<usize>) {
    let (packed, node) = (PackedRules::of(game.rules()), Node::of(game.position()));
    let is_large = |&&pit: &&usize| {
        let preview = game.preview(pit_of(game.position().turn(), pit));
        preview.is_ok_and(|summary| summary.captured >= LARGE_CAPTURE)
    };
    if let Some(best) = pits.iter().filter(is_large).map(|&pit| appeal(packed, node, pit)).max() {
        pits.retain(|&pit| appeal(packed, node, pit) >= best - SLACK);
    }
}

/// How good a move looks to River.
pub fn appeal(packed: PackedRules, node: Node, pit: usize) -> i32 {
    after_move(packed, node, pit, EXTRA_MOVES, true)
}

fn after_move(
    packed: PackedRules,
    node: Node,
    pit: usize,
    extra_moves: u8,
    sees_reply: bool,
) -> i32 {
    let transition = packed.play(node, pit);
    let next = transition.taken_from(node);
    let best = |extra_moves, sees_reply| {
        let appeal = |pit| after_move(packed, next, pit, extra_moves, sees_reply);
        packed.moves(next.board).map(appeal).max()
    };
    let lead = SEED * (node.lead + transition.gain);
    match transition.again {
        true if extra_moves > 0 => best(extra_moves - 1, sees_reply).unwrap_or(lead),
        true => lead + 1,
        false if sees_reply => best(EXTRA_MOVES, false).map_or(lead, |reply| -reply),
        false => lead,
    }
}
