//! Speech on Linux, where WebKitGTK passes no live region on to the screen reader.

use tauri::{Runtime, WebviewWindow};

use crate::error::{AppError, Result};

const MAX_BYTES: usize = 8192;

/// Has the screen reader say `text`. Other systems use the page's live regions instead.
#[tauri::command(async)]
pub fn announce<R: Runtime>(window: WebviewWindow<R>, text: String) -> Result<()> {
    if text.len() > MAX_BYTES || text.contains('\0') {
        return Err(AppError::invalid("that text cannot be announced"));
    }
    window.clone().run_on_main_thread(move || emit(&window, &text)).map_err(AppError::failed)
}

#[cfg(target_os = "linux")]
fn emit<R: Runtime>(window: &WebviewWindow<R>, text: &str) {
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
fn emit<R: Runtime>(_: &WebviewWindow<R>, _: &str) {}
