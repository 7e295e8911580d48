//! Finding where each game of a file starts.
//!
//! Tags, results, headings and move numbers mostly say so. Where lines of moves have none of those
//! between them, the board says whether they are one game or several.

use super::budget::Budget;
use super::guess::{Carried, Context, best_reading};
use super::sheet::Sheet;
use super::tokens::{Gap, Kind, Token, Tokens};
use super::{FileError, FileFault, GameFile, NATIVE_GAME, Notice, lines, tags, words};
use crate::rules::Side;

/// So many lines are played to tell whether each is a game.
const SAMPLE: usize = 8;
/// A line of fewer letters is more likely a turn, and one of fewer numbers is legal by chance.
const LEAST_LETTERS: usize = 4;
const LEAST_NUMBERS: usize = 12;

/// Where a game starts. It ends where the next one does.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    pub(super) at: u32,
    pub(super) line: u32,
    doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug)]
enum Doubt {
    Joined,
    Parted,
}

impl Start {
    const fn of(token: &Token) -> Self {
        Self { at: token.at, line: token.line, doubt: None }
    }

    pub(super) fn notice(self) -> Option<Notice> {
        let line = self.line as usize;
        self.doubt.map(|doubt| match doubt {
            Doubt::Joined => Notice::LinesJoined { line },
            Doubt::Parted => Notice::LinesParted { line },
        })
    }
}

/// What the game being passed over has shown so far.
#[derive(Default)]
struct Seen<'a> {
    /// Its place among the file's games. Those after it are only the lines where one might start.
    index: usize,
    /// Those that have a meaning.
    tags: Vec<&'a str>,
    is_tagged: bool,
    is_titled: bool,
    has_moves: bool,
    has_result: bool,
    /// Whose the first move is, if the pits are letters.
    first_mover: Option<Side>,
    /// The last move number, and how many moves have followed it.
    number: u16,
    since_number: usize,
    has_dots: bool,
    has_paragraphs: bool,
    /// Where the next game starts, if what comes next turns out to belong to it.
    heading: Option<(Start, Gap)>,
}

/// How sure it is that a move or a move number starts the next game.
enum Boundary {
    Plain,
    /// The numbering starts again in the middle of a line, which may be a slip.
    MidLine,
    /// Only the board can tell.
    Possible,
}

impl Seen<'_> {
    fn is_apart(&self, token: &Token) -> bool {
        token.gap == Gap::Paragraph || self.heading.is_some()
    }

    fn boundary(&self, token: &Token, next: Option<Kind>) -> Option<Boundary> {
        let (is_apart, starts_line) =
            (self.is_apart(token), token.gap > Gap::Space || self.heading.is_some());
        let is_one = token.kind == Kind::Number { number: 1, second: false };
        if self.has_result && (starts_line || is_one) && (self.has_moves || is_apart) {
            return Some(Boundary::Plain);
        }
        if !self.has_moves {
            return None;
        }
        if is_one && self.since_number > 0 {
            // `1. F 1. f` gives each move of a round its number.
            let is_reply = matches!(next, Some(Kind::Letter { pit, .. }) if self.first_mover == Some(pit.side().opponent()));
            return match self.number != 1 || (!is_reply && (is_apart || self.since_number > 1)) {
                true if starts_line => Some(Boundary::Plain),
                true => Some(Boundary::MidLine),
                false => starts_line.then_some(Boundary::Possible),
            };
        }
        let is_first_row = row(token) == Some(1)
            && !self.has_dots
            && (self.first_mover.is_some() || (is_apart && self.number > 1));
        let is_next_row = self.number > 0 && row(token) == Some(self.number + 1);
        let is_numbered = self.has_dots || self.number > 1 || token.kind.is_number();
        let is_headed =
            self.heading.is_some_and(|(_, gap)| gap == Gap::Paragraph || self.is_titled);
        if is_first_row || (is_headed && !is_numbered) {
            Some(Boundary::Plain)
        } else {
            (starts_line && !is_numbered && !is_next_row).then_some(Boundary::Possible)
        }
    }

    fn count(&mut self, token: &Token) {
        (self.has_moves, self.heading) = (true, None);
        self.since_number += 1;
        match (token.kind, row(token)) {
            (Kind::Number { number, .. }, _) => {
                (self.number, self.since_number, self.has_dots) = (number, 0, true)
            }
            (Kind::Letter { pit, .. }, _) => {
                self.first_mover = self.first_mover.or(Some(pit.side()))
            }
            (_, Some(row)) if row == self.number + 1 && !self.has_dots => {
                (self.number, self.since_number) = (row, 0)
            }
            _ => {}
        }
    }
}

/// A number without a dot at the start of a line, which may number a row of a table.
fn row(token: &Token) -> Option<u16> {
    token.text.parse().ok().filter(|_| token.gap > Gap::Space && token.kind == Kind::Digits)
}

struct Splitter<'a> {
    file: &'a GameFile,
    /// Whether every line of moves without tags is a game.
    is_list: bool,
    games: Vec<Start>,
    carried: Vec<(usize, Option<Carried>)>,
    seen: Seen<'a>,
    /// The text of the last game with tags, until a game without any needs its set-up.
    tagged: Option<(&'a str, u32)>,
    budget: Budget,
}

/// Fills in the games of a file that has only its text.
pub(super) fn split(mut file: GameFile, is_list: bool) -> Result<GameFile, FileError> {
    let (carried, seen, tagged, budget) = Default::default();
    let games = vec![Start { at: 0, line: 1, doubt: None }];
    let mut splitter = Splitter { file: &file, is_list, games, carried, seen, tagged, budget };
    let (mut tokens, mut signs_of_game) = (Tokens::new(&file.text, 1).peekable(), 0);
    while let Some(token) = tokens.next() {
        splitter.pass(&token, tokens.peek().map(|next| next.kind));
        signs_of_game += match token.kind {
            Kind::Tag | Kind::BadTag | Kind::Letter { .. } => 2,
            Kind::Digits => token.text.len(),
            kind => usize::from(kind.is_number()),
        };
    }
    splitter.end_game(file.text.len());
    (file.games, file.carried) = (splitter.games, splitter.carried);
    if signs_of_game < 2 { Err(FileFault::NoGame.at(1)) } else { Ok(file) }
}

impl<'a> Splitter<'a> {
    fn pass(&mut self, token: &Token<'a>, next: Option<Kind>) {
        let has_begun = self.seen.has_moves || self.seen.has_result;
        match token.kind {
            Kind::Tag | Kind::BadTag => self.pass_tag(token, next),
            Kind::Prose if !has_begun && !self.seen.is_titled => self.seen.is_titled = true,
            Kind::Prose if token.gap > Gap::Space => self.mark_heading(token),
            Kind::Remark | Kind::Comment
                if token.gap == Gap::Paragraph && (has_begun || !self.seen.tags.is_empty()) =>
            {
                self.mark_heading(token)
            }
            Kind::Result(_) => (self.seen.has_result, self.seen.heading) = (true, None),
            Kind::OpenComment | Kind::OpenVariation | Kind::TooDeep => {
                self.pass_move(token, next);
                // It may have swallowed any number of moves.
                self.seen.since_number += 2;
                self.seen.has_result |= lines::ends_with_result(token.text);
            }
            Kind::Stray if self.seen.has_result && token.gap == Gap::Space => {}
            Kind::Letter { .. } | Kind::Digits | Kind::Number { .. } | Kind::Stray => {
                self.pass_move(token, next)
            }
            _ => {}
        }
    }

    fn mark_heading(&mut self, token: &Token) {
        if self.seen.heading.is_none_or(|(_, gap)| gap < token.gap) {
            self.seen.heading = Some((Start::of(token), token.gap));
        }
    }

    fn pass_tag(&mut self, token: &Token<'a>, next: Option<Kind>) {
        let name = tags::parse(token.text).and_then(|(name, ..)| tags::known(name));
        let seen = &self.seen;
        let is_repeated =
            name.is_some_and(|name| seen.tags.contains(&name) && name != tags::OPENING_COMMENT);
        let is_postscript = matches!(name, Some("Result" | "Termination"))
            && !is_repeated
            && (token.gap < Gap::Paragraph && !seen.has_result || next != Some(Kind::Tag));
        if seen.has_moves || seen.has_result {
            if !is_postscript {
                self.begin(token);
            }
        } else if is_repeated && (seen.tags.first() == name.as_ref() || seen.is_apart(token)) {
            // The game before has no moves. This one starts with the last paragraph of tags.
            let is_tag = |start: &Start| self.file.text[start.at as usize..].starts_with('[');
            self.seen.heading.take_if(|(start, _)| token.gap == Gap::Paragraph && is_tag(start));
            self.begin(token);
        } else if token.gap == Gap::Paragraph && !seen.tags.is_empty() {
            self.seen.heading = Some((Start::of(token), token.gap));
        }
        self.seen.is_tagged |= token.text.starts_with('[');
        self.seen.tags.extend(name.filter(|name| !self.seen.tags.contains(name)));
    }

    fn pass_move(&mut self, token: &Token, next: Option<Kind>) {
        // A slip after a move number does not hide the number.
        let number = words::parts(token.text)
            .next()
            .filter(|it| it.is_number() && token.kind == Kind::Stray);
        let token = &Token { kind: number.unwrap_or(token.kind), ..*token };
        match self.seen.boundary(token, next) {
            Some(Boundary::Plain) => self.begin(token),
            Some(Boundary::MidLine) => {
                self.begin(token);
                self.games[self.seen.index].doubt = Some(Doubt::Parted);
            }
            Some(Boundary::Possible) => self.mark_line(token),
            None => {}
        }
        self.seen.count(token);
        self.seen.since_number += usize::from(number.is_some());
    }

    /// A game might start on this line. If there are paragraphs, it can only be with one of those.
    fn mark_line(&mut self, token: &Token) {
        let is_paragraph = token.gap == Gap::Paragraph && !self.is_list;
        if is_paragraph && !self.seen.has_paragraphs {
            self.games.truncate(self.seen.index + 1);
            self.seen.has_paragraphs = true;
        }
        if is_paragraph || !self.seen.has_paragraphs {
            self.games.push(Start::of(token));
        }
    }

    fn begin(&mut self, token: &Token) {
        // Text that stands nearer to the game before is about that one.
        let heading = self.seen.heading.filter(|&(_, gap)| gap >= token.gap);
        let start = heading.map_or(Start::of(token), |(start, _)| start);
        self.end_game(start.at as usize);
        let is_titled = start.at < token.at;
        self.seen = Seen { index: self.games.len(), is_titled, ..Seen::default() };
        self.games.push(start);
    }

    fn end_game(&mut self, end: usize) {
        let (index, first) = (self.seen.index, self.games[self.seen.index]);
        let text = &self.file.text[first.at as usize..end];
        if self.seen.is_tagged {
            self.tagged = Some((text, first.line));
        }
        let has_lines = self.games.len() > index + 1;
        if let Some((text, line)) = self.tagged.take_if(|_| !self.seen.is_tagged || has_lines) {
            let setup = Sheet::new(text, line, &mut Budget::default()).setup;
            let game = setup.variant().and_then(|it| setup.game(it.unwrap_or(NATIVE_GAME)));
            let carried = game.ok().map(|game| (game.rules(), *game.start(), Some(line)));
            self.carried.push((index, carried));
        }
        if has_lines && (self.seen.is_tagged || !self.is_list) {
            self.settle_lines(end);
        }
    }

    /// Keeps the marked lines as games if they cannot be played as one, and most can by themselves.
    fn settle_lines(&mut self, end: usize) {
        let Seen { index, has_dots, has_paragraphs, has_result, first_mover, .. } = self.seen;
        let least = match first_mover {
            _ if has_dots => 1,
            None if !has_paragraphs => LEAST_NUMBERS,
            _ => LEAST_LETTERS,
        };
        let context =
            Context { carried: self.carried.last().and_then(|&(_, it)| it), assumed: None };
        // How many moves a stretch of text holds: none if they cannot be played, and an unknown
        // number if it has a slip.
        let mut moves_in = |start: Start, end: usize| {
            let sheet =
                Sheet::new(&self.file.text[start.at as usize..end], start.line, &mut self.budget);
            let is_surplus = |notice: &Notice| matches!(notice, Notice::MovesAfterEnd { .. });
            match best_reading(&sheet, context, &mut self.budget).map_err(|error| error.fault) {
                Ok(read) if !read.notices.iter().any(is_surplus) => Some(read.game.moves().len()),
                Err(FileFault::AmbiguousGame { .. } | FileFault::AmbiguousNumbering { .. }) => {
                    Some(sheet.tokens.len())
                }
                Ok(_) | Err(FileFault::IllegalMove { .. } | FileFault::NumbersDoNotFit { .. }) => {
                    Some(0)
                }
                Err(_) => None,
            }
        };
        let starts = &self.games[index..];
        let ends = starts[1..].iter().map(|next| next.at as usize).chain([end]);
        let lines: Vec<usize> = starts
            .iter()
            .zip(ends)
            .take(SAMPLE)
            .map(|(&it, end)| moves_in(it, end).unwrap_or(0))
            .collect();
        let games = lines.iter().filter(|&&moves| moves >= least).count();
        let is_most = match first_mover {
            _ if has_paragraphs || has_dots => 2 * games >= lines.len(),
            // One result at the end of many lines is that of them all.
            _ if has_result => false,
            Some(_) => 2 * games > lines.len(),
            None => games == lines.len(),
        };
        let sample_end = starts.get(SAMPLE).map_or(end, |next| next.at as usize);
        if is_most
            && moves_in(starts[0], sample_end)
                .map_or(has_paragraphs || has_dots, |moves| moves == 0)
        {
            self.games[index..].iter_mut().for_each(|it| it.doubt = Some(Doubt::Parted));
        } else {
            let is_doubtful = lines[1..].iter().any(|&moves| moves > 0) && !lines[1..].contains(&0);
            self.games.truncate(index + 1);
            if is_doubtful || has_paragraphs || self.budget.word().is_err() {
                self.games[index].doubt = Some(Doubt::Joined);
            }
        }
    }
}
