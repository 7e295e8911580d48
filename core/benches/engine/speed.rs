//! The solver's speed on four-seed Kalah.

use std::path::Path;
use std::time::Instant;
use std::{fs, process};

use sower_core::{Engine, EngineOptions, Game, HouseRule, Level, Limits, Rules, Variant};

use crate::clock::{Clock, Time};
use crate::peers::{self, Paths};
use crate::{GO_ON, Outcome, scratch};

const TABLE_SEEDS: u8 = 20;
/// What both peers are given.
const SEARCH_MEGABYTES: u16 = 100;
const RUNS: usize = 5;
const BOOK_GAMES: u64 = 40;
const STANDARD: Rules = Rules::standard(Variant::Kalah);

fn solver(rules: Rules, threads: u8) -> Outcome<Engine> {
    let options = EngineOptions::default().book(false).threads(threads).table_seeds(TABLE_SEEDS);
    let options = options.search_megabytes(SEARCH_MEGABYTES).cache_dir(scratch("sower")?);
    let mut engine = Engine::new(options);
    engine.prepare(rules, &GO_ON)?;
    Ok(engine)
}

fn bytes_under(path: &Path) -> Outcome<u64> {
    if path.is_file() {
        return Ok(path.metadata()?.len());
    }
    fs::read_dir(path)?.map(|entry| bytes_under(&entry?.path())).sum()
}

/// Empties the scratch directory `name`, and times the building of a table in it.
fn time_table(
    name: &str,
    ours: Option<Time>,
    build: impl FnOnce(&Path) -> Outcome,
) -> Outcome<Time> {
    fs::remove_dir_all(scratch(name)?)?;
    let (dir, clock) = (scratch(name)?, Clock::start(process::id()));
    build(&dir)?;
    let time = clock.read();
    println!(
        "  {name:<9} {}, {} bytes on disk",
        time.beside(ours.unwrap_or(time)),
        bytes_under(&dir)?
    );
    Ok(time)
}

pub fn table(paths: &Paths) -> Outcome {
    println!("Building the {TABLE_SEEDS}-seed table on one thread");
    let ours = Some(time_table("sower", None, |_| solver(STANDARD, 1).map(drop))?);
    if let Some(program) = &paths.irving {
        time_table("irving", ours, |dir| peers::irving_table(program, dir))?;
    }
    if let Some(program) = &paths.cmancala {
        time_table("cmancala", ours, |dir| peers::cmancala_table(program, dir))?;
    }
    println!("  Sower's takes {} bytes in memory", solver(STANDARD, 1)?.prepare(STANDARD, &GO_ON)?);
    Ok(())
}

type Solve<'a> = Box<dyn Fn() -> Outcome<(i32, Time)> + 'a>;

fn our_solve(rules: Rules, threads: u8) -> Solve<'static> {
    Box::new(move || {
        let (mut engine, clock) = (solver(rules, threads)?, Clock::start(process::id()));
        Ok((engine.solve(&Game::new(rules, 4)?, &GO_ON)?.margin, clock.read()))
    })
}

/// Takes the solvers in turn, so that any other load falls on all alike, and prints the medians.
fn race(title: &str, margin: i32, solvers: &[(&str, Solve)]) -> Outcome {
    println!("Solving four-seed Kalah, {title}, median of {RUNS}");
    let mut times = vec![Vec::new(); solvers.len()];
    for ((name, solve), index) in solvers.iter().zip(0..).cycle().take(RUNS * solvers.len()) {
        let (found, time) = solve()?;
        if found != margin {
            return Err(format!("{name} found {found:+}, not {margin:+}").into());
        }
        times[index].push(time);
    }
    for ((name, _), own) in solvers.iter().zip(&times) {
        println!("  {name:<18} {}", Time::median(own).beside(Time::median(&times[0])));
    }
    Ok(())
}

pub fn solve(paths: &Paths) -> Outcome {
    let mut solvers = vec![("Sower", our_solve(STANDARD, 1))];
    solvers.push(("Sower, two threads", our_solve(STANDARD, 2)));
    if let Some(program) = &paths.cmancala {
        solvers
            .push(("CMancala", Box::new(|| peers::cmancala_solve(program, &scratch("cmancala")?))));
    }
    race("standard", 8, &solvers)?;

    let rules = Rules::new(Variant::Kalah, Some(HouseRule::EmptyCapture))?;
    let mut solvers = vec![("Sower", our_solve(rules, 1))];
    if let Some(program) = &paths.irving {
        solvers.push(("Irving", Box::new(|| peers::irving_solve(program, &scratch("irving")?))));
    }
    race("empty-capture", 10, &solvers)
}

pub fn openings() -> Outcome {
    println!("Proving the first turns of four-seed Kalah");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/conformance/openings.txt");
    for line in fs::read_to_string(path)?.lines().filter_map(|it| it.strip_prefix("kalah 4 ")) {
        let (rule, turns) = line.split_once(' ').ok_or("a line has no turns")?;
        let rules = Rules::new(Variant::Kalah, rule.parse().ok())?;
        let (mut engine, clock) = (solver(rules, 1)?, Instant::now());
        for (turn, known) in turns.split(' ').filter_map(|it| it.split_once('=')) {
            let mut game = Game::new(rules, 4)?;
            game.play_letters(turn)?;
            let margin = -engine.solve(&game, &GO_ON)?.margin;
            if margin != known.parse::<i32>()? {
                return Err(
                    format!("{turn} with house rule {rule} is {known}, not {margin}").into()
                );
            }
        }
        println!("  house rule {rule}: all right, in {:.0?}", clock.elapsed());
    }
    check_book()
}

/// Plays the book against Pebble, and proves by search that each move keeps the book's margin.
fn check_book() -> Outcome {
    let (mut with_book, mut without, mut checked) = (Engine::default(), solver(STANDARD, 1)?, 0);
    for seed in 0..BOOK_GAMES {
        let mut game = Game::new(STANDARD, 4)?;
        let side = sower_core::Side::ALL[seed as usize % 2];
        while game.position().seeds_on_board() > 36 {
            if game.position().turn() != side {
                let seed = seed << 8 | game.moves().len() as u64;
                game.play(with_book.choose(&game, Level::Pebble, Limits::App, seed, &GO_ON)?.pit)?;
                continue;
            }
            let entry = with_book.solve(&game, &GO_ON)?;
            let best = without.solve(&game, &GO_ON)?.margin;
            game.play(entry.pit)?;
            let sign = if game.position().turn() == side { 1 } else { -1 };
            let kept = without.solve(&game, &GO_ON).map_or(best, |after| sign * after.margin);
            if (entry.nodes, entry.margin, kept) != (0, best, best) {
                return Err(format!("the book is wrong on the way to {}", game.position()).into());
            }
            checked += 1;
        }
    }
    println!("  the book agrees with search on {checked} moves");
    Ok(())
}
