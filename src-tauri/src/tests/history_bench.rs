//! A benchmark: what 10,000 kept games cost, beside none. It needs this crate's private harness.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::json;
use tempfile::tempdir;

use super::harness::{Sower, friend};
use super::history::{history, write_history};

const GAMES: u32 = 10_000;
const ROUNDS: usize = 101;
const STEPS: [&str; 3] = ["launch", "save a move", "end a game and keep it"];

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed(), result)
}

fn round(dir: &Path) -> [Duration; 3] {
    let (launch, sower) = timed(|| Sower::launch(dir));
    let start = "0-0-0-0-1-1-1-0-0-0-0-0-25-20-S";
    let record = json!({"variant": "kalah", "houseRule": null, "start": start, "moves": ""});
    sower.call("start_game", json!({"mode": "main", "record": record, "opponent": friend()}));
    [launch, timed(|| sower.play("F")).0, timed(|| sower.play("E")).0]
}

#[test]
#[ignore = "a benchmark"]
fn ten_thousand_games_beside_none() {
    let (empty, full) = (tempdir().unwrap(), tempdir().unwrap());
    write_history(full.path(), GAMES, |_, _| ());
    for index in ["rebuilding the index", "with the index"] {
        let sower = Sower::launch(full.path());
        let (time, view) = timed(|| history(&sower));
        assert_eq!(view["games"]["total"], GAMES);
        println!("open the history, {index}: {time:.0?}");
    }
    // By turns, so that whatever else the machine is doing falls on both alike.
    let take_turns = |_| {
        drop(std::fs::remove_dir_all(empty.path().join("history")));
        write_history(empty.path(), 0, |_, _| ());
        [round(empty.path()), round(full.path())]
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
