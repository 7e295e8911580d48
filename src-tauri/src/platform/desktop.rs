//! One window, which opens where it was left.

use tauri::{AppHandle, Builder, Wry};
use tauri_plugin_window_state::StateFlags;

use super::handover;
use super::menu_bar;
use super::window;

pub fn attach(builder: Builder<Wry>) -> Builder<Wry> {
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    builder
        // First, so that a second launch ends before it shows a window.
        .plugin(tauri_plugin_single_instance::init(|handle, arguments, cwd| {
            raise_window(handle);
            handover::open_arguments(handle, arguments, cwd.as_ref());
        }))
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .on_menu_event(menu_bar::pass_to_page)
}

fn raise_window(handle: &AppHandle) {
    if let Ok(window) = window::main(handle) {
        // A window manager may refuse, and nothing more can be done then.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}
