//! What `go` asks for.

use std::iter::Peekable;
use std::slice::Iter;
use std::time::Duration;

use sower_core::{BySide, Game, Pit, SearchRequest};

use crate::lines::excerpt;

const LIMITS: &str =
    "movetime, depth, nodes, searchmoves, infinite, ponder, wtime, btime, winc, binc or movestogo";
/// A clock is spread over this many moves, unless `movestogo` says otherwise.
const MOVES_TO_GO: u64 = 25;

type Words<'a> = Peekable<Iter<'a, &'a str>>;

#[derive(Clone, Default)]
pub struct Go {
    pub time: Option<Duration>,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// The moves to choose among, or none for all.
    pub moves: Vec<Pit>,
    pub is_infinite: bool,
    pub ponders: bool,
}

#[derive(Default)]
struct Clocks {
    move_time: Option<u64>,
    left: BySide<Option<u64>>,
    increments: BySide<u64>,
    moves_to_go: Option<u64>,
}

impl Go {
    /// The caller waits for a move whatever it sent, so what makes no sense is passed over. The
    /// first such thing is returned.
    pub fn read(words: &[&str], game: &Game) -> (Self, Option<String>) {
        let (mut go, mut clocks, mut fault) = (Self::default(), Clocks::default(), None);
        let mut words = words.iter().peekable();
        while let Some(word) = words.next() {
            fault = fault.or(go.add(word, &mut words, &mut clocks, game).err());
        }
        let (mover, moves) = (game.position().turn(), clocks.moves_to_go.unwrap_or(MOVES_TO_GO));
        let share = |left: u64| (left / moves + clocks.increments[mover]).min(left / 2);
        let times = clocks.move_time.into_iter().chain(clocks.left[mover].map(share));
        (Self { time: times.min().map(Duration::from_millis), ..go }, fault)
    }

    fn add(
        &mut self,
        word: &str,
        words: &mut Words,
        clocks: &mut Clocks,
        game: &Game,
    ) -> Result<(), String> {
        let mut number = |least: i64| {
            let text = words.next().ok_or(format!("{word} needs a number"))?;
            let number = text.parse::<i64>().ok().filter(|&number| number >= least);
            let from = if least < 0 { String::new() } else { format!(" from {least}") };
            let fault = format!("{word} takes a whole number{from}, not {}", excerpt(text));
            // A clock that has run out is sent as less than nothing.
            number.map(|number| u64::try_from(number).unwrap_or(0)).ok_or(fault)
        };
        match word.to_ascii_lowercase().as_str() {
            "movetime" => clocks.move_time = Some(number(0)?),
            "depth" => {
                self.depth = number(1)?.try_into().ok().filter(|&it| it < SearchRequest::MAX_DEPTH)
            }
            "nodes" => self.nodes = Some(number(0)?),
            "searchmoves" => return self.add_moves(words, game),
            "infinite" => self.is_infinite = true,
            "ponder" => self.ponders = true,
            "wtime" => clocks.left.ember = Some(number(i64::MIN)?),
            "btime" => clocks.left.tide = Some(number(i64::MIN)?),
            "winc" => clocks.increments.ember = number(0)?,
            "binc" => clocks.increments.tide = number(0)?,
            "movestogo" => clocks.moves_to_go = Some(number(0)?).filter(|&moves| moves > 0),
            _ => return Err(format!("go takes {LIMITS}, not {}", excerpt(word))),
        }
        Ok(())
    }

    fn add_moves(&mut self, words: &mut Words, game: &Game) -> Result<(), String> {
        let pits = |word: &str| word.chars().map(Pit::try_from).collect::<Result<Vec<_>, _>>().ok();
        let mut fault = None;
        while let Some(listed) = words.peek().and_then(|word| pits(word)) {
            words.next();
            for pit in listed {
                match game.check(pit) {
                    Ok(()) if self.moves.contains(&pit) => {}
                    Ok(()) => self.moves.push(pit),
                    Err(reason) => fault = fault.or(Some(format!("searchmoves {pit}: {reason}"))),
                }
            }
        }
        fault
            .or(self.moves.is_empty().then(|| "searchmoves needs a move".into()))
            .map_or(Ok(()), Err)
    }

    /// Whether the move is held back until it is asked for.
    pub const fn is_open(&self) -> bool {
        self.is_infinite || self.ponders
    }
}
