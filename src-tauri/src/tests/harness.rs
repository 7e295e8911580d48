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
        let choice = json!({"variant": variant, "houseRule": null, "opponent": opponent});
        self.call("new_game", json!({"choice": choice}))
    }

    pub fn play(&self, letters: &str) {
        for letter in letters.chars() {
            let mut args = self.now();
            args["pit"] = json!(sower_core::Pit::try_from(letter).unwrap());
            self.call("play", args);
        }
    }

    pub fn change_settings(&self, changes: Value) {
        self.call("change_settings", json!({"settings": changes}));
    }

    pub fn notices(&self) -> Value {
        self.call("take_notices", json!({}))
    }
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
