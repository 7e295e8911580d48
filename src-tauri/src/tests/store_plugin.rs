//! The real store plugin, on Tauri's mock runtime.

use std::fs;
use std::sync::mpsc::channel;

use tauri::Listener;
use tauri::test::{mock_builder, mock_context, noop_assets};
use tauri_plugin_store::StoreExt;
use tempfile::tempdir;

use super::harness::{Hidden, Sower, friend};
use crate::platform::store::PluginHost;

#[test]
fn it_saves_tells_the_page_of_a_failure_and_leaves_no_store_open_to_be_rewritten_at_exit() {
    let builder = mock_builder().plugin(tauri_plugin_store::Builder::new().build());
    let shell = builder.build(mock_context(noop_assets())).unwrap();
    let (tell, told) = channel();
    shell.listen("notices", move |_| tell.send(()).unwrap());
    let dir = tempdir().unwrap();
    let sower = Sower::launch_on(dir.path(), PluginHost(shell.handle().clone()));
    sower.new_game("ayo", friend());
    sower.play("A");
    assert!(told.try_recv().is_err());

    let hidden = Hidden::new([dir.path().join("game-a.json")]);
    sower.call("undo", sower.now());
    assert!(told.try_recv().is_ok());
    drop(hidden);
    for file in fs::read_dir(dir.path()).unwrap() {
        assert!(shell.get_store(file.unwrap().path()).is_none());
    }
    let sower = sower.relaunch();
    assert_eq!((sower.moves().as_str(), sower.notices().to_string().as_str()), ("A", "[]"));
}
