//! Lessons and puzzles, which are played as practice games.

mod progress;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use serde::Serialize;
use sower_core::{Difficulty, Game, Idea, Lesson, MoveSummary, Position, Puzzle, Variant};
use ts_rs::TS;

pub use self::progress::{Progress, Solved};
use super::error::{AppError, Result};
use super::game::record::GameRecord;
use super::play::Play;
use crate::storage::folder::Folder;
use crate::storage::saved::Saved;
use crate::sync::lock;

/// An exercise played out.
#[derive(Debug, Serialize, TS)]
pub struct Script {
    record: GameRecord,
    start: Position,
    moves: Vec<MoveSummary>,
}

#[derive(Debug, Serialize, TS)]
pub struct LessonView {
    idea: Idea,
    script: Script,
    done: bool,
}

#[derive(Debug, Serialize, TS)]
pub struct PuzzleView {
    difficulty: Difficulty,
    script: Script,
    solved: Option<Solved>,
}

#[derive(Debug, Serialize, TS)]
pub struct DailyPuzzle {
    variant: Variant,
    index: usize,
    solved: bool,
}

impl From<&Game> for Script {
    fn from(game: &Game) -> Self {
        Self { record: game.into(), start: *game.start(), moves: game.summaries() }
    }
}

pub struct Learning {
    progress: Mutex<Saved<Progress>>,
    /// Whether this launch's offer of lessons still stands.
    offering: AtomicBool,
    play: Arc<Play>,
}

impl Learning {
    pub fn open(folder: &Arc<Folder>, play: &Arc<Play>) -> Self {
        let progress = Mutex::new(Saved::open(folder));
        Self { progress, offering: AtomicBool::new(false), play: play.clone() }
    }

    pub fn catch_up(&self) {
        lock(&self.progress).catch_up();
    }

    /// Whether to offer lessons: during the first launch, until the offer is answered.
    pub fn lessons_on_offer(&self) -> bool {
        let mut saved = lock(&self.progress);
        if !saved.get().lessons_offered {
            saved.change(|progress| progress.lessons_offered = true);
            self.offering.store(true, Relaxed);
        }
        self.offering.load(Relaxed)
    }

    pub fn withdraw_offer(&self) {
        self.offering.store(false, Relaxed);
    }

    pub fn lessons(&self, variant: Variant) -> Vec<LessonView> {
        let saved = lock(&self.progress);
        let done = saved.get().lessons.get(&variant);
        let view = |lesson: &Lesson| LessonView {
            idea: lesson.idea(),
            script: lesson.solution().into(),
            done: done.is_some_and(|ideas| ideas.contains(&lesson.idea())),
        };
        Lesson::all(variant).iter().map(view).collect()
    }

    pub fn puzzles(&self, variant: Variant) -> Vec<PuzzleView> {
        let saved = lock(&self.progress);
        let solved = saved.get().puzzles.get(&variant);
        let view = |puzzle: &Puzzle| PuzzleView {
            difficulty: puzzle.difficulty(),
            script: puzzle.solution().into(),
            solved: solved.and_then(|all| all.get(&puzzle.solution().start().to_string()).copied()),
        };
        Puzzle::all(variant).iter().map(view).collect()
    }

    /// `day` counts the player's own calendar days from 1 January 1970.
    pub fn daily_puzzle(&self, day: u32) -> DailyPuzzle {
        let (variant, index) = Puzzle::daily(day);
        DailyPuzzle { variant, index, solved: lock(&self.progress).get().daily == Some(day) }
    }

    /// Records the lesson that has just been played out.
    pub fn finish_lesson(&self) -> Result<()> {
        let game = self.play.practice()?;
        let variant = game.rules().variant();
        let lesson = Lesson::all(variant).into_iter().find(|lesson| *lesson.solution() == game);
        let idea = lesson.ok_or(AppError::BadRequest)?.idea();
        lock(&self.progress).change(|progress| progress.finish_lesson(variant, idea));
        Ok(())
    }

    /// Records the puzzle that has just been played out on `day`.
    pub fn finish_puzzle(&self, solved: Solved, day: u32) -> Result<()> {
        let game = self.play.practice()?;
        let variant = game.rules().variant();
        let index = Puzzle::all(variant).iter().position(|puzzle| *puzzle.solution() == game);
        let index = index.ok_or(AppError::BadRequest)?;
        lock(&self.progress).change(|progress| {
            progress.finish_puzzle(variant, game.start().to_string(), solved);
            if Puzzle::daily(day) == (variant, index) {
                progress.daily = Some(day);
            }
        });
        Ok(())
    }
}
