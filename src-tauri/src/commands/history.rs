//! The games that are kept.

use super::command::commands;
use crate::app::App;
use crate::app::game::saved::Key;
use crate::app::history::{HistoryView, KeptGame};

commands! {
    app: App;

    fn history(page: usize) -> HistoryView {
        app.history.view(page)
    }

    fn kept_game(key: Key) -> KeptGame {
        app.history.kept_game(key)
    }

    fn delete_kept_game(key: Key) -> () {
        app.play.delete_kept(key)
    }
}
