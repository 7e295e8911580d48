//! The game file that a command reads.

use std::fmt::Display;
use std::io::{self, Read};
use std::path::PathBuf;

use sower_core::{FileError, FileFault, GameFile, Variant};

#[derive(clap::Args)]
pub struct Input {
    /// A game file, or - for standard input
    file: PathBuf,
    /// The game to read the moves in, where no Variant tag names one
    #[arg(long, value_name = "ID")]
    game: Option<Variant>,
}

impl Input {
    pub fn open(&self) -> Result<GameFile, String> {
        let file = if self.is_piped() {
            let mut bytes = Vec::new();
            let mut limited = io::stdin().take(GameFile::MAX_BYTES as u64 + 1);
            limited.read_to_end(&mut bytes).map_err(|error| self.placed(error))?;
            GameFile::from_bytes(&bytes)
        } else {
            GameFile::open(&self.file)
        };
        Ok(file.map_err(|error| self.explain(&error))?.assuming(self.game))
    }

    pub fn explain(&self, error: &FileError) -> String {
        match error.fault {
            FileFault::AmbiguousGame { .. } => self.placed(format!("{error}; choose with --game")),
            _ => self.placed(error),
        }
    }

    fn placed(&self, cause: impl Display) -> String {
        if self.is_piped() {
            format!("standard input: {cause}")
        } else {
            format!("{}: {cause}", self.file.display())
        }
    }

    fn is_piped(&self) -> bool {
        self.file.as_os_str() == "-"
    }
}
