//! The commands that open, paste, save and copy games. None touches the game in progress.

use tauri::async_runtime::spawn_blocking;
use tauri::{Runtime, State, Window};

use super::dialogs::{self, DialogWords};
use super::export::{self, GameSource};
use super::opened::{Arrival, FileGame, FileView, Files, OpenedFile, file_name};
use crate::app::App;
use crate::error::{AppError, Result};

/// Asks for a file and opens it. Returns whether one was chosen.
#[tauri::command]
pub async fn open_file<R: Runtime>(
    files: State<'_, Files>,
    window: Window<R>,
    words: DialogWords,
) -> Result<bool> {
    let Some(path) = dialogs::ask_to_open(&window, words).await? else { return Ok(false) };
    let file =
        spawn_blocking(move || OpenedFile::read(&path)).await.map_err(AppError::failed)??;
    files.show(file);
    Ok(true)
}

#[tauri::command(async)]
pub fn open_text(files: State<'_, Files>, text: String) -> Result<()> {
    let file = OpenedFile::pasted(&text)?;
    files.show(file);
    Ok(())
}

#[tauri::command(async)]
pub fn take_arrival(files: State<'_, Files>) -> Option<Arrival> {
    files.take_arrival()
}

#[tauri::command(async)]
pub fn opened_file(files: State<'_, Files>, page: usize) -> Option<FileView> {
    files.opened().ok().map(|file| file.view(page))
}

#[tauri::command(async)]
pub fn opened_game(files: State<'_, Files>, index: usize) -> Result<FileGame> {
    files.opened()?.game(index)
}

/// A game as OGN, for the page to put on the clipboard.
#[tauri::command(async)]
pub fn game_text(
    app: State<'_, App>,
    files: State<'_, Files>,
    source: GameSource,
    utc_offset: i16,
) -> Result<String> {
    Ok(source.record(&app, &files, utc_offset)?.to_string())
}

/// Asks where, and saves a game. Returns the file's name, unless the person cancelled.
#[tauri::command]
pub async fn save_game<R: Runtime>(
    app: State<'_, App>,
    files: State<'_, Files>,
    window: Window<R>,
    source: GameSource,
    utc_offset: i16,
    words: DialogWords,
) -> Result<Option<String>> {
    let record = source.record(&app, &files, utc_offset)?;
    let name = export::suggested_name(&record);
    let Some(path) = dialogs::ask_to_save(&window, words, name).await? else { return Ok(None) };
    let write = move || dialogs::write(&path, &record.to_string()).map(|()| file_name(&path));
    spawn_blocking(write).await.map_err(AppError::failed)?.map(Some).map_err(AppError::failed)
}
