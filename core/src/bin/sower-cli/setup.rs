//! The flags that say which game a command is about.

use std::error::Error;

use sower_core::{Game, HouseRule, Position, Rules, Variant};

#[derive(clap::Args)]
pub struct Setup {
    /// kalah, storehouse, ayo, oware or avalanche
    #[arg(long, value_name = "ID")]
    game: Variant,
    /// Seeds a pit at the start [default: the game's usual number]
    #[arg(long, value_name = "N", conflicts_with = "position")]
    seeds: Option<u8>,
    /// A start of your own, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    #[arg(long, value_name = "P")]
    position: Option<Position>,
    /// empty-capture (kalah), no-empty-capture (storehouse) or take-landing-seed (ayo)
    #[arg(long, value_name = "HOUSE_RULE")]
    rule: Option<HouseRule>,
    /// The moves played since the start, such as CFbaE
    moves: Vec<String>,
}

impl Setup {
    pub fn game(&self) -> Result<Game, Box<dyn Error>> {
        let rules = Rules::new(self.game, self.rule)?;
        let mut game = match self.position {
            Some(position) => Game::from_position(rules, position)?,
            None => Game::new(rules, self.seeds.unwrap_or(self.game.default_seeds()))?,
        };
        game.play_letters(&self.moves.concat())?;
        Ok(game)
    }
}
