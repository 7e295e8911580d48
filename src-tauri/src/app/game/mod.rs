//! One game: as it is played, as it is saved, and as the page sees it.

pub mod live;
pub mod record;
pub mod saved;
pub mod standing;
pub mod view;
