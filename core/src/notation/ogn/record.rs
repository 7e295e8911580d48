//! A game with what a file says about it.

use std::collections::BTreeMap;

use super::{Mark, Notice, Winner, tokens, words};
use crate::game::Game;

/// The tags that have a meaning, as they are spelled. Aualé always writes the first eight.
pub(super) const ROSTER: [&str; 11] = [
    "Variant", "Event", "Site", "Date", "Round", "South", "North", "Result", "FEN", "Rule", "Seeds",
];

/// Where in [`ROSTER`] a tag belongs, however it is spelled.
pub(super) fn roster_place(name: &str) -> Option<usize> {
    let is = |other: &str| other.eq_ignore_ascii_case(name);
    // PlayStrategy's names for the players.
    let name = [("P1", "South"), ("P2", "North")]
        .into_iter()
        .find_map(|(theirs, ours)| is(theirs).then_some(ours))
        .unwrap_or(name);
    ROSTER.iter().position(|known| known.eq_ignore_ascii_case(name))
}

/// A game with its tags, comments and variations. It displays as an OGN file.
///
/// To play its variations, see its marks or edit it, make a [`GameTree`](crate::GameTree) of it.
#[derive(Clone, Debug, Eq)]
pub struct Record {
    pub(super) game: Game,
    /// By name in lower case: the name as it is spelled, and the value.
    pub(super) tags: BTreeMap<String, (String, String)>,
    /// These three go by the number of moves played before them.
    pub(super) comments: BTreeMap<usize, String>,
    pub(super) variations: BTreeMap<usize, String>,
    pub(super) marks: BTreeMap<usize, Mark>,
    pub(super) notices: Vec<Notice>,
}

/// Records that differ only in the marks on their moves are equal.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let Self { game, tags, comments, variations, marks: _, notices } = self;
        (game, tags, comments, variations, notices)
            == (&other.game, &other.tags, &other.comments, &other.variations, &other.notices)
    }
}

impl Record {
    /// A game with nothing said about it yet.
    #[must_use]
    pub fn new(game: Game) -> Self {
        let (tags, comments, variations, marks, notices) = Default::default();
        Self { game, tags, comments, variations, marks, notices }
    }

    /// The game, with every move played.
    #[must_use]
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Who won: by the board if the game is over, or else by its `Result`, as after a resignation.
    ///
    /// ```
    /// use sower_core::{GameFile, Winner};
    ///
    /// let record = GameFile::from_bytes(b"1. E d 2. F c 0-1")?.first()?;
    /// assert_eq!(record.winner(), Some(Winner::Tide));
    /// # Ok::<(), sower_core::FileError>(())
    /// ```
    #[must_use]
    pub fn winner(&self) -> Option<Winner> {
        let stated = || Winner::stated(self.tag("Result")?, self.game.start().total_seeds());
        self.game.outcome().map(Winner::of).or_else(stated)
    }

    /// The value of a tag, whose name may be given in any case.
    #[must_use]
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(&spelled(name).to_lowercase()).map(|(_, value)| value.as_str())
    }

    /// The name and value of each tag, in alphabetical order. Those that only repeat
    /// [`Record::game`] are left out: the set-up, and the result of a finished game.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.values().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Sets a tag, or removes it if `value` is empty or `?`. A name keeps only its letters, digits
    /// and underscores, and a value is put on one line. What the game itself says cannot be set.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let (name, value) = (spelled(name), words::tidy(value));
        match name.as_str() {
            "" | "Variant" | "FEN" | "Rule" | "Seeds" => {}
            "Result" if value == "*" || self.game.outcome().is_some() => {
                self.tags.remove("result");
            }
            _ if name.eq_ignore_ascii_case(OPENING_COMMENT) => self.add_comment(0, &value),
            _ if value.is_empty() || value == "?" => {
                self.tags.remove(&name.to_lowercase());
            }
            _ => {
                self.tags.insert(name.to_lowercase(), (name, value));
            }
        }
    }

    /// The comment that follows the first `moves` moves. With 0 it is about the whole game.
    #[must_use]
    pub fn comment(&self, moves: usize) -> Option<&str> {
        self.comments.get(&moves).map(String::as_str)
    }

    /// The variations that follow the first `moves` moves, as text in their brackets. They are
    /// kept as they were written, and not played.
    #[must_use]
    pub fn variations(&self, moves: usize) -> Option<&str> {
        self.variations.get(&moves).map(String::as_str)
    }

    /// What reading the game gave cause to mention.
    #[must_use]
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub(super) fn add_comment(&mut self, moves: usize, comment: &str) {
        let comment = words::tidy_comment(comment);
        if !comment.is_empty() {
            words::append(self.comments.entry(moves).or_default(), &comment);
        }
    }
}

/// Aualé cannot open a file with a comment before the first move, so that one travels as a tag.
pub(super) const OPENING_COMMENT: &str = "Comment";

fn spelled(name: &str) -> String {
    let name: String = name.chars().filter(|&char| tokens::is_name_char(char)).collect();
    roster_place(&name).map_or(name, |place| ROSTER[place].to_owned())
}
