//! The commands that open, paste, save and copy games. None touches the game in progress.

use std::sync::Arc;

use tauri::async_runtime::spawn_blocking;
use tauri::{Runtime, State, Window};

use super::opened::file_name;
use super::{Arrival, DialogWords, FileGame, FileView, GameSource, OpenedFile, dialogs, export};
use crate::app::{App, lock};
use crate::error::{AppError, Result};

/// Asks for a file and opens it. Returns whether one was chosen.
#[tauri::command]
pub async fn open_file<R: Runtime>(
    app: State<'_, App>,
    window: Window<R>,
    words: DialogWords,
) -> Result<bool> {
    let Some(path) = dialogs::ask_to_open(&window, words).await? else { return Ok(false) };
    let file =
        spawn_blocking(move || OpenedFile::read(&path)).await.map_err(AppError::failed)??;
    lock(&app.files).opened = Some(Arc::new(file));
    Ok(true)
}

#[tauri::command(async)]
pub fn open_text(app: State<'_, App>, text: String) -> Result<()> {
    let file = OpenedFile::pasted(&text)?;
    lock(&app.files).opened = Some(Arc::new(file));
    Ok(())
}

#[tauri::command(async)]
pub fn take_arrival(app: State<'_, App>) -> Option<Arrival> {
    lock(&app.files).arrival.take()
}

#[tauri::command(async)]
pub fn opened_file(app: State<'_, App>, page: usize) -> Option<FileView> {
    opened(&app).ok().map(|file| file.view(page))
}

#[tauri::command(async)]
pub fn opened_game(app: State<'_, App>, index: usize) -> Result<FileGame> {
    opened(&app)?.game(index)
}

/// A game as OGN, for the page to put on the clipboard.
#[tauri::command(async)]
pub fn game_text(app: State<'_, App>, source: GameSource, utc_offset: i16) -> Result<String> {
    Ok(source.record(&app, utc_offset)?.to_string())
}

/// Asks where, and saves a game. Returns the file's name, unless the person cancelled.
#[tauri::command]
pub async fn save_game<R: Runtime>(
    app: State<'_, App>,
    window: Window<R>,
    source: GameSource,
    utc_offset: i16,
    words: DialogWords,
) -> Result<Option<String>> {
    let record = source.record(&app, utc_offset)?;
    let name = export::suggested_name(&record);
    let Some(path) = dialogs::ask_to_save(&window, words, name).await? else { return Ok(None) };
    let write = move || dialogs::write(&path, &record.to_string()).map(|()| file_name(&path));
    spawn_blocking(write).await.map_err(AppError::failed)?.map(Some).map_err(AppError::failed)
}

pub(super) fn opened(app: &App) -> Result<Arc<OpenedFile>> {
    lock(&app.files).opened.clone().ok_or_else(|| AppError::invalid("no file is open"))
}
