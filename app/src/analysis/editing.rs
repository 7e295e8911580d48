//! What the page can ask to have done on the board.

use serde::{Deserialize, Serialize};
use sower_core::{EditError, GameTree, Mark, NodeId, Side};
use ts_rs::TS;

use crate::storage::collection::Key;

/// The position that a request was made for. If the board shows another, it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Spot {
    pub key: Key,
    pub node: NodeId,
}

/// A way to another position. One that leads nowhere stays where it is.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Step {
    /// So many moves on along the line, or back, as far as there are any.
    Along {
        moves: i32,
    },
    /// To another move that was tried in place of this one, round and round.
    Across {
        moves: i32,
    },
    To {
        node: NodeId,
    },
    /// To the position after so many moves of the main line.
    Main {
        moves: usize,
    },
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Edit {
    Comment {
        text: String,
    },
    Mark {
        mark: Option<Mark>,
    },
    Promote,
    /// The move on show, and all that follows it.
    Delete,
    DeleteFaulty {
        node: NodeId,
        index: usize,
    },
    Tag {
        tag: EditedTag,
        text: String,
    },
    Result {
        result: StatedResult,
    },
    /// These two change how it is shown, which is not enough to have it saved.
    Values {
        shown: bool,
    },
    Near {
        side: Side,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub enum EditedTag {
    South,
    North,
    Event,
    Date,
}

/// A text that can be edited: the comment on the position on show, or a tag.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum TextField {
    Comment,
    #[serde(untagged)]
    Tag(EditedTag),
}

impl TextField {
    pub fn read(self, tree: &GameTree, at: NodeId) -> Option<&str> {
        match self {
            Self::Comment => tree.node(at)?.comment(),
            Self::Tag(tag) => tree.tag(&format!("{tag:?}")),
        }
    }
}

/// Who is said to have won a game whose moves do not end it.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StatedResult {
    None,
    Ember,
    Tide,
    Draw,
}

impl Edit {
    /// Changes `tree` at the node `at`, and returns the node to show next.
    pub fn apply(self, tree: &mut GameTree, at: NodeId) -> Result<NodeId, EditError> {
        match self {
            Self::Comment { text } => tree.set_comment(at, &text)?,
            Self::Mark { mark } => tree.set_mark(at, mark)?,
            Self::Promote => tree.promote(at)?,
            Self::Delete => {
                let parent = tree.node(at).and_then(|node| Some(node.parent()?.id()));
                return tree.delete(at).map(|()| parent.unwrap_or(NodeId::ROOT));
            }
            Self::DeleteFaulty { node, index } => tree.delete_faulty_variation(node, index)?,
            Self::Tag { tag, text } => tree.set_tag(&format!("{tag:?}"), &text),
            Self::Result { result } => {
                let result = match result {
                    StatedResult::None => "*",
                    StatedResult::Ember => "1-0",
                    StatedResult::Tide => "0-1",
                    StatedResult::Draw => "1/2-1/2",
                };
                tree.set_tag("Result", result);
                // It gave the reason for the result before.
                tree.set_tag("Termination", "");
            }
            Self::Values { .. } | Self::Near { .. } => {}
        }
        Ok(at)
    }
}
