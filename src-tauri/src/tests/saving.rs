//! Saves that are cut short, damaged, newer or impossible.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tauri_plugin_store::StoreExt;
use tempfile::{TempDir, tempdir};

use super::harness::{Sower, friend, machine};

/// A folder whose newest save has the moves `CF`, and the one before it `C`.
fn saved_game() -> (TempDir, PathBuf) {
    let dir = tempdir().unwrap();
    let sower = Sower::launch(dir.path());
    sower.new_game("kalah", friend());
    sower.play("CF");
    let newest = dir.path().join("game-a.json");
    assert_eq!(read(&newest)["data"]["record"]["moves"], "CF");
    (dir, newest)
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn edited(path: &Path, pointer: &str, value: Value) -> Vec<u8> {
    let mut save = read(path);
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string().into_bytes()
}

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_restored() {
    let (dir, newest) = saved_game();
    let whole = fs::read(&newest).unwrap();
    let cut_at_every_byte = (0..whole.len()).map(|length| whole[..length].to_vec());
    let nonsense = [
        vec![0; whole.len()],
        b"{}".to_vec(),
        b"[1, 2]".to_vec(),
        edited(&newest, "/data/record/moves", json!("CC")),
        edited(&newest, "/data/record/start", json!("200-4")),
        edited(&newest, "/sequence", json!(u64::MAX)),
        edited(&newest, "/version", json!(0)),
    ];
    for (number, bytes) in (1..).zip(cut_at_every_byte.chain(nonsense)) {
        fs::write(&newest, &bytes).unwrap();
        let sower = Sower::launch(dir.path());
        assert_eq!(sower.moves(), "C");
        assert_eq!(
            sower.notices(),
            json!([{"kind": "damaged", "subject": "game", "restored": true}])
        );
        assert_eq!(
            fs::read(dir.path().join(format!("game-a.damaged-{number}.json"))).unwrap(),
            bytes
        );
    }
}

#[test]
fn the_save_after_a_recovery_spares_the_good_copy() {
    let (dir, newest) = saved_game();
    let good = dir.path().join("game-b.json");
    let before = fs::read(&good).unwrap();
    fs::write(&newest, "").unwrap();
    Sower::launch(dir.path()).play("A");

    assert_eq!(fs::read(good).unwrap(), before);
    assert_eq!(Sower::launch(dir.path()).moves(), "CA");
}

#[test]
fn with_no_good_copy_the_app_starts_afresh_and_says_so() {
    let (dir, _) = saved_game();
    fs::write(dir.path().join("settings-a.json"), "\0\0\0").unwrap();
    let sower = Sower::launch(dir.path());

    assert_eq!(
        sower.notices(),
        json!([{"kind": "damaged", "subject": "settings", "restored": false}])
    );
    assert_eq!(sower.call("settings", json!({}))["speed"], "relaxed");
    assert_eq!(sower.moves(), "CF");
}

#[test]
fn a_newer_save_is_left_untouched_and_play_is_still_saved() {
    let (dir, newest) = saved_game();
    fs::write(&newest, r#"{"version": 2, "shape": "unknown"}"#).unwrap();
    let files =
        || ["game-a.json", "game-b.json"].map(|name| fs::read(dir.path().join(name)).unwrap());
    let before = files();

    let sower = Sower::launch(dir.path());
    assert_eq!(sower.notices(), json!([{"kind": "newer", "subject": "game"}]));
    assert_eq!(sower.view(), Value::Null);
    sower.new_game("oware", friend());
    sower.play("Aa");

    assert_eq!(files(), before);
    assert_eq!(Sower::launch(dir.path()).moves(), "Aa");
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_play_goes_on_and_the_player_is_told_once() {
    let (dir, newest) = saved_game();
    let sower = Sower::launch(dir.path());
    let next = dir.path().join("game-b.json");
    fs::remove_file(&next).unwrap();
    std::os::unix::fs::symlink("/dev/full", &next).unwrap();
    sower.play("aA");

    assert_eq!(sower.moves(), "CFaA");
    let notices = sower.notices();
    assert_eq!((notices.as_array().unwrap().len(), &notices[0]["kind"]), (1, &json!("saveFailed")));
    assert_eq!(read(&newest)["data"]["record"]["moves"], "CF");

    fs::remove_file(&next).unwrap();
    sower.call("undo", sower.now());
    assert_eq!(Sower::launch(dir.path()).moves(), "CFa");
}

#[test]
fn no_store_stays_open_for_the_plugin_to_rewrite_at_exit() {
    let (dir, _) = saved_game();
    let sower = Sower::launch(dir.path());
    sower.new_game("ayo", friend());
    sower.play("A");
    for file in fs::read_dir(dir.path()).unwrap() {
        assert!(sower.app.get_store(file.unwrap().path()).is_none());
    }
}

#[test]
fn version_1_opens_whole() {
    let dir = tempdir().unwrap();
    for name in ["game-a.json", "settings-a.json"] {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/v1").join(name);
        fs::copy(fixture, dir.path().join(name)).unwrap();
    }
    let sower = Sower::launch(dir.path());

    assert_eq!(sower.notices(), json!([]));
    assert_eq!(sower.view()["record"], read(&dir.path().join("game-a.json"))["data"]["record"]);
    assert_eq!(sower.view()["opponent"], machine("mountain", "tide"));
    assert_eq!(
        sower.call("settings", json!({})),
        read(&dir.path().join("settings-a.json"))["data"]
    );
}
