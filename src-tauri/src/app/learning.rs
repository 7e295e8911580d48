//! The current player's lessons and puzzles, which are played as practice games.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;
use sower_core::{Difficulty, Game, Idea, Lesson, MoveSummary, Position, Puzzle, Review, Side, Variant};
use ts_rs::TS;

use super::error::{AppError, Result};
use super::game::record::GameRecord;
use super::history::History;
use super::play::Play;
use super::play::dealing::GameChoice;
use super::players::Players;
use super::players::mistake::KeptMistake;
use super::players::profile::PlayerId;
use super::players::progress::Solved;
use super::players::streak::LocalDay;

/// Collections run from easy to hard, so each day's puzzle is this far from the last.
const DAILY_STRIDE: usize = 47;

/// One game gives no more puzzles than this, so that a long one does not push out all the others.
const MISTAKES_A_GAME: usize = 10;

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
    difficulty: Difficulty,
    start: Position,
    solved: bool,
    /// How many days in a row have had their puzzle solved.
    streak: usize,
}

impl From<&Game> for Script {
    fn from(game: &Game) -> Self {
        Self { record: game.into(), start: *game.start(), moves: game.summaries() }
    }
}

pub struct Learning {
    /// Whether this launch's offer of lessons still stands.
    offering: AtomicBool,
    history: Arc<History>,
    play: Arc<Play>,
    players: Arc<Players>,
}

impl Learning {
    pub fn new(history: &Arc<History>, play: &Arc<Play>, players: &Arc<Players>) -> Self {
        let (history, play, players) = (history.clone(), play.clone(), players.clone());
        Self { offering: AtomicBool::new(false), history, play, players }
    }

    /// Whether to offer lessons: during the first launch, until the offer is answered.
    pub fn lessons_on_offer(&self) -> bool {
        self.offering.fetch_or(self.players.take_lesson_offer(), Relaxed);
        self.offering.load(Relaxed)
    }

    pub fn withdraw_offer(&self) {
        self.offering.store(false, Relaxed);
    }

    pub fn lessons(&self, variant: Variant) -> Vec<LessonView> {
        self.players.progress(|progress| {
            let done = progress.lessons.get(&variant);
            let view = |lesson: &Lesson| LessonView {
                idea: lesson.idea(),
                script: lesson.solution().into(),
                done: done.is_some_and(|ideas| ideas.contains(&lesson.idea())),
            };
            Lesson::all(variant).iter().map(view).collect()
        })
    }

    pub fn puzzles(&self, variant: Variant) -> Vec<PuzzleView> {
        self.players.progress(|progress| {
            let view = |puzzle: &Puzzle| PuzzleView {
                difficulty: puzzle.difficulty(),
                script: puzzle.solution().into(),
                solved: progress.solved(variant, puzzle.solution().start()),
            };
            Puzzle::all(variant).iter().map(view).collect()
        })
    }

    /// Keeps as puzzles for `player` the last of the mistakes that `review` has proven `side` to
    /// have made. It can be called as often as the review grows, and saves only what is new.
    pub fn note_mistakes(&self, player: PlayerId, side: Side, review: &Review) {
        let moves = review.game().moves().iter().enumerate().rev();
        let own = moves.filter(|(_, pit)| pit.side() == side);
        let mistakes = own.filter_map(|(index, _)| review.mistake(index)).take(MISTAKES_A_GAME);
        self.players.note_mistakes(player, mistakes.map(|it| KeptMistake::from(&it)).collect());
    }

    /// The games that the player has played take turns, and a puzzle that they have yet to solve
    /// comes first. Once solved, it stays that day's puzzle.
    pub fn daily_puzzle(&self, day: LocalDay) -> DailyPuzzle {
        let played = self.history.variants();
        let (number, games) = (day.number as usize, played.len().max(1));
        let in_turn = played.into_iter().nth(number % games);
        self.players.progress(|progress| {
            let solved = progress.dailies.on(day);
            let variant = solved.map(|it| it.variant).or(in_turn);
            let variant = variant.unwrap_or(GameChoice::default().variant);
            let all = Puzzle::all(variant);
            let first = solved.map_or(number / games % all.len() * DAILY_STRIDE, |it| it.index);
            let mut onward = (0..all.len()).map(|step| (first % all.len() + step) % all.len());
            let is_new =
                |&at: &usize| progress.solved(variant, all[at].solution().start()).is_none();
            let index = onward.find(|at| solved.is_some() || is_new(at));
            let index = index.unwrap_or(first % all.len());
            let puzzle = &all[index];
            DailyPuzzle {
                variant,
                index,
                difficulty: puzzle.difficulty(),
                start: *puzzle.solution().start(),
                solved: solved.is_some(),
                streak: progress.dailies.streak(day),
            }
        })
    }

    /// Records the lesson that has just been played out.
    pub fn finish_lesson(&self) -> Result<()> {
        let game = self.play.practice()?;
        let variant = game.rules().variant();
        let lesson = Lesson::all(variant).into_iter().find(|lesson| *lesson.solution() == game);
        let idea = lesson.ok_or(AppError::BadRequest)?.idea();
        self.players.change_progress(|progress| progress.finish_lesson(variant, idea));
        Ok(())
    }

    /// Records the puzzle that has just been played out. `day` is when it was begun, so that one
    /// finished after midnight still counts for the day that offered it.
    pub fn finish_puzzle(&self, solved: Solved, day: LocalDay) -> Result<()> {
        let game = self.play.practice()?;
        let variant = game.rules().variant();
        let index = Puzzle::all(variant).iter().position(|puzzle| *puzzle.solution() == game);
        let index = index.ok_or(AppError::BadRequest)?;
        let daily = self.daily_puzzle(day);
        self.players.change_progress(|progress| {
            progress.finish_puzzle(variant, game.start().to_string(), solved);
            if (daily.variant, daily.index) == (variant, index) {
                progress.dailies.solve(day, variant, index);
            }
        });
        Ok(())
    }
}
