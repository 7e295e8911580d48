//! The address that Help may link to, which is set in `tauri.conf.json`.

use tauri::AppHandle;
use tauri_plugin_opener::OpenerExt;

use sower_app::{AppError, Result};

pub fn url(handle: &AppHandle) -> Option<String> {
    let url = handle.config().plugins.0.get("support")?.get("url")?.as_str()?;
    (!url.is_empty()).then(|| url.to_owned())
}

pub fn open(handle: &AppHandle) -> Result<()> {
    let url = url(handle).ok_or(AppError::BadRequest)?;
    let opened = handle.opener().open_url(url, None::<&str>);
    opened.map_err(|error| AppError::SystemRefused.because(error))
}
