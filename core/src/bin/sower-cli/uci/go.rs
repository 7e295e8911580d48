//! What `go` asks for.

use std::time::Duration;

use sower_core::{BySide, SearchRequest, Side};

use super::Nonsense;
use crate::lines::excerpt;

const LIMITS: &str = "movetime, depth, infinite, ponder, wtime, btime, winc, binc or movestogo";
/// A clock is spread over this many moves, unless `movestogo` says otherwise.
const MOVES_TO_GO: u64 = 25;

#[derive(Clone, Copy, Default)]
pub struct Go {
    pub time: Option<Duration>,
    pub depth: Option<u8>,
    pub is_infinite: bool,
    pub ponders: bool,
}

impl Go {
    pub fn read(words: &[&str], mover: Side) -> Result<Self, Nonsense> {
        let (mut go, mut words) = (Self::default(), words.iter());
        let (mut move_time, mut moves_to_go) = (None, MOVES_TO_GO);
        let (mut clocks, mut increments) = (BySide::default(), BySide::<u64>::default());
        while let Some(&word) = words.next() {
            let mut number = |least: i64| {
                let text = words.next().ok_or(format!("{word} needs a number"))?;
                let number = text.parse::<i64>().ok().filter(|&number| number >= least);
                let from = if least < 0 { String::new() } else { format!(" from {least}") };
                let fault = format!("{word} takes a whole number{from}, not {}", excerpt(text));
                // A clock that has run out is sent as less than nothing.
                number.map(|number| u64::try_from(number).unwrap_or(0)).ok_or(fault)
            };
            match word.to_ascii_lowercase().as_str() {
                "movetime" => move_time = Some(number(0)?),
                "depth" => {
                    go.depth =
                        number(1)?.try_into().ok().filter(|&it| it < SearchRequest::MAX_DEPTH)
                }
                "infinite" => go.is_infinite = true,
                "ponder" => go.ponders = true,
                "wtime" => clocks.ember = Some(number(i64::MIN)?),
                "btime" => clocks.tide = Some(number(i64::MIN)?),
                "winc" => increments.ember = number(0)?,
                "binc" => increments.tide = number(0)?,
                "movestogo" => moves_to_go = number(1)?,
                _ => return Err(format!("go takes {LIMITS}, not {}", excerpt(word)).into()),
            }
        }
        let share = |left: u64| (left / moves_to_go + increments[mover]).min(left / 2);
        let times = move_time.into_iter().chain(clocks[mover].map(share));
        Ok(Self { time: times.min().map(Duration::from_millis), ..go })
    }

    /// Whether the move is held back until it is asked for.
    pub const fn is_open(self) -> bool {
        self.is_infinite || self.ponders
    }
}
