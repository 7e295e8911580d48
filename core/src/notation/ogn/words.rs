//! The words between tags, comments and variations: move numbers, moves and results.

use super::playstrategy;
use crate::rules::Pit;

const DASHES: [char; 5] = ['-', '–', '—', '−', ':'];

/// The pits that a word such as `12.`, `a+2`, `3.C!?`, `CFbaE` or `d1e2` sows, or `None` if the
/// word is something else.
pub(super) fn pits(word: &str) -> Option<impl Iterator<Item = Pit>> {
    let mut rest = word;
    while !rest.is_empty() {
        rest = step(rest)?.1;
    }
    let mut rest = word;
    let steps = std::iter::from_fn(move || {
        let pit;
        (pit, rest) = step(rest)?;
        Some(pit)
    });
    Some(steps.flatten())
}

/// Takes one move, or one character of the numbers and marks around moves, off the front.
fn step(text: &str) -> Option<(Option<Pit>, &str)> {
    if let Some((pit, rest)) = playstrategy::from_to(text) {
        return Some((Some(pit), rest));
    }
    let mut chars = text.chars();
    let (first, rest) = (chars.next()?, chars.as_str());
    match Pit::try_from(first) {
        // `e4` is chess, or half of a from-to move: either way not pit e.
        Ok(_) if rest.starts_with(is_digit) && !is_numbered(rest) => None,
        Ok(pit) => Some((Some(pit), rest)),
        Err(_) => (is_digit(first) || ".…+!?$,".contains(first)).then_some((None, rest)),
    }
}

const fn is_digit(char: char) -> bool {
    char.is_ascii_digit()
}

/// Whether `text` starts with a move number such as `12.`.
pub(super) fn is_numbered(text: &str) -> bool {
    text.starts_with(is_digit) && text.trim_start_matches(is_digit).starts_with('.')
}

/// The two numbers of a result such as `22-26`.
pub(super) fn score(word: &str) -> Option<(u8, u8)> {
    let (ember, tide) = word.split_once(DASHES)?;
    Some((ember.parse().ok()?, tide.parse().ok()?))
}

pub(super) fn is_result(word: &str) -> bool {
    let is_draw = || matches!(word.split_once(DASHES), Some(("1/2", "1/2") | ("½", "½")));
    word == "*" || score(word).is_some() || is_draw()
}

/// Whether a line is mostly moves, as opposed to prose.
pub(super) fn looks_like_moves(line: &str) -> bool {
    let outside_comments = line.split('}').filter_map(|part| part.split(['{', '(', ';']).next());
    let (mut moves, mut others) = (0, 0);
    for word in outside_comments.flat_map(str::split_whitespace).filter(|word| !is_result(word)) {
        match pits(word) {
            Some(mut pits) => moves += usize::from(pits.next().is_some()),
            None => others += 1,
        }
    }
    moves > others
}

/// `text` on one line, with single spaces and no control characters.
pub(super) fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    let words = text.split(|char: char| char.is_whitespace() || char.is_control());
    words.for_each(|word| append(&mut tidied, word));
    tidied
}

/// Adds `more` to `text`, after a space if both hold something.
pub(super) fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
