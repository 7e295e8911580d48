//! The folder of saves, and the only code that touches tauri-plugin-store.

use std::error::Error;
use std::fs::OpenOptions;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::StoreBuilder;

use crate::notices::Notices;

type Written = Result<(), Box<dyn Error>>;
type Writer = dyn Fn(&Path, Map<String, Value>) -> Written + Send + Sync;

#[derive(Clone)]
pub struct Disk {
    pub dir: PathBuf,
    pub notices: Notices,
    writer: Arc<Writer>,
}

impl Disk {
    pub fn new<R: Runtime>(handle: &AppHandle<R>, dir: PathBuf, notices: Notices) -> Self {
        let handle = handle.clone();
        let writer = Arc::new(move |path: &Path, entries| write_store(&handle, path, entries));
        Self { dir, notices, writer }
    }

    pub(super) fn write(&self, path: &Path, entries: Map<String, Value>) -> Written {
        (self.writer)(path, entries)
    }
}

/// The plugin ignores load errors, drops auto-save errors, rewrites every open store at exit and
/// never syncs. So a store is opened only to be written, without loading, and closed at once.
fn write_store<R: Runtime>(
    handle: &AppHandle<R>,
    path: &Path,
    entries: Map<String, Value>,
) -> Written {
    let store = StoreBuilder::new(handle, path)
        .defaults(entries.into_iter().collect())
        .create_new()
        .disable_auto_save()
        .build()?;
    let saved = store.save();
    store.close_resource();
    saved?;
    // The next save overwrites the other copy, so this one must be on the disk by then.
    Ok(OpenOptions::new().write(true).open(path)?.sync_all()?)
}
