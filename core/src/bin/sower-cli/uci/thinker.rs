//! The thread that thinks. It takes each `go` in turn, and answers each with one `bestmove`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::{self, JoinHandle};

use sower_core::Engine;

use super::go::Go;
use super::search::best_line;
use super::settings::Settings;
use super::{Nonsense, say};
use crate::engine;

/// What the protocol has for no move.
const NO_MOVE: &str = "0000";
/// With so many searches waiting, no more input is read until one has been answered.
const MOST_WAITING: usize = 1000;

struct Job {
    settings: Settings,
    go: Go,
    stop: Arc<AtomicBool>,
    /// Hangs up when the move is wanted, and speaks if it never will be.
    withdrawn: Receiver<()>,
}

/// A search whose move is held back.
struct Open {
    settings: Settings,
    go: Go,
    stop: Arc<AtomicBool>,
    withdraw: Sender<()>,
}

impl Drop for Open {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}

pub struct Thinker {
    jobs: SyncSender<Job>,
    thread: JoinHandle<()>,
    /// Stops the searches that would end by themselves.
    stop: Arc<AtomicBool>,
    open: Option<Open>,
}

impl Thinker {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::sync_channel(MOST_WAITING);
        Self { jobs, thread: thread::spawn(|| work(queue)), stop: Arc::default(), open: None }
    }

    pub fn go(&mut self, settings: &Settings, go: Go) -> Result<(), Nonsense> {
        // A search without an end would keep this one waiting for ever.
        self.open = None;
        let ((withdraw, withdrawn), mut stop) = (mpsc::channel(), self.stop.clone());
        if go.is_open() && settings.game.outcome().is_none() {
            stop = Arc::default();
            self.open = Some(Open {
                settings: settings.clone(),
                go: go.clone(),
                stop: stop.clone(),
                withdraw,
            });
        }
        Ok(self.jobs.send(Job { settings: settings.clone(), go, stop, withdrawn })?)
    }

    pub fn stop(&mut self) {
        self.open = None;
        std::mem::take(&mut self.stop).store(true, Relaxed);
    }

    /// Starts again on the clock, with what pondering has left in the engine's memory.
    pub fn ponder_hit(&mut self) -> Result<(), Nonsense> {
        let open =
            self.open.take_if(|open| open.go.ponders).ok_or("ponderhit follows go ponder")?;
        open.withdraw.send(())?;
        self.go(&open.settings, Go { ponders: false, ..open.go.clone() })
    }

    /// Waits for the searches that end by themselves, and stops any other.
    pub fn finish(self) {
        drop((self.open, self.jobs));
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    }
}

fn work(queue: Receiver<Job>) {
    let (mut engine, mut uses_book) = (Engine::new(engine::options()), true);
    for job in queue {
        if job.settings.uses_book != uses_book {
            uses_book = job.settings.uses_book;
            engine = Engine::new(engine::options().book(uses_book));
        }
        let answer = best_line(&mut engine, &job.settings, &job.go, &job.stop);
        if job.withdrawn.recv().is_ok() {
            continue;
        }
        say(&match answer.as_deref() {
            Ok([pit, reply, ..]) if reply.side() != pit.side() => {
                format!("bestmove {pit} ponder {reply}")
            }
            Ok([pit, ..]) => format!("bestmove {pit}"),
            Ok([]) => format!("bestmove {NO_MOVE}"),
            Err(cause) => format!("info string {cause}\nbestmove {NO_MOVE}"),
        });
    }
}
