//! Every possible lap, worked out at compile time so that sowing is two additions.

use super::board::{Board, EACH_PIT, ROW, Row};
use crate::rules::Position;

/// A lane is a byte of the board: the mover's pits, then this one, and the opponent's from
/// [`ACROSS`].
pub const STORE: usize = ROW;
/// The lane of the opponent's first pit.
pub const ACROSS: usize = 8;
const LANES: usize = ACROSS + ROW;
const HANDFULS: usize = Position::MAX_SEEDS as usize + 1;
/// The spare byte in which a lap notes where it ends.
const LANDING: usize = 7;

/// What to add to each row to lift a pit and sow it.
#[derive(Clone, Copy)]
struct Lap {
    own: u64,
    other: u64,
}

/// The laps round one ring of lanes, by the lane lifted and the seeds in it.
pub struct Laps([[Lap; HANDFULS]; LANES]);

/// The ring of Kalah, Storehouse and Avalanche.
pub static THROUGH_STORE: Laps = Laps::skipping(LANES);
/// The rings of Ayo and Oware, by the pit that the move began in.
pub static SKIPPING_PIT: [Laps; ROW] = [
    Laps::skipping(0),
    Laps::skipping(1),
    Laps::skipping(2),
    Laps::skipping(3),
    Laps::skipping(4),
    Laps::skipping(5),
];

/// The board after a lap.
pub struct Sown {
    pub board: Board,
    pub stored: i32,
    pub landing: usize,
}

impl Laps {
    /// A ring that passes over one of the mover's pits has no store either.
    const fn skipping(skipped: usize) -> Self {
        let mut laps = [[Lap { own: 0, other: 0 }; HANDFULS]; LANES];
        let mut from = 0;
        while from < LANES {
            let (mut change, mut lane, mut seeds) = ([0_u64; 2], from, 1);
            while seeds < HANDFULS {
                lane = (lane + 1) % LANES;
                if lane == LANDING || lane == skipped || (lane == STORE && skipped < ROW) {
                    continue;
                }
                change[lane / 8] = change[lane / 8].wrapping_add(1 << (lane % 8 * 8));
                change[from / 8] = change[from / 8].wrapping_sub(1 << (from % 8 * 8));
                let own = change[0].wrapping_add((lane as u64) << (8 * LANDING));
                laps[from][seeds] = Lap { own, other: change[1] };
                seeds += 1;
            }
            from += 1;
        }
        Self(laps)
    }

    /// Lifts the `seeds` that lie in lane `from` and sows them.
    #[inline(always)]
    pub fn sow(&self, board: Board, from: usize, seeds: usize) -> Sown {
        let lap = self.0[from][seeds];
        let own = Row(board.own.0.wrapping_add(lap.own));
        let other = Row(board.other.0.wrapping_add(lap.other));
        Sown {
            board: Board { own: Row(own.0 & (0xff * EACH_PIT)), other },
            stored: own.pit(STORE) as i32,
            landing: own.pit(LANDING),
        }
    }
}

impl Sown {
    /// The seeds in the pit where the lap ended.
    pub const fn landing_seeds(&self) -> usize {
        let row = if self.landing < ACROSS { self.board.own } else { self.board.other };
        row.pit(self.landing % ACROSS)
    }
}
