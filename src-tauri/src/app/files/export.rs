//! Any game the app knows, as a record to save or copy.

use serde::Deserialize;
use sower_core::{Record, Side};
use time::OffsetDateTime;
use ts_rs::TS;

use crate::app::error::Result;
use crate::app::game::saved::{Key, Opponent, SavedGame};

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GameSource {
    /// The game in progress.
    Current,
    /// A game of the history.
    Kept { key: Key },
    /// A game of the open file.
    Opened { index: usize },
}

pub fn record(saved: &SavedGame, utc_offset: i16) -> Result<Record> {
    let mut record = Record::new(saved.record.game()?);
    let local = i64::from(utc_offset).saturating_mul(60).saturating_add_unsigned(saved.started);
    if let Ok(time) = OffsetDateTime::from_unix_timestamp(local) {
        let date = format!("{}.{:02}.{:02}", time.year(), u8::from(time.month()), time.day());
        record.set_tag("Date", &date);
    }
    if let Opponent::Machine { level, person } = saved.opponent {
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
