//! Starts that favour neither player.

use crate::games::Rules;
use crate::rules::Position;

/// A start with the usual number of seeds, empty stores, no empty pit and Ember to move, from
/// which the game is level and Ember cannot win in the first turn.
///
/// ```
/// use sower_core::{FairStart, Game, Rules, Variant};
///
/// let rules = Rules::standard(Variant::Kalah);
/// let start = FairStart::all(rules, 4)[0];
/// assert!(start.is_proven());
/// assert_eq!(Game::from_position(rules, *start.position())?.position().seeds_on_board(), 48);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FairStart {
    position: Position,
    proven: bool,
}

impl FairStart {
    /// The starts of a game with an average of `seeds` a pit. There are none if that is outside
    /// [`Variant::seed_range`](crate::Variant::seed_range). Later versions may deal others, so
    /// keep a start's position and not its place in the list.
    #[must_use]
    pub fn all(rules: Rules, seeds: u8) -> Vec<Self> {
        let set = format!("{} {seeds} ", rules.name());
        let read = |line: &str| {
            let (kind, position) = line.strip_prefix(&set)?.split_once(' ')?;
            Some(Self { position: position.parse().ok()?, proven: kind == "proven" })
        };
        rules.variant().data().starts.lines().filter_map(read).collect()
    }

    /// The position, for [`Game::from_position`](crate::Game::from_position).
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Whether best play is proven to end in a draw. Otherwise a deep search finds it about level.
    #[must_use]
    pub const fn is_proven(&self) -> bool {
        self.proven
    }
}
