//! A game as it was read from a file.

use std::fmt;
use std::ops::Deref;

use super::{GameTree, Notice};
use crate::game::Game;

/// A game of a file: its [`GameTree`], to which it dereferences, and what reading it gave cause to
/// mention. It displays as an OGN file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) tree: GameTree,
    pub(super) notices: Vec<Notice>,
}

impl Record {
    /// A game with nothing said about it yet.
    #[must_use]
    pub fn new(game: Game) -> Self {
        GameTree::from(game).record()
    }

    /// As [`GameTree::set_tag`].
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.tree.set_tag(name, value);
    }

    /// What the reader guessed, left out or found to disagree.
    #[must_use]
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }
}

impl GameTree {
    /// A copy, as a record without notices.
    #[must_use]
    pub fn record(&self) -> Record {
        Record { tree: self.clone(), notices: Vec::new() }
    }
}

impl Deref for Record {
    type Target = GameTree;

    fn deref(&self) -> &GameTree {
        &self.tree
    }
}

impl From<Record> for GameTree {
    fn from(record: Record) -> Self {
        record.tree
    }
}

impl From<&Record> for GameTree {
    fn from(record: &Record) -> Self {
        record.tree.clone()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tree.fmt(f)
    }
}
