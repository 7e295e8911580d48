//! The five games and their house rules.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use thiserror::Error;

/// One of the five games. It parses from and displays as its [id](Variant::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// The game most people mean by "Mancala".
    Kalah,
    /// Kalah in which the player whose row empties takes the rest.
    Storehouse,
    /// Ayoayo, the Yoruba relay game.
    Ayo,
    /// Oware under the Abapa tournament rules.
    Oware,
    /// Kalah's sowing with relays and no captures.
    Avalanche,
}

impl Variant {
    /// Every game.
    pub const ALL: &'static [Self] =
        &[Self::Kalah, Self::Storehouse, Self::Ayo, Self::Oware, Self::Avalanche];

    /// The name used on the command line, such as `kalah`.
    #[must_use]
    pub const fn id(self) -> &'static str {
        match self {
            Self::Kalah => "kalah",
            Self::Storehouse => "storehouse",
            Self::Ayo => "ayo",
            Self::Oware => "oware",
            Self::Avalanche => "avalanche",
        }
    }

    /// How many seeds a pit the game may start with.
    #[must_use]
    pub const fn seed_range(self) -> RangeInclusive<u8> {
        match self {
            Self::Kalah | Self::Avalanche => 3..=6,
            Self::Storehouse => 4..=7,
            Self::Ayo | Self::Oware => 4..=4,
        }
    }

    /// How many seeds a pit the game usually starts with.
    #[must_use]
    pub const fn default_seeds(self) -> u8 {
        match self {
            Self::Avalanche => 3,
            Self::Kalah | Self::Ayo | Self::Oware => 4,
            Self::Storehouse => 5,
        }
    }

    /// The house rule that the game may be played with.
    #[must_use]
    pub const fn house_rule(self) -> Option<HouseRule> {
        match self {
            Self::Kalah => Some(HouseRule::EmptyCapture),
            Self::Storehouse => Some(HouseRule::NoEmptyCapture),
            Self::Ayo => Some(HouseRule::TakeLandingSeed),
            Self::Oware | Self::Avalanche => None,
        }
    }

    /// Whether a position that stands for the second time ends the game.
    #[must_use]
    pub const fn ends_on_repetition(self) -> bool {
        matches!(self, Self::Ayo | Self::Oware)
    }
}

/// A change to one game's captures. It parses from and displays as its [id](HouseRule::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HouseRule {
    /// Kalah: a last seed in an empty pit of your own is stored even with nothing opposite.
    EmptyCapture,
    /// Storehouse: such a seed is stored only when there are seeds opposite.
    NoEmptyCapture,
    /// Ayo: the last seed goes to the store with the seeds it captures.
    TakeLandingSeed,
}

impl HouseRule {
    /// Every house rule.
    pub const ALL: &'static [Self] =
        &[Self::EmptyCapture, Self::NoEmptyCapture, Self::TakeLandingSeed];

    /// The name used on the command line and in game files, such as `empty-capture`.
    #[must_use]
    pub const fn id(self) -> &'static str {
        match self {
            Self::EmptyCapture => "empty-capture",
            Self::NoEmptyCapture => "no-empty-capture",
            Self::TakeLandingSeed => "take-landing-seed",
        }
    }
}

/// A game, with or without its house rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    variant: Variant,
    house_rule: Option<HouseRule>,
}

/// A house rule that belongs to another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{house_rule} is not a house rule of {variant}")]
#[non_exhaustive]
pub struct RulesError {
    /// The game asked for.
    pub variant: Variant,
    /// The rule asked for.
    pub house_rule: HouseRule,
}

impl Rules {
    /// The game without a house rule.
    #[must_use]
    pub const fn standard(variant: Variant) -> Self {
        Self { variant, house_rule: None }
    }

    /// The game with `house_rule`, if one is given.
    ///
    /// # Errors
    ///
    /// If the house rule belongs to another game.
    pub fn new(variant: Variant, house_rule: Option<HouseRule>) -> Result<Self, RulesError> {
        match house_rule {
            Some(rule) if house_rule != variant.house_rule() => {
                Err(RulesError { variant, house_rule: rule })
            }
            _ => Ok(Self { variant, house_rule }),
        }
    }

    /// Every rule set: each game, then the same game with its house rule.
    pub fn all() -> impl Iterator<Item = Self> {
        Variant::ALL.iter().flat_map(|&variant| {
            let with_rule =
                variant.house_rule().map(|rule| Self { variant, house_rule: Some(rule) });
            std::iter::once(Self::standard(variant)).chain(with_rule)
        })
    }

    /// The game.
    #[must_use]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The house rule in force.
    #[must_use]
    pub const fn house_rule(self) -> Option<HouseRule> {
        self.house_rule
    }

    /// Whether a last seed in an empty pit of the mover's is stored with nothing opposite.
    pub(crate) const fn captures_empty(self) -> bool {
        matches!(
            (self.variant, self.house_rule),
            (Variant::Kalah, Some(HouseRule::EmptyCapture)) | (Variant::Storehouse, None)
        )
    }
}
