//! A main line with the text that goes with it, before its variations are played.

use super::tags::{OPENING_COMMENT, Tags};
use super::tree::{Annotation, grow};
use super::{Notice, Record, Winner};
use crate::game::Game;

pub(super) struct Draft {
    pub(super) game: Game,
    pub(super) tags: Tags,
    /// Each with the number of moves played before it.
    pub(super) annotations: Vec<(usize, Annotation)>,
    pub(super) notices: Vec<Notice>,
}

impl Draft {
    pub(super) fn new(game: Game) -> Self {
        let (tags, annotations, notices) = Default::default();
        Self { game, tags, annotations, notices }
    }

    pub(super) fn winner(&self) -> Option<Winner> {
        Winner::of_game(&self.game, self.tags.get("Result"))
    }

    pub(super) fn set_tag(&mut self, name: &str, value: &str) {
        if name.eq_ignore_ascii_case(OPENING_COMMENT) {
            self.annotate(Annotation::Comment(format!("{value} ")));
        }
        self.tags.set(name, value);
    }

    pub(super) fn annotate(&mut self, annotation: Annotation) {
        self.annotations.push((self.game.moves().len(), annotation));
    }

    pub(super) fn finish(self) -> Record {
        Record { tree: grow(self.game, self.tags, self.annotations), notices: self.notices }
    }
}
