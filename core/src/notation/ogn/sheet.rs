//! What one game's text says, before any move is played.

use super::budget::Budget;
use super::error::excerpt;
use super::setup::{self, Setup};
use super::tags::{self, OPENING_COMMENT, Tags};
use super::tokens::{Gap, Kind, Token, Tokens};
use super::words::{self, Stated};
use super::{FileError, FileFault, GameFile, Notice, lines, text};
use crate::games::Variant;

/// A file may hold a million remarks.
const MOST_NOTICES: usize = 20;

#[derive(Default)]
pub(super) struct Sheet<'a> {
    /// Its moves, and all that is kept with them.
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) tags: Tags,
    pub(super) opening_comments: Vec<String>,
    pub(super) setup: Setup<'a>,
    /// Whether it has tags in brackets, and so is of the format's own game unless they say otherwise.
    pub(super) is_tagged: bool,
    /// The first move, if the pits are numbers.
    pub(super) first_number: Option<Token<'a>>,
    pub(super) results: Vec<Stated>,
    pub(super) notices: Vec<Notice>,
    pub(super) fault: Option<FileError>,
    title: String,
    has_moves: bool,
    /// The result among the moves.
    result: Option<Token<'a>>,
    other_tags: usize,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(text: &'a str, line: u32, budget: &mut Budget) -> Self {
        let mut sheet = Self::default();
        let add = |token: Token<'a>| {
            budget.word().and_then(|()| sheet.add(token)).map_err(|it| it.at(token.line))
        };
        sheet.fault = Tokens::new(text, line).try_for_each(add).err();
        if sheet.tags.get("Title").is_none() {
            sheet.tags.set("Title", &sheet.title);
        } else if !sheet.title.is_empty() {
            sheet.opening_comments.push(std::mem::take(&mut sheet.title));
        }
        sheet.find_move_numbers();
        // `1:00` could be taken for a result.
        if let Some(&clock) = sheet.tokens.iter().find(|it| it.kind == Kind::Clock) {
            sheet.keep_as_text(&clock);
        }
        sheet
    }

    /// A game that is named above the moves, though not as the `Variant`. A player may share its name.
    pub(super) fn mentioned(&self) -> Option<Variant> {
        let tags = self
            .tags
            .iter()
            .filter(|(name, _)| !["South", "North", "White", "Black"].contains(name));
        let remarks = self.tokens.iter().take_while(|it| it.kind == Kind::Remark).map(Token::words);
        tags.map(|(_, value)| value).chain(remarks).find_map(setup::mentioned)
    }

    pub(super) fn keep_as_text(&mut self, token: &Token) {
        let is_told = |it: &Notice| matches!(it, &Notice::KeptAsText { line, .. } if line == token.line as usize);
        if self.notices.len() < MOST_NOTICES && !self.notices.iter().any(is_told) {
            let text = text::one_line(&excerpt(token.words().trim()));
            self.notices.push(Notice::KeptAsText { line: token.line as usize, text });
        }
    }

    fn add(&mut self, mut token: Token<'a>) -> Result<(), FileFault> {
        match token.kind {
            Kind::Tag => return self.add_tag(token),
            Kind::Comment if token.words().contains('{') && self.notices.len() < MOST_NOTICES => {
                self.notices.push(Notice::BraceInComment { line: token.line as usize });
            }
            Kind::Remark | Kind::Prose => {
                let is_among_moves =
                    token.kind == Kind::Prose && self.has_moves && self.result.is_none();
                if is_among_moves || lines::reads_as_notation(token.words()) {
                    self.keep_as_text(&token);
                }
                if !self.has_moves && token.kind == Kind::Prose {
                    text::append(&mut self.title, &text::one_line(token.text));
                    return Ok(());
                }
            }
            Kind::Result(stated) => {
                let replaces = stated != Stated::Unfinished
                    && self.tags.get("Result").and_then(words::stated) != Some(stated);
                if replaces {
                    self.tags.set("Result", token.text.trim_end_matches(['.', ',']));
                }
                self.results.push(stated);
                self.result = Some(token);
            }
            Kind::Stray if self.result.is_some() => {
                token.kind = Kind::Prose;
                self.keep_as_text(&token);
            }
            Kind::Letter { .. } | Kind::Digits | Kind::Number { .. } => {
                // What seemed to be the result is astray among the moves.
                if let Some(result) = self.result.take() {
                    self.tokens.push(Token { kind: Kind::Stray, ..result });
                }
                self.has_moves = true;
            }
            _ => {}
        }
        self.tokens.push(token);
        Ok(())
    }

    fn add_tag(&mut self, token: Token<'a>) -> Result<(), FileFault> {
        let Some((name, written, _)) = tags::parse(token.text) else { return Ok(()) };
        let (known, value) = (tags::known(name), text::read_value(written));
        self.is_tagged |= token.text.starts_with('[');
        self.other_tags += usize::from(known.is_none());
        if self.other_tags > GameFile::MAX_TAGS {
            return Err(FileFault::TooManyTags);
        }
        let is_contradicted = match self.setup.note(name, written, token.line) {
            Some(is_new) => !is_new,
            None if known == Some(OPENING_COMMENT) => {
                self.opening_comments.push(value + " ");
                false
            }
            None if self.tags.get(name).is_some_and(|earlier| earlier != value) => {
                !value.is_empty()
            }
            None => {
                self.tags.set(name, &value);
                if known == Some("Result") && !value.trim().is_empty() {
                    self.add_result_tag(&value, token.line as usize);
                }
                false
            }
        };
        if is_contradicted {
            self.keep_as_text(&token);
            self.tokens.push(Token { kind: Kind::Prose, ..token });
        }
        Ok(())
    }

    fn add_result_tag(&mut self, value: &str, line: usize) {
        match words::stated(value) {
            Some(stated) => self.results.push(stated),
            None => self.notices.push(Notice::ResultUnread { line, text: excerpt(value) }),
        }
    }

    /// Tells the move numbers that lack a dot from pits, and the pits that have one from move numbers.
    fn find_move_numbers(&mut self) {
        let has_letters = self.tokens.iter().any(|it| matches!(it.kind, Kind::Letter { .. }));
        let has_rows = !has_letters && self.has_numbered_rows();
        let (mut last, mut awaits_move) = (None, false);
        for token in &mut self.tokens {
            let follows =
                |number| matches!(u16::checked_sub(number, last.unwrap_or(1)), Some(0 | 1));
            let inside = token.text.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
            token.kind = match (token.kind, token.text.parse()) {
                (Kind::Digits, Ok(number))
                    if (has_letters && follows(number)) || (has_rows && token.gap > Gap::Space) =>
                {
                    Kind::Number { number, second: false }
                }
                (Kind::Number { number, second }, _)
                    if awaits_move && !(second && last == Some(number)) =>
                {
                    Kind::Stray
                }
                (Kind::Number { number, .. }, _)
                    if !has_letters
                        && (last.is_some() || self.first_number.is_some())
                        && !follows(number) =>
                {
                    Kind::Stray
                }
                (Kind::Variation, _) if !has_letters => {
                    inside.and_then(|it| it.parse().ok()).map_or(token.kind, Kind::Store)
                }
                (kind, _) => kind,
            };
            match token.kind {
                Kind::Number { number, .. } => (last, awaits_move) = (Some(number), true),
                Kind::Digits if !has_letters => {
                    self.first_number = self.first_number.or(Some(*token))
                }
                _ => {}
            }
            awaits_move &= !token.kind.is_move();
        }
        let first = self.first_number.filter(|_| has_rows);
        self.notices.extend(first.map(|it| Notice::RowsNumbered { line: it.line as usize }));
    }

    /// Whether most lines of numbers start with their own number, as the rows of a table do.
    /// Two rows of two could well be two turns.
    fn has_numbered_rows(&self) -> bool {
        let cells = || self.tokens.iter().filter(|it| it.kind == Kind::Digits);
        let firsts = || cells().filter(|it| it.gap > Gap::Space);
        let counting = firsts().zip(1..).filter(|(it, row)| it.text.parse() == Ok(*row)).count();
        let (rows, cells) = (firsts().count(), cells().count());
        let has_dots = self.tokens.iter().any(|it| it.kind.is_number());
        // Long lines are more likely wrapped, and may start with such numbers by chance.
        let is_table = if counting == rows {
            rows > 3 || cells < 7 * rows
        } else {
            2 * counting > rows && cells < 5 * rows
        };
        !has_dots && is_table && counting > 1 && cells >= 2 * rows && cells > 4
    }
}
