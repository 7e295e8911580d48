//! A running app that tests call as the page does.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use serde_json::{Map, Value, json};

use crate::app::App;
use crate::commands;
use crate::storage::folder::{Folder, Host};

/// Writes in place, as the store plugin does.
struct PlainHost;

impl Host for PlainHost {
    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> io::Result<()> {
        fs::write(path, serde_json::to_vec_pretty(&entries)?)
    }

    fn notice_waiting(&self) {}
}

pub struct Sower {
    pub app: App,
    dir: PathBuf,
}

impl Sower {
    /// Launches with `dir` as the folder of saves.
    pub fn launch(dir: &Path) -> Self {
        Self::launch_on(dir, PlainHost)
    }

    pub fn launch_on(dir: &Path, host: impl Host + 'static) -> Self {
        let app = App::open(Folder::new(dir.to_owned(), host), &dir.join("cache"), Arc::default());
        Self { app, dir: dir.to_owned() }
    }

    /// Ends without warning, as a kill would, and launches again.
    pub fn relaunch(self) -> Self {
        drop(self.app);
        Self::launch(&self.dir)
    }

    pub fn try_call(&self, command: &str, args: Value) -> Result<Value, Value> {
        let answer = commands::run(&self.app, command, args).map_err(|error| json!(error))?;
        Ok(serde_json::from_str(&answer).unwrap())
    }

    pub fn call(&self, command: &str, args: Value) -> Value {
        self.try_call(command, args).unwrap_or_else(|error| panic!("{command}: {error}"))
    }

    /// The game in progress.
    pub fn view(&self) -> Value {
        self.call("game_view", json!({"mode": "main"}))
    }

    /// The arguments that name the game in progress as it stands.
    pub fn now(&self) -> Value {
        json!({"mode": "main", "revision": self.view()["revision"], "job": rand::random::<u32>()})
    }

    pub fn moves(&self) -> String {
        self.view()["record"]["moves"].as_str().unwrap().to_owned()
    }

    pub fn new_game(&self, variant: &str, opponent: Value) -> Value {
        self.choose(json!({"variant": variant, "opponent": opponent}))
    }

    /// Starts a game, with the default for whatever `choice` leaves out.
    pub fn choose(&self, choice: Value) -> Value {
        self.call("new_game", json!({"choice": choice}))
    }

    /// Plays on, with the first pit that can be sown, or the computer's move.
    pub fn play_out(&self) {
        while self.view()["board"]["outcome"].is_null() {
            let (view, mut args) = (self.view(), self.now());
            let mut pits = view["board"]["pits"].as_array().unwrap().iter();
            args["pit"] = json!(pits.position(|pit| pit["kind"] == "playable"));
            self.call(if view["machineToMove"] == true { "reply" } else { "play" }, args);
        }
    }

    pub fn resign(&self, side: &str) -> Value {
        self.call("concede", json!({"concession": {"kind": "resignation", "side": side}}))
    }

    pub fn again(&self, how: Value) -> Value {
        self.call("play_again", json!({"revision": self.view()["revision"], "how": how}))
    }

    pub fn add_player(&self, name: &str) -> Value {
        self.call("save_player", json!({"name": name, "portrait": "cat"}))
    }

    /// The first page of the current player's history.
    pub fn games(&self) -> Vec<Value> {
        self.call("history", json!({"page": 0}))["games"]["items"].as_array().unwrap().clone()
    }

    /// The moves of each of those games, in alphabetical order.
    pub fn kept_moves(&self) -> Vec<String> {
        let read = |game: &Value| self.call("kept_game", json!({"key": game["key"]}));
        let records = self.games().iter().map(read).collect::<Vec<_>>();
        let mut moves: Vec<_> =
            records.iter().map(|it| it["record"]["moves"].as_str().unwrap().to_owned()).collect();
        moves.sort();
        moves
    }

    pub fn play(&self, letters: &str) {
        for letter in letters.chars() {
            let mut args = self.now();
            args["pit"] = json!(sower_core::Pit::try_from(letter).unwrap());
            self.call("play", args);
        }
    }

    /// Sets a lesson or a puzzle out on the practice table, and gives its standing.
    pub fn begin(&self, exercise: &Value) -> Value {
        let list = if exercise["kind"] == "lesson" { "lessons" } else { "puzzles" };
        let all = self.call(list, json!({"variant": exercise["variant"]}));
        let mut record =
            all[exercise["index"].as_u64().unwrap() as usize]["script"]["record"].clone();
        record["moves"] = json!("");
        self.call(
            "start_game",
            json!({"mode": "practice", "record": record, "opponent": friend()}),
        );
        self.call("exercise_standing", json!({"exercise": exercise}))
    }

    pub fn try_move(&self, exercise: &Value, pit: &Value) -> Result<Value, Value> {
        let revision = &self.call("game_view", json!({"mode": "practice"}))["revision"];
        self.try_call("try_move", json!({"exercise": exercise, "revision": revision, "pit": pit}))
    }

    /// Plays an exercise from its start to its end, and gives its standing.
    pub fn solve(&self, exercise: &Value) -> Value {
        let mut standing = self.begin(exercise);
        while standing["left"] != 0 {
            standing =
                self.try_move(exercise, &standing["wanted"]["pit"]).unwrap()["standing"].take();
        }
        standing
    }

    pub fn finish_lesson(&self, variant: &str, index: usize) {
        self.solve(&json!({"kind": "lesson", "variant": variant, "index": index, "day": day(0)}));
    }

    pub fn change_settings(&self, changes: Value) {
        self.call("change_settings", json!({"settings": changes}));
    }

    pub fn notices(&self) -> Value {
        self.call("take_notices", json!({}))
    }
}

pub fn day(number: u32) -> Value {
    json!({"number": number, "utcOffset": 0})
}

pub fn friend() -> Value {
    json!({"kind": "friend"})
}

pub fn machine(level: &str, person: &str) -> Value {
    json!({"kind": "machine", "level": level, "person": person})
}

/// Every file under `dir` but the lock, with its bytes.
pub fn snapshot(dir: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path());
    let contents = |path: PathBuf| match path.is_dir() {
        true => snapshot(&path),
        false => BTreeMap::from([(path.clone(), fs::read(path).unwrap())]),
    };
    paths.filter(|path| !path.ends_with("lock")).flat_map(contents).collect()
}

/// Files or folders that cannot be read or written until this is dropped. Permissions would not
/// stop root, so each is moved away and one of the other kind is put in its place.
pub struct Hidden {
    paths: Vec<PathBuf>,
    away: tempfile::TempDir,
}

impl Hidden {
    pub fn new(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        let hidden = Self { paths: Vec::from_iter(paths), away: tempfile::tempdir().unwrap() };
        for (path, away) in hidden.places() {
            fs::rename(path, &away).unwrap();
            if away.is_dir() { fs::write(path, "") } else { fs::create_dir(path) }.unwrap();
        }
        hidden
    }

    fn places(&self) -> impl Iterator<Item = (&PathBuf, PathBuf)> {
        self.paths.iter().zip((0..).map(|number| self.away.path().join(number.to_string())))
    }
}

impl Drop for Hidden {
    fn drop(&mut self) {
        for (path, away) in self.places() {
            if away.is_dir() { fs::remove_file(path) } else { fs::remove_dir(path) }.unwrap();
            fs::rename(away, path).unwrap();
        }
    }
}
