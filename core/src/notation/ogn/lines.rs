//! Telling moves from what people write around them.

use super::tags;
use super::tokens::Kind;
use super::words::{self, Stated};

/// So many words at its start settle what a line is.
const SAMPLE: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    /// Pits, perhaps with a slip among them.
    Moves,
    /// A move number with no move attached.
    Number,
    /// Pits that also spell a word, such as `bad` or `Ada`.
    Spelled,
    /// Any other notation.
    Sign,
    /// No notation, but so near to it, or so short, that it may be meant for a move.
    Slip,
    Prose,
}

fn class(word: &str) -> Class {
    let later = || word.chars().skip(1).filter(|char| char.is_alphabetic());
    if word == "0"
        || words::is_clock(word)
        || matches!(words::result(word), Some((Stated::Won(_), _)))
    {
        Class::Sign
    } else if !words::is_notation(word) {
        let mended = words::without_slip(word).map(|mended| class(&mended));
        match mended {
            Some(Class::Moves) if is_mixed_case(word) => Class::Moves,
            Some(Class::Moves | Class::Number | Class::Sign)
                if !word.chars().all(char::is_numeric) =>
            {
                Class::Slip
            }
            _ if word.chars().nth(2).is_none() => Class::Slip,
            _ => Class::Prose,
        }
    } else if !words::parts(word).any(Kind::is_move) {
        if words::parts(word).any(Kind::is_number) { Class::Number } else { Class::Sign }
    } else if later().count() > 1
        && later().all(char::is_lowercase)
        && !word.contains(char::is_numeric)
    {
        Class::Spelled
    } else {
        Class::Moves
    }
}

/// Whether a capital follows a small letter, as in a run of moves and in hardly any word.
fn is_mixed_case(word: &str) -> bool {
    word.chars().skip_while(|char| !char.is_lowercase()).any(char::is_uppercase)
}

/// The words of the line at the front of `text`, each with the text from there on.
fn words_of(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let here =
            Some(words::skip_blanks(rest)).filter(|it| !it.is_empty() && !it.starts_with('\n'))?;
        let word;
        (word, rest) = words::word(here);
        Some((word, here))
    })
}

/// Those before any comment, variation or tag.
fn classes(text: &str) -> impl Iterator<Item = Class> {
    let is_aside =
        |here: &str| here.starts_with(['{', '(', '（', ';', '#']) || tags::is_ahead(here);
    words_of(text).take_while(move |(_, here)| !is_aside(here)).map(|(word, _)| class(word))
}

/// The move number at the front of `text`, if a move follows it.
fn numbered_move(text: &str) -> Option<u16> {
    let (Kind::Number { number, second: false }, rest) = words::part(text)? else { return None };
    (class(words::word(words::skip_blanks(rest)).0) == Class::Moves).then_some(number)
}

/// The length of the heading or remark at the front of `text`, if that is not moves. It runs to the
/// end of its line, or up to a tag or a game on that line.
pub(super) fn prose(text: &str, is_in_moves: bool) -> Option<usize> {
    if numbered_move(text).is_some() {
        return None;
    }
    let sample: Vec<Class> = classes(text).take(SAMPLE).collect();
    let count = |class| sample.iter().filter(|&&it| it == class).count();
    let has = |class| sample.contains(&class);
    let after_sample = || words_of(text).nth(sample.len()).map(|(_, here)| here);
    let is_whole_line = || after_sample().is_none();
    let is_parted = || {
        after_sample()
            .and_then(|it| it.strip_prefix(';'))
            .is_some_and(|it| goes_on_with_moves(it, false))
    };
    let is_prose = match (sample.iter().position(|&it| it == Class::Prose), sample.split_first()?) {
        (_, (Class::Number, rest)) if rest.contains(&Class::Number) => false,
        (_, (Class::Moves | Class::Slip | Class::Sign, _)) if is_in_moves => false,
        (Some(_), (Class::Moves | Class::Slip, _))
            if count(Class::Moves) > count(Class::Prose) + 1 =>
        {
            false
        }
        (Some(_), (Class::Moves, _)) if is_parted() => false,
        (Some(first), _) => sample[..first].iter().filter(|&&it| it == Class::Moves).count() < 2,
        (None, (Class::Number, _)) => false,
        _ if has(Class::Slip) && !has(Class::Moves) => is_whole_line(),
        // Such as `A Decade`, above a game.
        _ if has(Class::Spelled) && !is_in_moves && is_whole_line() => {
            let after =
                words_of(text).nth(sample.len() - 1).map_or("", |(_, it)| words::word(it).1);
            starts_game(after.trim_start())
        }
        _ => false,
    };
    let (mut end, mut is_label) = (0, false);
    for (word, here) in words_of(text).take_while(|_| is_prose) {
        let is_labelled =
            || classes(here).take(SAMPLE).all(|it| matches!(it, Class::Moves | Class::Sign));
        let is_game =
            is_label && (is_mixed_case(word) || classes(here).nth(3).is_some()) && is_labelled();
        if end > 0 && (starts_game(here) || is_game) {
            break;
        }
        (end, is_label) = (text.len() - here.len() + word.len(), word.ends_with(':'));
    }
    is_prose.then_some(end)
}

/// Whether a semicolon before `text` only parts moves, and starts no comment. Where semicolons part
/// other moves too, a slip after one does not make a comment of it.
pub(super) fn goes_on_with_moves(text: &str, follows_others: bool) -> bool {
    let found: Vec<Class> = classes(text).collect();
    let has_others = || follows_others || words_of(text).any(|(word, _)| word.starts_with(';'));
    let is_words = found.contains(&Class::Spelled) && !found.contains(&Class::Number);
    match found.first() {
        None => !words::skip_blanks(text).starts_with(['(', '#']) || has_others(),
        Some(Class::Moves | Class::Number | Class::Slip) if has_others() => true,
        _ => !(is_words || found.contains(&Class::Prose) || found.contains(&Class::Slip)),
    }
}

/// Whether text that is kept as a title or a comment could be taken for a tag, moves or a result.
pub(super) fn reads_as_notation(text: &str) -> bool {
    let (mut has_prose, mut has_pits, mut in_a_row) = (false, false, 0);
    for (index, (word, here)) in words_of(text).enumerate() {
        let [word, here] = [word, here].map(|it| it.strip_prefix([';', '(', '{']).unwrap_or(it));
        let class = class(word);
        has_prose |= class == Class::Prose;
        has_pits |= matches!(class, Class::Moves | Class::Spelled | Class::Slip);
        in_a_row = if class == Class::Moves { in_a_row + 1 } else { 0 };
        let is_result = words::result(here).is_some_and(|(it, _)| it != Stated::Unfinished);
        let is_move = matches!(class, Class::Moves | Class::Number)
            || (class == Class::Slip && word.len() > 2);
        if (index == 0 && is_move)
            || (in_a_row > 2 || (in_a_row > 0 && is_mixed_case(word)))
            || (is_result && !words::is_clock(word))
            || numbered_move(here).is_some()
            || tags::is_ahead(here)
        {
            return true;
        }
    }
    (has_pits && !has_prose) || text.contains("\"]") || tags::parse(text.trim_start()).is_some()
}

/// Whether a tag, a position or a first move is at the front of `text`.
pub(super) fn starts_game(text: &str) -> bool {
    tags::is_ahead(text) || tags::parse(text).is_some() || numbered_move(text) == Some(1)
}

/// Whether the last line of `text` ends with a result.
pub(super) fn ends_with_result(text: &str) -> bool {
    let ends = |(word, here)| {
        !words::is_clock(word)
            && words::result(here).is_some_and(|(_, rest)| rest.trim_start().is_empty())
    };
    words_of(text.rsplit('\n').next().unwrap_or(text)).any(ends)
}

/// Whether the next game may start after the line break at `at`.
pub(super) fn may_end_game(text: &str, at: usize) -> bool {
    let next_line = words::skip_blanks(&text[at + 1..]);
    next_line.starts_with('\n') || starts_game(next_line) || ends_with_result(&text[..at])
}
