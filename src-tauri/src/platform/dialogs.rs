//! The system's own dialogs. The page never sees or names a path.

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use ts_rs::TS;

use super::window;
use crate::app::App;
use crate::app::error::{AppError, Result};
use crate::app::files::export::{self, GameSource};
use crate::app::files::opened::file_name;
use crate::storage::rename::write_by_rename;

/// The words of a dialog, which come from the page's messages like all others.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DialogWords {
    title: String,
    game_files: String,
    all_files: String,
}

/// Asks for a file and opens it. Returns whether one was chosen.
pub fn open_file(handle: &AppHandle, words: DialogWords) -> Result<bool> {
    let mut dialog = dialog(handle, &words.title)?;
    // Apple's dialogs have no menu of filters, and would grey out a game saved under another ending.
    if cfg!(not(target_vendor = "apple")) {
        dialog = dialog.add_filter(words.game_files, &["ogn", "OGN", "pgn", "txt"]);
        dialog = dialog.add_filter(words.all_files, &["*"]);
    }
    let Some(path) = chosen(dialog.blocking_pick_file())? else { return Ok(false) };
    handle.state::<App>().files.open(&path).map(|()| true)
}

/// Asks where, and saves a game. Returns the file's name, unless the person cancelled.
pub fn save_game(
    handle: &AppHandle,
    source: GameSource,
    utc_offset: i16,
    words: DialogWords,
) -> Result<Option<String>> {
    let record = handle.state::<App>().record(source, utc_offset)?;
    let dialog = dialog(handle, &words.title)?.add_filter(words.game_files, &["ogn"]);
    let dialog = dialog.set_file_name(export::suggested_name(&record));
    let Some(path) = chosen(dialog.blocking_save_file())? else { return Ok(None) };
    write(&path, &record.to_string())
        .map_err(|error| AppError::NotSaved { cause: error.into() })?;
    Ok(Some(file_name(&path)))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    if cfg!(mobile) {
        // A phone's dialog has made an empty file, and grants that file but not its folder.
        return std::fs::write(path, text);
    }
    // Through a link, to the file that it stands for.
    write_by_rename(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), text.as_bytes())
}

fn dialog(handle: &AppHandle, title: &str) -> Result<FileDialogBuilder<Wry>> {
    let window = window::main(handle)?;
    let dialog = window.dialog().file().set_title(title);
    #[cfg(desktop)]
    let dialog = dialog.set_parent(&window);
    Ok(dialog)
}

fn chosen(path: Option<FilePath>) -> Result<Option<PathBuf>> {
    path.map(FilePath::into_path)
        .transpose()
        .map_err(|error| AppError::SystemRefused.because(error))
}
