//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sower_core::{Game, HouseRule, Level, Rules, Side, Variant};
use tauri::State;
use ts_rs::TS;

use crate::app::{App, lock};
use crate::error::{AppError, Result};
use crate::notices::Subject;
use crate::play::Opponent;
use crate::storage::{Disk, Document, Vault};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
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
                opponent: Opponent::Machine { level: Level::River, person: Side::Ember },
            },
        }
    }
}

impl Settings {
    fn game_for(&self, choice: GameChoice) -> Result<Game> {
        let GameChoice { variant, house_rule, .. } = choice;
        let rules = Rules::new(variant, house_rule).map_err(AppError::invalid)?;
        let seeds = self.seeds.get(&variant).copied().unwrap_or(variant.default_seeds());
        Game::new(rules, seeds).map_err(AppError::invalid)
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings";
    const SUBJECT: Subject = Subject::Settings;
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<()> {
        for (&variant, &seeds) in &self.seeds {
            Game::new(Rules::standard(variant), seeds).map_err(AppError::invalid)?;
        }
        self.game_for(self.last_choice).map(drop)
    }
}

/// The settings in force, saved whenever they change.
pub struct SettingsStore {
    current: Settings,
    vault: Vault<Settings>,
}

impl SettingsStore {
    pub fn open(disk: &Disk) -> Self {
        let (vault, saved) = Vault::open(disk);
        Self { current: saved.unwrap_or_default(), vault }
    }

    /// The game that `choice` asks for. The choice is remembered for next time.
    pub fn choose(&mut self, choice: GameChoice) -> Result<Game> {
        self.replace(Settings { last_choice: choice, ..self.current.clone() })?;
        self.current.game_for(choice)
    }

    fn replace(&mut self, settings: Settings) -> Result<()> {
        settings.validate()?;
        self.current = settings;
        self.vault.save(&self.current);
        Ok(())
    }
}

#[tauri::command(async)]
pub fn settings(app: State<'_, App>) -> Settings {
    lock(&app.settings).current.clone()
}

#[tauri::command(async)]
pub fn change_settings(app: State<'_, App>, settings: Settings) -> Result<()> {
    lock(&app.settings).replace(settings)
}
