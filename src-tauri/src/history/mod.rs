//! Every game of the main table, finished or abandoned.
//!
//! Playing only ever writes the one game's own file. The index is brought up to date when the
//! history is looked at, so neither launching nor moving depends on how many games are kept.

pub mod commands;
mod entry;
mod index;
mod keeper;
mod shelf;
mod tally;

pub use entry::Standing;
pub use index::{History, HistoryView};
pub use keeper::Keeper;
pub use shelf::Key;
