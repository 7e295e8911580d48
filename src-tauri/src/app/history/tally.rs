//! The win-loss-draw record against the computer.

use serde::Serialize;
use sower_core::{Level, Variant};
use ts_rs::TS;

use super::entry::Entry;
use crate::app::game::saved::Opponent;

/// The results of one game against one level.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    variant: Variant,
    level: Level,
    wins: u32,
    /// How many of the wins had a hint or an undo.
    helped_wins: u32,
    losses: u32,
    draws: u32,
}

/// Counts finished games from a usual start: a position of one's own can be won before it begins.
pub fn tallies<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<Tally> {
    let blank =
        |variant, level| Tally { variant, level, wins: 0, helped_wins: 0, losses: 0, draws: 0 };
    let mut tallies: Vec<Tally> = Variant::ALL
        .iter()
        .flat_map(|&variant| Level::ALL.iter().map(move |&level| blank(variant, level)))
        .collect();
    for Entry { opponent, helped, standing, .. } in entries {
        let Opponent::Machine { level, person } = *opponent else { continue };
        let is_its = |tally: &&mut Tally| (tally.variant, tally.level) == (standing.variant, level);
        let Some(tally) = tallies.iter_mut().find(is_its) else { continue };
        match standing.winner {
            _ if !standing.over || standing.own_start => {}
            Some(winner) if winner == person => {
                tally.wins += 1;
                tally.helped_wins += u32::from(helped.hint || helped.undo);
            }
            Some(_) => tally.losses += 1,
            None => tally.draws += 1,
        }
    }
    tallies.retain(|tally| tally.wins + tally.losses + tally.draws > 0);
    tallies
}
