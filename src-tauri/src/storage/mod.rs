//! Saving that never endangers the only copy. `docs/saves.md` has the formats.

pub mod fault;
pub mod folder;
pub mod format;
pub mod notice;
mod pair;
pub mod rename;
pub mod saved;
