//! The commands of the history screen.

use serde::Serialize;
use sower_core::Position;
use tauri::State;
use ts_rs::TS;

use super::{HistoryView, Key};
use crate::app::{App, lock};
use crate::error::Result;
use crate::play::GameRecord;

#[derive(Debug, Serialize, TS)]
pub struct KeptGame {
    record: GameRecord,
    /// The position after the last move.
    position: Position,
}

#[tauri::command(async)]
pub fn history(app: State<'_, App>, page: usize) -> Result<HistoryView> {
    lock(&app.history).view(page)
}

#[tauri::command(async)]
pub fn kept_game(app: State<'_, App>, key: Key) -> Result<KeptGame> {
    let record = lock(&app.history).game(key)?.record;
    Ok(KeptGame { position: *record.game()?.position(), record })
}

#[tauri::command(async)]
pub fn delete_kept_game(app: State<'_, App>, key: Key) -> Result<()> {
    lock(&app.history).delete(key)
}
