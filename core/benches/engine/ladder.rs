//! The levels against each other: their spacing, their ratings, and the fair starts' balance.

use std::fs;

use sower_core::{FairStart, Game, Level, Limits, Rules, Variant};

use crate::Outcome;
use crate::matches::{Sower, openings, play};

const RATINGS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/engine/data/ratings.txt");
const PAIRS: usize = 200;
const MOUNTAIN_NODES: u64 = 20_000;
const RIVER_RATING: f64 = 1500.0;
const MIDDLE_LEVELS: [Level; 3] = [Level::Brook, Level::River, Level::Forest];
/// The pairs of games that each middle level plays from a set of fair starts.
const FAIR_PAIRS: usize = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// Measure the levels in this game only; may be repeated
    #[arg(long = "game", value_name = "ID")]
    games: Vec<Variant>,
    /// Play the levels' games from the four-move openings of openings.txt
    #[arg(long)]
    from_openings: bool,
    /// Another number plays other games between the levels
    #[arg(long, value_name = "N", default_value_t = 0)]
    series: u16,
}

impl Options {
    pub fn games(&self) -> &[Variant] {
        if self.games.is_empty() { Variant::ALL } else { &self.games }
    }

    /// A level as the first or the second player of a match.
    pub fn player(&self, level: Level, is_second: bool) -> Outcome<Sower> {
        let series = u32::from(self.series) << 16 | (level as u32) << 1 | u32::from(is_second);
        Sower::of_app(level, Limits::Nodes(MOUNTAIN_NODES), series)
    }

    /// A start for each pair of games. Fair starts replace the usual one in a game that a first
    /// turn can win with some number of seeds.
    pub fn starts(&self, variant: Variant) -> Outcome<Vec<Game>> {
        let (rules, seeds) = (Rules::standard(variant), variant.default_seeds());
        let starts = if self.from_openings {
            openings(variant, seeds)?
        } else if variant.seed_range().any(|seeds| rules.first_turn_can_win(seeds)) {
            fair_games(rules, seeds)?
        } else {
            vec![Game::new(rules, seeds)?]
        };
        Ok(starts.into_iter().cycle().take(PAIRS).collect())
    }
}

fn fair_games(rules: Rules, seeds: u8) -> Outcome<Vec<Game>> {
    let starts = FairStart::all(rules, seeds);
    starts.iter().map(|start| Ok(Game::from_position(rules, *start.position())?)).collect()
}

pub fn measure(options: &Options, writes_ratings: bool) -> Outcome {
    println!("The ladder: {} games a pairing, Mountain on {MOUNTAIN_NODES} nodes", 2 * PAIRS);
    for &variant in options.games() {
        let (starts, mut scores) = (options.starts(variant)?, Vec::new());
        for &[lower, upper] in Level::ALL.array_windows() {
            let players = (options.player(upper, false)?, options.player(lower, true)?);
            let (mut first, mut second) = players;
            let score = play(&starts, [&mut first, &mut second])?;
            println!("  {:<10} {upper:?} against {lower:?}: {score}", variant.id());
            scores.push(score.mean());
        }
        if writes_ratings {
            write_ratings(variant, &scores)?;
        }
    }
    Ok(())
}

/// Where only neighbours have met, the likeliest Elo ratings are those that give each score exactly.
fn write_ratings(variant: Variant, scores: &[f64]) -> Outcome {
    if scores.iter().any(|score| !(0.51..1.0).contains(score)) {
        return Err(
            format!("{variant} needs tuning: a level is not measurably above another").into()
        );
    }
    let steps: Vec<f64> = scores.iter().map(|it| 400.0 * (it / (1.0 - it)).log10()).collect();
    let above_pebble = |level: Level| -> f64 {
        steps.iter().zip(Level::ALL).filter(|(_, lower)| **lower < level).map(|it| it.0).sum()
    };
    let entry = |&level: &Level| {
        let rating = RIVER_RATING + above_pebble(level) - above_pebble(Level::River);
        format!(" {}={rating:.0}", level.id())
    };
    let line = format!("{variant}{}", Level::ALL.iter().map(entry).collect::<String>());
    println!("  {line}");
    let old = fs::read_to_string(RATINGS)?;
    let others = old.lines().filter(|it| it.split(' ').next() != Some(variant.id()));
    let mut lines: Vec<&str> = others.chain([line.as_str()]).collect();
    lines.sort_unstable();
    Ok(fs::write(RATINGS, lines.join("\n") + "\n")?)
}

pub fn fair_starts(options: &Options) -> Outcome {
    println!("Moving first from the fair starts: {} games a level against itself", 2 * FAIR_PAIRS);
    for rules in Rules::all().filter(|rules| options.games().contains(&rules.variant())) {
        for seeds in rules.variant().seed_range() {
            let house_rule = rules.house_rule().map_or("", |rule| rule.id());
            print!("  {:<10} {house_rule:<17} {seeds} seeds:", rules.variant());
            let starts = fair_games(rules, seeds)?;
            for level in MIDDLE_LEVELS {
                let (mut one, mut other) =
                    (options.player(level, false)?, options.player(level, true)?);
                let score = play(starts.iter().cycle().take(FAIR_PAIRS), [&mut one, &mut other])?;
                print!(" {level:?} {:.1}%", 100.0 * score.embers());
            }
            println!();
        }
    }
    Ok(())
}
