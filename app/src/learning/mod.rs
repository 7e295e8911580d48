//! The current player's lessons and puzzles, which are played as practice games.

pub mod attempts;
pub mod task;

use std::collections::BTreeSet;

use serde::Serialize;
use sower_core::{Difficulty, Idea, Motif, Pit, Position, Puzzle, Review, Side, Variant};
use ts_rs::TS;

use self::task::{Script, Source, Task};
use super::play::dealing::GameChoice;
use super::players::Players;
use super::players::mistake::KeptMistake;
use super::players::profile::PlayerId;
use super::players::progress::{Progress, Solved};
use super::players::streak::LocalDay;

/// Collections run from easy to hard, so each day's puzzle is this far from the last.
const DAILY_STRIDE: usize = 47;

/// One game gives no more puzzles than this, so that a long one does not push out all the others.
const MISTAKES_A_GAME: usize = 10;

#[derive(Debug, Serialize, TS)]
pub struct LessonView {
    idea: Idea,
    script: Script,
    done: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PuzzleOrigin {
    Collection {
        motif: Motif,
        difficulty: Difficulty,
    },
    /// One of the player's own games, in which they sowed `played`.
    Mistake {
        played: Pit,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct PuzzleView {
    origin: PuzzleOrigin,
    script: Script,
    solved: Option<Solved>,
}

#[derive(Debug, Serialize, TS)]
pub struct DailyPuzzle {
    pub variant: Variant,
    pub index: usize,
    difficulty: Difficulty,
    start: Position,
    solved: bool,
    /// How many days in a row have had their puzzle solved.
    streak: usize,
}

pub fn lessons(variant: Variant, progress: &Progress) -> Vec<LessonView> {
    let view = |task: &Task| {
        let Source::Lesson(idea) = task.source else { return None };
        Some(LessonView { idea, script: task.script(), done: task.solved(progress).is_some() })
    };
    Task::lessons(variant).iter().filter_map(view).collect()
}

/// The game's collection, and then the player's own mistakes in that game.
pub fn puzzles(variant: Variant, progress: &Progress) -> Vec<PuzzleView> {
    let view = |task: &Task| {
        let origin = match task.source {
            Source::Lesson(_) => return None,
            Source::Collection(motif, difficulty) => PuzzleOrigin::Collection { motif, difficulty },
            Source::Mistake { played, .. } => PuzzleOrigin::Mistake { played },
        };
        Some(PuzzleView { origin, script: task.script(), solved: task.solved(progress) })
    };
    Task::puzzles(variant, progress).iter().filter_map(view).collect()
}

/// Keeps as puzzles for `player` the last of the mistakes that `review` has proven `side` to
/// have made. It can be called as often as the review grows, and saves only what is new.
pub fn note_mistakes(players: &mut Players, player: PlayerId, side: Side, review: &Review) {
    let moves = review.game().moves().iter().enumerate().rev();
    let own = moves.filter(|(_, pit)| pit.side() == side);
    let mistakes = own.filter_map(|(index, _)| review.mistake(index)).take(MISTAKES_A_GAME);
    players.note_mistakes(player, mistakes.map(|it| KeptMistake::from(&it)).collect());
}

/// The games that the player has `played` take turns, and a puzzle that they have yet to solve
/// comes first. Once solved, it stays that day's puzzle.
pub fn daily_puzzle(day: LocalDay, played: BTreeSet<Variant>, progress: &Progress) -> DailyPuzzle {
    let (number, games) = (day.number as usize, played.len().max(1));
    let in_turn = played.into_iter().nth(number % games);
    let solved = progress.dailies.on(day);
    let variant = solved.map(|it| it.variant).or(in_turn);
    let variant = variant.unwrap_or(GameChoice::default().variant);
    let all = Puzzle::all(variant);
    let first = solved.map_or(number / games % all.len() * DAILY_STRIDE, |it| it.index);
    let mut onward = (0..all.len()).map(|step| (first % all.len() + step) % all.len());
    let is_new = |&at: &usize| progress.solved(variant, all[at].solution().start()).is_none();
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
}
