//! The referee of `sower-cli match`, which the benchmark also seats its own players with.

mod score;

use std::error::Error;
use std::time::{Duration, Instant};

use crate::game::Game;
use crate::rules::{Pit, Side};
pub use score::Score;

/// What a player did wrong, in words that follow its name.
pub type Fault = Box<dyn Error>;

pub trait Player {
    fn new_game(&mut self, _start: &Game, _side: Side) -> Result<(), Fault> {
        Ok(())
    }

    /// Whatever must come before a move, and is not part of its time.
    fn get_ready(&mut self) -> Result<(), Fault> {
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Pit, Fault>;
}

/// The time that a player has taken.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    total: Duration,
    moves: u32,
    pub longest: Duration,
}

impl Clock {
    pub fn mean(self) -> Duration {
        self.total / self.moves.max(1)
    }

    fn add(&mut self, other: Self) {
        self.total += other.total;
        self.moves += other.moves;
        self.longest = self.longest.max(other.longest);
    }
}

#[derive(Debug)]
pub struct Forfeit {
    /// 0 for the first player, and 1 for the second.
    pub player: usize,
    pub cause: String,
}

/// A game that was played out or forfeited.
#[derive(Debug)]
pub struct Played {
    pub game: Game,
    /// The first player's.
    pub side: Side,
    pub forfeit: Option<Forfeit>,
    clocks: [Clock; 2],
}

impl Played {
    /// 0 if the first player had `side`, and otherwise 1.
    pub fn player_of(&self, side: Side) -> usize {
        usize::from(side != self.side)
    }

    pub fn winner(&self) -> Option<Side> {
        match self.forfeit {
            Some(Forfeit { player: 0, .. }) => Some(self.side.opponent()),
            Some(_) => Some(self.side),
            None => self.game.outcome()?.winner,
        }
    }

    fn play_out(&mut self, players: [&mut dyn Player; 2]) -> Result<(), Forfeit> {
        let blame = |player| move |fault: Fault| Forfeit { player, cause: fault.to_string() };
        for side in Side::ALL {
            let player = self.player_of(side);
            players[player].new_game(&self.game, side).map_err(blame(player))?;
        }
        while self.game.outcome().is_none() {
            let mover = self.player_of(self.game.position().turn());
            players[mover].get_ready().map_err(blame(mover))?;
            let asked = Instant::now();
            let pit = players[mover].choose(&self.game).map_err(blame(mover))?;
            let time = asked.elapsed();
            self.clocks[mover].add(Clock { total: time, moves: 1, longest: time });
            if let Err(reason) = self.game.play(pit) {
                let cause = format!("played {pit} in {}, but {reason}", self.game.position());
                return Err(Forfeit { player: mover, cause });
            }
        }
        Ok(())
    }
}

/// Plays on from `start`, with the first player as `side`. A player's fault loses it the game.
pub fn play(start: &Game, players: [&mut dyn Player; 2], side: Side) -> Played {
    let mut played =
        Played { game: start.clone(), side, forfeit: None, clocks: Default::default() };
    played.forfeit = played.play_out(players).err();
    played
}
