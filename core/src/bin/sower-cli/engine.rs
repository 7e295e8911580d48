//! What the commands that think have in common.

use std::sync::atomic::AtomicBool;

use sower_core::EngineOptions;

/// Nothing cancels a command but the signal that ends the whole program.
pub static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);

/// The app's options, with endgame tables cached in `SOWER_CACHE_DIR` or the user's cache.
pub fn options() -> EngineOptions {
    let chosen = std::env::var_os("SOWER_CACHE_DIR").filter(|dir| !dir.is_empty());
    match chosen.map(Into::into).or_else(|| Some(dirs::cache_dir()?.join("sower"))) {
        Some(dir) => EngineOptions::default().cache_dir(dir),
        None => EngineOptions::default(),
    }
}
