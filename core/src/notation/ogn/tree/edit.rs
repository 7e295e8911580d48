//! Changing a tree.

use thiserror::Error;

use super::{Game, GameTree, Mark, Node, NodeId, Pit, Slot};
use crate::notation::ogn::GameFile;
use crate::notation::ogn::tokens::{Piece, pieces};
use crate::rules::MoveError;

/// Why a [`GameTree`] was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum EditError {
    /// The id names no node, or names the root where a move is needed.
    #[error("there is no such move")]
    NoSuchMove,
    /// The pit may not be sown there.
    #[error(transparent)]
    Illegal(#[from] MoveError),
    /// The game could not be read again: see [`GameFile::MAX_DEPTH`].
    #[error("variations would be nested over {} deep", GameFile::MAX_DEPTH)]
    TooDeep,
}

impl GameTree {
    /// Sows `pit` after the node `at`, and returns the node it leads to. A move that is there
    /// already is followed. A new one goes on with a line that ends here, or else starts a
    /// variation.
    ///
    /// # Errors
    ///
    /// If there is no such node, the move is illegal, or it would be nested too deep.
    pub fn play(&mut self, at: NodeId, pit: Pit) -> Result<NodeId, EditError> {
        let node = self.find(at)?;
        if let Some(known) = node.children().find(|child| child.pit() == Some(pit)) {
            return Ok(known.id);
        }
        let mut children = self.child_ids(at);
        if !children.is_empty() && node.depth() >= GameFile::MAX_DEPTH {
            return Err(EditError::TooDeep);
        }
        let id = self.sow(&mut node.game(), at, pit)?;
        children.push(id);
        self.set_children(at, &children);
        Ok(id)
    }

    /// Swaps the variation that holds `id` with the line it branches from, so that its
    /// [depth](Node::depth) is one less. On the main line it does nothing.
    ///
    /// # Errors
    ///
    /// If there is no such node, or the other line would be nested too deep.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError> {
        let first = self.find(id)?.way_back().find(|node| node.starts_variation());
        let Some((first, fork)) = first.and_then(|node| Some((node.id, node.parent()?.id))) else {
            return Ok(());
        };
        let before = self.child_ids(fork);
        let mut after = before.clone();
        after.sort_by_key(|&child| child != first);
        self.set_children(fork, &after);
        if self.deepest() > GameFile::MAX_DEPTH {
            self.set_children(fork, &before);
            return Err(EditError::TooDeep);
        }
        Ok(())
    }

    /// Deletes a move and all that follows it. Its first variation, if it has one, takes its place.
    ///
    /// # Errors
    ///
    /// If there is no such move.
    pub fn delete(&mut self, id: NodeId) -> Result<(), EditError> {
        let parent = self.find(id)?.parent().ok_or(EditError::NoSuchMove)?.id;
        let mut children = self.child_ids(parent);
        children.retain(|&child| child != id);
        self.set_children(parent, &children);
        let mut doomed = vec![id];
        while let Some(id) = doomed.pop() {
            doomed.extend(self.child_ids(id));
            self.slot_mut(id).deleted = true;
            self.notes.remove(&id);
        }
        Ok(())
    }

    /// Deletes the one at `index` of a node's [faulty variations](Node::faulty_variations).
    ///
    /// # Errors
    ///
    /// If there is no such node or variation.
    pub fn delete_faulty_variation(&mut self, id: NodeId, index: usize) -> Result<(), EditError> {
        let notes = self.notes.get_mut(&id).filter(|notes| index < notes.faulty.len());
        notes.ok_or(EditError::NoSuchMove)?.faulty.remove(index);
        Ok(())
    }

    /// Replaces a node's comment, or removes it if `comment` is empty. It is put on one line, and
    /// its braces become the full-width `｛` and `｝`.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn set_comment(&mut self, id: NodeId, comment: &str) -> Result<(), EditError> {
        self.find(id)?;
        let notes = self.notes.entry(id).or_default();
        let commands = std::mem::take(&mut notes.commands);
        notes.comment.clear();
        notes.add_comment(&comment.replace('{', "｛"));
        if notes.commands.is_empty() {
            notes.commands = commands;
        }
        Ok(())
    }

    /// Marks a move, or removes its mark.
    ///
    /// # Errors
    ///
    /// If there is no such move.
    pub fn set_mark(&mut self, id: NodeId, mark: Option<Mark>) -> Result<(), EditError> {
        self.find(id)?.pit().ok_or(EditError::NoSuchMove)?;
        self.slot_mut(id).mark = mark;
        Ok(())
    }

    /// As [`Record::set_tag`](crate::Record::set_tag). The players are `South` and `North`. A
    /// `Result` of `1-0`, `0-1` or `1/2-1/2` counts while the main line does not end the game.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        self.head.set_tag(name, value);
        // A record takes the tag `Comment` for its opening comment.
        if let Some(comment) = self.head.comments.remove(&0) {
            self.notes.entry(NodeId::ROOT).or_default().add_comment(&comment);
        }
    }

    /// Plays `pit` in `game`, which stands at `parent`, and makes its node. The parent does not
    /// know of it yet.
    pub(super) fn sow(
        &mut self,
        game: &mut Game,
        parent: NodeId,
        pit: Pit,
    ) -> Result<NodeId, MoveError> {
        let (mover, before) = (pit.side(), game.position().stores());
        game.play(pit)?;
        let last = self.slot(parent);
        let new_number = mover == game.start().turn() && last.pit.map(Pit::side) != Some(mover);
        self.slots.push(Slot {
            pit: Some(pit),
            parent: Some(parent),
            number: last.number + u32::from(new_number),
            gain: game.position().stores()[mover] - before[mover],
            ..Slot::default()
        });
        Ok(NodeId::new(self.slots.len() - 1))
    }

    fn find(&self, id: NodeId) -> Result<Node<'_>, EditError> {
        self.node(id).ok_or(EditError::NoSuchMove)
    }

    fn child_ids(&self, id: NodeId) -> Vec<NodeId> {
        self.at(id).children().map(Node::id).collect()
    }

    fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.slot_mut(parent).first_child = children.first().copied();
        for (index, &child) in children.iter().enumerate() {
            self.slot_mut(child).next_sibling = children.get(index + 1).copied();
        }
    }

    /// How deep the brackets of the written game go.
    fn deepest(&self) -> usize {
        let mut deepest = 0;
        let mut waiting = vec![(self.root(), 0)];
        while let Some((node, depth)) = waiting.pop() {
            let faulty = node.faulty_variations().iter().map(|faulty| nesting(&faulty.text));
            deepest = deepest.max(depth + faulty.max().unwrap_or(0));
            let deeper = |child: Node| depth + usize::from(child.starts_variation());
            waiting.extend(node.children().map(|child| (child, deeper(child))));
        }
        deepest
    }
}

fn nesting(variation: &str) -> usize {
    let mut depth = 0;
    let depths = pieces(variation).map(|(piece, _)| {
        depth += usize::from(piece == Piece::Open);
        depth -= usize::from(piece == Piece::Close);
        depth
    });
    depths.max().unwrap_or(0)
}
