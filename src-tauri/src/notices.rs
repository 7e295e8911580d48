//! Things the player must be told that no command asked about.

use std::sync::{Arc, Mutex};

use serde::Serialize;
use tauri::{AppHandle, Emitter, Runtime, State};
use ts_rs::TS;

use crate::app::{App, lock};

/// What a saved file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    Game,
    History,
    Progress,
    Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Notice {
    /// A damaged save was set aside. `restored` says whether an earlier one took its place.
    Damaged { subject: Subject, restored: bool },
    /// A save from a newer version of Sower was left as it is.
    Newer { subject: Subject },
    /// A save exists but could be neither read nor set aside, so it was left as it is.
    Unreadable { subject: Subject },
    /// Saving has stopped working.
    SaveFailed { subject: Subject, detail: String },
}

/// Notices wait here until the page takes them, because it may not be loaded when they arise.
#[derive(Clone)]
pub struct Notices {
    waiting: Arc<Mutex<Vec<Notice>>>,
    ring: Arc<dyn Fn() + Send + Sync>,
}

impl Notices {
    pub fn new<R: Runtime>(handle: &AppHandle<R>) -> Self {
        let handle = handle.clone();
        // A page that misses the event still asks when it loads.
        let ring = Arc::new(move || drop(handle.emit("notices", ())));
        Self { waiting: Arc::default(), ring }
    }

    pub fn push(&self, notice: Notice) {
        lock(&self.waiting).push(notice);
        (self.ring)();
    }

    pub fn take(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.waiting))
    }
}

#[tauri::command(async)]
pub fn take_notices(app: State<'_, App>) -> Vec<Notice> {
    app.notices.take()
}
