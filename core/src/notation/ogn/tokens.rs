//! Cutting text into tags, comments, variations and words.

use super::tags::is_name_char;
use super::{FileError, FileFault, GameFile, words};
use crate::rules::Geometry;

/// The full-width pair is how a variation inside another is hidden from Aualé.
pub(super) const OPENERS: [char; 2] = ['(', '（'];
pub(super) const CLOSERS: [char; 2] = [')', '）'];
const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    /// The value is still escaped.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// The position in Aalina's `4-4-…-S moves`.
    Start(&'a str),
    Comment(&'a str),
    /// Everything between the outermost brackets.
    Variation(&'a str),
    Result(&'a str),
    /// Moves, a move number, or something that has no place here.
    Word(&'a str),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str, line: usize) -> Self {
        let mut tokens = Self { rest: text, line };
        tokens.advance(0);
        tokens
    }

    /// The text from the next token on.
    pub(super) const fn rest(&self) -> &'a str {
        self.rest
    }

    /// The line that the next token starts on.
    pub(super) const fn line(&self) -> usize {
        self.line
    }

    /// Passes over `bytes` and the white space after them.
    pub(super) fn advance(&mut self, bytes: usize) {
        let rest = self.rest[bytes..].trim_start();
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }

    /// The next token and its line. After a fault it stays where it is.
    pub(super) fn read(&mut self) -> Result<Option<(Token<'a>, usize)>, FileError> {
        let (text, line) = (self.rest, self.line);
        let Some(first) = text.chars().next() else { return Ok(None) };
        let inside = &text[first.len_utf8()..];
        let (token, rest) = match first {
            '[' => tag(text).ok_or(FileFault::BadTag),
            '{' => comment(inside)
                .map(|(comment, rest)| (Token::Comment(comment), rest))
                .ok_or(FileFault::OpenComment),
            ';' | '%' | '#' => {
                let (comment, rest) = inside.split_once('\n').unwrap_or((inside, ""));
                Ok((Token::Comment(comment), rest))
            }
            _ if OPENERS.contains(&first) => variation(inside),
            _ => Ok(start(text).unwrap_or_else(|| word(text))),
        }
        .map_err(|fault| fault.at(line))?;
        self.advance(text.len() - rest.len());
        Ok(Some((token, line)))
    }
}

/// Takes `[Name "value"]` off the front of `text`.
pub(super) fn tag(text: &str) -> Option<(Token<'_>, &str)> {
    let blank = |char: char| char.is_whitespace() && char != '\n';
    let text = text.strip_prefix('[')?.trim_start_matches(blank);
    let (name, text) = text.split_at(text.find(|char| !is_name_char(char))?);
    let text = text.trim_start_matches(blank);
    let opener = text.chars().next().filter(|char| QUOTES.contains(char) && !name.is_empty())?;
    let text = &text[opener.len_utf8()..];
    let mut chars = text.char_indices().take_while(|&(_, char)| char != '\n');
    while let Some((at, char)) = chars.next() {
        if char == '\\' {
            chars.next();
        } else if char == '"' || (opener != '"' && QUOTES.contains(&char)) {
            // A quote that the writer forgot to escape is not followed by the bracket.
            let after = text[at + char.len_utf8()..].trim_start_matches(blank);
            if let Some(rest) = after.strip_prefix(']') {
                return Some((Token::Tag { name, value: &text[..at] }, rest));
            }
        }
    }
    None
}

/// Whether `text` is one variation in its brackets, and nothing else.
pub(super) fn is_variation(text: &str) -> bool {
    let read = text.strip_prefix('(').map(variation);
    matches!(read, Some(Ok((_, "")))) && !text.contains(['（', '）'])
}

/// Whether the line at the front of `text` starts with a tag, as the next game's first would.
fn starts_with_tag(text: &str) -> bool {
    tag(text.trim_start_matches([' ', '\t'])).is_some()
}

/// Takes a comment off the front of `text`, which starts just inside its brace. A comment may quote
/// a tag, but if another opens after that, the brace ahead is a later game's.
fn comment(text: &str) -> Option<(&str, &str)> {
    let mut past_tag = false;
    for (at, sign) in text.match_indices(['}', '{', '\n']) {
        match sign {
            "}" => return Some((&text[..at], &text[at + 1..])),
            "{" if past_tag => return None,
            "\n" => past_tag = past_tag || starts_with_tag(&text[at + 1..]),
            _ => {}
        }
    }
    None
}

/// Takes a variation off the front of `text`, which starts just inside its bracket.
fn variation(text: &str) -> Result<(Token<'_>, &str), FileFault> {
    let (mut depth, mut chars) = (1, text.chars());
    while let Some(char) = chars.next() {
        let rest = chars.as_str();
        if char == '{' {
            chars = comment(rest).ok_or(FileFault::OpenVariation)?.1.chars();
        } else if char == '\n' && starts_with_tag(rest) {
            break;
        } else if OPENERS.contains(&char) {
            depth += 1;
            if depth > GameFile::MAX_DEPTH {
                return Err(FileFault::TooDeep);
            }
        } else if CLOSERS.contains(&char) {
            depth -= 1;
            if depth == 0 {
                let end = text.len() - rest.len() - char.len_utf8();
                return Ok((Token::Variation(&text[..end]), rest));
            }
        }
    }
    Err(FileFault::OpenVariation)
}

/// Takes `4-4-…-S moves` off the front of `text`, with or without the engine protocol's words.
pub(super) fn start(text: &str) -> Option<(Token<'_>, &str)> {
    fn skip<'a>(text: &'a str, word: &str) -> &'a str {
        text.strip_prefix(word).map_or(text, |rest| rest.trim_start_matches([' ', '\t']))
    }
    let text = skip(skip(text, "position"), "fen");
    if let Some(rest) = text.strip_prefix("startpos") {
        return Some((Token::Start(""), skip(skip(rest, ""), "moves")));
    }
    let (counts, rest) =
        text.split_at(text.find(|char: char| !char.is_ascii_digit() && char != '-')?);
    let rest = rest.strip_prefix(['S', 'N', 's', 'n']).filter(|_| counts.ends_with('-'))?;
    let is_position = counts.matches('-').count() >= 2 * usize::from(*Geometry::ROWS.start()) + 2;
    is_position.then(|| (Token::Start(&text[..=counts.len()]), skip(skip(rest, ""), "moves")))
}

/// A piece of the variations that a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
    Open,
    Close,
    Comment(&'a str),
    Word(&'a str),
}

/// Cuts up variations at every depth in one pass, and gives the offset of each piece.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = (Piece<'_>, usize)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let here = rest.trim_start();
        let piece;
        (piece, rest) = match here.chars().next()? {
            '(' => (Piece::Open, &here[1..]),
            ')' => (Piece::Close, &here[1..]),
            '{' => here[1..].split_once('}').map(|(said, rest)| (Piece::Comment(said), rest))?,
            _ => {
                let end = here.find(|char: char| char.is_whitespace() || "(){".contains(char));
                let (word, rest) = here.split_at(end.unwrap_or(here.len()));
                (Piece::Word(word), rest)
            }
        };
        Some((piece, text.len() - here.len()))
    })
}

fn word(text: &str) -> (Token<'_>, &str) {
    let ends = |char: char| char.is_whitespace() || "[{;".contains(char) || OPENERS.contains(&char);
    let (word, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    (if words::is_result(word) { Token::Result(word) } else { Token::Word(word) }, rest)
}
