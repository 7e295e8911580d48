//! Any game the app knows, as a record to save or copy.

use serde::Deserialize;
use sower_core::{Record, Side};
use time::OffsetDateTime;
use ts_rs::TS;

use super::Files;
use crate::app::{App, lock};
use crate::error::{AppError, Result};
use crate::history::Key;
use crate::play::{Opponent, SavedTable, TableId};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GameSource {
    /// The game at the main table.
    Current,
    /// A game of the history.
    Kept { key: Key },
    /// A game of the open file.
    Opened { index: usize },
}

impl GameSource {
    /// `utc_offset` is in minutes east, and dates the game as its player would.
    pub fn record(self, app: &App, files: &Files, utc_offset: i16) -> Result<Record> {
        let table = match self {
            Self::Current => lock(&app.tables).get(TableId::Main).ok_or(AppError::NoGame)?.saved(),
            Self::Kept { key } => lock(&app.history).game(key)?,
            Self::Opened { index } => return files.opened()?.record(index),
        };
        tagged(&table, utc_offset)
    }
}

fn tagged(table: &SavedTable, utc_offset: i16) -> Result<Record> {
    let mut record = Record::new(table.record.game()?);
    let local = i64::from(utc_offset).saturating_mul(60).saturating_add_unsigned(table.started);
    if let Ok(time) = OffsetDateTime::from_unix_timestamp(local) {
        let date = format!("{}.{:02}.{:02}", time.year(), u8::from(time.month()), time.day());
        record.set_tag("Date", &date);
    }
    if let Opponent::Machine { level, person } = table.opponent {
        let seat = if person == Side::Ember { "North" } else { "South" };
        record.set_tag(seat, &format!("Sower ({})", level.id()));
    }
    Ok(record)
}

/// A name such as `kalah-2026-03-14.ogn`.
pub fn suggested_name(record: &Record) -> String {
    let date = record.tag("Date").unwrap_or_default().split(|char: char| !char.is_ascii_digit());
    let date = date.filter(|part| (1..=4).contains(&part.len())).take(3);
    let parts: Vec<_> = std::iter::once(record.game().rules().variant().id()).chain(date).collect();
    format!("{}.ogn", parts.join("-"))
}
