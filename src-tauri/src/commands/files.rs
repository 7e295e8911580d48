//! Pasting, reading and copying game files. The commands that show a dialog are in `system`.

use sower_core::Variant;

use super::command::commands;
use crate::app::App;
use crate::app::files::Arrival;
use crate::app::files::export::GameSource;
use crate::app::files::opened::FileView;

commands! {
    app: App;

    fn open_text(text: String) -> () {
        app.files.paste(&text)
    }

    /// How opening the file that the system last handed over went.
    fn take_arrival() -> Option<Arrival> {
        Ok(app.files.take_arrival())
    }

    fn opened_file(page: usize) -> Option<FileView> {
        Ok(app.files.opened().ok().map(|file| file.view(page)))
    }

    /// Says which game the open file holds, where its moves fit several.
    fn assume_game(variant: Variant) -> () {
        app.files.assume(variant)
    }

    /// A game as OGN, for the clipboard. `utcOffset` is in minutes east.
    fn game_text(source: GameSource, utc_offset: i16) -> String {
        Ok(app.record(source, utc_offset)?.to_string())
    }
}
