//! Reviewing a game.

use super::command::commands;
use crate::app::App;
use crate::app::analysis::review::{ReviewPosition, ReviewView};
use crate::app::game::record::GameRecord;
use crate::app::thinking::JobId;

commands! {
    app: App;

    /// What is known of a game so far, without thinking.
    fn review(record: GameRecord) -> ReviewView {
        app.reviews.view(record)
    }

    /// Thinks for a moment more, about the position `shown` first if nothing is known of it.
    fn advance_review(record: GameRecord, shown: usize, job: JobId) -> ReviewView {
        app.reviews.advance(record, shown, job)
    }

    /// The position after `index` moves.
    fn review_position(record: GameRecord, index: usize) -> ReviewPosition {
        app.reviews.position(record, index)
    }
}
