//! The player's preferences.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sower_core::{Game, HouseRule, Level, Rules, Side, Variant};
use ts_rs::TS;

use super::error::{AppError, Result};
use super::game::saved::Opponent;
use crate::storage::folder::Folder;
use crate::storage::format::Format;
use crate::storage::notice::Subject;
use crate::storage::saved::{Document, Saved};
use crate::sync::lock;

/// A field that a save lacks takes its default, so a new setting resets no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    speed: Speed,
    /// Whether pits show their counts. Stores always do.
    counts: bool,
    preview: bool,
    sound: bool,
    haptics: bool,
    /// Whether letters and digits work as shortcuts. Speech input can set them off by accident.
    single_keys: bool,
    /// Whether Tide's text is turned toward the other player in Pass & Play.
    face_to_face: bool,
    theme: Theme,
    text_size: TextSize,
    /// Seeds a pit for new games, where they differ from the usual number.
    seeds: BTreeMap<Variant, u8>,
    /// What the new-game screen offers first.
    last_choice: GameChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Speed {
    Relaxed,
    Quick,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    System,
    Light,
    Dark,
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TextSize {
    Normal,
    Large,
    Largest,
}

/// What is chosen on the new-game screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameChoice {
    pub variant: Variant,
    pub house_rule: Option<HouseRule>,
    pub opponent: Opponent,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::Relaxed,
            counts: true,
            preview: true,
            sound: true,
            haptics: true,
            single_keys: true,
            face_to_face: false,
            theme: Theme::System,
            text_size: TextSize::Normal,
            seeds: BTreeMap::new(),
            last_choice: GameChoice {
                variant: Variant::Kalah,
                house_rule: None,
                opponent: Opponent::Machine { level: Level::default(), person: Side::Ember },
            },
        }
    }
}

/// Only what has changed is sent, so that the page cannot overwrite settings that it never saw.
#[derive(Debug, Deserialize, TS)]
#[ts(type = "Partial<Settings>")]
pub struct SettingsChanges(Map<String, Value>);

impl Settings {
    fn game_for(&self, choice: GameChoice) -> Option<Game> {
        let GameChoice { variant, house_rule, .. } = choice;
        let seeds = self.seeds.get(&variant).copied().unwrap_or(variant.default_seeds());
        Game::new(Rules::new(variant, house_rule).ok()?, seeds).ok()
    }

    fn fields(&self) -> Map<String, Value> {
        serde_json::to_value(self).and_then(serde_json::from_value).unwrap_or_default()
    }

    fn with(&self, changes: Map<String, Value>) -> Option<Self> {
        let mut fields = self.fields();
        fields.extend(changes);
        serde_json::from_value(fields.into()).ok().filter(Self::is_valid)
    }
}

impl Format for Settings {
    const VERSION: u32 = 1;

    fn upgrade(_: &mut Value, _: u32) -> Option<()> {
        Some(())
    }

    fn is_valid(&self) -> bool {
        self.seeds.iter().all(|(variant, seeds)| variant.seed_range().contains(seeds))
            && self.game_for(self.last_choice).is_some()
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const SUBJECT: Subject = Subject::Settings;

    fn merge(self, mut later: Self) -> Self {
        later.seeds = self.seeds.clone().into_iter().chain(later.seeds).collect();
        let (mut changes, usual) = (later.fields(), Self::default().fields());
        changes.retain(|name, value| usual.get(name) != Some(value));
        self.with(changes).unwrap_or(self)
    }
}

/// The settings in force.
pub struct Preferences(Mutex<Saved<Settings>>);

impl Preferences {
    pub fn open(folder: &Arc<Folder>) -> Self {
        Self(Mutex::new(Saved::open(folder)))
    }

    pub fn catch_up(&self) {
        lock(&self.0).catch_up();
    }

    pub fn settings(&self) -> Settings {
        lock(&self.0).get().clone()
    }

    pub fn change(&self, changes: SettingsChanges) -> Result<()> {
        let mut saved = lock(&self.0);
        let changed = saved.get().with(changes.0).ok_or(AppError::BadRequest)?;
        saved.change(|settings| *settings = changed);
        Ok(())
    }

    /// The game that `choice` asks for. The choice is remembered for next time.
    pub fn choose(&self, choice: GameChoice) -> Result<Game> {
        let mut saved = lock(&self.0);
        let game = saved.get().game_for(choice).ok_or(AppError::BadRequest)?;
        saved.change(|settings| settings.last_choice = choice);
        Ok(game)
    }
}
