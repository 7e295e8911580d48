//! The flags that say which game a command is about.

use std::error::Error;

use sower_core::{Game, HouseRule, Position, Rules, Variant};

#[derive(clap::Args)]
pub struct Setup {
    #[arg(long, value_name = "ID", help = games())]
    game: Variant,
    /// Seeds a pit at the start [default: the game's usual number]
    #[arg(long, value_name = "N", conflicts_with = "position")]
    seeds: Option<u8>,
    /// A start of your own, such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    #[arg(long, value_name = "P")]
    position: Option<Position>,
    #[arg(long, value_name = "HOUSE_RULE", help = house_rules())]
    rule: Option<HouseRule>,
    /// The moves played since the start, such as CFbaE
    moves: Vec<String>,
}

fn games() -> String {
    one_of(Variant::ALL.iter().map(Variant::to_string).collect())
}

fn house_rules() -> String {
    let with_game = |game: &Variant| Some(format!("{} ({game})", game.house_rule()?));
    one_of(Variant::ALL.iter().filter_map(with_game).collect())
}

fn one_of(mut choices: Vec<String>) -> String {
    let last = choices.pop().unwrap_or_default();
    format!("{} or {last}", choices.join(", "))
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
