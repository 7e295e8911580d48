//! `sower-cli solve`.

use std::time::Duration;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Map, json};
use sower_core::{Engine, EngineOptions, Game, Limits, Pit};

use crate::engine::{self, NEVER_CANCELLED};
use crate::output::{Answer, Report};
use crate::setup::Setup;

/// From this many seeds on the board, a proof is long enough to repay more memory.
const LARGE_BOARD: u8 = 40;
const LARGE_BOARD_MEGABYTES: u16 = 256;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// Prove the margin of every legal move
    #[arg(long)]
    all: bool,
    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,
    /// Threads that share the search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
    /// Use an endgame table of up to N seeds, built on first use and cached (20 takes 113 MB)
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=26))]
    table_seeds: Option<u8>,
    /// Memory for search, beside the endgame table [default: 30, or 256 from 40 seeds up]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u16).range(9..=16_000))]
    memory_mb: Option<u16>,
}

impl Args {
    fn options(&self, game: &Game) -> EngineOptions {
        let mut options = engine::options().book(!self.no_book).threads(self.threads);
        let is_large = game.position().seeds_on_board() >= LARGE_BOARD;
        if let Some(megabytes) = self.memory_mb.or(is_large.then_some(LARGE_BOARD_MEGABYTES)) {
            options = options.search_megabytes(megabytes);
        }
        match self.table_seeds {
            Some(seeds) => options.table_seeds(seeds),
            None => options,
        }
    }
}

pub fn run(args: &Args) -> Answer {
    let game = args.setup.game()?;
    let mut engine = Engine::new(args.options(&game));
    // It is drawn on standard error, and only if that is a terminal.
    let spinner = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} Solving, {elapsed}")?)
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(200));

    if !args.all {
        let solution = engine.solve(&game, &NEVER_CANCELLED)?;
        let mut report = best_move(solution.pit, solution.margin);
        report.json["nodes"] = solution.nodes.into();
        return Ok(report);
    }
    let analysis = engine.analyse(&game, Limits::UntilProven, &NEVER_CANCELLED)?;
    let best = analysis.moves.iter().map(|value| value.margin).max().unwrap_or_default();
    let mut report = best_move(analysis.line[0], best);
    let mut margins = Map::new();
    for value in &analysis.moves {
        report.text += &format!("\n  {} {:>+4}", value.pit, value.margin);
        margins.insert(value.pit.to_string(), value.margin.into());
    }
    report.json["margins"] = margins.into();
    Ok(report)
}

fn best_move(pit: Pit, margin: i32) -> Report {
    let text = format!("{pit} is best: {:?} ends {margin:+}", pit.side());
    Report { text, json: json!({ "move": pit.letter(), "margin": margin }) }
}
