//! Everything that the page can ask for. Each command unpacks its arguments and makes one call.

mod analysis;
pub mod command;
mod files;
mod history;
mod learning;
mod play;
mod players;
mod settings;
mod system;
#[cfg(test)]
pub mod typescript;

use serde_json::Value;
use tauri::async_runtime::spawn_blocking;
use tauri::ipc::{Invoke, InvokeBody, InvokeError, InvokeResponseBody};
use tauri::{AppHandle, Manager};

use self::command::Command;
use crate::app::App;
use crate::app::error::{AppError, Result};

/// The commands that need no window.
pub fn on_app() -> impl Iterator<Item = &'static Command<App>> {
    [
        analysis::COMMANDS,
        files::COMMANDS,
        history::COMMANDS,
        learning::COMMANDS,
        play::COMMANDS,
        players::COMMANDS,
        settings::COMMANDS,
    ]
    .into_iter()
    .flatten()
}

/// The commands that ask something of the system.
pub fn on_system() -> impl Iterator<Item = &'static Command<AppHandle>> {
    system::COMMANDS.iter()
}

/// Runs one of the commands that need no window.
pub fn run(app: &App, name: &str, arguments: Value) -> Result<String> {
    let command = on_app().find(|command| command.name == name).ok_or(AppError::BadRequest)?;
    app.catch_up();
    (command.run)(app, arguments)
}

/// Answers the page from the blocking pool, so that no command can freeze the window.
pub fn handle(Invoke { message, resolver, .. }: Invoke) -> bool {
    let handle = message.webview().app_handle().clone();
    let answer = move || {
        let InvokeBody::Json(arguments) = message.payload().clone() else {
            return Err(AppError::BadRequest);
        };
        match on_system().find(|command| command.name == message.command()) {
            Some(command) => (command.run)(&handle, arguments),
            None => run(&handle.state(), message.command(), arguments),
        }
    };
    resolver.respond_async_serialized(async {
        let answer = spawn_blocking(answer).await.unwrap_or(Err(AppError::Internal));
        answer.map(InvokeResponseBody::Json).map_err(InvokeError::from)
    });
    true
}
