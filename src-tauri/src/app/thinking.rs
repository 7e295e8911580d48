//! The one engine, and the one job that it works on at a time.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use sower_core::{Engine, EngineOptions};

use super::error::{AppError, Result};
use crate::sync::lock;

/// A stop overtakes its job by moments, so only the last few are worth remembering.
const STOPS_REMEMBERED: usize = 32;

/// A number that the page gives each request for thought, so that it can stop that one alone.
pub type JobId = u32;

pub struct Thinker {
    engine: Mutex<Engine>,
    jobs: Mutex<Jobs>,
}

#[derive(Default)]
struct Jobs {
    latest: Option<JobId>,
    /// The latest job's flag.
    cancel: Arc<AtomicBool>,
    stopped: VecDeque<JobId>,
}

/// A job that can be cancelled already, though it has yet to be run.
pub struct Job<'a> {
    engine: &'a Mutex<Engine>,
    cancel: Arc<AtomicBool>,
}

impl Thinker {
    /// Endgame tables are kept in `cache`, so that each is built once and not at every launch.
    pub fn new(cache: &Path) -> Self {
        let engine = Engine::new(EngineOptions::default().cache_dir(cache.join("endgames")));
        Self { engine: Mutex::new(engine), jobs: Mutex::default() }
    }

    /// Cancels the job before it, since only what is on the screen is worth thinking about.
    pub fn begin(&self, id: JobId) -> Result<Job<'_>> {
        let mut jobs = lock(&self.jobs);
        if jobs.stopped.contains(&id) {
            return Err(AppError::Cancelled);
        }
        std::mem::take(&mut jobs.cancel).store(true, Relaxed);
        jobs.latest = Some(id);
        Ok(Job { engine: &self.engine, cancel: jobs.cancel.clone() })
    }

    /// Cancels one job, whether it is running or has yet to arrive.
    pub fn stop(&self, id: JobId) {
        let mut jobs = lock(&self.jobs);
        if jobs.latest == Some(id) {
            jobs.cancel.store(true, Relaxed);
        }
        jobs.stopped.push_front(id);
        jobs.stopped.truncate(STOPS_REMEMBERED);
    }

    /// Cancels whatever is running, because the game that it was about has changed.
    pub fn cancel(&self) {
        lock(&self.jobs).cancel.store(true, Relaxed);
    }
}

impl Job<'_> {
    /// Waits for the engine, and does the `work` on this thread.
    pub fn run<T>(self, work: impl FnOnce(&mut Engine, &AtomicBool) -> Result<T>) -> Result<T> {
        work(&mut lock(self.engine), &self.cancel)
    }
}
