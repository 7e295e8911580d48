//! The app on a real folder, through the real store plugin.

use std::fs;
use std::path::Path;
use std::sync::mpsc::channel;

use serde_json::{Value, json};
use sower_app::storage::{DiskFault, Storage, WriteMode};
use sower_app::{Device, Host, Thinker};
use sower_core::EngineOptions;
use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};
use tauri::{App, Listener};
use tauri_plugin_store::StoreExt;
use tempfile::tempdir;

use crate::runner::AppThread;
use crate::storage::FolderStorage;

pub fn shell() -> App<MockRuntime> {
    let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
    builder.build(mock_context(noop_assets())).unwrap()
}

fn folder(shell: &App<MockRuntime>, dir: &Path) -> FolderStorage<MockRuntime> {
    FolderStorage::new(dir.to_owned(), shell.handle().clone())
}

pub fn host(shell: &App<MockRuntime>, dir: &Path) -> impl FnOnce() -> Host + use<> {
    let (storage, random_seed) = (Box::new(folder(shell, dir)), rand::random());
    move || Host { storage, clock: Box::new(|| 0), random_seed, device: Device::default() }
}

fn launch(shell: &App<MockRuntime>, dir: &Path) -> AppThread {
    let (app, inbox) = AppThread::new();
    let thinker = || Thinker::new(EngineOptions::default(), None, || 0);
    inbox.start(shell.handle(), host(shell, dir), thinker).unwrap();
    app
}

fn ask(app: &AppThread, command: &str, arguments: Value) -> Value {
    app.ask(command, arguments).unwrap()
}

/// The arguments that name a game as it stands in `view`.
fn at(view: &Value) -> Value {
    json!({"mode": "main", "revision": view["revision"], "pit": 0, "job": 1})
}

fn saved_moves(dir: &Path, name: &str) -> Value {
    let save: Value = serde_json::from_slice(&fs::read(dir.join(name)).unwrap()).unwrap();
    save["data"]["current"]["record"]["moves"].clone()
}

#[test]
fn it_saves_tells_the_page_of_a_failure_and_leaves_no_store_open_to_be_rewritten_at_exit() {
    let (shell, dir, (tell, told)) = (shell(), tempdir().unwrap(), channel());
    shell.listen("notices", move |_| tell.send(()).unwrap());
    let app = launch(&shell, dir.path());
    let view = ask(&app, "new_game", json!({"choice": {"variant": "ayo"}}));
    let view = ask(&app, "play", at(&view))["view"].take();
    assert_eq!(saved_moves(dir.path(), "game-b.json"), "A");
    assert!(told.try_recv().is_err());

    // Permissions would not stop root.
    let next = dir.path().join("game-a.json");
    fs::remove_file(&next).and_then(|()| fs::create_dir(&next)).unwrap();
    let replied = ask(&app, "reply", at(&view))["view"]["record"]["moves"].take();
    told.recv().unwrap();
    let notices = ask(&app, "take_notices", json!({}));
    assert_eq!(notices, json!([{"kind": "saveFailed", "cause": "notAFile"}]));

    fs::remove_dir(&next).unwrap();
    app.catch_up();
    assert_eq!(saved_moves(dir.path(), "game-a.json"), replied);
    for file in fs::read_dir(dir.path()).unwrap() {
        assert!(shell.get_store(file.unwrap().path()).is_none());
    }
}

#[test]
fn a_command_that_panics_fails_alone() {
    let (shell, dir) = (shell(), tempdir().unwrap());
    let app = launch(&shell, dir.path());
    app.send(|_| panic!("a planted fault"));
    assert_eq!(ask(&app, "players", json!({}))["current"], 1);
}

#[test]
fn one_copy_owns_the_folder_and_clears_away_what_a_kill_left() {
    let (shell, dir) = (shell(), tempdir().unwrap());
    let (first, second) = (folder(&shell, dir.path()), folder(&shell, dir.path()));
    first.claim().unwrap();
    for name in ["1-2.json", ".tmpA1b2C3", ".tmp-of-another-program"] {
        first.write(&format!("history/analyses/{name}"), b"{}", WriteMode::Atomic).unwrap();
    }
    let names = || {
        let mut names: Vec<_> =
            second.list("history/analyses").unwrap().into_iter().map(|it| it.0).collect();
        names.sort();
        names
    };
    assert_eq!((second.claim(), names().len()), (Err(DiskFault::InUse), 3));
    drop(first);
    assert_eq!(second.claim(), Ok(()));
    assert_eq!(names(), [".tmp-of-another-program", "1-2.json"]);
}

#[test]
fn only_a_file_that_is_not_there_is_missing() {
    let (shell, dir) = (shell(), tempdir().unwrap());
    let storage = folder(&shell, dir.path());
    fs::create_dir(dir.path().join("game-a.json")).unwrap();
    fs::write(dir.path().join("history"), "a file in the folder's way").unwrap();
    assert_eq!(storage.read("game-a.json"), Err(DiskFault::NotAFile));
    assert_eq!(storage.read("game-b.json"), Err(DiskFault::Missing));
    assert_eq!((storage.list("other"), storage.remove("other")), (Ok(Vec::new()), Ok(())));
    let written = storage.write("history/games/1-2.json", b"{}", WriteMode::Atomic);
    assert_eq!(written, Err(DiskFault::NotAFile));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_known_as_one() {
    let (shell, dir) = (shell(), tempdir().unwrap());
    std::os::unix::fs::symlink("/dev/full", dir.path().join("game-a.json")).unwrap();
    let written = folder(&shell, dir.path()).write("game-a.json", b"{}", WriteMode::InPlace);
    assert_eq!(written, Err(DiskFault::Full));
}

#[cfg(windows)]
#[test]
fn a_save_that_another_program_holds_open_is_in_use_until_it_is_let_go() {
    use std::os::windows::fs::OpenOptionsExt;

    let (shell, dir) = (shell(), tempdir().unwrap());
    let storage = folder(&shell, dir.path());
    let write = || storage.write("game-a.json", b"{}", WriteMode::InPlace);
    write().unwrap();
    let held = fs::File::options().read(true).share_mode(0).open(dir.path().join("game-a.json"));
    assert_eq!(
        (storage.read("game-a.json"), write()),
        (Err(DiskFault::InUse), Err(DiskFault::InUse))
    );
    drop(held);
    assert_eq!(write(), Ok(()));
}
