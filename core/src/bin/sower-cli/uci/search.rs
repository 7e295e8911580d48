//! The search for one `go`, and its `info` lines.
//!
//! The engine plans its stages by the time that it has, and given an hour would spend minutes on a
//! table or a proof with nothing to show. So a long search is made in rounds of doubling length.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use sower_core::{Engine, EngineError, Level, Limits, Pit, SearchInfo, SearchRequest, Wanted};

use super::go::Go;
use super::say;
use super::settings::Settings;
use crate::engine::{self, NEVER_CANCELLED};

const FIRST_ROUND: Duration = Duration::from_millis(100);
/// A round takes all the time that is left, once that is less than so many times its own.
const LAST_ROUND_WITHIN: u32 = 16;

pub fn best_line(
    engine: &mut Engine,
    Settings { game, level, .. }: &Settings,
    go: Go,
    stop: &AtomicBool,
) -> Result<Vec<Pit>, EngineError> {
    let seed = rand::random();
    if *level != Level::Mountain {
        return Ok(vec![engine.choose(game, *level, Limits::App, seed, &NEVER_CANCELLED)?.pit]);
    }
    let (time, depth) = (go.time.filter(|_| !go.is_open()), go.depth);
    let is_as_app = !go.is_open() && time.is_none() && depth.is_none();
    let wants_margin = time.is_none() && !is_as_app;
    let wanted = if wants_margin { Wanted::Margin } else { Wanted::Line };
    let mut info = Info { began: Instant::now(), earlier_nodes: 0, deepest: 0 };
    let (mut round, mut best) = (FIRST_ROUND, None::<SearchInfo>);
    loop {
        let left = time.map(|time| time.saturating_sub(info.began.elapsed()));
        let last = left.filter(|&left| left / LAST_ROUND_WITHIN < round).map(engine::within);
        let last = last.or(is_as_app.then_some(Limits::App));
        let limits = last.unwrap_or(Limits::Time(round));
        let request = SearchRequest {
            depth,
            keeps_promises: is_as_app,
            wanted,
            ..SearchRequest::new(limits, seed)
        };
        let new = engine.search(game, &request, stop, Some(&mut |it| info.tell_if_deeper(it)))?;
        info.earlier_nodes += new.nodes;
        // A round that was stopped early knows less than the one before.
        let worth = |it: &SearchInfo| (it.exact, it.proven, it.depth);
        let found = best.take().filter(|old| worth(old) > worth(&new)).unwrap_or(new);
        let is_answered = if wants_margin { found.exact } else { found.proven };
        let is_deep_enough = depth.is_some_and(|depth| found.depth >= depth.into());
        if is_answered || is_deep_enough || last.is_some() || stop.load(Relaxed) {
            info.tell(&SearchInfo { nodes: 0, ..found.clone() });
            return Ok(found.line);
        }
        (round, best) = (round.saturating_mul(2), Some(found));
    }
}

/// The `info` lines of one `go`.
struct Info {
    began: Instant,
    /// Those of the rounds that have ended.
    earlier_nodes: u64,
    deepest: i32,
}

impl Info {
    fn tell_if_deeper(&mut self, found: &SearchInfo) {
        if found.depth > self.deepest {
            self.tell(found);
        }
    }

    fn tell(&mut self, found: &SearchInfo) {
        self.deepest = found.depth;
        say(&format!(
            "info depth {} score cp {} nodes {} time {} pv {}",
            found.depth,
            found.hundredths,
            self.earlier_nodes + found.nodes,
            self.began.elapsed().as_millis(),
            found.letters()
        ));
    }
}
