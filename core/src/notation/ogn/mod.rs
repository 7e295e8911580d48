//! Game files in OGN, the format of the Oware program Aualé, and PlayStrategy's export.
//!
//! Bytes become text (`decode`), the text is cut into games (`split`), and a game's `tokens` are
//! played (`read`) only when that game is asked for, in each game that they might be of (`guess`).

mod count;
mod decode;
mod draft;
mod error;
mod guess;
mod mark;
mod notice;
mod numbers;
mod playstrategy;
mod read;
mod record;
mod setup;
mod split;
mod tags;
mod text;
mod tokens;
mod tree;
mod winner;
mod words;
mod write;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use error::{FileCause, FileError, FileFault};
pub use mark::Mark;
pub use notice::Notice;
pub use numbers::Numbering;
pub use record::Record;
pub use tree::{EditError, FaultyVariation, GameTree, Node, NodeId};
pub use winner::Winner;

use crate::games::Variant;

/// The game that the format was made for, and the only one that Aualé reads.
const NATIVE_GAME: Variant = Variant::Oware;

/// The games in a file, or in pasted text.
///
/// Opening a file only finds its games. Each is played when it is asked for, so a fault in one
/// costs no other, and a collection takes little more memory than its text.
///
/// ```
/// use sower_core::GameFile;
///
/// let file = GameFile::from_bytes(b"[Variant \"Kalah\"]\n1. C F { Two in a row. } b")?;
/// let record = file.first()?;
///
/// assert_eq!(record.game().letters(), "CFb");
/// assert_eq!(record.root().line().nth(1).unwrap().comment(), Some("Two in a row."));
/// assert!(record.to_string().ends_with("1. C+1 F+1 { Two in a row. } b+1\n"));
/// # Ok::<(), sower_core::FileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameFile {
    text: String,
    /// Never empty.
    games: Vec<split::Start>,
    assumed: Option<Variant>,
}

impl GameFile {
    /// The size of the largest file that is read: 20 MB.
    pub const MAX_BYTES: usize = 20 * 1024 * 1024;

    /// How deep variations may be nested.
    pub const MAX_DEPTH: usize = 100;

    /// How many different tags a game may have, beside its set-up and result.
    pub const MAX_TAGS: usize = 1000;

    /// Reads the file at `path`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, and as [`GameFile::from_bytes`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let limit = Self::MAX_BYTES as u64;
        let file = File::open(path).map_err(FileError::unreadable)?;
        if file.metadata().map_err(FileError::unreadable)?.len() > limit {
            return Err(FileFault::TooLarge.into());
        }
        // A pipe gives no size in advance.
        let mut bytes = Vec::new();
        file.take(limit + 1).read_to_end(&mut bytes).map_err(FileError::unreadable)?;
        Self::from_bytes(&bytes)
    }

    /// Reads text in UTF-8, UTF-16 or Windows-1252.
    ///
    /// # Errors
    ///
    /// If it is too large, is nested too deep or holds no game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(FileFault::TooLarge.into());
        }
        let text = decode::decode(bytes)?;
        let games = split::split(&text)?;
        Ok(Self { text, games, assumed: None })
    }

    /// Says which game is meant where no `Variant` tag does, as after
    /// [`FileFault::AmbiguousGame`]. With `None` it is told from the text.
    ///
    /// ```
    /// use sower_core::{GameFile, Variant};
    ///
    /// let file = GameFile::from_bytes(b"3 4 1 5 2 6")?;
    /// assert!(file.first().is_err());
    /// assert_eq!(file.assuming(Some(Variant::Kalah)).first()?.game().letters(), "CDaEbF");
    /// # Ok::<(), sower_core::FileError>(())
    /// ```
    #[must_use]
    pub fn assuming(self, game: Option<Variant>) -> Self {
        Self { assumed: game, ..self }
    }

    /// How many games it holds: at least one.
    #[must_use]
    pub const fn count(&self) -> usize {
        self.games.len()
    }

    /// Plays the first game.
    ///
    /// # Errors
    ///
    /// At the first fault in that game.
    pub fn first(&self) -> Result<Record, FileError> {
        self.play(0)
    }

    /// Plays the game at `index`, counting from 0, if there are that many.
    #[must_use]
    pub fn get(&self, index: usize) -> Option<Result<Record, FileError>> {
        (index < self.count()).then(|| self.play(index))
    }

    /// Plays each game in turn.
    pub fn records(&self) -> impl Iterator<Item = Result<Record, FileError>> {
        (0..self.count()).map(|index| self.play(index))
    }

    fn play(&self, index: usize) -> Result<Record, FileError> {
        let start = self.games[index];
        let end = self.games.get(index + 1).map_or(self.text.len(), |next| next.title);
        let title = &self.text[start.title..start.body];
        let tokens = tokens::Tokens::new(&self.text[start.body..end], start.line);
        guess::Text::new(title, tokens)?.read(self.assumed).map(draft::Draft::finish)
    }
}
