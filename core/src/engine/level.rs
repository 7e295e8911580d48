//! The computer levels.

use std::cmp::Ordering;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::attention::Attention;
use crate::games::Variant;

/// How well the computer plays. Levels compare by strength, which is the order of [`Level::ALL`]
/// and not that of their discriminants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Picks any legal move.
    Pebble,
    /// Looks at its own turn and the reply, and counts the stores.
    #[default]
    River,
    /// Searches deeply and plays the endgame perfectly.
    Mountain,
    /// Now and then notices what a short move would gain.
    Sprout,
    /// Often sees what a move would gain, and seldom the reply.
    Reed,
    /// Takes a large capture, and sees some replies.
    Brook,
    /// The first level above River, which follows short moves further than long ones.
    Forest,
    /// Looks further than Forest, and weighs the seeds on the board as well as the stores.
    Hill,
    /// Looks further still, but has no book and proves no endgame.
    Ridge,
}

/// How a level chooses.
#[derive(Clone, Copy, Debug)]
pub enum Style {
    AnyMove,
    TurnAndReply,
    /// See [`foresight`](super::foresight).
    Foresight {
        attention: Attention,
        takes_large_captures: bool,
    },
    FullSearch,
}

/// Each game has its own `attention` for these, in [`ATTENTION`].
const CARELESS: Style =
    Style::Foresight { attention: Attention::NONE, takes_large_captures: false };
const CAREFUL: Style = Style::Foresight { attention: Attention::NONE, takes_large_captures: true };

/// Every level, weakest first, with its id and style.
pub const LADDER: &[(Level, &str, Style)] = &[
    (Level::Pebble, "pebble", Style::AnyMove),
    (Level::Sprout, "sprout", CARELESS),
    (Level::Reed, "reed", CARELESS),
    (Level::Brook, "brook", CAREFUL),
    (Level::River, "river", Style::TurnAndReply),
    (Level::Forest, "forest", CAREFUL),
    (Level::Hill, "hill", CAREFUL),
    (Level::Ridge, "ridge", CAREFUL),
    (Level::Mountain, "mountain", Style::FullSearch),
];

impl Level {
    /// Every level, easiest first.
    pub const ALL: &'static [Self] = &{
        let (mut all, mut rung) = ([Self::Pebble; LADDER.len()], 0);
        while rung < all.len() {
            all[rung] = LADDER[rung].0;
            rung += 1;
        }
        all
    };

    /// The level's name on the command line and in files.
    #[must_use]
    pub const fn id(self) -> &'static str {
        LADDER[self.rung()].1
    }

    /// The level's strength in a game on the Elo scale, as measured against its neighbours at the
    /// game's default seeds. River is 1500, and each level is rated above the one before it.
    /// Later versions may measure it again.
    #[must_use]
    pub fn rating(self, variant: Variant) -> u16 {
        self.value_in(variant.data().ratings)
            .expect("the built-in ratings cover every game and level")
    }

    /// With up to this many seeds on the board, Mountain's move is always proven best, house
    /// rules included. Oware has no such promise.
    #[must_use]
    pub fn proven_seeds(variant: Variant) -> Option<u8> {
        variant.data().proven_seeds
    }

    pub(super) fn style(self, variant: Variant) -> Style {
        let mut style = LADDER[self.rung()].2;
        if let Style::Foresight { attention, .. } = &mut style {
            *attention =
                self.value_in(variant.data().levels).expect("every game's levels are tuned");
        }
        style
    }

    pub(super) fn value_in<T: FromStr>(self, file: &str) -> Option<T> {
        file.lines().find_map(|it| it.strip_prefix(self.id())?.strip_prefix('='))?.parse().ok()
    }

    const fn rung(self) -> usize {
        let mut rung = 0;
        while LADDER[rung].0 as u8 != self as u8 {
            rung += 1;
        }
        rung
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rung().cmp(&other.rung())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
