//! Reviewing a game. The page asks for one short stretch of work after another, so results fill in
//! as they come, and nothing is thought about once it stops asking.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::Serialize;
use sower_core::{Engine, Hint, MoveSummary, Pit, Review, ReviewPass, Side, Value};
use ts_rs::TS;

use super::judging::{JudgedMove, JudgedPit, judge_pits};
use crate::app::error::{AppError, Result};
use crate::app::game::record::GameRecord;
use crate::app::game::view::BoardView;
use crate::app::thinking::{JobId, Thinker};
use crate::sync::lock;

/// A stretch of work takes on no new position after this long.
const STRETCH: Duration = Duration::from_millis(250);
/// Each stretch ends by sending the whole review, so a very long game works in longer ones.
const POSITIONS_A_STRETCH: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ReviewStage {
    First,
    Closer,
    Done,
}

/// The whole game, as far as it has been judged.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    /// Ember's margin at the start and after each move.
    margins: Vec<Option<Value>>,
    verdicts: Vec<Option<JudgedMove>>,
    turning_point: Option<usize>,
    stage: ReviewStage,
    /// How much of the stage is done, from 0 to 1.
    progress: f64,
}

/// One position of the game.
#[derive(Debug, Serialize, TS)]
pub struct ReviewPosition {
    index: usize,
    board: BoardView,
    /// The move that was made here.
    played: Option<MoveSummary>,
    /// The pit that was sown, if another does better.
    mistake: Option<Pit>,
    values: Vec<JudgedPit>,
    best: Option<Hint>,
}

#[derive(Clone)]
struct Work {
    record: GameRecord,
    review: Review,
    /// How many positions have been analysed, through both passes.
    done: usize,
}

impl Work {
    /// The work on `record`, which takes the place of that on any other game.
    fn of(latest: &mut Option<Self>, record: GameRecord) -> Result<&Self> {
        let work = match latest.take_if(|work| work.record == record) {
            Some(work) => work,
            None => Self { review: Review::new(record.game()?), record, done: 0 },
        };
        Ok(latest.insert(work))
    }

    /// The pass and the position that come next.
    fn next(&self) -> Option<(ReviewPass, usize)> {
        let positions = self.review.positions();
        let passes = [ReviewPass::First, ReviewPass::Closer];
        let pass = passes.get(self.done.checked_div(positions)?)?;
        Some((*pass, positions - 1 - self.done % positions))
    }

    fn advance(&mut self, shown: usize, engine: &mut Engine, cancel: &AtomicBool) -> Result<()> {
        let stretches = 1 + self.review.positions() / POSITIONS_A_STRETCH;
        let end = Instant::now() + STRETCH.mul_f64(stretches as f64);
        if shown < self.review.positions() && self.review.pit_values(shown).is_empty() {
            self.review.analyse(shown, engine, self.review.limits(ReviewPass::First), cancel)?;
        }
        let stage = self.stage();
        if stage == ReviewStage::Closer {
            engine.prepare(self.review.game().rules(), cancel)?;
        }
        while let Some((pass, index)) = self.next() {
            self.review.analyse(index, engine, self.review.limits(pass), cancel)?;
            self.done += 1;
            if Instant::now() > end || self.stage() != stage {
                break;
            }
        }
        Ok(())
    }

    fn stage(&self) -> ReviewStage {
        match self.next() {
            Some((ReviewPass::First, _)) => ReviewStage::First,
            Some(_) => ReviewStage::Closer,
            None => ReviewStage::Done,
        }
    }

    fn view(&self) -> ReviewView {
        let (review, stage) = (&self.review, self.stage());
        let moves = review.game().moves().len();
        let left = self.next().map_or(0.0, |(_, at)| (at + 1) as f64 / review.positions() as f64);
        ReviewView {
            margins: (0..=moves).map(|index| review.margin(index, Side::Ember)).collect(),
            verdicts: (0..moves).map(|index| review.verdict(index).map(Into::into)).collect(),
            turning_point: review.turning_point().filter(|_| stage != ReviewStage::First),
            stage,
            progress: 1.0 - left,
        }
    }
}

pub struct Reviews {
    /// It is kept, so that coming back to it costs nothing.
    latest: Mutex<Option<Work>>,
    thinker: Arc<Thinker>,
}

impl Reviews {
    pub fn new(thinker: &Arc<Thinker>) -> Self {
        Self { latest: Mutex::default(), thinker: thinker.clone() }
    }

    /// What is known of a game so far, without thinking.
    pub fn view(&self, record: GameRecord) -> Result<ReviewView> {
        Ok(Work::of(&mut lock(&self.latest), record)?.view())
    }

    /// Thinks for a moment more, about the position `shown` first if nothing is known of it.
    pub fn advance(&self, record: GameRecord, shown: usize, job: JobId) -> Result<ReviewView> {
        let job = self.thinker.begin(job)?;
        // The job works on a copy, so that stepping through the game never waits for the engine.
        let mut work = Work::of(&mut lock(&self.latest), record)?.clone();
        job.run(|engine, cancel| work.advance(shown, engine, cancel))?;
        let view = work.view();
        if let Some(kept) = lock(&self.latest).as_mut().filter(|kept| kept.record == work.record) {
            *kept = work;
        }
        Ok(view)
    }

    /// The position after `index` moves.
    pub fn position(&self, record: GameRecord, index: usize) -> Result<ReviewPosition> {
        let mut latest = lock(&self.latest);
        let review = &Work::of(&mut latest, record)?.review;
        let moves = review.game().moves();
        if index > moves.len() {
            return Err(AppError::BadRequest);
        }
        let (game, best) = (review.game().rewound_to(index), review.hint(index));
        let mistake = review.verdict(index).filter(|it| it.loss > 0).map(|it| it.pit);
        Ok(ReviewPosition {
            index,
            board: BoardView::of(&game, None),
            played: moves.get(index).map(|&pit| game.preview(pit)).transpose()?,
            mistake,
            values: judge_pits(review.pit_values(index), best.as_ref(), mistake),
            best,
        })
    }
}
