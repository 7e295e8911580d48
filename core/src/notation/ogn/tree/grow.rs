//! Playing a file's variations into a tree.

use super::{FaultyVariation, Game, GameTree, Mark, NodeId, Pit, Tags};
use crate::notation::ogn::count::Count;
use crate::notation::ogn::error::excerpt;
use crate::notation::ogn::text::one_line;
use crate::notation::ogn::tokens::{Piece, pieces};
use crate::notation::ogn::words::{self, Part};
use crate::notation::ogn::{FileError, FileFault};
use crate::rules::MoveError;

/// What a file adds to a move of the main line.
pub(in crate::notation) enum Annotation {
    Mark(Mark),
    Comment(String),
    /// In its brackets.
    Variation(String),
}

/// Each annotation comes with the number of moves played before it, in order.
pub(in crate::notation) fn grow(
    game: Game,
    tags: Tags,
    annotations: Vec<(usize, Annotation)>,
) -> GameTree {
    let mut grower = Grower::new(GameTree { tags, ..game.into() });
    for (played, annotation) in annotations {
        let id = NodeId::new(played);
        match annotation {
            Annotation::Mark(mark) => grower.tree.slot_mut(id).mark = Some(mark),
            Annotation::Comment(comment) => grower.tree.add_comment(id, &comment),
            Annotation::Variation(text) => {
                let behind = &grower.tree.game.moves()[grower.game.moves().len()..played];
                behind.iter().for_each(|&pit| replay(&mut grower.game, pit));
                grower.read(id, &text);
            }
        }
    }
    grower.finish()
}

impl GameTree {
    fn add_comment(&mut self, id: NodeId, comment: &str) {
        if !comment.trim().is_empty() {
            self.notes.entry(id).or_default().comment.read(comment);
        }
    }
}

/// Until it has finished, nodes do not know their new children. So a faulty variation is undone by
/// cutting the list.
pub(super) struct Grower {
    pub(super) tree: GameTree,
    /// It follows the text, by undoing and replaying single moves.
    pub(super) game: Game,
    /// The variations whose brackets are open, outermost first.
    open: Vec<Variation>,
    /// Each move that a variation starts by repeating, and its repetition.
    repeated: Vec<(NodeId, NodeId)>,
}

struct Variation {
    /// Where its bracket opens in the text.
    start: usize,
    /// The move it is written after, and stands in for.
    after: NodeId,
    /// How many moves lead to where it branches.
    fork: usize,
    /// The id that its first move gets.
    first: NodeId,
    last: Option<NodeId>,
    /// What it says before its first move.
    preface: Vec<String>,
    count: Count,
    error: Option<FileError>,
}

impl Grower {
    pub(super) fn new(tree: GameTree) -> Self {
        Self { game: tree.start(), tree, open: Vec::new(), repeated: Vec::new() }
    }

    /// A variation that repeats the last move of a line only says how that line might have gone on.
    pub(super) fn finish(self) -> GameTree {
        let mut tree = self.tree;
        tree.link();
        for (last, again) in self.repeated {
            let node = tree.at(again);
            let is_bare = node.mark().is_none() && node.notes().is_none() && node.next().is_some();
            if is_bare && tree.at(last).next().is_none() && !tree.slot(last).deleted {
                for child in node.children().map(|child| child.id()).collect::<Vec<_>>() {
                    let slot = tree.slot_mut(child);
                    (slot.parent, slot.starts_variation) = (Some(last), true);
                }
                tree.slot_mut(again).deleted = true;
            }
        }
        tree.link();
        tree
    }

    /// Reads the variations in `text`, with the game standing at `after`.
    pub(super) fn read(&mut self, after: NodeId, text: &str) {
        // The brackets open inside a variation that has failed.
        let mut skipped = 0;
        for (piece, at) in pieces(text) {
            let Some(inner) = self.open.last_mut() else {
                self.open(after, at);
                continue;
            };
            match (piece, inner.last) {
                (Piece::Close, _) if skipped > 0 => skipped -= 1,
                (Piece::Close, _) => self.close(&text[..=at]),
                _ if inner.error.is_some() => skipped += usize::from(piece == Piece::Open),
                (Piece::Open, Some(last)) => self.open(last, at),
                (Piece::Open, None) => {
                    inner.error = Some(not_a_move("("));
                    skipped = 1;
                }
                (Piece::Word("*"), _) => {}
                (Piece::Word(word), _) if !words::is_result(word) => self.word(word),
                (Piece::Comment(said) | Piece::Word(said), Some(last)) => {
                    self.tree.add_comment(last, said);
                }
                (Piece::Word(word), None) => inner.error = Some(not_a_move(word)),
                (Piece::Comment(said), None) => inner.preface.push(said.to_owned()),
            }
        }
    }

    fn open(&mut self, after: NodeId, start: usize) {
        self.game.undo();
        let (fork, first) = (self.game.moves().len(), NodeId::new(self.tree.slots.len()));
        let (last, preface, count, error) = Default::default();
        self.open.push(Variation { start, after, fork, first, last, preface, count, error });
    }

    /// `text` ends with the closing bracket.
    fn close(&mut self, text: &str) {
        let Some(variation) = self.open.pop() else { return };
        while self.game.moves().len() > variation.fork {
            self.game.undo();
        }
        if let Some(pit) = self.tree.slot(variation.after).pit {
            replay(&mut self.game, pit);
        }
        let Some(error) = variation.error else {
            return variation
                .preface
                .iter()
                .for_each(|it| self.tree.add_comment(variation.after, it));
        };
        self.tree.slots.truncate(variation.first.index());
        self.tree.notes.split_off(&variation.first);
        while self.repeated.pop_if(|(_, again)| *again >= variation.first).is_some() {}
        let faulty = FaultyVariation { text: one_line(&text[variation.start..]), error };
        self.tree.notes.entry(variation.after).or_default().faulty.push(faulty);
    }

    fn word(&mut self, word: &str) {
        let Some(mut variation) = self.open.pop() else { return };
        let read = words::parts(word).ok_or_else(|| not_a_move(word)).and_then(|mut parts| {
            parts.try_for_each(|part| {
                match (part, variation.last) {
                    (Part::Move(pit), _) => self.play(&mut variation, pit)?,
                    (Part::Number { number, second }, _) => variation.count.number(number, second),
                    (Part::Mark(mark), Some(last)) => self.tree.slot_mut(last).mark = Some(mark),
                    (Part::Digits(_), _) => return Err(not_a_move(word)),
                    (Part::Mark(_) | Part::Filler, _) => {}
                }
                Ok(())
            })
        });
        variation.error = read.err();
        self.open.push(variation);
    }

    fn play(&mut self, variation: &mut Variation, pit: Pit) -> Result<(), FileError> {
        let parent = match variation.last {
            Some(last) => last,
            None => self.branch(variation, pit),
        };
        variation.count.step(self.game.position().turn());
        let number = self.game.moves().len() + 1;
        let id = self.sow(variation, parent, pit).map_err(|reason| {
            FileError::from(FileFault::IllegalMove { number, pit, reason })
                .written(variation.count.name(pit))
        })?;
        variation.preface.drain(..).for_each(|said| self.tree.add_comment(id, &said));
        variation.last = Some(id);
        Ok(())
    }

    /// The node that a variation which starts with `pit` grows from.
    fn branch(&mut self, variation: &Variation, pit: Pit) -> NodeId {
        let after = *self.tree.slot(variation.after);
        let Some((parent, replaced)) = after.parent.zip(after.pit) else { return NodeId::ROOT };
        if self.game.check(pit) != Err(MoveError::OpponentsPit) {
            return parent;
        }
        // It says how play might go on. Repeating the move keeps it from lengthening the line.
        self.sow(variation, parent, replaced).expect("it was played here before")
    }

    fn sow(
        &mut self,
        variation: &Variation,
        parent: NodeId,
        pit: Pit,
    ) -> Result<NodeId, MoveError> {
        let before = *self.game.position();
        self.game.play(pit)?;
        let id = self.tree.push(parent, pit, [&before, self.game.position()]);
        if id == variation.first {
            self.tree.slot_mut(id).starts_variation = true;
            if self.tree.slot(variation.after).pit == Some(pit) {
                self.repeated.push((variation.after, id));
            }
        }
        Ok(id)
    }
}

fn replay(game: &mut Game, pit: Pit) {
    game.play(pit).expect("it was played here before");
}

fn not_a_move(text: &str) -> FileError {
    FileFault::NotAMove { text: excerpt(text) }.into()
}
