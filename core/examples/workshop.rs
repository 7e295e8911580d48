//! Makes the opening book and the evaluations that are built into the engine.
//!
//! `cargo run --release -p sower-core --features workshop --example workshop -- --help`

use std::error::Error;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressStyle};
use sower_core::{EngineOptions, HouseRule, Rules, Variant, workshop};

/// Kept so that a resumed run need not build its table again.
const TABLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/tables");

/// Makes the files that are built into the engine. Rebuild afterwards to use them.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Where the files go
    #[arg(long, global = true, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/data"))]
    dir: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    /// Complete the opening book; run it again to resume, or delete kalah.book to start over
    Book {
        #[arg(long, default_value_t = 1)]
        threads: u8,
        #[arg(long, default_value_t = 22)]
        table_seeds: u8,
        #[arg(long, default_value_t = 1000)]
        memory_mb: u16,
    },
    /// Tune one rule set's evaluation by self-play
    Tune {
        game: Variant,
        rule: Option<HouseRule>,
        #[arg(long, default_value_t = 100)]
        rounds: u16,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    let Cli { command, dir } = Cli::parse();
    let style = ProgressStyle::with_template("{elapsed} {msg}")?;
    let progress = ProgressBar::no_length().with_style(style);
    match command {
        Command::Book { threads, table_seeds, memory_mb } => {
            let options = EngineOptions::default()
                .cache_dir(TABLES)
                .threads(threads)
                .table_seeds(table_seeds);
            let report = |boards| progress.set_message(format!("{boards} boards"));
            workshop::write_book(
                &options.search_megabytes(memory_mb),
                &dir.join("kalah.book"),
                report,
            )?;
        }
        Command::Tune { game, rule, rounds } => {
            workshop::write_network(Rules::new(game, rule)?, rounds, &dir, |error| {
                progress.inc(1);
                progress
                    .set_message(format!("round {}, off by {error:.2} seeds", progress.position()));
            })?;
        }
    }
    progress.finish_and_clear();
    println!("{} in {:.0?}", progress.message(), progress.elapsed());
    Ok(())
}
