//! The files built into the program. `docs/engine.md` has the commands that make them.

use crate::rules::{Rules, Variant};

pub const BOOK: &[u8] = include_bytes!("data/kalah.book");

pub fn network(rules: Rules) -> &'static [u8] {
    match (rules.variant(), rules.house_rule().is_some()) {
        (Variant::Kalah, false) => include_bytes!("data/kalah.network"),
        (Variant::Kalah, true) => include_bytes!("data/kalah-empty-capture.network"),
        (Variant::Storehouse, false) => include_bytes!("data/storehouse.network"),
        (Variant::Storehouse, true) => include_bytes!("data/storehouse-no-empty-capture.network"),
        (Variant::Ayo, false) => include_bytes!("data/ayo.network"),
        (Variant::Ayo, true) => include_bytes!("data/ayo-take-landing-seed.network"),
        (Variant::Oware, _) => include_bytes!("data/oware.network"),
        (Variant::Avalanche, _) => include_bytes!("data/avalanche.network"),
    }
}

/// What the files of a rule set are called, built in or cached.
pub fn name(rules: Rules) -> String {
    let variant = rules.variant().id();
    rules.house_rule().map_or(variant.to_owned(), |rule| format!("{variant}-{}", rule.id()))
}
