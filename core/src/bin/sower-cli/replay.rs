//! `sower-cli replay`.

use serde_json::json;

use crate::board;
use crate::output::{Answer, Report};
use crate::setup::Setup;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
}

pub fn run(args: &Args) -> Answer {
    let game = args.setup.game()?;
    let legal: String = game.legal_moves().iter().map(|pit| pit.letter()).collect();
    let json = json!({
        "position": game.position().to_string(),
        "over": game.outcome().is_some(),
        "legal": legal,
    });
    Ok(Report { text: board::draw(&game), json })
}
