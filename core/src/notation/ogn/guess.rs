//! Choosing the game, and the numbering of its pits, that a text is read in.

use super::draft::Draft;
use super::read::Reader;
use super::setup::Setup;
use super::tokens::{Token, Tokens};
use super::words::{self, Part};
use super::{FileError, FileFault, NATIVE_GAME, Notice, Numbering, numbers};
use crate::games::Variant;

/// Moves without tags are tried in these games first, and then in the others.
const LIKELIEST: [Variant; 3] = [NATIVE_GAME, Variant::Kalah, Variant::Ayo];

/// One game's text, and what a look at it tells before any move is played.
pub(super) struct Text<'a> {
    title: &'a str,
    tokens: Tokens<'a>,
    setup: Setup<'a>,
    tagged: bool,
    /// The first move and its line, if the pits are numbers.
    first_number: Option<(&'a str, usize)>,
}

impl<'a> Text<'a> {
    pub(super) fn new(title: &'a str, tokens: Tokens<'a>) -> Result<Self, FileError> {
        let mut ahead = tokens.clone();
        let mut text =
            Self { title, tokens, setup: Setup::default(), tagged: false, first_number: None };
        let mut result_tag = None;
        loop {
            let moves = ahead.clone();
            match ahead.read()? {
                Some((Token::Tag { name, value }, line)) => {
                    text.setup.note(name, value, line);
                    text.tagged = true;
                    if name.eq_ignore_ascii_case("result") {
                        result_tag = Some(value);
                    }
                }
                Some((Token::Start(position), line)) => text.setup.note("fen", position, line),
                Some((Token::Comment(_) | Token::Variation(_), _)) => {}
                Some((Token::Word(_) | Token::Result(_), _)) | None => {
                    text.first_number = first_number(moves, result_tag);
                    return Ok(text);
                }
            }
        }
    }

    /// `assumed` is the game if no tag names one.
    pub(super) fn read(&self, assumed: Option<Variant>) -> Result<Draft, FileError> {
        match self.setup.variant()? {
            Some(named) => self.read_as(Some(named)).map_err(|error| error.or_namesake_of(named)),
            None => self.read_as(assumed),
        }
    }

    fn read_as(&self, known: Option<Variant>) -> Result<Draft, FileError> {
        match (self.first_number, known) {
            (Some(first), _) => self.read_numbers(known, first),
            (None, Some(variant)) => self.read_letters(variant),
            (None, None) if self.tagged => self.read_letters(NATIVE_GAME),
            (None, None) => self.guess_letters().map(guessed),
        }
    }

    fn read_letters(&self, variant: Variant) -> Result<Draft, FileError> {
        let mut reader = Reader::new(self.setup.game(variant)?, None);
        reader.read(self.title, self.tokens.clone())?;
        Ok(reader.finish())
    }

    fn guess_letters(&self) -> Result<Draft, FileError> {
        let mut best = self.read_letters(NATIVE_GAME);
        for variant in by_likelihood().skip(1) {
            if fit(&best) < usize::MAX {
                let other = self.read_letters(variant);
                best = if fit(&other) > fit(&best) { other } else { best };
            }
        }
        best
    }

    /// Numbers are legal by chance far more often than letters, so only a sole reading is taken.
    fn read_numbers(
        &self,
        known: Option<Variant>,
        (first, line): (&str, usize),
    ) -> Result<Draft, FileError> {
        let mut readings: Vec<(Numbering, Draft)> = Vec::new();
        // Each with how far it came.
        let mut failures = Vec::new();
        for variant in by_likelihood().filter(|&game| known.is_none_or(|known| known == game)) {
            for numbering in Numbering::ALL {
                match self.read_numbering(variant, numbering) {
                    Ok(record) if readings.iter().any(|(_, same)| same.game == record.game) => {}
                    Ok(record) => readings.push((numbering, record)),
                    Err(failure) => failures.push(failure),
                }
            }
            if self.tagged && variant == NATIVE_GAME && !readings.is_empty() {
                break;
            }
        }
        let mut games: Vec<_> =
            readings.iter().map(|(_, record)| record.game.rules().variant()).collect();
        games.dedup();
        if games.len() > 1 {
            return Err(FileFault::AmbiguousGame { games }.at(line));
        }
        if let [(one, _), (other, _), ..] = readings[..] {
            return Err(FileFault::AmbiguousNumbering { one, other }.at(line));
        }
        if let Some((numbering, mut record)) = readings.pop() {
            record.notices.insert(0, Notice::PitsNumbered { numbering });
            let is_named = known.is_some() || (self.tagged && games == [NATIVE_GAME]);
            return Ok(if is_named { record } else { guessed(record) });
        }
        if known.is_none() && numbers::opens_on_nine_pits(first) {
            return Err(FileFault::NinePits.at(line));
        }
        let furthest = failures.into_iter().rev().max_by_key(|&(reach, _)| reach);
        Err(furthest.expect("every reading failed").1)
    }

    fn read_numbering(
        &self,
        variant: Variant,
        numbering: Numbering,
    ) -> Result<Draft, (Option<usize>, FileError)> {
        let game = self.setup.game(variant).map_err(|error| (None, error))?;
        let mut reader = Reader::new(game, Some(numbering));
        match reader.read(self.title, self.tokens.clone()) {
            Ok(()) => Ok(reader.finish()),
            Err(error) => Err((Some(reader.played()), error)),
        }
    }
}

/// The first number among the moves, unless any move is a letter.
fn first_number<'a>(mut moves: Tokens<'a>, result_tag: Option<&str>) -> Option<(&'a str, usize)> {
    let mut first = None;
    while let Ok(Some((token, line))) = moves.read() {
        let word = match token {
            Token::Word(word) => word,
            Token::Result(word) if words::may_be_turn(word, result_tag) => word,
            Token::Result(_) => break,
            _ => continue,
        };
        let Some(parts) = words::parts(word) else { break };
        for part in parts {
            match part {
                Part::Move(_) => return None,
                Part::Digits(digits) => first = first.or(Some((digits, line))),
                _ => {}
            }
        }
    }
    first
}

fn by_likelihood() -> impl Iterator<Item = Variant> {
    let others = Variant::ALL.iter().copied().filter(|variant| !LIKELIEST.contains(variant));
    LIKELIEST.into_iter().chain(others)
}

fn guessed(mut record: Draft) -> Draft {
    record.notices.insert(0, Notice::GameGuessed { variant: record.game.rules().variant() });
    record
}

/// How well a guess at the game suits the moves: the more of them it can play, the better.
fn fit(reading: &Result<Draft, FileError>) -> usize {
    match reading {
        Ok(record) if record.notices.is_empty() => usize::MAX,
        Ok(record) => record.game.moves().len() + 1,
        Err(FileError { fault: FileFault::IllegalMove { number, .. }, .. }) => *number,
        Err(FileError { fault: FileFault::BadPosition { .. }, .. }) => 0,
        Err(_) => usize::MAX,
    }
}
