//! The player's preferences.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sower_core::Variant;
use ts_rs::TS;

use super::error::{AppError, Result};
use super::play::dealing::GameChoice;
use crate::storage::format::Format;
use crate::storage::notice::Subject;
use crate::storage::saved::{Document, Saved};
use crate::storage::saves::Saves;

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
    material: Material,
    theme: Theme,
    text_size: TextSize,
    /// A language's tag, such as `fr`. Without one, the page follows the system.
    language: Option<String>,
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

/// What the pieces are drawn as: each game's usual ones, or the same in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Material {
    Usual,
    Glass,
    Gem,
    Seed,
    Pebble,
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
            material: Material::Usual,
            theme: Theme::System,
            text_size: TextSize::Normal,
            language: None,
            seeds: BTreeMap::new(),
            last_choice: GameChoice::default(),
        }
    }
}

/// Only what has changed is sent, so that the page cannot overwrite settings that it never saw.
#[derive(Debug, Deserialize, TS)]
#[ts(type = "Partial<Settings>")]
pub struct SettingsChanges(Map<String, Value>);

impl Settings {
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
    const VERSION: u32 = 2;

    fn upgrade(data: &mut Value, from: u32) -> Option<()> {
        if from == 1 {
            // Whoever had chosen a level for themselves keeps it.
            let choice = data.get_mut("lastChoice")?.as_object_mut()?;
            let chosen = ["pebble", "mountain"]
                .iter()
                .any(|&it| choice.get("opponent").is_some_and(|opponent| opponent["level"] == it));
            choice.insert("suggested".into(), (!chosen).into());
        }
        Some(())
    }

    fn is_valid(&self) -> bool {
        self.seeds.iter().all(|(variant, seeds)| variant.seed_range().contains(seeds))
            && self.last_choice.rules().is_ok()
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
pub struct Preferences(Saved<Settings>);

impl Preferences {
    pub fn open(saves: &Rc<Saves>) -> Self {
        Self(Saved::open(saves))
    }

    pub fn catch_up(&mut self) {
        self.0.catch_up();
    }

    pub fn settings(&self) -> Settings {
        self.0.get().clone()
    }

    pub fn change(&mut self, changes: SettingsChanges) -> Result<()> {
        let saved = &mut self.0;
        let changed = saved.get().with(changes.0).ok_or(AppError::BadRequest)?;
        saved.change(|settings| *settings = changed);
        Ok(())
    }

    /// The languages that the player would have, best first: their own choice, then the system's.
    pub fn languages(&self, system: &[String]) -> Vec<String> {
        self.settings().language.into_iter().chain(system.iter().cloned()).collect()
    }

    /// Seeds a pit for a new game.
    pub fn seeds(&self, variant: Variant) -> u8 {
        self.0.get().seeds.get(&variant).copied().unwrap_or(variant.default_seeds())
    }

    /// Remembers what a game was started with, for next time.
    pub fn remember(&mut self, choice: GameChoice, seeds: Option<u8>) {
        self.0.change(|settings| {
            settings.last_choice = choice;
            settings.seeds.extend(seeds.map(|seeds| (choice.variant, seeds)));
        });
    }
}
