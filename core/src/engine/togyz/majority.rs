//! The margin of a game that stops at 82.
//!
//! The evaluation and the table value the game as if it were played out. A winner who would gain by
//! that can mostly put off the end, but one who is near 82 can also bring it on before the loser has
//! collected their seeds.

use super::board::Board;
use super::model::MAJORITY;
use crate::engine::score::SEED;

/// A winner who needs more seeds than this is taken to play the game out.
const FARTHEST: i32 = 20;
/// How much of the way to stopping now an estimate goes, for a winner who needs one seed.
const MOST_PERCENT: i32 = 60;
/// A smaller score leaves the winner in doubt, and is moved less.
const SURE: i32 = 2 * SEED;

/// The score at which the game is likely to stop, if the mover of an unfinished `board` would
/// play it out to `played_out`.
#[inline(always)]
pub fn stopped_early(board: Board, played_out: i32) -> i32 {
    let Board { own, other } = board;
    let (winner, loser) = if played_out > 0 { (own, other) } else { (other, own) };
    let (won_by, stopping_now) = (played_out.abs(), (MAJORITY - loser.kazan()) * SEED);
    let nearness = (FARTHEST + 1 - (MAJORITY - winner.kazan())).max(0);
    let percent = MOST_PERCENT * nearness * won_by.min(SURE) / (FARTHEST * SURE);
    played_out.signum() * (won_by + (stopping_now - won_by).max(0) * percent / 100)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Side;
    use crate::engine::togyz::board::{NOWHERE, ROW, Row};

    fn estimate(own: u8, other: u8, played_out: i32) -> i32 {
        let row = |kazan, side| Row::new(&[1; ROW], kazan, NOWHERE, side);
        let board = Board { own: row(own, Side::Ember), other: row(other, Side::Tide) };
        stopped_early(board, played_out * SEED) / SEED
    }

    #[test]
    fn only_a_narrow_win_near_82_is_widened() {
        assert_eq!((estimate(81, 40, 2), estimate(40, 81, -2)), (26, -26));
        assert_eq!((estimate(81, 40, 50), estimate(61, 40, 2)), (50, 2));
        assert_eq!((estimate(81, 40, 0), estimate(81, 40, -2)), (0, -2));
    }
}
