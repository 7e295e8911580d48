//! The games that are kept.

use sower_core::Variant;

use crate::declare_commands;
use crate::history::KeptGame;
use crate::history::entry::HistoryEntry;
use crate::history::games::HistoryView;
use crate::history::rating::Rating;
use crate::history::tally::{FirstWin, Score};
use crate::paging::Page;
use crate::players::profile::PlayerId;
use crate::storage::collection::Key;

declare_commands! {
    app;

    fn history(page: usize) -> HistoryView {
        app.games().view(page)
    }

    fn kept_game(key: Key) -> KeptGame {
        app.history.kept_game(key, &app.play)
    }

    fn delete_kept_game(key: Key) -> () {
        app.delete_game(key)
    }

    /// The newest of the current player's unfinished games, but for the one in progress.
    fn unfinished_games() -> Page<HistoryEntry> {
        Ok(app.games().unfinished())
    }

    /// The current player's, one for each game.
    fn ratings() -> Vec<Rating> {
        let games = app.games();
        Ok(Variant::ALL.iter().map(|&variant| games.rating(variant)).collect::<Vec<_>>())
    }

    /// Whether that game was the current player's first win over its level.
    fn first_win(key: Key) -> Option<FirstWin> {
        Ok(app.games().first_win(key))
    }

    /// How `player` has done against `rival`.
    fn head_to_head(player: PlayerId, rival: PlayerId) -> Score {
        Ok(app.games().head_to_head(player, rival))
    }
}
