//! What the commands that think have in common.

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use sower_core::{EngineOptions, Level, Limits};

/// Nothing cancels a command but the signal that ends the whole program.
pub static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// The app's options, with endgame tables cached in `SOWER_CACHE_DIR` or the user's cache.
pub fn options() -> EngineOptions {
    let mut options = EngineOptions::default();
    if let Ok(Some(megabytes)) = cache_megabytes() {
        options = options.cache_megabytes(megabytes);
    }
    match variable("SOWER_CACHE_DIR")
        .map(Into::into)
        .or_else(|| Some(dirs::cache_dir()?.join("sower")))
    {
        Some(dir) => options.cache_dir(dir),
        None => options,
    }
}

/// The size that `SOWER_CACHE_MB` gives the cache, if it is set.
pub fn cache_megabytes() -> Result<Option<u32>, String> {
    let read = |text: OsString| {
        let megabytes = text.to_str().and_then(|text| text.parse().ok());
        megabytes.ok_or(format!("SOWER_CACHE_MB is a whole number of megabytes, not {text:?}"))
    };
    variable("SOWER_CACHE_MB").map(read).transpose()
}

fn variable(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

/// The level with this id, in any case.
pub fn level(id: &str) -> Option<Level> {
    Level::ALL.iter().copied().find(|level| level.id().eq_ignore_ascii_case(id))
}

pub fn level_ids() -> Vec<&'static str> {
    Level::ALL.iter().map(|level| level.id()).collect()
}

/// The limits under which an answer is out within `time`.
pub fn within(time: Duration) -> Limits {
    Limits::Time(time - (time / 20).min(Duration::from_millis(30)))
}
