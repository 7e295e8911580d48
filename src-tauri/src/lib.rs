//! Sower's shell: it owns the game, saves it, and answers the page's commands.

mod about;
mod app;
mod error;
mod files;
mod history;
mod notices;
mod paging;
mod platform;
mod play;
mod settings;
mod setup;
mod storage;
mod study;
#[cfg(test)]
mod tests;
mod thinker;

use tauri::{Builder, Manager, Runtime};

use app::App;

/// Opens the window and runs until it closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let result = with_commands(platform::attach(Builder::default()))
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .plugin(tauri_plugin_dialog::init())
        .setup(|app| {
            let (saves, cache) = (app.path().app_data_dir()?, app.path().app_cache_dir()?);
            app.manage(App::open(app.handle(), saves, cache));
            files::open_arguments(app.handle(), std::env::args_os(), ".".as_ref());
            Ok(())
        })
        .run(tauri::generate_context!());
    if let Err(error) = result {
        eprintln!("Sower could not start: {error}");
        std::process::exit(1);
    }
}

/// Everything the page can ask for. It needs no window, so tests run it as it is.
fn with_commands<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    // Not part of `App`, because macOS may hand over a file before that is set up.
    let builder = builder.manage(files::Files::default());
    builder.plugin(tauri_plugin_store::Builder::new().build()).invoke_handler(
        tauri::generate_handler![
            about::about,
            about::open_support,
            files::commands::game_text,
            files::commands::open_file,
            files::commands::open_text,
            files::commands::opened_file,
            files::commands::opened_game,
            files::commands::save_game,
            files::commands::take_arrival,
            history::commands::delete_kept_game,
            history::commands::history,
            history::commands::kept_game,
            notices::take_notices,
            platform::announce::announce,
            play::commands::new_game,
            play::commands::play,
            play::commands::reply,
            play::commands::start_game,
            play::commands::table_view,
            play::commands::undo,
            settings::change_settings,
            settings::settings,
            setup::judge_position,
            study::exercises::daily_puzzle,
            study::exercises::finish_lesson,
            study::exercises::finish_puzzle,
            study::exercises::lessons,
            study::exercises::lessons_on_offer,
            study::exercises::puzzles,
            study::exercises::withdraw_lesson_offer,
            study::hint::hint,
            study::review::advance_review,
            study::review::review,
            study::review::review_position,
            thinker::stop_thinking,
        ],
    )
}
