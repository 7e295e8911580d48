//! The endgame tables on the disk, which are kept so that each is built once and not at every launch.

use std::path::PathBuf;

use serde::Serialize;
use sower_app::{AppError, Result};
use sower_core::TableCache;
use tauri::{AppHandle, Manager};
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct TableCacheView {
    #[ts(type = "number")]
    bytes: u64,
    folder: String,
}

pub fn folder(handle: &AppHandle) -> tauri::Result<PathBuf> {
    Ok(handle.path().app_cache_dir()?.join("endgames"))
}

pub fn view(handle: &AppHandle) -> Result<TableCacheView> {
    let folder = folder(handle).map_err(|_| AppError::SystemRefused)?;
    Ok(TableCacheView {
        bytes: TableCache::new(&folder).bytes(),
        folder: folder.display().to_string(),
    })
}

pub fn clear(handle: &AppHandle) -> Result<()> {
    let folder = folder(handle).map_err(|_| AppError::SystemRefused)?;
    TableCache::new(folder).clear().map_err(|error| AppError::Disk { cause: error.into() })
}
