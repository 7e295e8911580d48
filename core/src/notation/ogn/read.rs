//! Playing one game's tokens into a record.

use super::count::Count;
use super::error::excerpt;
use super::setup::Setup;
use super::tokens::{CLOSERS, OPENERS, Token, Tokens};
use super::words::Part;
use super::{FileError, FileFault, NATIVE_GAME, Notice, Record, words};
use crate::game::Game;
use crate::rules::{Pit, Variant};

/// Moves without tags are tried in these games first, and then in the others.
const LIKELIEST: [Variant; 3] = [NATIVE_GAME, Variant::Kalah, Variant::Ayo];

pub(super) fn read(title: &str, tokens: Tokens) -> Result<Record, FileError> {
    let (mut setup, mut tagged) = (Setup::default(), false);
    let mut header = tokens.clone();
    while let Some((token, line)) = header.read()? {
        match token {
            Token::Tag { name, value } => {
                setup.note(name, value, line);
                tagged = true;
            }
            Token::Word(_) | Token::Result(_) => break,
            Token::Comment(_) | Token::Variation(_) => {}
        }
    }
    let read_as = |variant| Reader::new(setup.game(variant)?).read(title, tokens.clone());
    if tagged {
        return read_as(NATIVE_GAME);
    }
    let mut best = read_as(LIKELIEST[0]);
    let others = Variant::ALL.iter().filter(|variant| !LIKELIEST.contains(variant));
    for &variant in LIKELIEST[1..].iter().chain(others) {
        if fit(&best) < usize::MAX {
            let other = read_as(variant);
            best = if fit(&other) > fit(&best) { other } else { best };
        }
    }
    let mut record = best?;
    record.notices.insert(0, Notice::GameGuessed { variant: record.game.rules().variant() });
    Ok(record)
}

/// How well a guess at the game suits the moves: the more of them it can play, the better.
fn fit(reading: &Result<Record, FileError>) -> usize {
    match reading {
        Ok(record) if record.notices.is_empty() => usize::MAX,
        Ok(record) => record.game.moves().len() + 1,
        Err(FileError { fault: FileFault::IllegalMove { number, .. }, .. }) => *number,
        Err(_) => usize::MAX,
    }
}

struct Reader {
    record: Record,
    /// The line of the first move after the end, and how many there are.
    surplus: Option<(usize, usize)>,
    count: Count,
}

impl Reader {
    fn new(game: Game) -> Self {
        Self { record: Record::new(game), surplus: None, count: Count::default() }
    }

    fn read(mut self, title: &str, mut tokens: Tokens) -> Result<Record, FileError> {
        self.record.set_tag("Title", title);
        let mut result_read = false;
        loop {
            let rest = tokens.rest();
            let Some((token, line)) = tokens.read()? else { break };
            let played = self.record.game.moves().len();
            match token {
                Token::Tag { name, value } => self.record.set_tag(name, &unescape(value)),
                Token::Comment(comment) => self.record.add_comment(played, comment),
                Token::Variation(text) => self.add_variation(played, text),
                Token::Result(result) => {
                    result_read = true;
                    if result != "*" {
                        self.record.tags.insert("result".into(), ("Result".into(), result.into()));
                    }
                }
                Token::Word(word) => match words::parts(word) {
                    Some(mut parts) => parts.try_for_each(|part| self.part(part, line))?,
                    // A signature, say. Moves in it would be a game that went unread.
                    None if result_read && !rest.lines().any(words::looks_like_moves) => {
                        self.record.add_comment(played, rest);
                        break;
                    }
                    None => return Err(FileFault::NotAMove { text: excerpt(word) }.at(line)),
                },
            }
        }
        Ok(self.finish())
    }

    fn part(&mut self, part: Part, line: usize) -> Result<(), FileError> {
        let played = self.record.game.moves().len();
        match part {
            Part::Move(pit) => self.play(pit, line)?,
            Part::Number { number, second } => self.count.number(number, second),
            Part::Mark(mark) if played > 0 && self.surplus.is_none() => {
                self.record.marks.insert(played, mark);
            }
            Part::Digits(digits) => match digits.parse() {
                Ok(number) if self.count.expects(number) => self.count.number(number, false),
                _ => return Err(FileFault::NotAMove { text: excerpt(digits) }.at(line)),
            },
            Part::Mark(_) | Part::Filler => {}
        }
        Ok(())
    }

    fn play(&mut self, pit: Pit, line: usize) -> Result<(), FileError> {
        let game = &mut self.record.game;
        if game.outcome().is_some() {
            self.surplus.get_or_insert((line, 0)).1 += 1;
            return Ok(());
        }
        let number = game.moves().len() + 1;
        self.count.step(game.position().turn());
        game.play(pit).map_err(|reason| {
            FileFault::IllegalMove { number, pit, reason }.at(line).written(self.count.name(pit))
        })?;
        Ok(())
    }

    fn add_variation(&mut self, played: usize, text: &str) {
        let text = words::tidy(text).replace(OPENERS, "(").replace(CLOSERS, ")");
        words::append(self.record.variations.entry(played).or_default(), &format!("({text})"));
    }

    fn finish(self) -> Record {
        let mut record = self.record;
        let (stores, over) = (record.game.position().stores(), record.game.outcome().is_some());
        // 1-0 and 0-1 name the winner, and count no seeds.
        let stated = record.tag("Result").and_then(words::score).filter(|&(a, b)| a.max(b) > 1);
        if let Some((line, moves)) = self.surplus {
            record.notices.push(Notice::MovesAfterEnd { line, moves });
        }
        if let Some((ember, tide)) = stated.filter(|&score| score != (stores.ember, stores.tide)) {
            record.notices.push(Notice::ResultDiffers { ember, tide });
        }
        if over {
            record.tags.remove("result");
        }
        record
    }
}

fn unescape(value: &str) -> String {
    let mut plain = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(char) = chars.next() {
        let escaped = chars.next_if(|&next| char == '\\' && "\\\"“”".contains(next));
        plain.push(escaped.unwrap_or(char));
    }
    plain
}
