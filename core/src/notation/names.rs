//! Games and house rules by their ids.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::games::Variant;
use crate::rules::HouseRule;

/// A name that is not the id of a game, or of a house rule.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{found:?} is not one of {known}")]
pub struct NameError {
    found: String,
    known: String,
}

fn find<T: Copy>(name: &str, all: &[T], id: fn(T) -> &'static str) -> Result<T, NameError> {
    all.iter().copied().find(|&item| id(item).eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let known: Vec<&str> = all.iter().copied().map(id).collect();
        NameError { found: name.to_owned(), known: known.join(", ") }
    })
}

impl FromStr for Variant {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        find(name, Self::ALL, Self::id)
    }
}

impl FromStr for HouseRule {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Self, NameError> {
        find(name, Self::ALL, Self::id)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
