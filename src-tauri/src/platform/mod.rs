//! What differs from one system to the next.

pub mod announce;

use tauri::{Builder, Wry};

/// Adds the plugins and hooks of the system being built for.
pub fn attach(builder: Builder<Wry>) -> Builder<Wry> {
    // First, so that a second launch ends before it can touch the saves.
    #[cfg(desktop)]
    let builder = builder.plugin(tauri_plugin_single_instance::init(|handle, _, _| {
        use tauri::Manager;
        if let Some(window) = handle.get_webview_window("main") {
            let _ = window.unminimize();
            let _ = window.set_focus();
        }
    }));
    builder
}
