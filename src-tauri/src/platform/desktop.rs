//! One window, which opens where it was left.

use tauri::{AppHandle, Builder, Manager, Wry};
use tauri_plugin_window_state::StateFlags;

use super::menu;
use crate::files;

pub fn attach(builder: Builder<Wry>) -> Builder<Wry> {
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    let builder = builder
        // First, so that a second launch ends before it can touch the saves.
        .plugin(tauri_plugin_single_instance::init(|handle, arguments, cwd| {
            raise_window(handle);
            files::open_arguments(handle, arguments, cwd.as_ref());
        }))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build());

    // Linux desktops do not expect a menu bar, and the page offers all that is in it.
    if cfg!(target_os = "linux") {
        builder
    } else {
        builder.menu(menu::build).on_menu_event(menu::pass_to_page)
    }
}

fn raise_window(handle: &AppHandle) {
    if let Some(window) = handle.get_webview_window("main") {
        // A window manager may refuse, and nothing more can be done then.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}
