//! `sower-cli starts`.

use serde_json::json;
use sower_core::FairStart;

use crate::output::{Answer, Report};
use crate::setup::UsualGame;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    usual: UsualGame,
}

pub fn run(args: &Args) -> Answer {
    let starts = FairStart::all(args.usual.game()?.rules(), args.usual.seeds());
    let line = |start: &FairStart| {
        format!(
            "{} {}\n",
            start.position(),
            if start.is_proven() { "proven" } else { "about level" }
        )
    };
    let entry = |start: &FairStart| json!({ "position": start.position().to_string(), "proven": start.is_proven() });
    let entries: Vec<_> = starts.iter().map(entry).collect();
    Ok(Report { text: starts.iter().map(line).collect(), json: json!({ "starts": entries }) })
}
