//! Finding where each game of a file starts, without playing any.

use super::tags::{ROSTER, SETUP, is_name_char, known};
use super::tokens::{self, Token, Tokens};
use super::{FileError, FileFault, words};

/// Where a game starts. It ends where the next one's title starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    /// The offset of the prose above its tags, which is usually empty.
    pub(super) title: usize,
    /// The offset of its first token.
    pub(super) body: usize,
    /// The line of its first token.
    pub(super) line: usize,
}

/// What the game being passed over has shown so far.
#[derive(Default)]
struct Seen {
    /// A bit for each of the well-known tags.
    tags: u32,
    moves: bool,
    result: bool,
}

struct Splitter<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    games: Vec<Start>,
    seen: Seen,
}

pub(super) fn split(text: &str) -> Result<Vec<Start>, FileError> {
    let tokens = Tokens::new(text, 1);
    let mut splitter = Splitter { text, tokens, games: Vec::new(), seen: Seen::default() };
    splitter.begin_first_game()?;
    splitter.pass_over_games()?;
    Ok(splitter.games)
}

impl Splitter<'_> {
    fn here(&self) -> Start {
        let at = self.text.len() - self.tokens.rest().len();
        Start { title: at, body: at, line: self.tokens.line() }
    }

    fn begin(&mut self, start: Start) {
        self.games.push(start);
        self.seen = Seen::default();
    }

    fn begin_first_game(&mut self) -> Result<(), FileError> {
        let mut ahead = self.tokens.clone();
        let (first, line) = loop {
            let line = ahead.line();
            match ahead.read() {
                Ok(Some((Token::Comment(_), _))) => {}
                Ok(Some((Token::Tag { .. } | Token::Start(_), _))) => {
                    self.begin(self.here());
                    return Ok(());
                }
                Ok(None) => return Err(FileFault::NoGame.at(1)),
                Err(error) if error.fault == FileFault::TooDeep => return Err(error),
                first => break (first, line),
            }
        };
        let rest = self.tokens.rest();
        let above = &rest[..above_tags(rest)];
        let is_game = |line: &str| {
            let line = line.trim_start();
            // A damaged first tag must not pass for a title.
            starts_like_tag(line)
                || (words::looks_like_game(line)
                    && (words::is_numbered(line) || words::pit_digits(line) > 0))
        };
        if above.len() < rest.len() && !above.lines().any(is_game) {
            self.tokens.advance(above.len());
            self.begin(Start { title: 0, ..self.here() });
            return Ok(());
        }
        let is_move = matches!(
            first,
            Ok(Some((Token::Word(word) | Token::Result(word), _))) if words::parts(word).is_some()
        );
        let has_moves = is_move
            && (above.lines().any(words::looks_like_moves)
                || above.lines().map(words::pit_digits).sum::<usize>() > 1);
        if !has_moves && !above.lines().any(is_game) {
            return Err(FileFault::NoGame.at(line));
        }
        self.begin(self.here());
        Ok(())
    }

    fn pass_over_games(&mut self) -> Result<(), FileError> {
        loop {
            let here = self.here();
            match self.tokens.read() {
                Ok(None) => return Ok(()),
                Ok(Some((token, _))) => self.note(token, here),
                Err(FileError { fault: FileFault::BadTag, .. }) => {
                    if self.seen.moves || self.seen.result {
                        self.begin(here);
                    }
                    let rest = self.tokens.rest();
                    self.tokens.advance(rest.find('\n').unwrap_or(rest.len()));
                }
                Err(error @ FileError { fault: FileFault::TooDeep, .. }) => return Err(error),
                // What never closes runs up to the next tags. Reading this game reports it.
                Err(_) => {
                    self.seen.moves = true;
                    self.tokens.advance(above_tags(self.tokens.rest()));
                }
            }
        }
    }

    fn note(&mut self, token: Token, here: Start) {
        match token {
            Token::Tag { name, .. } => self.note_tag(name, here),
            Token::Start(_) => self.note_tag("FEN", here),
            Token::Result(_) => self.seen.result = true,
            Token::Word(word) if words::parts(word).is_none() => self.pass_over_prose(here),
            Token::Word(word) => {
                if self.seen.result && word.starts_with("1.") {
                    self.begin(here);
                }
                self.seen.moves = true;
            }
            Token::Comment(_) | Token::Variation(_) => {}
        }
    }

    fn note_tag(&mut self, name: &str, here: Start) {
        let place = ROSTER.into_iter().chain(SETUP).position(|it| Some(it) == known(name));
        let bit = place.map_or(0, |place| 1 << place);
        if self.seen.moves || self.seen.result || self.seen.tags & bit != 0 {
            self.begin(here);
        }
        self.seen.tags |= bit;
    }

    /// Goes on to the next tags. The prose at `here` is their title if it stands apart from the
    /// moves; otherwise it stays in this game, for the reader to judge.
    fn pass_over_prose(&mut self, here: Start) {
        let line_start = self.text[..here.body].rfind('\n').map_or(0, |at| at + 1);
        let before = &self.text[..line_start];
        let after_blank_line = before[before.trim_end().len()..].matches('\n').count() > 1;
        let lead_in = &self.text[line_start..here.body];
        let own_line = lead_in.chars().all(|char| char.is_alphanumeric() || " .".contains(char));

        let prose_end = here.body + above_tags(&self.text[here.body..]);
        self.tokens.advance(prose_end.saturating_sub(self.here().body));
        let next = self.here();
        let is_title = next.body < self.text.len()
            && own_line
            && (self.seen.result || (self.seen.moves && after_blank_line))
            && self.games.last().is_some_and(|game| game.body < line_start)
            && !self.text[line_start..next.body].lines().any(words::looks_like_game);
        if is_title {
            self.begin(Start { title: line_start, ..next });
        }
    }
}

/// The length of the lines before the first that starts with a tag or a position.
fn above_tags(text: &str) -> usize {
    let starts_game = |line: &str| tokens::tag(line).or_else(|| tokens::start(line)).is_some();
    text.split_inclusive('\n')
        .take_while(|line| !starts_game(line.trim_start()))
        .map(str::len)
        .sum()
}

/// Whether `line` starts `[Name "`, as a heading in a settings file does not.
fn starts_like_tag(line: &str) -> bool {
    let before_quote = line.strip_prefix('[').and_then(|line| line.split_once('"'));
    before_quote.is_some_and(|(name, _)| !name.is_empty() && name.trim().chars().all(is_name_char))
}
