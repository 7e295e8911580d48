//! The one engine, and the one job it works on at a time.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use sower_core::{Engine, EngineOptions};
use tauri::State;

use crate::app::{App, lock};
use crate::error::{AppError, Result};

pub struct Thinker {
    engine: Arc<Mutex<Engine>>,
    /// The cancel flag of the latest job.
    cancel: Mutex<Arc<AtomicBool>>,
}

impl Thinker {
    /// Endgame tables are kept in `cache`, so that each is built once and not at every launch.
    pub fn new(cache: PathBuf) -> Self {
        let engine = Engine::new(EngineOptions::default().cache_dir(cache.join("endgames")));
        Self { engine: Arc::new(Mutex::new(engine)), cancel: Mutex::default() }
    }

    /// Starts `job` on the blocking pool. It cancels the job before it, since only what is on the
    /// screen is worth thinking about.
    pub fn start<T, Job>(&self, job: Job) -> impl Future<Output = Result<T>> + use<T, Job>
    where
        T: Send + 'static,
        Job: FnOnce(&mut Engine, &AtomicBool) -> Result<T> + Send + 'static,
    {
        let cancel = Arc::<AtomicBool>::default();
        std::mem::replace(&mut *lock(&self.cancel), cancel.clone()).store(true, Ordering::Relaxed);
        let engine = self.engine.clone();
        let task = tauri::async_runtime::spawn_blocking(move || job(&mut lock(&engine), &cancel));
        async { task.await.map_err(AppError::failed)? }
    }

    pub fn cancel(&self) {
        lock(&self.cancel).store(true, Ordering::Relaxed);
    }
}

#[tauri::command(async)]
pub fn stop_thinking(app: State<'_, App>) {
    app.thinker.cancel();
}
