//! The log that a person can send with a report. It holds no name, comment or path.

use std::env::consts::{ARCH, OS};
use std::panic;
use std::path::PathBuf;

use log::LevelFilter;
use tauri::{AppHandle, Manager};
use tauri_plugin_log::{Builder, Target, TargetKind};

const NAME: &str = "sower";
/// Past this it starts again.
const MOST_BYTES: u128 = 100_000;

/// Starts the log, and returns its file. If that cannot be made, the app does without.
pub fn begin(handle: &AppHandle) -> Option<PathBuf> {
    let folder = handle.path().app_log_dir().ok()?;
    let file = TargetKind::Folder { path: folder.clone(), file_name: Some(NAME.into()) };
    let builder = Builder::new()
        .targets([Target::new(file)])
        .max_file_size(MOST_BYTES)
        .level(LevelFilter::Info)
        // Nothing is known of what other crates put in their messages.
        .filter(|line| line.target().starts_with("sower"));
    // The plugin itself would only let the page write to the log.
    let (_, level, logger) = builder.split(handle).ok()?;
    tauri_plugin_log::attach_logger(level, logger).ok()?;

    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // Its message may quote a person's text, and the folders of its source may name them.
        if let Some(place) = panic.location() {
            let file = place.file().rsplit("src").next().unwrap_or_default();
            log::error!("panic at src{file}:{}", place.line());
        }
        usual(panic);
    }));
    log::info!("Sower {} on {OS} {ARCH}", env!("CARGO_PKG_VERSION"));
    Some(folder.join(NAME).with_extension("log"))
}
