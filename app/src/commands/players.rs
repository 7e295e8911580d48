//! The people who play on this device.

use crate::app::people::Belongings;
use crate::declare_commands;
use crate::players::PlayerList;
use crate::players::profile::{PlayerId, Portrait};

declare_commands! {
    app;

    fn players() -> PlayerList {
        Ok(app.players.list())
    }

    /// Changes the player `id`, or adds one, and returns their id.
    fn save_player(id: Option<PlayerId>, name: String, portrait: Portrait) -> PlayerId {
        app.players.save(id, &name, portrait, &app.env)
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
