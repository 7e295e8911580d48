//! Whether a game can be won in one turn.

use super::model::{Model, State};
use super::packed::PackedModel;
use super::readable::ReadableModel;
use crate::game::Game;
use crate::games::Rules;

impl Rules {
    /// Whether, from the usual start with `seeds` a pit, Ember can secure the win before Tide has
    /// moved: by storing more than half the seeds, or by ending the game ahead. False if the game
    /// is not played with that many seeds.
    #[must_use]
    pub fn first_turn_can_win(self, seeds: u8) -> bool {
        let Ok(game) = Game::new(self, seeds) else { return false };
        match PackedModel::new(self, None) {
            Some(model) => turn_can_win(&model, State::of(game.position())),
            None => turn_can_win(&ReadableModel::new(self, None), *game.position()),
        }
    }
}

/// Tries every chain of extra moves. Where there are many, a win is among the first few.
pub fn turn_can_win<M: Model>(model: &M, node: M::State) -> bool {
    model.moves(node).any(|pit| {
        let step = model.play(node, pit);
        let left = if step.ends_game { 0 } else { step.next.seeds_on_board() };
        step.lead > left || step.again && turn_can_win(model, step.next)
    })
}
