//! The tags that say which game is played, and from where.

use super::error::excerpt;
use super::{FileCause, FileError, FileFault, playstrategy};
use crate::game::Game;
use crate::games::{Rules, Variant};
use crate::rules::Position;

/// A tag's value and its line.
type Tag<'a> = Option<(&'a str, usize)>;

#[derive(Default)]
pub(super) struct Setup<'a> {
    variant: Tag<'a>,
    rule: Tag<'a>,
    seeds: Tag<'a>,
    position: Tag<'a>,
}

impl<'a> Setup<'a> {
    pub(super) fn note(&mut self, name: &str, value: &'a str, line: usize) {
        let tag = match name.to_ascii_lowercase().as_str() {
            "variant" => &mut self.variant,
            "rule" => &mut self.rule,
            "seeds" => &mut self.seeds,
            "fen" => &mut self.position,
            _ => return,
        };
        *tag = Some((value.trim(), line)).filter(|(value, _)| !["", "?", "-"].contains(value));
    }

    /// The game that a tag names.
    pub(super) fn variant(&self) -> Result<Option<Variant>, FileError> {
        let Some((name, line)) = self.variant else { return Ok(None) };
        named(name)
            .map(Some)
            .ok_or_else(|| FileFault::UnknownVariant { name: excerpt(name) }.at(line))
    }

    /// The game before its first move.
    pub(super) fn game(&self, variant: Variant) -> Result<Game, FileError> {
        let rules = self.rule.map_or(Ok(Rules::standard(variant)), |(name, line)| {
            let rules = name.parse().ok().and_then(|rule| Rules::new(variant, Some(rule)).ok());
            rules.ok_or_else(|| FileFault::UnknownRule { name: excerpt(name) }.at(line))
        })?;
        if let Some((text, line)) = self.position {
            return from_position(rules, text, line);
        }
        let usual = variant.default_seeds().to_string();
        let (text, line) = self.seeds.unwrap_or((&usual, 1));
        let game = text.parse().ok().and_then(|seeds| Game::new(rules, seeds).ok());
        game.ok_or_else(|| FileFault::BadSeeds { text: excerpt(text) }.at(line))
    }
}

fn from_position(rules: Rules, text: &str, line: usize) -> Result<Game, FileError> {
    let bad = |reason, cause| FileFault::BadPosition { reason }.at(line).because(cause);
    let position = playstrategy::position(text).map_or_else(|| text.parse::<Position>(), Ok);
    let position = position.map_err(|error| bad(error.to_string(), FileCause::Position(error)))?;
    Game::from_position(rules, position)
        .map_err(|error| bad(error.to_string(), FileCause::Setup(error)))
}

fn named(name: &str) -> Option<Variant> {
    let letters: String = name.chars().filter(|char| char.is_alphanumeric()).collect();
    let letters = letters.to_lowercase();
    Variant::ALL.iter().copied().find(|variant| {
        variant.id() == letters || variant.definition().file_aliases.contains(&letters.as_str())
    })
}
