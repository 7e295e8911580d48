//! The exact value of an Ayo endgame in which earlier positions can come round again.
//!
//! Reaching one of them ends the game with nothing gained, so the true value lies between the
//! table's and zero. The player whom the table favours, the hunter, gains as much as can still be
//! forced on a way that avoids them all.

use std::collections::HashSet;

use super::Knowledge;
use super::trail::Trail;
use crate::engine::board::Board;
use crate::engine::endgame::Outlook;
use crate::engine::limits::{Stopped, Watch};

/// A board, and whether the hunter is to move.
type Stand = (Board, bool);

struct Hunt<'a, 'w> {
    knowledge: &'a Knowledge,
    watch: &'a mut Watch<'w>,
    barred: HashSet<Stand>,
    /// The hunter's outlook improves with every move of the table's own way, so from anything
    /// better than the best barred position that way is clear.
    clear_above: Option<Outlook>,
    target: i32,
    won: HashSet<Stand>,
    visited: HashSet<Stand>,
}

/// The mover's gain from `board`, which is within the table and one move on from `trail`.
pub fn gain(
    knowledge: &Knowledge,
    watch: &mut Watch,
    trail: &Trail,
    board: Board,
) -> Result<i32, Stopped> {
    let promised = knowledge.endgame.outlook(board).gain();
    let hunter_moves = promised > 0;
    let earlier = trail.latest_first().take_while(|earlier| earlier.seeds() == board.seeds());
    let barred = earlier.zip([!hunter_moves, hunter_moves].into_iter().cycle()).collect();
    let (won, visited) = Default::default();
    let mut hunt = Hunt { knowledge, watch, barred, clear_above: None, target: 0, won, visited };
    hunt.clear_above = hunt.barred.iter().map(|&stand| hunt.outlook(stand)).max();
    // What is won for one target is won for every lower one, so `won` carries over.
    for target in (1..=promised.abs()).rev() {
        hunt.target = target;
        if hunt.can_force((board, hunter_moves))? {
            return Ok(target * promised.signum());
        }
    }
    Ok(0)
}

impl Hunt<'_, '_> {
    fn outlook(&self, (board, hunter_moves): Stand) -> Outlook {
        let outlook = self.knowledge.endgame.outlook(board);
        if hunter_moves { outlook } else { outlook.turned() }
    }

    /// A pass visits each position once and counts a second visit as a failure, which may be
    /// too harsh. Wins are certain though, so passes repeat until one adds none.
    fn can_force(&mut self, stand: Stand) -> Result<bool, Stopped> {
        loop {
            self.visited.clear();
            let won_before = self.won.len();
            let wins = self.wins(stand)?;
            if wins || self.won.len() == won_before {
                return Ok(wins);
            }
        }
    }

    fn wins(&mut self, stand: Stand) -> Result<bool, Stopped> {
        self.watch.count_node()?;
        let outlook = self.outlook(stand);
        if outlook.gain() < self.target || self.barred.contains(&stand) {
            return Ok(false);
        }
        if Some(outlook) >= self.clear_above || self.won.contains(&stand) {
            return Ok(true);
        }
        let wins = self.visited.insert(stand) && self.wins_after_a_move(stand)?;
        if wins {
            self.won.insert(stand);
        }
        Ok(wins)
    }

    /// The hunter needs one move that wins, and the other player one that does not.
    fn wins_after_a_move(&mut self, (board, hunter_moves): Stand) -> Result<bool, Stopped> {
        let mut quiet = Vec::new();
        for pit in board.own.occupied() {
            let step = self.knowledge.sowing.play_board(board, pit);
            let next = (step.board, !hunter_moves);
            let captured = if hunter_moves { step.gain } else { -step.gain };
            if step.board.seeds() == board.seeds() {
                quiet.push(next);
            } else if (captured + self.outlook(next).gain() >= self.target) == hunter_moves {
                return Ok(hunter_moves);
            }
        }
        quiet.sort_by_key(|&(board, _)| self.knowledge.endgame.outlook(board));
        for next in quiet {
            if self.wins(next)? == hunter_moves {
                return Ok(hunter_moves);
            }
        }
        Ok(!hunter_moves)
    }
}
