//! How long the engine may think, and the count of what it has spent.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

use super::Cancel;
use super::speed::Speed;
use crate::game::Game;

/// The app's time for a whole turn, a little under two seconds to leave room for answering.
const APP_TURN: Duration = Duration::from_millis(1900);
/// Reading the clock costs as much as a node, so it is read this rarely.
pub const NODES_BETWEEN_CHECKS: u64 = 512;

/// How long the engine may think. It always stops sooner once it has a proof.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Limits {
    /// The app's budget: under a second for a turn's first move, then less for each extra move,
    /// so that no turn takes two seconds. The turn so far is read from the game's moves.
    #[default]
    App,
    /// This long, building endgame tables included.
    Time(Duration),
    /// This many positions searched, which gives the same answers on every machine to the same
    /// series of requests. Endgame tables are built first and do not count.
    Nodes(u64),
    /// No limit. In a game whose positions can come round again, a proof may never come.
    UntilProven,
}

/// Thinking was cancelled or ran out of budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// One request's time or nodes. It counts nodes and says when to stop, and is released a part at a
/// time so that each stage of thinking leaves some for the next.
#[derive(Clone)]
pub struct Budget<'a> {
    time: Option<Duration>,
    node_budget: Option<u64>,
    start: Instant,
    speed: Speed,
    /// The part of the budget that may be spent by now.
    released: f64,
    cancel: &'a dyn Cancel,
    /// Set when another thread has found the answer.
    answered: Option<&'a AtomicBool>,
    last_node: u64,
    pub nodes: u64,
}

impl<'a> Budget<'a> {
    pub fn new(limits: Limits, game: &Game, cancel: &'a dyn Cancel) -> Self {
        let (time, node_budget) = match limits {
            Limits::App => (Some(app_time(game)), None),
            Limits::Time(time) => (Some(time), None),
            Limits::Nodes(nodes) => (None, Some(nodes)),
            Limits::UntilProven => (None, None),
        };
        Self { time, node_budget, ..Self::unlimited(cancel) }
    }

    pub fn unlimited(cancel: &'a dyn Cancel) -> Self {
        Self {
            time: None,
            node_budget: None,
            start: Instant::now(),
            speed: Speed::default(),
            released: 1.0,
            cancel,
            answered: None,
            last_node: u64::MAX,
            nodes: 0,
        }
    }

    /// For a little work that is done even though its request has been called off.
    pub fn of_nodes(nodes: u64) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { last_node: nodes, ..Self::unlimited(&NEVER) }
    }

    /// Plans by an engine's measured `speed`, and adds to what is known of it.
    pub fn at(self, speed: &Speed) -> Self {
        Self { speed: speed.clone(), ..self }
    }

    /// Runs a proof, and notes how fast it went.
    pub fn measure<T>(&mut self, prove: impl FnOnce(&mut Self) -> T) -> T {
        let (nodes, began) = (self.nodes, Instant::now());
        let answer = prove(self);
        self.speed.note(self.nodes - nodes, began.elapsed());
        answer
    }

    /// A budget for one of several threads that work on the same question.
    pub fn for_thread<'b>(&self, answered: &'b AtomicBool) -> Budget<'b>
    where
        'a: 'b,
    {
        Budget { answered: Some(answered), ..self.clone() }
    }

    /// Lets work go on until this `part` of the whole budget is spent; infinity lifts the limit.
    pub fn release(&mut self, part: f64) {
        self.released = part;
    }

    /// Stops work after so many more `nodes`, even if there is budget left.
    pub fn stop_after(&mut self, nodes: u64) {
        self.last_node = self.nodes.saturating_add(nodes);
    }

    /// Roughly how many nodes the whole budget buys.
    pub fn expected_nodes(&self) -> f64 {
        let timed = self.time.map(|time| self.speed.nodes_in(time));
        timed.or(self.node_budget.map(|nodes| nodes as f64)).unwrap_or(f64::INFINITY)
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_set()
    }

    #[inline(always)]
    pub fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) { self.check() } else { Ok(()) }
    }

    #[cold]
    pub fn check(&self) -> Result<(), Stopped> {
        let over = |spent: f64, budget: f64| spent > budget * self.released;
        let stop = self.is_cancelled()
            || self.answered.is_some_and(|answered| answered.load(Relaxed))
            || self.nodes > self.last_node
            || self.node_budget.is_some_and(|budget| over(self.nodes as f64, budget as f64))
            || self.time.is_some_and(|t| over(self.start.elapsed().as_secs_f64(), t.as_secs_f64()));
        if stop { Err(Stopped) } else { Ok(()) }
    }
}

/// The shares 1/2, 1/6, 1/12, … sum to one, however long the chain of extra moves.
fn app_time(game: &Game) -> Duration {
    let mover = game.position().turn();
    let made = game.moves().iter().rev().take_while(|pit| pit.side() == mover).count() as u32;
    APP_TURN / ((made + 1) * (made + 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Variant};

    #[test]
    fn a_chain_of_extra_moves_shares_two_seconds() {
        let start = "6-5-4-3-2-1-4-4-4-4-4-4-0-0-S".parse().unwrap();
        let mut game = Game::from_position(Rules::standard(Variant::Kalah), start).unwrap();
        let mut times = vec![app_time(&game)];
        for letter in "FEFDFCFEF".chars() {
            game.play_letters(&letter.to_string()).unwrap();
            times.push(app_time(&game));
        }
        assert!(times[0] <= Duration::from_secs(1));
        assert!(times.iter().sum::<Duration>() <= Duration::from_secs(2));
    }
}
