//! Pasting, reading and copying game files. Those that show a dialog are the host's.

use base64::prelude::{BASE64_STANDARD, Engine};
use sower_core::Variant;

use crate::commands;
use crate::error::AppError;
use crate::files::Arrival;
use crate::files::export::{self, ExportedGame, GameSource};
use crate::files::opened::FileView;

commands! {
    app;

    fn open_text(text: String) -> () {
        app.files.paste(&text)
    }

    /// Opens a file that was dropped on the page, as if the system had handed it over.
    fn receive_file(name: String, base64: String) -> () {
        let bytes = BASE64_STANDARD.decode(base64).map_err(|_| AppError::BadRequest)?;
        app.files.receive(&name, Ok(bytes));
        Ok(())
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

    /// A game as a file to save. `utcOffset` is in minutes east.
    fn export_game(source: GameSource, utc_offset: i16) -> ExportedGame {
        let record = app.record(source, utc_offset)?;
        Ok(ExportedGame { name: export::suggested_name(&record), text: record.to_string() })
    }

    /// A game as OGN, for the clipboard. `utcOffset` is in minutes east.
    fn game_text(source: GameSource, utc_offset: i16) -> String {
        Ok(app.record(source, utc_offset)?.to_string())
    }
}
