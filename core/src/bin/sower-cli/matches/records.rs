//! The file of a match's games.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use sower_core::referee::Played;
use sower_core::{Game, GameFile, GameTree, Side};

use super::Outcome;

const FULL: &str = "it is as large as a game file may be";

/// What a file holds already is kept.
pub fn append_to(path: &Path) -> Result<File, String> {
    let file = File::options().create(true).append(true).open(path);
    file.map_err(|error| format!("{}: {error}", path.display()))
}

pub struct Records {
    path: PathBuf,
    file: File,
    bytes: u64,
}

impl Records {
    pub fn open(path: &Path) -> Outcome<Self> {
        let file = append_to(path)?;
        let bytes = file.metadata()?.len();
        if bytes >= GameFile::MAX_BYTES as u64 {
            return Err(format!("{}: {FULL}", path.display()).into());
        }
        if bytes > 0 && !std::fs::read_to_string(path).is_ok_and(|text| is_games(&text)) {
            let cause = "it holds something other than games in UTF-8, so none is added";
            return Err(format!("{}: {cause}", path.display()).into());
        }
        Ok(Self { path: path.to_owned(), file, bytes })
    }

    /// Writes the game in one piece, so that the file is whole whenever the match is ended.
    pub fn add(
        &mut self,
        played: &Played,
        round: u32,
        opening: &Game,
        names: &[String; 2],
    ) -> Outcome {
        let mut record = GameTree::from(played.game.clone());
        record.set_tag("Event", "sower-cli match");
        record.set_tag("Round", &round.to_string());
        record.set_tag("South", &names[played.player_of(Side::Ember)]);
        record.set_tag("North", &names[played.player_of(Side::Tide)]);
        record.set_tag("Opening", &opening.letters());
        if let Some(forfeit) = &played.forfeit {
            let ember_won = played.winner() == Some(Side::Ember);
            record.set_tag("Result", if ember_won { "1-0" } else { "0-1" });
            let loser = if ember_won { "North" } else { "South" };
            record.set_tag("Termination", &format!("forfeit: {loser} {}", forfeit.cause));
        }
        let text = format!("{}{record}", if self.bytes > 0 { "\n" } else { "" });
        let failed =
            |cause: String| format!("{}: {cause}; game {round} is not in it", self.path.display());
        if self.bytes + text.len() as u64 > GameFile::MAX_BYTES as u64 {
            return Err(failed(FULL.into()).into());
        }
        if let Err(error) = self.file.write_all(text.as_bytes()) {
            // Half a game would spoil the file.
            let _ = self.file.set_len(self.bytes);
            return Err(failed(error.to_string()).into());
        }
        self.bytes += text.len() as u64;
        Ok(())
    }
}

fn is_games(text: &str) -> bool {
    text.trim().is_empty()
        || GameFile::from_bytes(text.as_bytes()).is_ok_and(|it| it.first().is_ok())
}
