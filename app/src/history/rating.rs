//! A player's rating in one game, by Glicko-2. It is worked out from the history and never stored,
//! so the two cannot disagree.

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sower_core::{Level, Variant};
use ts_rs::TS;

use super::entry::{Entry, Fared};
use crate::players::profile::PlayerId;
use crate::storage::collection::Key;

/// The levels' strengths are measured against each other, and are less sure against people.
const LEVEL_DEVIATION: f64 = 60.0;
/// A rating is provisional while it is less sure than this, which takes about eight even games.
const SETTLED_DEVIATION: f64 = 130.0;
const TREND_GAMES: usize = 20;

#[derive(Debug, Serialize, TS)]
pub struct Rating {
    variant: Variant,
    /// How many games have counted. With none, there is no rating to show.
    games: usize,
    rating: i32,
    provisional: bool,
    /// The rating before the last few games, and after each.
    trend: Vec<i32>,
    /// The last game that counted.
    latest: Option<Key>,
    /// The level nearest an even match.
    pub suggested: Level,
}

impl Rating {
    /// Games against the computer count, unless they were helped or began from an own position.
    pub fn of(entries: &[Entry], player: PlayerId, variant: Variant) -> Self {
        let eligible =
            entries.iter().filter(|it| it.standing.variant == variant && !it.is_helped());
        let mut counted: Vec<_> =
            eligible.filter_map(|it| Some((it, it.level()?, it.fared(player)?))).collect();
        counted.sort_by_key(|(entry, ..)| entry.ended);

        let strength = |level: Level| f64::from(level.rating(variant));
        let mut own = Glicko2Rating { rating: strength(Level::default()), ..Glicko2Rating::new() };
        let mut trend = vec![own.rating.round() as i32];
        for &(_, level, fared) in &counted {
            let (rating, deviation) = (strength(level), LEVEL_DEVIATION);
            let opponent = Glicko2Rating { rating, deviation, ..Glicko2Rating::new() };
            let outcome = match fared {
                Fared::Won => Outcomes::WIN,
                Fared::Drew => Outcomes::DRAW,
                Fared::Lost => Outcomes::LOSS,
            };
            own = glicko2(&own, &opponent, &outcome, &Glicko2Config::new()).0;
            trend.push(own.rating.round() as i32);
        }
        let gap = |&level: &Level| (strength(level) - own.rating).abs() as u32;
        Self {
            variant,
            games: counted.len(),
            rating: own.rating.round() as i32,
            provisional: own.deviation > SETTLED_DEVIATION,
            trend: trend.split_off(counted.len().saturating_sub(TREND_GAMES)),
            latest: counted.last().map(|(entry, ..)| entry.key),
            suggested: Level::ALL.iter().copied().min_by_key(gap).unwrap_or_default(),
        }
    }
}
