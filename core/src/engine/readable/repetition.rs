//! The positions that have stood so far, for noticing repetition.

use crate::engine::model::Path;
use crate::rules::Position;

#[derive(Clone, Default)]
pub struct History(Vec<Standing>);

#[derive(Clone, Copy)]
struct Standing {
    position: Position,
    /// Whether it, or any position since a store last grew, has stood twice.
    follows_repetition: bool,
}

impl Path<Position> for History {
    fn push(&mut self, position: Position) {
        self.0.push(Standing { position, follows_repetition: self.has_repetition(&position) });
    }

    fn pop(&mut self) {
        self.0.pop();
    }
}

impl History {
    /// How often `next`, one move on from the latest position, has stood before.
    pub fn times_stood(&self, next: &Position) -> u8 {
        self.reversible(next).filter(|earlier| earlier.position == *next).count() as u8
    }

    /// Whether `next` has grown a store, so that no earlier position can come round again.
    pub fn is_irreversible_to(&self, next: &Position) -> bool {
        self.reversible(next).next().is_none()
    }

    /// Whether `next`, or any position that can still come round again, has stood twice.
    pub fn has_repetition(&self, next: &Position) -> bool {
        let latest = self.reversible(next).next();
        latest.is_some_and(|latest| latest.follows_repetition || self.times_stood(next) > 0)
    }

    /// The positions since a store last grew, latest first.
    fn reversible(&self, next: &Position) -> impl Iterator<Item = &Standing> {
        self.0.iter().rev().take_while(|earlier| earlier.position.stores() == next.stores())
    }
}
