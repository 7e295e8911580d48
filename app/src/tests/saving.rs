//! Saves that are cut short, damaged, newer or impossible.

use serde_json::{Value, json};

use super::harness::{Machine, Sower, friend};
use crate::play::open_games::OpenGames;
use crate::storage::DiskFault;
use crate::storage::format::{Format, checksum};

const NEWEST: &str = "game-a.json";

/// A folder whose newest save has the moves `CF`, and the one before it `C`.
fn saved_game() -> Machine {
    let machine = Machine::new();
    let sower = Sower::launch(&machine);
    sower.new_game("kalah", friend());
    sower.play("CF");
    assert_eq!(machine.read(NEWEST)["data"]["current"]["record"]["moves"], "CF");
    machine
}

fn edited(machine: &Machine, pointer: &str, value: Value) -> Vec<u8> {
    let mut save = machine.read(NEWEST);
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string().into_bytes()
}

#[test]
fn a_damaged_save_is_set_aside_and_the_one_before_restored() {
    let machine = saved_game();
    let whole = machine.bytes(NEWEST);
    let cut_at_every_byte = (0..whole.len()).map(|length| whole[..length].to_vec());
    let nonsense = [
        vec![0; whole.len()],
        b"{}".to_vec(),
        b"[1, 2]".to_vec(),
        edited(&machine, "/data/current/record/moves", json!("CC")),
        edited(&machine, "/data/current/record/start", json!("200-4")),
        // These make sense, and only the checksum speaks against them.
        edited(&machine, "/data/current/record/moves", json!("CE")),
        edited(&machine, "/sequence", json!(1)),
        edited(&machine, "/sequence", json!(u64::MAX)),
        edited(&machine, "/version", json!(0)),
    ];
    for (number, bytes) in (1..).zip(cut_at_every_byte.chain(nonsense)) {
        machine.disk.put(NEWEST, &bytes);
        let sower = Sower::launch(&machine);
        assert_eq!(sower.moves(), "C");
        assert_eq!(
            sower.notices(),
            json!([{"kind": "damaged", "subject": "game", "restored": true}])
        );
        assert_eq!(machine.bytes(&format!("game-a.damaged-{number}.json")), bytes);
    }
}

#[test]
fn the_save_after_a_recovery_spares_the_good_copy() {
    let machine = saved_game();
    let good = "game-b.json";
    let before = machine.bytes(good);
    machine.disk.put(NEWEST, "");
    Sower::launch(&machine).play("A");

    assert_eq!(machine.bytes(good), before);
    assert_eq!(Sower::launch(&machine).moves(), "CA");
}

#[test]
fn with_no_good_copy_the_app_starts_afresh_and_says_so() {
    let machine = saved_game();
    machine.disk.put("settings-a.json", "\0\0\0");
    let sower = Sower::launch(&machine);

    assert_eq!(
        sower.notices(),
        json!([{"kind": "damaged", "subject": "settings", "restored": false}])
    );
    assert_eq!(sower.call("settings", json!({}))["speed"], "relaxed");
    assert_eq!(sower.moves(), "CF");
}

#[test]
fn a_newer_save_is_left_untouched_and_play_is_still_saved() {
    let machine = saved_game();
    machine.disk.put(NEWEST, r#"{"version": 99, "shape": "unknown"}"#);
    let files = || ["game-a.json", "game-b.json"].map(|name| machine.bytes(name));
    let before = files();

    let sower = Sower::launch(&machine);
    assert_eq!(sower.notices(), json!([{"kind": "newer", "subject": "game"}]));
    assert_eq!(sower.view(), Value::Null);
    sower.new_game("oware", friend());
    sower.play("Aa");

    assert_eq!(files(), before);
    assert_eq!(sower.relaunch().moves(), "Aa");
}

#[test]
fn on_a_full_disk_play_goes_on_and_the_player_is_told_once() {
    let machine = saved_game();
    let sower = Sower::launch(&machine);
    machine.disk.refuse_writes("", DiskFault::Full);
    sower.play("aA");

    assert_eq!(sower.moves(), "CFaA");
    assert_eq!(sower.notices(), json!([{"kind": "saveFailed", "cause": "full"}]));
    assert_eq!(machine.read(NEWEST)["data"]["current"]["record"]["moves"], "CF");

    machine.disk.mend();
    sower.call("undo", sower.now());
    assert_eq!(sower.relaunch().moves(), "CFa");
}

#[test]
fn a_failed_save_is_tried_again_when_anything_else_changes() {
    let machine = saved_game();
    let sower = Sower::launch(&machine);
    machine.disk.refuse("game-b.json", DiskFault::Denied);
    sower.play("a");
    machine.disk.mend();
    sower.change_settings(json!({"sound": false}));
    assert_eq!(sower.relaunch().moves(), "CFa");
}

#[test]
fn an_intact_save_that_names_an_unknown_level_is_newer_and_not_damaged() {
    let machine = saved_game();
    let mut save = machine.read(NEWEST);
    save["data"]["current"]["terms"]["opponent"] =
        json!({"kind": "machine", "level": "comet", "person": "ember"});
    save["checksum"] =
        checksum(OpenGames::VERSION, save["sequence"].as_u64().unwrap(), &save["data"]).into();
    machine.disk.put(NEWEST, save.to_string());

    assert_eq!(Sower::launch(&machine).notices(), json!([{"kind": "newer", "subject": "game"}]));
    assert_eq!(machine.read(NEWEST), save);
}

/// The saved game, with a setting changed too.
fn used_folder() -> Machine {
    let machine = saved_game();
    Sower::launch(&machine).change_settings(json!({"theme": "dark", "seeds": {"kalah": 3}}));
    machine
}

fn hide_every_save(machine: &Machine) {
    machine.names("").iter().for_each(|name| machine.disk.refuse(name, DiskFault::Denied));
}

/// The game of `used_folder` is in the history, and nothing done without sight of it is lost.
fn assert_merged(sower: &Sower) {
    assert_eq!(sower.moves(), "Aa");
    let settings = sower.call("settings", json!({}));
    assert_eq!((&settings["theme"], &settings["sound"]), (&json!("dark"), &json!(false)));
    assert_eq!(settings["seeds"], json!({"kalah": 3, "storehouse": 7}));
    assert_eq!(sower.kept_moves(), ["Aa", "CF"]);
}

fn play_unseeing(sower: &Sower) {
    sower.change_settings(json!({"sound": false, "seeds": {"storehouse": 7}}));
    sower.new_game("oware", friend());
    sower.play("Aa");
}

#[test]
fn saves_that_cannot_be_read_are_left_alone_and_open_next_time() {
    let machine = used_folder();
    let before = machine.disk.files();
    hide_every_save(&machine);
    let sower = Sower::launch(&machine);
    assert_eq!(sower.view(), Value::Null);
    let notices = sower.notices();
    assert_eq!((notices.as_array().unwrap().len(), &notices[0]["kind"]), (1, &json!("unreadable")));
    assert_eq!(sower.notices(), json!([]));
    drop(sower);
    machine.disk.mend();
    assert_eq!(machine.disk.files(), before);

    let sower = Sower::launch(&machine);
    assert_eq!((sower.moves(), sower.notices()), ("CF".to_owned(), json!([])));
}

#[test]
fn what_is_played_while_saves_cannot_be_read_is_merged_with_them_next_time() {
    let machine = used_folder();
    hide_every_save(&machine);
    play_unseeing(&Sower::launch(&machine));
    machine.disk.mend();

    let sower = Sower::launch(&machine);
    assert_merged(&sower);
    assert!(machine.names("game-v").is_empty());
    assert_merged(&sower.relaunch());
}

#[test]
fn saving_resumes_once_the_folder_is_mended_and_overwrites_nothing() {
    let machine = used_folder();
    machine.disk.refuse("", DiskFault::NotAFile);
    let sower = Sower::launch(&machine);
    play_unseeing(&sower);
    assert_eq!(sower.notices()[1], json!({"kind": "saveFailed", "cause": "notAFile"}));
    machine.disk.mend();

    assert_merged(&sower);
    assert_merged(&sower.relaunch());
}

#[test]
fn a_second_copy_changes_nothing_until_the_first_has_gone() {
    let machine = used_folder();
    let (first, second) = (Sower::launch(&machine), Sower::launch(&machine));
    let in_use = |sower: &Sower| sower.call("launch", json!({}))["folderInUse"] == true;
    assert_eq!((in_use(&first), in_use(&second)), (false, true));
    let before = machine.disk.files();
    play_unseeing(&second);
    assert_eq!(machine.disk.files(), before);

    drop(first);
    assert!(!in_use(&second));
    assert_merged(&second.relaunch());
}
