//! Judging the moves of a lesson or a puzzle. Only right ones reach the practice game: a wrong one
//! is played out on a copy.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use sower_core::{Game, Limits, MoveSummary, Pit, Refutation};
use ts_rs::TS;

use super::task::{ExerciseId, Source, Task};
use crate::app::error::{AppError, Result};
use crate::app::game::live::LiveGame;
use crate::app::game::terms::{Opponent, Terms};
use crate::app::game::view::PlayedMove;
use crate::app::play::{Play, PlayMode, Seen};
use crate::app::players::Players;
use crate::app::players::profile::FIRST_PLAYER;
use crate::app::players::progress::Solved;
use crate::app::thinking::{JobId, Thinker};

/// The engine thinks while the wrong move's seeds are still falling.
const ANSWER_TIME: Duration = Duration::from_millis(400);

/// How far the player has got.
#[derive(Debug, Serialize, TS)]
pub struct ExerciseStanding {
    /// How many of their moves they have found, and how many are left.
    found: usize,
    left: usize,
    /// A right move, until there is none left to find.
    wanted: Option<MoveSummary>,
    /// Whether they have had a hint or tried a wrong move at it today.
    helped: bool,
    /// The best that they have ever done at it.
    solved: Option<Solved>,
}

#[derive(Debug, Serialize, TS)]
pub struct Attempt {
    right: bool,
    played: PlayedMove,
    /// The opponent's turn after a right move.
    replies: Vec<PlayedMove>,
    standing: ExerciseStanding,
}

/// What comes of a wrong move.
#[derive(Debug, Serialize, TS)]
pub struct WrongMove {
    line: Vec<PlayedMove>,
    refutation: Refutation,
}

pub struct Attempts {
    pub(super) play: Arc<Play>,
    pub(super) players: Arc<Players>,
    pub(super) thinker: Arc<Thinker>,
}

/// An exercise, the practice game in which it is being played, and the rest of its solution.
struct Sitting {
    task: Task,
    game: Game,
    found: usize,
    rest: Vec<Pit>,
}

impl Attempts {
    pub fn standing(&self, id: ExerciseId) -> Result<ExerciseStanding> {
        let Sitting { task, game, found, rest } = self.sitting(id)?;
        let wanted = rest.first().map(|&pit| game.preview(pit)).transpose()?;
        Ok(self.players.progress(|progress| ExerciseStanding {
            found,
            left: task.count_own(&rest),
            wanted,
            helped: progress.was_helped(&task.name(), id.day),
            solved: task.solved(progress),
        }))
    }

    /// A right move is played with the replies to it, and the last one is saved at once, since the
    /// player may not stay to watch. `is_daily` says whether this is the puzzle of its day.
    pub fn try_move(
        &self,
        id: ExerciseId,
        revision: u32,
        pit: Pit,
        is_daily: bool,
    ) -> Result<Attempt> {
        if self.play.view(PlayMode::Practice).is_some_and(|view| view.revision != revision) {
            return Err(AppError::Stale);
        }
        let Sitting { task, game, rest, .. } = self.sitting(id)?;
        rest.first().ok_or(AppError::OutOfTurn)?;
        let mut after = game.clone();
        after.play(pit)?;
        let Some((_, rest)) = task.split(&after) else {
            self.note_help(&task, id);
            let played = rehearse(game, &[pit])?.remove(0);
            return Ok(Attempt {
                right: false,
                played,
                replies: Vec::new(),
                standing: self.standing(id)?,
            });
        };
        let mut seen = Seen { mode: PlayMode::Practice, revision };
        let mut sow = |pit| self.play.sow(seen, pit).inspect(|it| seen.revision = it.view.revision);
        let played = sow(pit)?;
        let replies = rest.iter().take_while(|reply| reply.side() != task.solver());
        let replies = replies.map(|&reply| sow(reply)).collect::<Result<_>>()?;
        if task.count_own(rest) == 0 {
            self.players.change_progress(|progress| {
                let helped = progress.was_helped(&task.name(), id.day);
                task.finish(progress, if helped { Solved::Helped } else { Solved::Unaided });
                if is_daily {
                    progress.dailies.solve(id.day, id.variant, id.index);
                }
            });
        }
        Ok(Attempt { right: true, played, replies, standing: self.standing(id)? })
    }

    /// The opponent's answer to `pit`, which changes nothing.
    pub fn answer(&self, id: ExerciseId, pit: Pit, job: JobId) -> Result<WrongMove> {
        let Sitting { mut game, rest, .. } = self.sitting(id)?;
        game.play(pit)?;
        let refutation = self.thinker.begin(job)?.run(|engine, cancel| {
            Ok(Refutation::find(engine, &game, &rest, Limits::Time(ANSWER_TIME), cancel)?)
        })?;
        let refutation = refutation.ok_or(AppError::OutOfTurn)?;
        let line: Vec<_> = refutation.line.iter().map(|sown| sown.pit).collect();
        Ok(WrongMove { line: rehearse(game, &line)?, refutation })
    }

    /// The rest of the player's turn, played out on a copy. It counts as help.
    pub fn reveal(&self, id: ExerciseId) -> Result<Vec<PlayedMove>> {
        let Sitting { task, game, mut rest, .. } = self.sitting(id)?;
        rest.truncate(rest.iter().take_while(|pit| pit.side() == task.solver()).count());
        if !rest.is_empty() {
            self.note_help(&task, id);
        }
        rehearse(game, &rest)
    }

    fn note_help(&self, task: &Task, id: ExerciseId) {
        let is_known = self.players.progress(|progress| progress.was_helped(&task.name(), id.day));
        if !is_known && !matches!(task.source, Source::Lesson(_)) {
            self.players.change_progress(|progress| progress.note_help(task.name(), id.day));
        }
    }

    fn sitting(&self, id: ExerciseId) -> Result<Sitting> {
        let game = self.play.practice()?;
        let task = self.players.progress(|progress| Task::find(id, progress))?;
        let (made, rest) = task.split(&game).ok_or(AppError::BadRequest)?;
        let (found, rest) = (task.count_own(made), rest.to_vec());
        Ok(Sitting { task, game, found, rest })
    }
}

/// Plays `moves` in a game that nothing keeps.
fn rehearse(game: Game, moves: &[Pit]) -> Result<Vec<PlayedMove>> {
    let mut copy = LiveGame::continuing(game, Terms::new(FIRST_PLAYER, Opponent::Friend));
    let play = |&pit: &Pit| Ok(PlayedMove { events: copy.play(pit)?, view: (&copy).into() });
    moves.iter().map(play).collect()
}
