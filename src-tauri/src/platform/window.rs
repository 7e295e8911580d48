//! The app's one window.

use tauri::{AppHandle, Manager, WebviewWindow};

use crate::app::error::{AppError, Result};

pub fn main(handle: &AppHandle) -> Result<WebviewWindow> {
    handle.get_webview_window("main").ok_or(AppError::SystemRefused)
}
