//! Lessons and puzzles.

use sower_core::Variant;

use super::command::commands;
use crate::app::App;
use crate::app::learning::{DailyPuzzle, LessonView, PuzzleView};
use crate::app::players::progress::Solved;
use crate::app::players::streak::LocalDay;

commands! {
    app: App;

    /// True during the first launch, until the offer is withdrawn.
    fn lessons_on_offer() -> bool {
        Ok(app.learning.lessons_on_offer())
    }

    fn withdraw_lesson_offer() -> () {
        app.learning.withdraw_offer();
        Ok(())
    }

    fn lessons(variant: Variant) -> Vec<LessonView> {
        Ok(app.learning.lessons(variant))
    }

    /// Records the lesson that has just been played out as the practice game.
    fn finish_lesson() -> () {
        app.learning.finish_lesson()
    }

    fn puzzles(variant: Variant) -> Vec<PuzzleView> {
        Ok(app.learning.puzzles(variant))
    }

    fn daily_puzzle(day: LocalDay) -> DailyPuzzle {
        Ok(app.learning.daily_puzzle(day))
    }

    /// Records the puzzle that has just been played out as the practice game, and was begun on `day`.
    fn finish_puzzle(solved: Solved, day: LocalDay) -> () {
        app.learning.finish_puzzle(solved, day)
    }
}
