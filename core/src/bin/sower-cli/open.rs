//! `sower-cli open`.

use std::fmt::Write;

use serde_json::{Map, Value, json};
use sower_core::{Record, Winner};

use crate::board;
use crate::input::Input;
use crate::output::{Answer, Report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

pub fn run(args: &Args, as_json: bool) -> Answer {
    let file = args.input.open()?;
    // A file may hold a million games, so each is turned into text at once, in one form only.
    let mut text = String::new();
    for (number, record) in (1..).zip(file.records()) {
        let record = record.map_err(|error| args.input.explain(&error))?;
        if as_json {
            write!(text, "{}{}", if number == 1 { "" } else { "," }, to_json(&record))?;
        } else {
            writeln!(text, "Game {number} of {}: {}", file.count(), describe(&record))?;
        }
    }
    Ok(Report::already_written(if as_json { format!("{{\"games\":[{text}]}}") } else { text }))
}

fn to_json(record: &Record) -> Value {
    let game = record.game();
    let tags: Map<_, _> = record.tags().map(|(name, value)| (name.into(), value.into())).collect();
    json!({
        "game": game.rules().variant(),
        "rule": game.rules().house_rule(),
        "start": game.start().to_string(),
        "moves": game.letters(),
        "position": game.position().to_string(),
        "over": game.outcome().is_some(),
        "winner": record.winner(),
        "tags": tags,
        "notices": record.notices().iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}

fn describe(record: &Record) -> String {
    let game = record.game();
    let mut lines = vec![game.rules().variant().to_string()];
    lines.extend(record.tags().map(|(name, value)| format!("{name}: {value}")));
    lines.push(format!("Moves: {}", game.letters()));
    // The board says who won a game that was played out.
    lines.extend(record.winner().filter(|_| game.outcome().is_none()).map(|winner| {
        String::from(match winner {
            Winner::Ember => "Ember won, says the file.",
            Winner::Tide => "Tide won, says the file.",
            Winner::Draw => "A draw, says the file.",
        })
    }));
    lines.extend(record.notices().iter().map(|notice| format!("Notice: {notice}")));
    lines.push(format!("\n{}\n", board::draw(game).trim_end()));
    lines.join("\n")
}
