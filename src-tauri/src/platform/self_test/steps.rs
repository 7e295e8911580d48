//! What the self-test does.

use std::fmt::Debug;
use std::path::Path;
use std::{fs, io};

use serde_json::{Value, json};
use sower_app::{Call, Dispatcher, Effect, Host};
use tauri::{AppHandle, Manager};

use super::page::{Page, wait_until};
use super::report::{Report, Verdict};
use crate::platform::{resources, window};
use crate::runner::AppThread;
use crate::storage::FolderStorage;

const READY: &str = "main[data-screen=game] [data-phase=ready]";

pub fn run(handle: &AppHandle, scratch: &Path, report: &Report) -> Verdict {
    let (app, page) = (handle.state::<AppThread>(), Page(window::main(handle).map_err(reason)?));
    let game = || app.ask::<Value>("game_view", json!({"mode": "main"})).unwrap_or_default();

    report.step("load the page");
    page.wait_for("main[data-screen=home] *");

    report.step("show a new game");
    let opponent = json!({"kind": "machine", "level": "river", "person": "ember"});
    app.ask::<Value>("new_game", json!({"choice": {"opponent": opponent}})).map_err(reason)?;
    page.show_game().map_err(reason)?;
    page.wait_for(READY);

    report.step("play a move on the board");
    // In Kalah the first pit falls short of the store, so the turn passes.
    page.click(0).map_err(reason)?;
    wait_until(|| moves(&game()).starts_with('A'));

    report.step("get the computer's reply");
    wait_until(|| game()["machineToMove"] == false);
    page.wait_for(READY);

    report.step("read the save back");
    // The running app holds its folder's lock, so the next launch is played out on a copy.
    let copy = scratch.join("copy");
    copy_files(&handle.path().app_data_dir().map_err(reason)?, &copy).map_err(reason)?;
    let storage = Box::new(FolderStorage::new(copy, handle.clone()));
    let mut next =
        Dispatcher::open(Host { storage, ..resources::host(handle, None).map_err(reason)?() });
    let call = Call { caller: (), command: "game_view".into(), arguments: json!({"mode": "main"}) };
    let read = match next.call(call).first() {
        Some(Effect::Reply((), Ok(view))) => serde_json::from_str(view).map_err(reason)?,
        _ => Value::Null,
    };
    let played = game();
    if read["record"] == played["record"] {
        return Ok(());
    }
    Err(format!("it holds {}, but the moves were {}", moves(&read), moves(&played)))
}

fn moves(game: &Value) -> &str {
    game["record"]["moves"].as_str().unwrap_or("no game")
}

fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let path = entry.path();
        if path.is_file() && path.extension().is_some_and(|ending| ending == "json") {
            fs::copy(path, to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

fn reason(error: impl Debug) -> String {
    format!("{error:?}")
}
