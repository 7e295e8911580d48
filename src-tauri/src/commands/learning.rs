//! Lessons and puzzles.

use sower_core::{Pit, Variant};

use super::command::commands;
use crate::app::App;
use crate::app::game::view::PlayedMove;
use crate::app::learning::attempts::{Attempt, ExerciseStanding, WrongMove};
use crate::app::learning::task::ExerciseId;
use crate::app::learning::{DailyPuzzle, LessonView, PuzzleView};
use crate::app::players::streak::LocalDay;
use crate::app::thinking::JobId;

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

    /// The game's collection, and then the player's own mistakes in that game.
    fn puzzles(variant: Variant) -> Vec<PuzzleView> {
        Ok(app.learning.puzzles(variant))
    }

    fn daily_puzzle(day: LocalDay) -> DailyPuzzle {
        Ok(app.learning.daily_puzzle(day))
    }

    /// How far the practice game has got with an exercise.
    fn exercise_standing(exercise: ExerciseId) -> ExerciseStanding {
        app.learning.attempts.standing(exercise)
    }

    /// Judges a move. Only a right one changes the practice game, and the last one finishes the exercise.
    fn try_move(exercise: ExerciseId, revision: u32, pit: Pit) -> Attempt {
        app.learning.try_move(exercise, revision, pit)
    }

    /// The opponent's answer to a wrong move, to be shown and taken back.
    fn answer_move(exercise: ExerciseId, pit: Pit, job: JobId) -> WrongMove {
        app.learning.attempts.answer(exercise, pit, job)
    }

    /// The right moves of this turn, to be shown and taken back. It counts as help.
    fn reveal_moves(exercise: ExerciseId) -> Vec<PlayedMove> {
        app.learning.attempts.reveal(exercise)
    }
}
