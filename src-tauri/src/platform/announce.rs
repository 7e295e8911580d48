//! Speech on Linux, where WebKitGTK passes no live region on to the screen reader.

use tauri::{AppHandle, WebviewWindow};

use super::window;
use sower_app::{AppError, Result};

const MAX_BYTES: usize = 8192;

pub fn announce(handle: &AppHandle, text: String) -> Result<()> {
    if text.len() > MAX_BYTES || text.contains('\0') {
        return Err(AppError::BadRequest);
    }
    let window = window::main(handle)?;
    let queued = handle.run_on_main_thread(move || emit(&window, &text));
    queued.map_err(|error| AppError::SystemRefused.because(error))
}

#[cfg(target_os = "linux")]
fn emit(window: &WebviewWindow, text: &str) {
    use gtk::glib::subclass::SignalId;
    use gtk::prelude::{ObjectExt, WidgetExt};

    let Some(accessible) = window.gtk_window().ok().and_then(|window| window.accessible()) else {
        return;
    };
    // ATK has had the signal since 2.46, and emitting one that it lacks would panic.
    if SignalId::lookup("announcement", accessible.type_()).is_some() {
        accessible.emit_by_name::<()>("announcement", &[&text]);
    }
}

#[cfg(not(target_os = "linux"))]
fn emit(_: &WebviewWindow, _: &str) {}
