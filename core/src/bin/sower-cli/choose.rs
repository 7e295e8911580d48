//! `sower-cli move`.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use sower_core::{Engine, Level, Limits, Pit, SearchInfo, SearchRequest, Wanted};

use crate::engine::{NEVER_CANCELLED, options};
use crate::output::{Answer, Report};
use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// Who chooses the move
    #[arg(long, default_value = Level::default().id(), value_parser = level_parser())]
    level: Level,
    /// How long Mountain may think, in place of the app's time
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    /// Makes the choice repeatable
    #[arg(long, value_name = "N")]
    random_seed: Option<u64>,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.id()))
        .try_map(|id| serde_json::from_value(id.into()))
}

pub fn run(args: &Args) -> Answer {
    let game = args.setup.game()?;
    let limits = args.time_ms.map_or(Limits::App, |ms| Limits::Time(Duration::from_millis(ms)));
    let seed = args.random_seed.unwrap_or_else(rand::random);
    let mut engine = Engine::new(options());
    if args.level != Level::Mountain {
        let choice = engine.choose(&game, args.level, limits, seed, &NEVER_CANCELLED)?;
        return Ok(report(choice.pit, choice.proven));
    }
    let request = SearchRequest {
        keeps_promises: true,
        wanted: Wanted::Margin,
        ..SearchRequest::new(limits, seed)
    };
    let info = engine.search(&game, &request, &NEVER_CANCELLED, None)?;
    let (SearchInfo { pit, proven, margin, exact, .. }, line) = (&info, info.letters());
    let mut report = report(*pit, *proven);
    let about = if *exact { "" } else { "about " };
    report.text += &format!("\n{:?} ends {about}{margin:+}, by {line}", pit.side());
    report.json["margin"] = json!(margin);
    report.json["exact"] = json!(exact);
    report.json["line"] = json!(line);
    Ok(report)
}

fn report(pit: Pit, proven: bool) -> Report {
    let text = format!("{pit}{}", if proven { " (proven best)" } else { "" });
    Report { text, json: json!({ "move": pit.letter(), "proven": proven }) }
}
