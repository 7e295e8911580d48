//! One line of an analysis with what is known of it, and a stretch of work on it.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use sower_core::{Engine, EngineError, Game, Limits, Pit, Review, ReviewPass};

/// A stretch of work takes on no new position after this long.
pub const STRETCH: Duration = Duration::from_millis(250);
/// The page is sent a summary after each stretch, so a very long game works in longer ones.
const POSITIONS_A_STRETCH: usize = 2000;

#[derive(Clone)]
pub struct Line {
    pub review: Review,
    /// The longest search that each position has had. None adds to what is exact.
    pub searched: Vec<Duration>,
}

impl Line {
    pub fn new(game: Game) -> Self {
        let review = Review::new(game);
        Self { searched: vec![Duration::ZERO; review.positions()], review }
    }

    /// The game before its first move.
    pub fn start(&self) -> Game {
        let game = self.review.game();
        Game::from_position(game.rules(), *game.start()).expect("a game has begun from there")
    }

    pub fn moves(&self) -> &[Pit] {
        self.review.game().moves()
    }

    pub fn shared_with(&self, moves: &[Pit]) -> usize {
        self.moves().iter().zip(moves).take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// The line of `moves`, with what this one knows of the positions that they share.
    pub fn branch(&self, moves: &[Pit]) -> Self {
        let shared = self.shared_with(moves);
        let mut game = self.review.game().rewound_to(shared);
        for &pit in &moves[shared..] {
            game.play(pit).expect("a tree holds only legal moves");
        }
        let review = self.review.branch(game);
        let mut searched: Vec<_> = self.searched.iter().copied().take(shared + 1).collect();
        searched.resize(review.positions(), Duration::ZERO);
        Self { review, searched }
    }

    pub fn time(&self, pass: ReviewPass) -> Duration {
        if let Limits::Time(time) = self.review.limits(pass) { time } else { STRETCH }
    }

    /// The positions that have yet to be searched for `time`, last first.
    pub fn wanting(&self, time: Duration) -> Vec<usize> {
        (0..self.searched.len()).rev().filter(|&index| self.searched[index] < time).collect()
    }
}

/// A stretch of work, on a copy of one line.
pub struct Task {
    pub line: Line,
    work: Work,
}

enum Work {
    Search {
        positions: Vec<usize>,
        time: Duration,
        /// Whether the first pass is over, so that it is worth waiting for an endgame table.
        closer: bool,
    },
    Prove,
}

impl Task {
    pub fn prove(line: &Line) -> Self {
        Self { line: line.clone(), work: Work::Prove }
    }

    pub fn search(line: &Line, positions: Vec<usize>, time: Duration, closer: bool) -> Self {
        Self { line: line.clone(), work: Work::Search { positions, time, closer } }
    }

    /// `clock` gives milliseconds.
    pub fn run(
        &mut self,
        engine: &mut Engine,
        clock: fn() -> u64,
        cancel: &AtomicBool,
    ) -> Result<(), EngineError> {
        let Line { review, searched } = &mut self.line;
        let Work::Search { ref positions, time, closer } = self.work else {
            return review.prove_next(engine, cancel);
        };
        let stretches = 1 + review.positions() / POSITIONS_A_STRETCH;
        let (began, length) = (clock(), STRETCH.mul_f64(stretches as f64));
        // In the other games search makes up for a table that is still growing.
        if closer && review.game().rules().variant().ends_on_repetition() {
            engine.prepare(review.game().rules(), cancel)?;
        }
        for &index in positions {
            review.analyse(index, engine, Limits::Time(time), cancel)?;
            let is_exact = review.pit_values(index).iter().all(|sown| sown.value.exact);
            searched[index] = if is_exact { Duration::MAX } else { time };
            if Duration::from_millis(clock().saturating_sub(began)) > length {
                break;
            }
        }
        Ok(())
    }
}
