//! A benchmark: what 10,000 kept games cost on a real disk, beside none.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sower_app::{Call, Dispatcher, Effect};
use tauri::App;
use tauri::test::MockRuntime;
use tempfile::tempdir;

use super::folder::{host, shell};

const GAMES: u32 = 10_000;
const GAME: &str = include_str!("../../../app/fixtures/v1/history/games/1798170000-314159265.json");
const ROUNDS: usize = 101;
const STEPS: [&str; 3] = ["launch", "save a move", "end a game and keep it"];

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn call(app: &mut Dispatcher<()>, command: &str, arguments: Value) -> Value {
    match app.call(Call { caller: (), command: command.into(), arguments }).first() {
        Some(Effect::Reply((), Ok(reply))) => serde_json::from_str(reply).unwrap(),
        _ => panic!("{command} failed"),
    }
}

fn write_history(dir: &Path, count: u32) {
    let _ = fs::remove_dir_all(dir.join("history"));
    fs::create_dir_all(dir.join("history/games")).unwrap();
    for id in 0..count {
        let path = dir.join(format!("history/games/1798170000-{id}.json"));
        fs::write(path, GAME.replace("314159265", &id.to_string())).unwrap();
    }
}

fn round(shell: &App<MockRuntime>, dir: &Path) -> [Duration; 3] {
    let (launch, mut app) = timed(|| Dispatcher::open(host(shell, dir)()));
    let start = "0-0-0-0-1-1-1-0-0-0-0-0-25-20-S";
    let record = json!({"variant": "kalah", "houseRule": null, "start": start, "moves": ""});
    let game = json!({"mode": "main", "record": record, "opponent": {"kind": "friend"}});
    let mut view = call(&mut app, "start_game", game);
    let [first, last] = [5, 4].map(|pit| {
        let arguments = json!({"mode": "main", "revision": view["revision"], "pit": pit});
        timed(|| view = call(&mut app, "play", arguments)["view"].take()).0
    });
    [launch, first, last]
}

#[test]
#[ignore = "a benchmark"]
fn ten_thousand_games_beside_none() {
    let (shell, empty, full) = (shell(), tempdir().unwrap(), tempdir().unwrap());
    write_history(full.path(), GAMES);
    for index in ["rebuilding the index", "with the index"] {
        let mut app = Dispatcher::open(host(&shell, full.path())());
        let (time, view) = timed(|| call(&mut app, "history", json!({"page": 0})));
        assert_eq!(view["games"]["total"], GAMES);
        println!("open the history, {index}: {time:.0?}");
    }
    // By turns, so that whatever else the machine is doing falls on both alike.
    let take_turns = |_| {
        write_history(empty.path(), 0);
        [round(&shell, empty.path()), round(&shell, full.path())]
    };
    let rounds: Vec<_> = (0..ROUNDS).map(take_turns).collect();
    for (step, name) in STEPS.iter().enumerate() {
        let [none, many] = [0, 1].map(|side| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[side][step]).collect();
            times.sort();
            times[ROUNDS / 2]
        });
        println!("{name}: {many:.2?} beside {none:.2?}, ratio {:.2}", many.div_duration_f64(none));
    }
}
