//! The file that is open, and what the page is told about it.

use std::path::Path;

use serde::Serialize;
use sower_core::{FileError, GameFile, Notice, Position, Record};
use ts_rs::TS;

use crate::app::error::{AppError, FileProblem, Result};
use crate::app::game::record::GameRecord;
use crate::app::game::standing::Standing;
use crate::app::paging::Page;

/// A file may hold megabytes of tags or comments. All are saved again; the page gets this much.
const MOST_TAGS: usize = 30;
const LONGEST_TAG: usize = 200;
const LONGEST_COMMENT: usize = 4000;

/// One game of a file: what the file says of it, or why it cannot be played.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum FileEntry {
    Game {
        index: usize,
        standing: Standing,
        position: Position,
        tags: Vec<(String, String)>,
        notices: Vec<Notice>,
    },
    Fault {
        index: usize,
        problem: FileProblem,
    },
}

#[derive(Debug, Serialize, TS)]
pub struct FileView {
    /// `None` for pasted text.
    name: Option<String>,
    games: Page<FileEntry>,
}

/// A game of a file, to be stepped through.
#[derive(Debug, Serialize, TS)]
pub struct FileGame {
    record: GameRecord,
    /// What the file says before the first move, then after each.
    comments: Vec<Option<String>>,
}

pub struct OpenedFile {
    name: Option<String>,
    file: GameFile,
}

impl OpenedFile {
    pub fn read(path: &Path) -> Result<Self> {
        Self::new(Some(file_name(path)), GameFile::open(path)?)
    }

    pub fn pasted(text: &str) -> Result<Self> {
        Self::new(None, GameFile::from_bytes(text.as_bytes())?)
    }

    /// A collection opens in spite of a faulty game; a file of one game does not.
    fn new(name: Option<String>, file: GameFile) -> Result<Self> {
        if file.count() == 1 {
            file.first()?;
        }
        Ok(Self { name, file })
    }

    pub fn record(&self, index: usize) -> Result<Record> {
        Ok(self.file.get(index).ok_or(AppError::BadRequest)??)
    }

    pub fn view(&self, page: usize) -> FileView {
        let entry = |index| Some(entry(index, self.file.get(index)?));
        let games = Page::new(page, self.file.count(), |range| range.filter_map(entry).collect());
        FileView { name: self.name.clone(), games }
    }

    pub fn game(&self, index: usize) -> Result<FileGame> {
        let record = self.record(index)?;
        let said_after = |moves| {
            let parts = [record.comment(moves), record.variations(moves)].into_iter().flatten();
            let text = parts.map(|part| cut(part, LONGEST_COMMENT)).collect::<Vec<_>>().join(" ");
            (!text.is_empty()).then_some(text)
        };
        let comments = (0..=record.game().moves().len()).map(said_after).collect();
        Ok(FileGame { record: record.game().into(), comments })
    }
}

fn entry(index: usize, record: Result<Record, FileError>) -> FileEntry {
    match record {
        Ok(record) => FileEntry::Game {
            index,
            standing: Standing::of(record.game(), None),
            position: *record.game().position(),
            tags: (record.tags().take(MOST_TAGS))
                .map(|(name, value)| (cut(name, LONGEST_TAG), cut(value, LONGEST_TAG)))
                .collect(),
            notices: record.notices().to_vec(),
        },
        Err(error) => FileEntry::Fault { index, problem: error.into() },
    }
}

fn cut(text: &str, length: usize) -> String {
    text.char_indices()
        .nth(length)
        .map_or_else(|| text.into(), |(at, _)| format!("{}…", &text[..at]))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
