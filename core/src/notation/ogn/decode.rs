//! From the bytes that any editor saved to text whose lines end in `\n`.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::text::INVISIBLE;
use super::{FileError, FileFault};

pub(super) fn decode(bytes: &[u8]) -> Result<String, FileError> {
    // A byte-order mark overrules the guess.
    let (decoded, ..): (Cow<str>, _, _) = guess_encoding(bytes).decode(bytes);
    let decoded = decoded.trim_end_matches('\0');
    // Not text at all. In a game, the reader names the line of such damage.
    if decoded.contains('\0') && !decoded.trim_start().starts_with('[') {
        return Err(FileFault::NoGame.at(1));
    }
    let mut text = String::with_capacity(decoded.len());
    let mut chars = decoded.chars().filter(|char| !INVISIBLE.contains(char)).peekable();
    while let Some(char) = chars.next() {
        match char {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' => text.push('\n'),
            _ => text.push(char),
        }
    }
    Ok(text)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Tags and moves are ASCII, so every other byte of them is zero in UTF-16.
    let pairs = || bytes.chunks_exact(2).take(512);
    let mostly_zero = |half: usize| {
        2 * pairs().filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count() > pairs().count()
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}
