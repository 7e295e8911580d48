//! Playing a record's variations into a tree.

use super::{FaultyVariation, Game, GameTree, NodeId, Pit, Record, Slot};
use crate::notation::ogn::count::Count;
use crate::notation::ogn::error::excerpt;
use crate::notation::ogn::tokens::{Piece, pieces};
use crate::notation::ogn::words::{self, Part};
use crate::notation::ogn::{FileError, FileFault};
use crate::rules::MoveError;

impl From<&Record> for GameTree {
    fn from(record: &Record) -> Self {
        let mut game = record.game.rewound_to(0);
        let head = Record { tags: record.tags.clone(), ..Record::new(game.clone()) };
        let mut tree = Self { head, slots: vec![Slot::default()], notes: Default::default() };
        // The main line comes first, so a move's id is the number of moves up to it.
        for (played, &pit) in record.game.moves().iter().enumerate() {
            let id = tree.sow(&mut game, NodeId::new(played), pit).expect("a game is legal");
            tree.slot_mut(id).mark = record.marks.get(&id.index()).copied();
        }
        for (&played, comment) in &record.comments {
            tree.add_comment(NodeId::new(played), comment);
        }
        let mut grower = Grower { game: tree.head.game.clone(), tree, open: Vec::new() };
        for (&played, text) in &record.variations {
            let behind = &record.game.moves()[grower.game.moves().len()..played];
            behind.iter().for_each(|&pit| replay(&mut grower.game, pit));
            grower.read(NodeId::new(played), text);
        }
        grower.tree.link()
    }
}

impl GameTree {
    fn add_comment(&mut self, id: NodeId, comment: &str) {
        if !comment.trim().is_empty() {
            self.notes.entry(id).or_default().add_comment(comment);
        }
    }

    /// Tells each node its children. Until then, a faulty variation is undone by cutting the list.
    fn link(mut self) -> Self {
        for id in (0..self.slots.len()).rev().map(NodeId::new) {
            if let Some(parent) = self.slot(id).parent {
                self.slot_mut(id).next_sibling = self.slot_mut(parent).first_child.replace(id);
            }
        }
        self
    }
}

struct Grower {
    tree: GameTree,
    /// It follows the text, by undoing and replaying single moves.
    game: Game,
    /// The variations whose brackets are open, outermost first.
    open: Vec<Variation>,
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
    preface: String,
    count: Count,
    error: Option<FileError>,
}

impl Grower {
    /// Reads the variations in `text`, with the game standing at `after`.
    fn read(&mut self, after: NodeId, text: &str) {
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
                (Piece::Comment(said), None) => words::append(&mut inner.preface, said),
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
            return self.tree.add_comment(variation.after, &variation.preface);
        };
        self.tree.slots.truncate(variation.first.index());
        self.tree.notes.split_off(&variation.first);
        let faulty = FaultyVariation { text: text[variation.start..].to_owned(), error };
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
            None => self.branch(variation, pit)?,
        };
        variation.count.step(self.game.position().turn());
        let number = self.game.moves().len() + 1;
        let id = self.tree.sow(&mut self.game, parent, pit).map_err(|reason| {
            FileError::from(FileFault::IllegalMove { number, pit, reason })
                .written(variation.count.name(pit))
        })?;
        self.tree.add_comment(id, &std::mem::take(&mut variation.preface));
        variation.last = Some(id);
        Ok(())
    }

    /// The node that a variation which starts with `pit` grows from.
    fn branch(&mut self, variation: &Variation, pit: Pit) -> Result<NodeId, FileError> {
        let after = *self.tree.slot(variation.after);
        let Some((parent, replaced)) = after.parent.zip(after.pit) else {
            // In a game of no moves it would become the main line.
            let has_moves = self.tree.slots.len() > 1;
            return if has_moves { Ok(NodeId::ROOT) } else { Err(not_a_move("(")) };
        };
        if self.game.check(pit) != Err(MoveError::OpponentsPit) {
            return Ok(parent);
        }
        // It says how play might go on. Repeating the move keeps it from lengthening the line.
        Ok(self.tree.sow(&mut self.game, parent, replaced).expect("it was played here before"))
    }
}

fn replay(game: &mut Game, pit: Pit) {
    game.play(pit).expect("it was played here before");
}

fn not_a_move(text: &str) -> FileError {
    FileFault::NotAMove { text: excerpt(text) }.into()
}
