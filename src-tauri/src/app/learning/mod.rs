//! The current player's lessons and puzzles, which are played as practice games.

pub mod attempts;
pub mod task;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::Serialize;
use sower_core::{Difficulty, Idea, Motif, Pit, Position, Puzzle, Review, Side, Variant};
use ts_rs::TS;

use self::attempts::{Attempt, Attempts};
use self::task::{ExerciseId, ExerciseKind, Script, Source, Task};
use super::error::Result;
use super::history::History;
use super::play::Play;
use super::play::dealing::GameChoice;
use super::players::Players;
use super::players::mistake::KeptMistake;
use super::players::profile::PlayerId;
use super::players::progress::Solved;
use super::players::streak::LocalDay;
use super::thinking::Thinker;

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
    variant: Variant,
    index: usize,
    difficulty: Difficulty,
    start: Position,
    solved: bool,
    /// How many days in a row have had their puzzle solved.
    streak: usize,
}

pub struct Learning {
    pub attempts: Attempts,
    /// Whether this launch's offer of lessons still stands.
    offering: AtomicBool,
    history: Arc<History>,
    players: Arc<Players>,
}

impl Learning {
    pub fn new(
        history: &Arc<History>,
        play: &Arc<Play>,
        players: &Arc<Players>,
        thinker: &Arc<Thinker>,
    ) -> Self {
        let (history, play, players) = (history.clone(), play.clone(), players.clone());
        let attempts = Attempts { play, players: players.clone(), thinker: thinker.clone() };
        Self { attempts, offering: AtomicBool::new(false), history, players }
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
            let view = |task: &Task| {
                let Source::Lesson(idea) = task.source else { return None };
                Some(LessonView {
                    idea,
                    script: task.script(),
                    done: task.solved(progress).is_some(),
                })
            };
            Task::lessons(variant).iter().filter_map(view).collect()
        })
    }

    /// The game's collection, and then the player's own mistakes in that game.
    pub fn puzzles(&self, variant: Variant) -> Vec<PuzzleView> {
        self.players.progress(|progress| {
            let view = |task: &Task| {
                let origin = match task.source {
                    Source::Lesson(_) => return None,
                    Source::Collection(motif, difficulty) => {
                        PuzzleOrigin::Collection { motif, difficulty }
                    }
                    Source::Mistake { played, .. } => PuzzleOrigin::Mistake { played },
                };
                Some(PuzzleView { origin, script: task.script(), solved: task.solved(progress) })
            };
            Task::puzzles(variant, progress).iter().filter_map(view).collect()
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

    /// See [`Attempts::try_move`].
    pub fn try_move(&self, id: ExerciseId, revision: u32, pit: Pit) -> Result<Attempt> {
        let is_daily = matches!(id.kind, ExerciseKind::Puzzle) && {
            let daily = self.daily_puzzle(id.day);
            (daily.variant, daily.index) == (id.variant, id.index)
        };
        self.attempts.try_move(id, revision, pit, is_daily)
    }
}
