//! The only code that touches tauri-plugin-store.

use std::fs::OpenOptions;
use std::io;
use std::path::Path;

use serde_json::{Map, Value};
use tauri::{AppHandle, Emitter, Runtime};
use tauri_plugin_store::{Error, StoreBuilder};

use crate::storage::folder::Host;

pub struct PluginHost<R: Runtime>(pub AppHandle<R>);

impl<R: Runtime> Host for PluginHost<R> {
    /// The plugin ignores load errors, drops auto-save errors, rewrites every open store at exit
    /// and never syncs. So a store is opened only to be written, without loading, and closed at once.
    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> io::Result<()> {
        let store = StoreBuilder::new(&self.0, path)
            .defaults(entries.into_iter().collect())
            .create_new()
            .disable_auto_save()
            .build()
            .map_err(io_error)?;
        let saved = store.save();
        store.close_resource();
        saved.map_err(io_error)?;
        // The next save overwrites the other copy, so this one must be on the disk by then.
        OpenOptions::new().write(true).open(path)?.sync_all()
    }

    fn notice_waiting(&self) {
        // A page that misses the event still asks when it loads.
        let _ = self.0.emit("notices", ());
    }
}

fn io_error(error: Error) -> io::Error {
    match error {
        Error::Io(error) => error,
        other => io::Error::other(other),
    }
}
