//! Whether a game can be won in one turn.

use super::board::Node;
use super::packed::PackedRules;
use crate::game::Game;
use crate::games::Rules;

impl Rules {
    /// Whether, from the usual start with `seeds` a pit, Ember can secure the win before Tide has
    /// moved: by storing more than half the seeds, or by ending the game ahead. False if the game
    /// is not played with that many seeds.
    #[must_use]
    pub fn first_turn_can_win(self, seeds: u8) -> bool {
        let start = Game::new(self, seeds);
        start.is_ok_and(|game| turn_can_win(PackedRules::of(self), Node::of(game.position())))
    }
}

/// Tries every chain of extra moves. Where there are many, a win is among the first few.
pub fn turn_can_win(packed: PackedRules, node: Node) -> bool {
    packed.moves(node.board).any(|pit| {
        let transition = packed.play(node, pit);
        node.lead + transition.gain > transition.board.seeds()
            || transition.again && turn_can_win(packed, transition.taken_from(node))
    })
}
