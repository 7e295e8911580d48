//! Sower's shell: it owns the game, saves it, and answers the page's commands.
//!
//! `commands → platform → app → storage`, and only the first two know of Tauri.

mod app;
mod commands;
mod platform;
mod storage;
mod sync;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use tauri::{AppHandle, Builder, Manager, RunEvent};

use app::App;
use app::files::Files;
use platform::handover;
use platform::store::PluginHost;
use storage::folder::Folder;

/// Opens the window and runs until it closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let files = Arc::<Files>::default();
    let built = platform::attach(Builder::default())
        .manage(files.clone())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .plugin(tauri_plugin_dialog::init())
        .invoke_handler(commands::handle)
        .setup(|shell| {
            let (saves, cache) = (shell.path().app_data_dir()?, shell.path().app_cache_dir()?);
            let folder = Folder::new(saves, PluginHost(shell.handle().clone()));
            shell.manage(App::open(folder, &cache, files));
            handover::open_arguments(shell.handle(), std::env::args_os(), ".".as_ref());
            Ok(())
        })
        .build(tauri::generate_context!());
    match built {
        Ok(shell) => shell.run(save_at_exit),
        Err(error) => {
            eprintln!("Sower could not start: {error}");
            std::process::exit(1);
        }
    }
}

/// The last chance for anything that could not be saved.
fn save_at_exit(handle: &AppHandle, event: RunEvent) {
    if let (RunEvent::Exit, Some(app)) = (event, handle.try_state::<App>()) {
        app.catch_up();
    }
}
