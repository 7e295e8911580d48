//! `sower-cli perft`.

use serde_json::json;

use crate::output::{Answer, Report};
use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// How many moves each sequence has
    #[arg(long, value_name = "D")]
    depth: u8,
}

pub fn run(args: &Args) -> Answer {
    let nodes = args.setup.game()?.perft(args.depth);
    let text = format!("{nodes} sequences of {} moves", args.depth);
    Ok(Report { text, json: json!({ "nodes": nodes }) })
}
