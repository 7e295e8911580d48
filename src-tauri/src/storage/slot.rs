//! One of a vault's two files.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Document;

/// What a file turned out to hold.
pub(super) enum Slot<T> {
    Missing,
    Good { sequence: u64, value: T },
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Deserialize)]
struct Body<T> {
    sequence: u64,
    data: T,
}

pub(super) fn read<T: Document>(path: &Path) -> Slot<T> {
    match fs::read(path) {
        Ok(bytes) => parse(&bytes),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Slot::Missing
        }
        Err(_) => Slot::Damaged,
    }
}

fn parse<T: Document>(bytes: &[u8]) -> Slot<T> {
    match serde_json::from_slice::<Header>(bytes) {
        Ok(Header { version }) if version > T::VERSION => Slot::Newer,
        Ok(Header { version }) if version == T::VERSION => {
            match serde_json::from_slice::<Body<T>>(bytes) {
                // No run of saves gets near the limit, and counting on from there would wrap.
                Ok(Body { sequence, data }) if sequence < 1 << 53 && data.validate().is_ok() => {
                    Slot::Good { sequence, value: data }
                }
                _ => Slot::Damaged,
            }
        }
        _ => Slot::Damaged,
    }
}

pub(super) fn entries<T: Document>(
    sequence: u64,
    value: &T,
) -> serde_json::Result<Map<String, Value>> {
    Ok(Map::from_iter([
        ("version".to_owned(), T::VERSION.into()),
        ("sequence".to_owned(), sequence.into()),
        ("data".to_owned(), serde_json::to_value(value)?),
    ]))
}

/// Renames a damaged file to a name that nothing else has.
pub(super) fn set_aside(path: &Path) -> io::Result<()> {
    let unused = (1..u32::MAX)
        .map(|number| path.with_extension(format!("damaged-{number}.json")))
        .find(|candidate| !candidate.exists())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, unused)
}
