//! The margin of a game of Oware, which stops as soon as one player has more than half the seeds.
//!
//! Its evaluations and tables know only the pits, so they value the game as if it were played out.
//! That has the right winner, but overstates a wide win.

use crate::engine::score::SEED;

/// The last capture takes the winner about three seeds past half, so up to this score the game is
/// as good as played out.
const CLOSE: i32 = 2 * 3 * SEED;

/// The score at which a game is likely to stop, if it would be `played_out` to that score. The
/// player has `lead` now, and `seeds` are on the board.
///
/// Both stores are taken to fill steadily. The game stops once the winner has the part of their
/// gains that they need, and by then the lead has gone that part of its way.
#[inline(always)]
pub fn cut_short(lead: i32, seeds: i32, played_out: i32) -> i32 {
    let winner = played_out.signum();
    let (lead, seeds) = (winner * lead * SEED, seeds * SEED);
    let won_by = played_out.abs().min(lead + seeds);
    if won_by <= CLOSE {
        return played_out;
    }
    // Each is twice the seeds, which leaves their ratio the same.
    let (needed, gained) = (seeds - lead + CLOSE, seeds - lead + won_by);
    winner * (lead + (won_by - lead) * needed / gained)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::EngineOptions;
    use crate::engine::packed::PackedContext;
    use crate::engine::search::Root;
    use crate::{Game, Rules, Variant};

    #[test]
    fn search_cuts_its_estimates_short_unless_the_game_is_played_out() {
        let (rules, start) = (Rules::standard(Variant::Oware), "2-1-1-2-7-1-0-0-0-0-0-3-21-10-S");
        let game = Game::from_position(rules, start.parse().unwrap()).unwrap();
        let mut context = PackedContext::new(rules, &EngineOptions::default()).unwrap().unwrap();
        let stopping = Root::of(&context, &game).moves;
        context.model.rules = context.model.rules.played_out();
        let pairs = stopping.into_iter().zip(Root::of(&context, &game).moves);
        let (real, played_out) = pairs.max_by_key(|(_, it)| it.score).unwrap();
        let (lead, seeds) = (-real.node.lead, real.node.board.seeds());
        assert_eq!(real.score, cut_short(lead, seeds, played_out.score));
        assert!(real.score < played_out.score);
    }

    #[test]
    fn a_wide_win_stops_with_seeds_still_on_the_board() {
        // From 20 against 6, it would end at 41 against 7. At 27 the loser has a third of that seed.
        assert_eq!(cut_short(14, 22, 34 * SEED), 20 * SEED + 2 * SEED / 3);
        assert_eq!(cut_short(-14, 22, -34 * SEED), -20 * SEED - 2 * SEED / 3);
        assert_eq!(cut_short(14, 22, 5 * SEED), 5 * SEED);
    }

    #[test]
    fn a_better_game_played_out_is_never_a_worse_one_and_has_the_same_winner() {
        for (own, other) in (0..=24).flat_map(|own| (0..=24).map(move |other| (own, other))) {
            let (lead, seeds) = (own - other, 48 - own - other);
            let mut scores = (lead - seeds) * SEED..=(lead + seeds) * SEED;
            assert!(scores.clone().map(|it| cut_short(lead, seeds, it)).is_sorted());
            assert!(scores.all(|it| cut_short(lead, seeds, it).signum() == it.signum()));
        }
    }
}
