//! The words between tags, comments and variations: move numbers, moves and results.

use super::{Mark, playstrategy};
use crate::games::Variant;
use crate::rules::Pit;

const DASHES: [char; 5] = ['-', '–', '—', '−', ':'];

/// A piece of a word such as `12.`, `a+2`, `3.C!?`, `CFbaE`, `d1e2` or `3-4,8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part<'a> {
    Move(Pit),
    /// A move number. `second` is for `12...`.
    Number {
        number: usize,
        second: bool,
    },
    Mark(Mark),
    /// Numbered pits, or a move number without its dot.
    Digits(&'a str),
    /// A gain, or punctuation.
    Filler,
}

/// The parts of a word, or `None` if it has no place among moves.
pub(super) fn parts(word: &str) -> Option<impl Iterator<Item = Part<'_>>> {
    let mut rest = word;
    while !rest.is_empty() {
        rest = step(rest)?.1;
    }
    // A date, say.
    let is_no_pit = |run: &str| run.contains('0') && run != "10";
    if word.contains(DASHES) && word.split(|char| !is_digit(char)).any(is_no_pit) {
        return None;
    }
    let mut rest = word;
    Some(std::iter::from_fn(move || {
        let part;
        (part, rest) = step(rest)?;
        Some(part)
    }))
}

fn step(text: &str) -> Option<(Part<'_>, &str)> {
    if let Some((pit, rest)) = playstrategy::from_to(text) {
        return Some((Part::Move(pit), rest));
    }
    let mut chars = text.chars();
    let (first, rest) = (chars.next()?, chars.as_str());
    let marked = |mark: Option<Mark>| mark.map_or(Part::Filler, Part::Mark);
    match first {
        '0'..='9' => Some(number(text)),
        '!' | '?' => {
            let (signs, rest) = run(text, |char| "!?".contains(char));
            Some((marked(Mark::from_signs(signs)), rest))
        }
        '$' => {
            let (digits, rest) = run(rest, is_digit);
            Some((marked(Mark::from_glyph(digits)), rest))
        }
        '+' => Some((Part::Filler, run(rest, is_digit).1)),
        '.' | '…' | ',' => Some((Part::Filler, rest)),
        '-' | '–' | '—' | '−' => Some((Part::Filler, rest)),
        // `e4` is chess, or half of a from-to move: either way not pit e.
        _ if rest.starts_with(is_digit) && !is_numbered(rest) => None,
        _ => Some((
            Part::Move(Variant::ALL.iter().find_map(|it| it.geometry().pit_named(first))?),
            rest,
        )),
    }
}

fn number(text: &str) -> (Part<'_>, &str) {
    let (digits, rest) = run(text, is_digit);
    let (dots, after) = run(rest, |char| ".…)".contains(char));
    match digits.parse() {
        Ok(number) if !dots.is_empty() => (Part::Number { number, second: dots.len() > 1 }, after),
        _ => (Part::Digits(digits), rest),
    }
}

/// Takes the characters that pass `test` off the front.
fn run(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|char| !test(char)).unwrap_or(text.len()))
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

pub(super) fn is_draw(word: &str) -> bool {
    matches!(word.split_once(DASHES), Some(("1/2", "1/2") | ("½", "½") | ("0.5", "0.5")))
}

pub(super) fn is_result(word: &str) -> bool {
    word == "*" || score(word).is_some() || is_draw(word)
}

/// Whether what reads as a result, such as `3-4`, could be two numbered pits.
pub(super) fn may_be_turn(word: &str, result_tag: Option<&str>) -> bool {
    let is_pit = |number| (1..=13).contains(&number);
    score(word).is_some_and(|(one, other)| is_pit(one) && is_pit(other))
        && result_tag.is_none_or(|result| score(result) != score(word))
}

fn outside_comments(line: &str) -> impl Iterator<Item = &str> {
    let stretches = line.split('}').filter_map(|part| part.split(['{', '(', ';']).next());
    stretches.flat_map(str::split_whitespace)
}

/// How many digits of numbered pits a line holds, if it holds nothing but numbers.
pub(super) fn pit_digits(line: &str) -> usize {
    let in_part = |part| match part {
        Part::Digits(run) if run.len() <= 2 && !run.starts_with('0') => Some(run.len()),
        Part::Digits(run) => {
            run.chars().all(|digit| ('1'..='6').contains(&digit)).then_some(run.len())
        }
        Part::Move(_) => None,
        _ => Some(0),
    };
    let words = outside_comments(line).filter(|word| !is_result(word) || may_be_turn(word, None));
    let digits = words.map(|word| parts(word)?.map(in_part).sum::<Option<usize>>());
    digits.sum::<Option<usize>>().unwrap_or(0)
}

/// Whether a line is moves of either kind. A few numbers are more likely a date or a round.
pub(super) fn looks_like_game(line: &str) -> bool {
    looks_like_moves(line) || pit_digits(line) >= if is_numbered(line.trim_start()) { 1 } else { 6 }
}

/// Whether a line is mostly letters of pits, as opposed to prose.
pub(super) fn looks_like_moves(line: &str) -> bool {
    let (mut moves, mut others) = (0, 0);
    for word in outside_comments(line).filter(|word| !is_result(word)) {
        match parts(word) {
            Some(mut parts) => {
                moves += usize::from(parts.any(|part| matches!(part, Part::Move(_))))
            }
            None => others += 1,
        }
    }
    moves > others
}
