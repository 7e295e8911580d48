//! Playing one game's tokens into a record.

use super::count::Count;
use super::draft::Draft;
use super::error::excerpt;
use super::tokens::{CLOSERS, OPENERS, Token, Tokens};
use super::tree::Annotation;
use super::words::{self, Part};
use super::{FileError, FileFault, GameFile, Notice, Numbering, Winner, text};
use crate::game::Game;
use crate::rules::Pit;

pub(super) struct Reader {
    record: Draft,
    /// `None` if the pits are letters.
    numbering: Option<Numbering>,
    count: Count,
    /// The line of the first move after the end, and how many there are.
    surplus: Option<(usize, usize)>,
    /// The line of the result among the moves.
    result_line: Option<usize>,
    /// The `Result` tag, once that result has replaced it.
    result_tag: Option<String>,
}

impl Reader {
    pub(super) fn new(game: Game, numbering: Option<Numbering>) -> Self {
        let (count, surplus, result_line, result_tag) = Default::default();
        let record = Draft::new(game);
        Self { record, numbering, count, surplus, result_line, result_tag }
    }

    pub(super) fn played(&self) -> usize {
        self.record.game.moves().len()
    }

    pub(super) fn read(&mut self, title: &str, mut tokens: Tokens) -> Result<(), FileError> {
        self.record.set_tag("Title", &text::one_line(title));
        let mut moves_follow = None;
        loop {
            let rest = tokens.rest();
            let Some((token, line)) = tokens.read()? else { break };
            let word = match token {
                Token::Word(word) => word,
                Token::Result(word) if self.is_turn(word) => word,
                other => {
                    self.note(other, line)?;
                    continue;
                }
            };
            // A signature, say. Moves in it would be a game that went unread.
            let is_digits = |part| matches!(part, Part::Digits(_));
            let is_prose = self.result_line.is_some()
                && words::parts(word).is_none_or(|mut parts| parts.next().is_some_and(is_digits))
                && !*moves_follow.get_or_insert_with(|| rest.lines().any(words::looks_like_game));
            if is_prose {
                self.record.annotate(Annotation::Comment(rest.into()));
                break;
            }
            let mut parts = words::parts(word).ok_or_else(|| not_a_move(word, line))?;
            parts.try_for_each(|part| self.part(part, word, line))?;
        }
        Ok(())
    }

    fn is_turn(&self, word: &str) -> bool {
        self.numbering.is_some() && words::may_be_turn(word, self.record.tags.get("Result"))
    }

    fn note(&mut self, token: Token, line: usize) -> Result<(), FileError> {
        match token {
            Token::Tag { name, value } => {
                self.record.set_tag(name, &text::read_value(value));
                let tags = &self.record.tags;
                if tags.iter().len() - usize::from(tags.get("Result").is_some())
                    > GameFile::MAX_TAGS
                {
                    return Err(FileFault::TooManyTags.at(line));
                }
            }
            Token::Comment(comment) => {
                if comment.contains('{') && self.record.notices.is_empty() {
                    self.record.notices.push(Notice::BraceInComment { line });
                }
                self.record.annotate(Annotation::Comment(comment.into()));
            }
            Token::Variation(text) => {
                let text = text.trim().replace(OPENERS, "(").replace(CLOSERS, ")");
                self.record.annotate(Annotation::Variation(format!("({text})")));
            }
            Token::Result(result) => self.result(result, line)?,
            Token::Start(_) | Token::Word(_) => {}
        }
        Ok(())
    }

    fn result(&mut self, result: &str, line: usize) -> Result<(), FileError> {
        let earlier_line = self.result_line.replace(line);
        if result == "*" {
            return Ok(());
        }
        let earlier = self.record.tags.get("Result").map(str::to_owned);
        self.record.tags.set("Result", result);
        match (earlier, earlier_line) {
            // It was a turn of numbered pits, astray among letters.
            (Some(earlier), Some(line)) if words::may_be_turn(&earlier, Some(result)) => {
                return Err(not_a_move(&earlier, line));
            }
            (earlier, None) => self.result_tag = earlier,
            _ => {}
        }
        Ok(())
    }

    fn part(&mut self, part: Part, word: &str, line: usize) -> Result<(), FileError> {
        match (part, self.numbering) {
            (Part::Move(pit), None) => self.play(pit, line)?,
            (Part::Digits(digits), Some(numbering)) => self.play_digits(numbering, digits, line)?,
            (Part::Number { number, second }, _) => self.number(number, second, word, line)?,
            (Part::Digits(digits), None) => match digits.parse() {
                Ok(number) if self.count.expects(number) => {
                    self.number(number, false, word, line)?
                }
                _ => return Err(not_a_move(word, line)),
            },
            (Part::Move(_), Some(_)) => return Err(not_a_move(word, line)),
            (Part::Mark(mark), _) if self.played() > 0 && self.surplus.is_none() => {
                self.record.annotate(Annotation::Mark(mark));
            }
            (Part::Mark(_) | Part::Filler, _) => {}
        }
        Ok(())
    }

    /// Where it could be a pit, as in `3. 4. 1.`, a move number has to follow from the last one.
    fn number(
        &mut self,
        number: usize,
        second: bool,
        word: &str,
        line: usize,
    ) -> Result<(), FileError> {
        let is_first = self.played() == 0 && !self.count.awaits_move();
        let may_be_pit = self.numbering.is_some() || self.count.awaits_move();
        if may_be_pit && !is_first && !self.count.expects(number) {
            return Err(not_a_move(word, line));
        }
        self.count.number(number, second);
        Ok(())
    }

    fn play(&mut self, pit: Pit, line: usize) -> Result<(), FileError> {
        let (number, game) = (self.played() + 1, &mut self.record.game);
        self.count.step(game.position().turn());
        if game.outcome().is_some() {
            self.surplus.get_or_insert((line, 0)).1 += 1;
            return Ok(());
        }
        game.play(pit).map(drop).map_err(|reason| {
            FileFault::IllegalMove { number, pit, reason }.at(line).written(self.count.name(pit))
        })
    }

    fn play_digits(
        &mut self,
        numbering: Numbering,
        digits: &str,
        line: usize,
    ) -> Result<(), FileError> {
        for (text, goes_on) in numbering.split(digits) {
            let (number, game) = (self.played() + 1, &mut self.record.game);
            self.count.step(game.position().turn());
            if numbering.play(text, goes_on, game).is_none() {
                let (variant, text) = (game.rules().variant(), excerpt(text));
                let name = self.count.name(&text);
                let fault = FileFault::NumbersDoNotFit { variant, numbering, number, text };
                return Err(fault.at(line).written(name));
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Draft {
        let mut record = self.record;
        let (stores, over) = (record.game.position().stores(), record.game.outcome().is_some());
        if let Some((line, moves)) = self.surplus {
            record.notices.push(Notice::MovesAfterEnd { line, moves });
        }
        // 1-0 and 0-1 name the winner, and count no seeds.
        let score = record.tags.get("Result").and_then(words::score).filter(|&(a, b)| a.max(b) > 1);
        let other_winner = [record.tags.get("Result"), self.result_tag.as_deref()]
            .into_iter()
            .filter_map(|result| Winner::stated(result?, record.game.start().total_seeds()))
            .find(|&stated| Some(stated) != record.winner());
        if let Some((ember, tide)) = score.filter(|&score| score != (stores.ember, stores.tide)) {
            record.notices.push(Notice::ResultDiffers { ember, tide });
        } else if let Some(stated) = other_winner {
            record.notices.push(Notice::WinnerDiffers { stated });
        }
        if over {
            record.tags.set("Result", "");
        }
        record
    }
}

fn not_a_move(text: &str, line: usize) -> FileError {
    FileFault::NotAMove { text: excerpt(text) }.at(line)
}
