//! What differs from one system to the next.

pub mod announce;
#[cfg(desktop)]
mod desktop;
#[cfg(desktop)]
pub mod menu;

use tauri::plugin::{self, TauriPlugin};
use tauri::{Builder, Wry};

/// Adds the plugins and hooks of the system being built for.
pub fn attach(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(desktop)]
    let builder = desktop::attach(builder);
    #[cfg(target_os = "ios")]
    let builder = builder.plugin(tauri_plugin_haptics::init());

    // A debug build keeps the menu, because it leads to the inspector.
    if cfg!(debug_assertions) { builder } else { builder.plugin(no_context_menu()) }
}

fn no_context_menu() -> TauriPlugin<Wry> {
    plugin::Builder::new("no-context-menu").js_init_script(include_str!("context-menu.js")).build()
}
