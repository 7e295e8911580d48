//! The people who play on this device.

use super::command::commands;
use crate::app::players::PlayerList;
use crate::app::players::profile::{PlayerId, Portrait};
use crate::app::{App, Belongings};

commands! {
    app: App;

    fn players() -> PlayerList {
        Ok(app.players.list())
    }

    /// Changes the player `id`, or adds one, and returns their id.
    fn save_player(id: Option<PlayerId>, name: String, portrait: Portrait) -> PlayerId {
        app.players.save(id, &name, portrait)
    }

    fn switch_player(id: PlayerId) -> () {
        app.switch_player(id)
    }

    /// What would go if a player were deleted.
    fn belongings(id: PlayerId) -> Belongings {
        app.belongings(id)
    }

    fn delete_player(id: PlayerId) -> () {
        app.delete_player(id)
    }
}
