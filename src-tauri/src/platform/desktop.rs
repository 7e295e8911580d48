//! One window, which opens where it was left.

use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Builder, Wry};
use tauri_plugin_window_state::StateFlags;

use super::{handover, menu_bar, window};

pub fn attach(builder: Builder<Wry>) -> Builder<Wry> {
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    let builder = if cfg!(windows) { builder.menu(menu_bar::blank) } else { builder };
    #[cfg(target_os = "linux")]
    let builder = builder.on_window_event(super::drops::open_dropped);
    builder
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
        .on_menu_event(menu_bar::pass_to_page)
}

pub fn one_copy() -> TauriPlugin<Wry> {
    tauri_plugin_single_instance::init(|handle, arguments, cwd| {
        raise_window(handle);
        handover::open_arguments(handle, arguments, cwd.as_ref());
    })
}

fn raise_window(handle: &AppHandle) {
    if let Ok(window) = window::main(handle) {
        // A window manager may refuse, and nothing more can be done then.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}
