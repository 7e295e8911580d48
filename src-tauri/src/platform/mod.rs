//! What the app needs of Tauri and the system, and what differs from one system to the next.

pub mod announce;
#[cfg(desktop)]
mod desktop;
pub mod dialogs;
pub mod handover;
pub mod menu;
#[cfg(desktop)]
mod menu_bar;
pub mod store;
pub mod support;
mod window;

use tauri::plugin::{self, TauriPlugin};
use tauri::{AppHandle, Builder, Wry};

use self::menu::NativeMenu;
use crate::app::error::{AppError, Result};

/// Adds the plugins and hooks of the system being built for.
pub fn attach(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(desktop)]
    let builder = desktop::attach(builder);
    #[cfg(target_os = "ios")]
    let builder = builder.plugin(tauri_plugin_haptics::init());
    #[cfg(target_vendor = "apple")]
    let builder = builder.plugin(open_handed_files());

    // A debug build keeps the menu, because it leads to the inspector.
    if cfg!(debug_assertions) { builder } else { builder.plugin(no_context_menu()) }
}

#[cfg(desktop)]
pub fn set_menu(handle: &AppHandle, menus: &[NativeMenu]) -> Result<()> {
    menu_bar::show(handle, menus).map_err(|error| AppError::SystemRefused.because(error))
}

#[cfg(mobile)]
pub const fn set_menu(_: &AppHandle, _: &[NativeMenu]) -> Result<()> {
    Err(AppError::SystemRefused)
}

fn no_context_menu() -> TauriPlugin<Wry> {
    plugin::Builder::new("no-context-menu").js_init_script(include_str!("context-menu.js")).build()
}

/// Apple's systems hand over a double-clicked file in an event, not on the command line.
#[cfg(target_vendor = "apple")]
fn open_handed_files() -> TauriPlugin<Wry> {
    let on_event = |handle: &AppHandle, event: &tauri::RunEvent| {
        if let tauri::RunEvent::Opened { urls } = event
            && let Some(path) = urls.iter().find_map(|url| url.to_file_path().ok())
        {
            handover::open_path(handle, path);
        }
    };
    plugin::Builder::new("open-handed-files").on_event(on_event).build()
}
