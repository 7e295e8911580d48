//! A game as a tree of moves, to be played through and edited.
//!
//! The nodes lie in one list and point at each other by index, so that nothing recurses, not even
//! dropping a tree.

mod edit;
mod grow;
mod node;
mod notes;
mod write;

use std::collections::BTreeMap;

pub use edit::EditError;
pub use node::{Node, NodeId};
pub use notes::FaultyVariation;

use super::{Mark, Record};
use crate::game::Game;
use crate::rules::Pit;
use notes::Notes;

/// A game with playable variations, made from a [`Record`] or a [`Game`]. It displays as an OGN
/// file.
///
/// Each node is the position after a move. Its first child goes on with its line, and the others
/// start variations.
///
/// ```
/// use sower_core::{GameFile, GameTree, Mark, NodeId};
///
/// let record = GameFile::from_bytes(b"[Variant \"Oware\"] 1. E d 2. F")?.first()?;
/// let mut tree = GameTree::from(&record);
///
/// let first = tree.play(NodeId::ROOT, 'E'.try_into()?)?; // It is there already.
/// let other = tree.play(first, 'c'.try_into()?)?;
/// tree.set_mark(other, Some(Mark::Good))?;
/// tree.set_comment(other, "Safer.")?;
/// assert!(tree.to_string().ends_with("1. E d (1... c! { Safer. }) 2. F\n"));
///
/// tree.promote(other)?;
/// tree.set_tag("Result", "0-1");
/// assert!(tree.to_string().ends_with("1. E c! { Safer. } (1... d 2. F) 0-1\n"));
/// assert_eq!(tree.record().game(), &tree.node(other).unwrap().game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    /// The tags, and the game before its first move.
    head: Record,
    /// By id. A parent stands before its children, and a deleted node keeps its place.
    slots: Vec<Slot>,
    notes: BTreeMap<NodeId, Notes>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    /// These two are `None` at the root.
    pit: Option<Pit>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    number: u32,
    /// What the move put in the mover's store.
    gain: u8,
    mark: Option<Mark>,
    deleted: bool,
}

impl GameTree {
    /// The position before the first move.
    #[must_use]
    pub const fn root(&self) -> Node<'_> {
        self.at(NodeId::ROOT)
    }

    /// The node with this id, unless it was deleted or never made.
    #[must_use]
    pub fn node(&self, id: NodeId) -> Option<Node<'_>> {
        self.slots.get(id.index()).filter(|slot| !slot.deleted).map(|_| self.at(id))
    }

    /// As [`Record::tag`].
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.head.tag(name)
    }

    const fn at(&self, id: NodeId) -> Node<'_> {
        Node { tree: self, id }
    }

    fn slot(&self, id: NodeId) -> &Slot {
        &self.slots[id.index()]
    }

    fn slot_mut(&mut self, id: NodeId) -> &mut Slot {
        &mut self.slots[id.index()]
    }
}

impl From<Game> for GameTree {
    fn from(game: Game) -> Self {
        Self::from(&Record::new(game))
    }
}
