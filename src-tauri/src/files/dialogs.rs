//! The system's own dialogs. The page never sees or names a path.

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tauri::{Runtime, Window};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tokio::sync::oneshot;
use ts_rs::TS;

use crate::error::{AppError, Result};
use crate::storage::write_by_rename;

/// The words of a dialog, which come from the page's catalogue like all others.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DialogWords {
    title: String,
    game_files: String,
    all_files: String,
}

/// `None` if the person thought better of it.
pub async fn ask_to_open<R: Runtime>(
    window: &Window<R>,
    words: DialogWords,
) -> Result<Option<PathBuf>> {
    let mut dialog = dialog(window, &words.title);
    // Apple's dialogs have no menu of filters, and would grey out a game saved under another ending.
    if cfg!(not(target_vendor = "apple")) {
        dialog = dialog.add_filter(words.game_files, &["ogn", "OGN", "pgn", "txt"]);
        dialog = dialog.add_filter(words.all_files, &["*"]);
    }
    let (answer, answered) = oneshot::channel();
    dialog.pick_file(|path| drop(answer.send(path)));
    chosen(answered).await
}

pub async fn ask_to_save<R: Runtime>(
    window: &Window<R>,
    words: DialogWords,
    name: String,
) -> Result<Option<PathBuf>> {
    let dialog = dialog(window, &words.title).add_filter(words.game_files, &["ogn"]);
    let (answer, answered) = oneshot::channel();
    dialog.set_file_name(name).save_file(|path| drop(answer.send(path)));
    chosen(answered).await
}

/// Writes to a path that [`ask_to_save`] gave.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if cfg!(mobile) {
        // A phone's dialog has made an empty file, and grants that file but not its folder.
        return std::fs::write(path, text);
    }
    // Through a link, to the file that it stands for.
    write_by_rename(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), text.as_bytes())
}

fn dialog<R: Runtime>(window: &Window<R>, title: &str) -> FileDialogBuilder<R> {
    let dialog = window.dialog().file().set_title(title);
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

async fn chosen(answered: oneshot::Receiver<Option<FilePath>>) -> Result<Option<PathBuf>> {
    let path = answered.await.map_err(AppError::failed)?;
    path.map(FilePath::into_path).transpose().map_err(AppError::failed)
}
