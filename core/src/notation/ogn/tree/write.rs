//! Turning a tree back into a record.

use std::fmt;

use super::notes::Notes;
use super::{GameTree, Node, Record};
use crate::notation::ogn::words::append;
use crate::notation::ogn::write::written_move;

/// What is still to be written.
enum Task<'a> {
    /// A variation in its brackets, and then the later ones of the same move.
    Variation(Node<'a>),
    /// A move with all that belongs to it, and the rest of its line.
    Line(Node<'a>),
    Faulty(Node<'a>),
    Close,
}

impl GameTree {
    /// The main line as a record, which holds the rest of the tree as its variations.
    #[must_use]
    pub fn record(&self) -> Record {
        let root = self.root();
        let game = root.line().last().unwrap_or(root).game();
        let mut record = Record { game, ..self.head.clone() };
        if record.game.outcome().is_some() {
            record.tags.remove("result");
        }
        for (played, node) in std::iter::once(root).chain(root.line()).enumerate() {
            record.add_comment(played, &self.written_comment(node));
            record.marks.extend(node.mark().map(|mark| (played, mark)));
            let variations = self.variations_after(node);
            if !variations.is_empty() {
                record.variations.insert(played, variations);
            }
        }
        record
    }

    fn written_comment(&self, node: Node) -> String {
        self.notes.get(&node.id).map(Notes::written).unwrap_or_default()
    }

    fn variations_after(&self, node: Node) -> String {
        let mut text = String::new();
        let mut tasks = vec![Task::Faulty(node)];
        tasks.extend(node.next_sibling().map(Task::Variation));
        while let Some(task) = tasks.pop() {
            match task {
                Task::Variation(first) => {
                    tasks.extend(first.next_sibling().map(Task::Variation));
                    tasks.extend([Task::Close, Task::Line(first)]);
                }
                Task::Line(node) => {
                    self.write_move(node, &mut text);
                    tasks.extend(node.first_child().map(Task::Line));
                    tasks.push(Task::Faulty(node));
                    if !node.starts_variation() {
                        tasks.extend(node.next_sibling().map(Task::Variation));
                    }
                }
                Task::Faulty(node) => {
                    node.faulty_variations().iter().for_each(|kept| append(&mut text, &kept.text));
                }
                Task::Close => text.push(')'),
            }
        }
        text
    }

    fn write_move(&self, node: Node, text: &mut String) {
        let Some((pit, parent)) = node.pit().zip(node.parent()) else { return };
        let number = node.number();
        if node.starts_variation() {
            let dots = if pit.side() == self.head.game.start().turn() { "." } else { "..." };
            append(text, &format!("({number}{dots}"));
        } else if number != parent.number() {
            append(text, &format!("{number}."));
        }
        append(text, &written_move(pit, self.slot(node.id).gain, node.mark()));
        let comment = self.written_comment(node);
        if !comment.is_empty() {
            append(text, &format!("{{ {comment} }}"));
        }
    }
}

impl fmt::Display for GameTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record().fmt(f)
    }
}
