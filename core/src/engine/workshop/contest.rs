//! Games between levels, and the text files that come of them.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

use rand::{Rng, RngExt};

use crate::engine::levels::Style;
use crate::engine::{Engine, Limits};
use crate::game::Game;
use crate::rules::Side;

pub static NEVER_CANCELLED: AtomicBool = AtomicBool::new(false);
/// Mountain's budget: far less than the app's, or tuning would take days.
const LIMITS: Limits = Limits::Nodes(4000);

/// Plays a game out between Ember's style and Tide's, and returns Ember's point, half or nothing.
pub fn play(engine: &mut Engine, start: &Game, styles: [Style; 2], random: &mut impl Rng) -> f64 {
    let mut game = start.clone();
    loop {
        let style = styles[usize::from(game.position().turn() == Side::Tide)];
        let choice = engine.choose_in(style, &game, LIMITS, random.random(), &NEVER_CANCELLED);
        if !choice.is_ok_and(|choice| game.play(choice.pit).is_ok()) {
            return game
                .outcome()
                .and_then(|it| it.winner)
                .map_or(0.5, |it| f64::from(it == Side::Ember));
        }
    }
}

/// A file that has not been made yet is empty.
pub fn read_if_there(path: &Path) -> io::Result<String> {
    if fs::exists(path)? { fs::read_to_string(path) } else { Ok(String::new()) }
}

/// Puts `lines` in place of those of a file that begin with `prefix`, and sorts the file.
pub fn replace_lines(path: &Path, prefix: &str, lines: &[String]) -> io::Result<()> {
    let old = read_if_there(path)?;
    let kept = old.lines().filter(|line| !line.starts_with(prefix));
    let mut all: Vec<&str> = kept.chain(lines.iter().map(String::as_str)).collect();
    all.sort_unstable();
    fs::write(path, all.join("\n") + "\n")
}
