//! The search for one `go`, and its `info` lines.
//!
//! The engine plans its stages by the time that it has, and given an hour would spend minutes on a
//! table or a proof with nothing to show. So a long search is made in rounds of doubling length.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use sower_core::{
    Engine, EngineError, Game, Level, Limits, Pit, SearchInfo, SearchRequest, Wanted,
};

use super::go::Go;
use super::say;
use super::settings::Settings;
use crate::engine::{self, NEVER_CANCELLED};

const FIRST_ROUND: Duration = Duration::from_millis(100);
/// A round takes all the time that is left, once that is less than so many times its own.
const LAST_ROUND_WITHIN: u32 = 16;
/// How often a search by nodes has its clock looked at.
const TICK: Duration = Duration::from_millis(1);

pub fn best_line(
    engine: &mut Engine,
    Settings { game, level, .. }: &Settings,
    go: &Go,
    stop: &AtomicBool,
) -> Result<Vec<Pit>, EngineError> {
    let request = SearchRequest {
        depth: go.depth,
        moves: go.moves.clone(),
        ..SearchRequest::new(Limits::App, rand::random())
    };
    if *level != Level::Mountain {
        let choice =
            engine.choose(game, *level, Limits::App, request.random_seed, &NEVER_CANCELLED)?.pit;
        if go.moves.is_empty() || go.moves.contains(&choice) {
            return Ok(vec![choice]);
        }
        let request =
            SearchRequest { depth: Some(2), limits: Limits::Time(FIRST_ROUND), ..request };
        return Ok(vec![engine.search(game, &request, &NEVER_CANCELLED, None)?.pit]);
    }
    let time = go.time.filter(|_| !go.is_open());
    let mut info = Info { began: Instant::now(), earlier_nodes: 0, deepest: 0 };
    let found = match go.nodes {
        Some(nodes) => {
            let request = SearchRequest {
                limits: Limits::Nodes(nodes),
                keeps_promises: false,
                wanted: Wanted::Margin,
                ..request
            };
            let found = until(time, stop, |stop| {
                engine.search(game, &request, stop, Some(&mut |it| info.tell_if_deeper(it)))
            })?;
            info.earlier_nodes = found.nodes;
            found
        }
        None => in_rounds(engine, game, request, (time, go.is_open()), stop, &mut info)?,
    };
    info.tell(&SearchInfo { nodes: 0, ..found.clone() });
    Ok(found.line)
}

/// Runs `search` with a flag that is set when `stop` is, or when any `time` is up.
fn until<T>(time: Option<Duration>, stop: &AtomicBool, search: impl FnOnce(&AtomicBool) -> T) -> T {
    let Some(time) = time else { return search(stop) };
    let (began, is_over) = (Instant::now(), AtomicBool::new(false));
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Relaxed) && !stop.load(Relaxed) && began.elapsed() + TICK < time {
                thread::sleep(TICK);
            }
            is_over.store(true, Relaxed);
        });
        let found = search(&is_over);
        is_over.store(true, Relaxed);
        found
    })
}

fn in_rounds(
    engine: &mut Engine,
    game: &Game,
    mut request: SearchRequest,
    (time, is_open): (Option<Duration>, bool),
    stop: &AtomicBool,
    info: &mut Info,
) -> Result<SearchInfo, EngineError> {
    let depth = request.depth;
    let is_as_app = !is_open && time.is_none() && depth.is_none();
    let wants_margin = (time.is_none() && !is_as_app) || request.moves.len() == 1;
    request.wanted = if wants_margin { Wanted::Margin } else { Wanted::Line };
    request.keeps_promises = is_as_app;
    let (mut round, mut best) = (FIRST_ROUND, None::<SearchInfo>);
    loop {
        let left = time.map(|time| time.saturating_sub(info.began.elapsed()));
        let last = left.filter(|&left| left / LAST_ROUND_WITHIN < round).map(engine::within);
        let last = last.or(is_as_app.then_some(Limits::App));
        request.limits = last.unwrap_or(Limits::Time(round));
        let new = engine.search(game, &request, stop, Some(&mut |it| info.tell_if_deeper(it)))?;
        info.earlier_nodes += new.nodes;
        // A round that was stopped early knows less than the one before.
        let worth = |it: &SearchInfo| (it.exact, it.proven, it.depth);
        let found = best.take().filter(|old| worth(old) > worth(&new)).unwrap_or(new);
        let is_answered = if wants_margin { found.exact } else { found.proven };
        let is_deep_enough = depth.is_some_and(|depth| found.depth >= depth.into());
        if is_answered || is_deep_enough || last.is_some() || stop.load(Relaxed) {
            return Ok(found);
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
