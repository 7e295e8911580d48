//! Writing a record in Aualé's form.

use std::fmt::{self, Write};

use super::record::{OPENING_COMMENT, ROSTER, roster_place};
use super::{Mark, NATIVE_GAME, Record, words};
use crate::game::Game;
use crate::rules::Pit;

const ALWAYS_WRITTEN: usize = 8;
const LINE_WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.header() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        let mut lines = Lines { out: f, width: 0 };
        self.write_moves(&mut lines)?;
        if lines.width > 0 { f.write_char('\n') } else { Ok(()) }
    }
}

impl Record {
    /// Aualé's eight tags, then the others by name.
    fn header(&self) -> Vec<(&str, String)> {
        let known = |name| self.tag(name).map(str::to_owned).or_else(|| tag_of(&self.game, name));
        let (always, optional) = ROSTER.split_at(ALWAYS_WRITTEN);
        let unknown = self.tags().filter(|(name, _)| roster_place(name).is_none());
        let mut others: Vec<_> = unknown
            .chain(self.comment(0).map(|comment| (OPENING_COMMENT, comment)))
            .map(|(name, value)| (name, value.to_owned()))
            .chain(optional.iter().filter_map(|&name| Some((name, known(name)?))))
            .collect();
        others.sort();
        let always = always.iter().map(|&name| (name, known(name).unwrap_or_else(|| "?".into())));
        always.chain(others).collect()
    }

    fn write_moves(&self, lines: &mut Lines) -> fmt::Result {
        let game = &self.game;
        let before = game.earlier_positions();
        let after = before.iter().skip(1).chain([game.position()]);
        let (mut number, mut last_mover) = (0, None);
        self.write_variations(0, lines)?;
        for (played, ((pit, before), after)) in
            (1..).zip(game.moves().iter().zip(before).zip(after))
        {
            // A number covers one turn of each player, however many moves those take.
            let mover = pit.side();
            if mover == game.start().turn() && last_mover != Some(mover) {
                number += 1;
                lines.word(&format!("{number}."))?;
            }
            last_mover = Some(mover);
            let gain = after.stores()[mover] - before.stores()[mover];
            lines.word(&written_move(*pit, gain, self.marks.get(&played).copied()))?;
            if let Some(comment) = self.comment(played) {
                lines.words(&format!("{{ {comment} }}"))?;
            }
            self.write_variations(played, lines)?;
        }
        let result = self.tag("Result").map(str::to_owned).or_else(|| tag_of(game, "Result"));
        match result.filter(|result| number > 0 && result != "*" && words::is_result(result)) {
            Some(result) => lines.word(&result),
            None => Ok(()),
        }
    }

    fn write_variations(&self, played: usize, lines: &mut Lines) -> fmt::Result {
        match self.variations(played) {
            Some(text) if self.game.rules().variant() == NATIVE_GAME => {
                lines.words(&hide_inner_brackets(text))
            }
            Some(text) => lines.words(text),
            None => Ok(()),
        }
    }
}

/// A move as in `a+2!`.
pub(super) fn written_move(pit: Pit, gain: u8, mark: Option<Mark>) -> String {
    let mark = mark.map(|mark| mark.to_string()).unwrap_or_default();
    if gain == 0 { format!("{pit}{mark}") } else { format!("{pit}+{gain}{mark}") }
}

/// The value of a tag that follows from the game itself.
fn tag_of(game: &Game, name: &str) -> Option<String> {
    let (variant, stores) = (game.rules().variant(), game.position().stores());
    match name {
        "Variant" => Some(variant.definition().file_name.to_owned()),
        "Result" if game.outcome().is_some() => Some(format!("{}-{}", stores.ember, stores.tide)),
        "Result" => Some("*".to_owned()),
        "FEN" if game.seeds_per_pit().is_none() => Some(game.start().to_string()),
        "Rule" => game.rules().house_rule().map(|rule| rule.to_string()),
        "Seeds" => game
            .seeds_per_pit()
            .filter(|&seeds| seeds != variant.default_seeds())
            .map(|seeds| seeds.to_string()),
        _ => None,
    }
}

/// Aualé ends a variation at the first `)` and would play the rest of it as moves. Full-width
/// brackets read the same to people and to our reader, and mean nothing to Aualé.
fn hide_inner_brackets(variations: &str) -> String {
    let (mut depth, mut in_comment) = (0, false);
    let hide = |char| {
        in_comment = char == '{' || (in_comment && char != '}');
        depth += i32::from(char == '(' && !in_comment);
        let inner = in_comment || depth > 1;
        depth -= i32::from(char == ')' && !in_comment);
        match char {
            '(' if inner => '（',
            ')' if inner => '）',
            _ => char,
        }
    };
    variations.chars().map(hide).collect()
}

/// Fills lines with words, below a blank line.
struct Lines<'a> {
    out: &'a mut dyn Write,
    width: usize,
}

impl Lines<'_> {
    fn word(&mut self, word: &str) -> fmt::Result {
        let length = word.chars().count();
        // A tag quoted in a comment would pass for the next game's if it started a line.
        let fits =
            self.width > 0 && (self.width + 1 + length <= LINE_WIDTH || word.starts_with('['));
        self.width = if fits { self.width + 1 + length } else { length };
        self.out.write_char(if fits { ' ' } else { '\n' })?;
        self.out.write_str(word)
    }

    fn words(&mut self, text: &str) -> fmt::Result {
        text.split(' ').try_for_each(|word| self.word(word))
    }
}
