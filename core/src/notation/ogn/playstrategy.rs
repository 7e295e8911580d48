//! What PlayStrategy's Oware export writes differently.
//!
//! Its board is a grid: `a1` to `f1` are pits `A` to `F`, and `f2` to `a2` are pits `a` to `f`.

use super::NATIVE_GAME;
use crate::rules::{BySide, Geometry, Pit, Position, Side};

const BOARD: Geometry = NATIVE_GAME.geometry();
const ROW: usize = BOARD.pits_per_row() as usize;

/// Takes a move such as `d1e2` off the front of `text`: the pit lifted, and that of the last seed.
pub(super) fn from_to(text: &str) -> Option<(Pit, Pit, &str)> {
    let square = |file: u8, rank| {
        let below = BOARD.row(Side::Ember).nth(file.checked_sub(b'a')?.into())?;
        Some(if rank == b'1' { below } else { BOARD.opposite(below) })
    };
    let &[from, lifted @ (b'1' | b'2'), to, landed @ (b'1' | b'2'), ..] = text.as_bytes() else {
        return None;
    };
    Some((square(from, lifted)?, square(to, landed)?, &text[4..]))
}

/// A position such as `4S,4S,2,1S,4S/4S,4S,4S,4S,4S,4S 5 6 S 1`: rank 2, then rank 1, where `4S`
/// is a pit of four seeds and a bare number is a run of empty pits.
pub(super) fn position(text: &str) -> Option<Position> {
    let mut fields = text.split_whitespace();
    let (north, south) = fields.next()?.split_once('/')?;
    let (south, north) = (rank(south)?, rank(north)?);
    let pits: Vec<u8> = south.into_iter().chain(north.into_iter().rev()).collect();
    let stores = BySide { ember: fields.next()?.parse().ok()?, tide: fields.next()?.parse().ok()? };
    let turn = match fields.next()? {
        "S" => Side::Ember,
        "N" => Side::Tide,
        _ => return None,
    };
    Position::new(&pits, stores, turn).ok()
}

fn rank(text: &str) -> Option<[u8; ROW]> {
    let mut pits = Vec::new();
    for field in text.split(',').take(ROW + 1) {
        match field.strip_suffix(['S', 's']) {
            Some(seeds) => pits.push(seeds.parse().ok()?),
            None => pits.extend(std::iter::repeat_n(0, field.parse::<u8>().ok()?.into())),
        }
    }
    pits.try_into().ok()
}
