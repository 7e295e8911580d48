//! Tunes the levels' depths until each level is as far above the one below as it is below the
//! one above, by stochastic approximation.

use std::ops::RangeInclusive;
use std::path::Path;
use std::{fs, io};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::contest::{play, read_if_there};
use crate::engine::levels::{Style, Tuning};
use crate::engine::{Engine, EngineOptions, Level};
use crate::{FairStart, Game, Rules, Variant};

const HEADING: &str =
    "# Tuned by the workshop's `levels`: a depth, or a depth and the percentage of lapses.";
const PAIRS_A_ROUND: usize = 50;
/// Roughly what a unit of log-odds is worth, as the logarithm of a depth and of the odds of a lapse.
const DEPTH_GAIN: f64 = 0.25;
const LAPSE_GAIN: f64 = 0.6;

/// Tunes those of `levels` that lie between its first and last, and writes them to `levels.txt`
/// in `dir` after every round. `report` hears each round's depths and scores.
///
/// # Errors
/// If the file cannot be read or written.
pub fn write_levels(
    variant: Variant,
    levels: &RangeInclusive<Level>,
    rounds: u16,
    tables: &Path,
    dir: &Path,
    mut report: impl FnMut(&str),
) -> io::Result<()> {
    let path = dir.join("levels.txt");
    let file = read_if_there(&path)?;
    let mut styles: Vec<Style> = Level::ALL.iter().map(|level| level.style_in(&file)).collect();
    let rungs: Vec<usize> =
        (0..styles.len()).filter(|&it| levels.contains(&Level::ALL[it])).collect();
    let mut engine = Engine::new(EngineOptions::default().cache_dir(tables));
    // Going on from other values plays other games.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(crc32fast::hash(file.as_bytes()).into());
    let starts = starts(variant);
    let mut starts = starts.iter().cycle();

    for round in 0..rounds {
        let score = |pair: &[usize]| {
            let [lower, upper] = [styles[pair[0]], styles[pair[1]]];
            let both_sides = starts.by_ref().take(PAIRS_A_ROUND).map(|start| {
                1.0 + play(&mut engine, start, [upper, lower], &mut random)
                    - play(&mut engine, start, [lower, upper], &mut random)
            });
            both_sides.sum::<f64>() / (2 * PAIRS_A_ROUND) as f64
        };
        let scores: Vec<f64> = rungs.windows(2).map(score).collect();
        report(&format!("{} scored {scores:.2?}", describe(&styles).join(" ")));

        let steps: Vec<f64> = scores.into_iter().map(log_odds).collect();
        let even = steps.iter().sum::<f64>() / steps.len() as f64;
        let mut too_low = 0.0;
        for (&rung, step) in rungs[1..].iter().zip(steps) {
            too_low += even - step;
            if let Style::Selective { tuning, .. } = &mut styles[rung] {
                strengthen(tuning, too_low.clamp(-1.0, 1.0) / (1.0 + f64::from(round) / 2.0));
            }
        }
        fs::write(&path, format!("{HEADING}\n{}\n", describe(&styles).join("\n")))?;
    }
    Ok(())
}

/// A level that has been given lapses keeps its depth, and has its lapses tuned.
fn strengthen(tuning: &mut Tuning, log_odds: f64) {
    if tuning.lapses > 0.0 {
        let odds = tuning.lapses / (100.0 - tuning.lapses) / (LAPSE_GAIN * log_odds).exp();
        tuning.lapses = (100.0 * odds / (1.0 + odds)).clamp(1.0, 99.0);
    } else {
        tuning.depth *= (DEPTH_GAIN * log_odds).exp();
    }
}

/// The usual start, unless a first turn can win it with some number of seeds and there are others.
fn starts(variant: Variant) -> Vec<Game> {
    let (rules, seeds) = (Rules::standard(variant), variant.default_seeds());
    let fair = FairStart::all(rules, seeds);
    if fair.is_empty() || !variant.seed_range().any(|seeds| rules.first_turn_can_win(seeds)) {
        return Game::new(rules, seeds).into_iter().collect();
    }
    fair.iter().flat_map(|start| Game::from_position(rules, *start.position())).collect()
}

fn log_odds(score: f64) -> f64 {
    let score = score.clamp(0.02, 0.98);
    (score / (1.0 - score)).ln()
}

fn describe(styles: &[Style]) -> Vec<String> {
    let values = Level::ALL.iter().zip(styles).filter_map(|(level, style)| match style {
        Style::Selective { tuning, .. } => Some(format!("{}={tuning}", level.id())),
        _ => None,
    });
    values.collect()
}
