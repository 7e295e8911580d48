//! Games being played: who sits at them, what the page sees of them, and their commands.

pub mod commands;
mod record;
mod table;
mod tables;
mod view;

pub use record::GameRecord;
pub use table::{Helped, Opponent, SavedTable, Table};
pub use tables::{TableId, Tables};
pub use view::{BoardView, Step, TableView};
