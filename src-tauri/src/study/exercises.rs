//! The commands for lessons and puzzles, which are played at the practice table.

use serde::Serialize;
use sower_core::{Difficulty, Game, Idea, Lesson, MoveSummary, Position, Puzzle, Variant};
use tauri::State;
use ts_rs::TS;

use super::progress::Solved;
use crate::app::{App, lock};
use crate::error::{AppError, Result};
use crate::play::{GameRecord, TableId};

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

/// Whether to offer lessons: during the first launch, until the offer is answered.
#[tauri::command(async)]
pub fn lessons_on_offer(app: State<'_, App>) -> bool {
    let mut store = lock(&app.progress);
    if !store.current().lessons_offered {
        store.change(|progress| progress.lessons_offered = true);
    }
    store.offering
}

#[tauri::command(async)]
pub fn withdraw_lesson_offer(app: State<'_, App>) {
    lock(&app.progress).offering = false;
}

#[tauri::command(async)]
pub fn lessons(app: State<'_, App>, variant: Variant) -> Vec<LessonView> {
    let store = lock(&app.progress);
    let done = store.current().lessons.get(&variant);
    let view = |lesson: &Lesson| LessonView {
        idea: lesson.idea(),
        script: lesson.solution().into(),
        done: done.is_some_and(|ideas| ideas.contains(&lesson.idea())),
    };
    Lesson::all(variant).iter().map(view).collect()
}

#[tauri::command(async)]
pub fn puzzles(app: State<'_, App>, variant: Variant) -> Vec<PuzzleView> {
    let store = lock(&app.progress);
    let solved = store.current().puzzles.get(&variant);
    let view = |puzzle: &Puzzle| PuzzleView {
        difficulty: puzzle.difficulty(),
        script: puzzle.solution().into(),
        solved: solved.and_then(|all| all.get(&puzzle.solution().start().to_string()).copied()),
    };
    Puzzle::all(variant).iter().map(view).collect()
}

/// `day` counts the player's own calendar days from 1 January 1970.
#[tauri::command(async)]
pub fn daily_puzzle(app: State<'_, App>, day: u32) -> DailyPuzzle {
    let (variant, index) = Puzzle::daily(day);
    DailyPuzzle { variant, index, solved: lock(&app.progress).current().daily == Some(day) }
}

/// Records the lesson that has just been played out.
#[tauri::command(async)]
pub fn finish_lesson(app: State<'_, App>) -> Result<()> {
    let game = practice_game(&app)?;
    let variant = game.rules().variant();
    let lesson = Lesson::all(variant).into_iter().find(|lesson| *lesson.solution() == game);
    let idea = lesson.ok_or_else(|| AppError::invalid("no lesson has been played out"))?.idea();
    lock(&app.progress).change(|progress| {
        progress.lessons.entry(variant).or_default().insert(idea);
    });
    Ok(())
}

/// Records the puzzle that has just been played out on `day`. A better earlier result is kept.
#[tauri::command(async)]
pub fn finish_puzzle(app: State<'_, App>, solved: Solved, day: u32) -> Result<()> {
    let game = practice_game(&app)?;
    let variant = game.rules().variant();
    let index = Puzzle::all(variant).iter().position(|puzzle| *puzzle.solution() == game);
    let index = index.ok_or_else(|| AppError::invalid("no puzzle has been played out"))?;
    lock(&app.progress).change(|progress| {
        let results = progress.puzzles.entry(variant).or_default();
        let best = results.entry(game.start().to_string()).or_insert(solved);
        *best = solved.max(*best);
        if Puzzle::daily(day) == (variant, index) {
            progress.daily = Some(day);
        }
    });
    Ok(())
}

fn practice_game(app: &App) -> Result<Game> {
    Ok(lock(&app.tables).get(TableId::Practice).ok_or(AppError::NoGame)?.game().clone())
}
