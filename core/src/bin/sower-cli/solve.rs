//! `sower-cli solve`.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::value_parser;
use serde_json::{Map, json};
use sower_core::{
    Cancel, Engine, EngineError, EngineOptions, Game, Journal, JournalError, Limits, MoveValue,
    Proof, ProofOf, Side,
};

use crate::engine::{self, NEVER_CANCELLED};
use crate::output::{self, Answer, Report};
use crate::progress::Progress;
use crate::setup::Setup;

/// From this many seeds on the board, a proof is long enough to repay more memory.
const LARGE_BOARD: u8 = 40;
const LARGE_BOARD_MEGABYTES: u16 = 256;
/// A shorter search would spend much of its time on first touching that memory.
const LARGE_BOARD_MS: u64 = 2000;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// Prove the margin of every legal move
    #[arg(long)]
    all: bool,
    /// Give up after this long, and give the bounds that are proven by then
    #[arg(long, value_name = "T")]
    time_ms: Option<u64>,
    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,
    /// Threads that share the search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
    /// Use an endgame table of up to N seeds, built on first use and cached (20 takes 113 MB)
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=26))]
    table_seeds: Option<u8>,
    /// Memory for search, beside the endgame table [default: 30, or 256 for a long search]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u16).range(9..=16_000))]
    memory_mb: Option<u16>,
    /// Keep the finished parts of the proof in this file, and resume from those that it holds
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
}

impl Args {
    fn options(&self, game: &Game) -> EngineOptions {
        let mut options = engine::options().book(!self.no_book).threads(self.threads);
        let is_large = game.position().seeds_on_board() >= LARGE_BOARD
            && self.time_ms.is_none_or(|time| time >= LARGE_BOARD_MS);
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
    let engine = &mut Engine::new(args.options(&game));
    let Some(path) = &args.journal else {
        let proof = solve(engine, args, &game, &NEVER_CANCELLED).map_err(advise)?;
        return Ok(report(&proof, args.all));
    };
    let journal = engine.keep_journal(game.rules(), path).map_err(|error| match error {
        JournalError::Engine(error) => advise(error),
        JournalError::NoSolver(_) => format!("{error}; leave out --journal"),
        _ => format!("{}: {error}", path.display()),
    })?;
    tell_of_resuming(&journal);
    match (solve(engine, args, &game, &journal), journal.failure()) {
        (Err(EngineError::Cancelled), Some(error)) => {
            let path = path.display();
            Err(format!("{path}: {error}; run again to resume from what it holds").into())
        }
        (proof, _) => Ok(report(&proof.map_err(advise)?, args.all)),
    }
}

fn advise(error: EngineError) -> String {
    match error {
        EngineError::OutOfMemory => {
            format!("{error}; ask for less with --memory-mb or --table-seeds")
        }
        _ => error.to_string(),
    }
}

fn tell_of_resuming(&Journal { resumed, damaged, .. }: &Journal) {
    if resumed + damaged > 0 {
        output::warn(&format!("resuming; parts already proven: {resumed}, damaged: {damaged}"));
    }
}

fn solve(
    engine: &mut Engine,
    args: &Args,
    game: &Game,
    cancel: &dyn Cancel,
) -> Result<Proof, EngineError> {
    let of = if args.all { ProofOf::EveryMove } else { ProofOf::BestMove };
    let limits =
        args.time_ms.map(Duration::from_millis).map_or(Limits::UntilProven, engine::within);
    if let (Some(seeds), Limits::UntilProven) = (args.table_seeds, limits) {
        // A table can take minutes, which is no wait for an answer that is in the book.
        let at_once =
            engine.prove(game, of, Limits::Time(Duration::ZERO), &NEVER_CANCELLED, |_| ())?;
        if at_once.complete && at_once.nodes == 0 {
            return Ok(at_once);
        }
        let mut progress = Progress::new("Building");
        while let done @ ..1.0 = engine.grow_table(game, BETWEEN_REPORTS, &NEVER_CANCELLED)? {
            progress.show(done, || format!("the endgame table of up to {seeds} seeds"));
        }
    }

    // A step of the proof can take hours, so another thread keeps its latest news on show.
    let (sender, news) = mpsc::channel();
    thread::scope(|scope| {
        // The proof goes on though there is no thread to tell of it.
        let _ = thread::Builder::new().spawn_scoped(scope, move || show(&news));
        let mover = game.position().turn();
        engine.prove(game, of, limits, cancel, move |moves| {
            let _ = sender.send(so_far(moves, mover, args.all));
        })
    })
}

fn show(news: &mpsc::Receiver<String>) {
    let mut progress = Progress::open_ended("Solving");
    let mut latest = String::from("no bounds yet");
    loop {
        match news.recv_timeout(BETWEEN_REPORTS) {
            Ok(line) => latest = line,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        progress.show(None, || latest.clone());
    }
}

fn so_far(moves: &[MoveValue], mover: Side, all: bool) -> String {
    let mut line = format!("{mover:?} ends {}", range(bounds(moves)));
    for value in moves.iter().filter(|_| all) {
        line += &format!(", {} {}", value.pit, range((value.at_least, value.at_most)));
    }
    line
}

/// The least and the most that the best of `moves` is proven to give.
fn bounds(moves: &[MoveValue]) -> (i32, i32) {
    let highest = |bound: fn(&MoveValue) -> i32| moves.iter().map(bound).max().unwrap_or_default();
    (highest(|value| value.at_least), highest(|value| value.at_most))
}

fn range((least, most): (i32, i32)) -> String {
    if least == most { format!("{least:+}") } else { format!("from {least:+} to {most:+}") }
}

fn report(Proof { complete, analysis, nodes, .. }: &Proof, all: bool) -> Report {
    let (pit, (least, most)) = (analysis.line[0], bounds(&analysis.moves));
    let margin = analysis.moves.iter().map(|value| value.margin).max().unwrap_or_default();
    let (mover, ends) = (pit.side(), range((least, most)));
    let mut text = match least == most {
        true => format!("{pit} is best: {mover:?} ends {ends}"),
        false => format!("Out of time. {pit} looks best: {mover:?} ends {ends}, likely {margin:+}"),
    };
    let mut json = json!({ "move": pit.letter(), "margin": margin, "proven": complete });
    if !complete {
        (json["atLeast"], json["atMost"]) = (least.into(), most.into());
    }
    if !all {
        json["nodes"] = (*nodes).into();
        return Report { text, json };
    }
    let (mut margins, mut open) = (Map::new(), Map::new());
    for &MoveValue { pit, margin, exact, at_least, at_most, .. } in &analysis.moves {
        margins.insert(pit.to_string(), margin.into());
        if exact {
            text += &format!("\n  {pit} {margin:>+4}");
        } else {
            text +=
                &format!("\n  {pit} {:>4}  {}", format!("~{margin:+}"), range((at_least, at_most)));
            open.insert(pit.to_string(), json!({ "atLeast": at_least, "atMost": at_most }));
        }
    }
    json["margins"] = margins.into();
    if !complete {
        json["unproven"] = open.into();
    }
    Report { text, json }
}
