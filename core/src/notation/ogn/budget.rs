//! A bound on the work of reading, since a move of three bytes can take two thousand laps.

use super::{FileFault, GameFile};
use crate::game::Game;
use crate::rules::{MoveError, MoveSummary, Pit};

/// Few moves take more laps than this.
const USUAL_LAPS: usize = 16;

/// What reading has cost so far. A word counts as a lap.
#[derive(Default)]
pub(super) struct Budget {
    laps: usize,
    /// The laps that moves took beyond the usual.
    pub(super) relayed: usize,
}

impl Budget {
    pub(super) fn play(&mut self, game: &mut Game, pit: Pit) -> Result<MoveSummary, MoveError> {
        let summary = MoveSummary::new(pit, &game.play(pit)?);
        self.laps += summary.laps as usize;
        self.relayed += (summary.laps as usize).saturating_sub(USUAL_LAPS);
        Ok(summary)
    }

    /// Pays for one word, unless all is spent.
    pub(super) fn word(&mut self) -> Result<(), FileFault> {
        self.laps += 1;
        if self.laps > GameFile::MAX_LAPS { Err(FileFault::TooLong) } else { Ok(()) }
    }
}
