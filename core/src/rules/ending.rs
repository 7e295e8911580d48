//! When a game ends, and who gets the seeds that are left.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::sowing::Sowing;
use super::{Event, Position, Rules, Side, Variant};

/// More than half of Oware's 48 seeds.
const OWARE_MAJORITY: u8 = 25;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum EndReason {
    /// Kalah, Storehouse and Avalanche: a row is empty.
    RowEmpty,
    /// Ayo and Oware: the player to move has no legal move.
    NoMove,
    /// Oware: a store holds more than half the seeds.
    Majority,
    /// Ayo and Oware: a position stands for the second time.
    Repetition,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Outcome {
    /// The player with the larger store, or `None` for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub reason: EndReason,
}

impl Rules {
    /// Ends the game if its position meets an ending rule. `repeated` says that it has stood before.
    pub(super) fn end_if_over(self, sowing: &mut Sowing, repeated: bool) -> Option<Outcome> {
        let reason = self.end_reason(&sowing.position, repeated)?;
        for row in Side::ALL {
            if let Some(side) = self.sweeper(row, reason) {
                sowing.sweep(row, side);
            }
        }
        let winner = match sowing.position.lead(Side::Ember).cmp(&0) {
            Ordering::Greater => Some(Side::Ember),
            Ordering::Less => Some(Side::Tide),
            Ordering::Equal => None,
        };
        let outcome = Outcome { winner, reason };
        sowing.events.push(Event::End { outcome });
        Some(outcome)
    }

    fn end_reason(self, position: &Position, repeated: bool) -> Option<EndReason> {
        let either = |test: &dyn Fn(Side) -> bool| Side::ALL.into_iter().any(test);
        match self.variant() {
            Variant::Kalah | Variant::Storehouse | Variant::Avalanche => {
                either(&|side| position.row_seeds(side) == 0).then_some(EndReason::RowEmpty)
            }
            Variant::Oware if either(&|side| position.stores()[side] >= OWARE_MAJORITY) => {
                Some(EndReason::Majority)
            }
            Variant::Ayo | Variant::Oware if self.legal_moves(position).next().is_none() => {
                Some(EndReason::NoMove)
            }
            Variant::Ayo | Variant::Oware => repeated.then_some(EndReason::Repetition),
        }
    }

    /// Who stores the seeds left in `row`, if anybody.
    const fn sweeper(self, row: Side, reason: EndReason) -> Option<Side> {
        match (self.variant(), reason) {
            (Variant::Oware, EndReason::Majority) | (Variant::Ayo, EndReason::Repetition) => None,
            (Variant::Storehouse, _) => Some(row.opponent()),
            _ => Some(row),
        }
    }
}
