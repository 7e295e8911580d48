//! Every possible lap, worked out at compile time so that sowing is two additions.
//!
//! A lap is a word to add to each row. A lane is a byte of the two, numbered as below, and holds
//! what its place gains. The lifted pit's seeds are subtracted, by wrapping arithmetic.
//!
//! ```text
//! bit    63    56 55    48 47    40 39    32 31    24 23    16 15     8 7      0
//!       ┌────────┬────────┬────────┬────────┬────────┬────────┬────────┬────────┐
//! own   │LANDING │ STORE  │ lane 5 │ lane 4 │ lane 3 │ lane 2 │ lane 1 │ lane 0 │
//!       ├────────┼────────┼────────┼────────┼────────┼────────┼────────┼────────┤
//! other │   0    │   0    │lane 13 │lane 12 │lane 11 │lane 10 │ lane 9 │ lane 8 │
//!       └────────┴────────┴────────┴────────┴────────┴────────┴────────┴────────┘
//! ```
//!
//! `STORE` counts the seeds stored, and `LANDING` is the lane of the last seed. Both are read off
//! the sum and then cleared.

use super::board::{Board, MOST_SEEDS, PIT_BITS, ROW, ROW_MASK, Row};

/// The lane of the mover's store.
pub const STORE: usize = ROW;
/// The lane of the opponent's first pit.
pub const ACROSS: usize = u64::BITS as usize / PIT_BITS;
const LANES: usize = ACROSS + ROW;
const SEED_COUNTS: usize = MOST_SEEDS + 1;
/// The spare byte in which a lap notes where it ends.
const LANDING: usize = STORE + 1;

/// What to add to each row to lift a pit and sow it.
#[derive(Clone, Copy)]
struct Lap {
    own: u64,
    other: u64,
}

/// The laps round one ring of lanes, by the lane lifted and the seeds in it.
pub struct Laps([[Lap; SEED_COUNTS]; LANES]);

/// The ring of the games that sow into the stores.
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
        let mut laps = [[Lap { own: 0, other: 0 }; SEED_COUNTS]; LANES];
        let mut from = 0;
        while from < LANES {
            let (mut change, mut lane, mut seeds) = ([0_u64; 2], from, 1);
            while seeds < SEED_COUNTS {
                lane = (lane + 1) % LANES;
                if lane == LANDING || lane == skipped || (lane == STORE && skipped < ROW) {
                    continue;
                }
                change[lane / ACROSS] =
                    change[lane / ACROSS].wrapping_add(1 << (lane % ACROSS * PIT_BITS));
                change[from / ACROSS] =
                    change[from / ACROSS].wrapping_sub(1 << (from % ACROSS * PIT_BITS));
                let own = change[0].wrapping_add((lane as u64) << (PIT_BITS * LANDING));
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
            board: Board { own: Row(own.0 & ROW_MASK), other },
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
