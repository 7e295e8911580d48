//! The evaluation: a small neural network for each rule set, tuned by self-play.
//!
//! Its input is the number of seeds in each pit, and its output the lead that the mover can
//! expect to add by the end of the game. The loops are plain, and compile to vector instructions
//! on x86 and ARM alike.

use super::board::{Board, ROW};

/// Scores count in this fraction of a seed.
pub const SEED: i32 = 32;
pub const HIDDEN: usize = 32;
/// Pits with more seeds look like a pit with one fewer than this.
pub const COUNTS: usize = 32;
/// The first layer's weights are stored times this.
pub const INPUT_SCALE: i32 = 256;
/// The second layer's weights are stored times this.
pub const OUTPUT_SCALE: i32 = 256;
/// The first word of a network file. The weights follow as little-endian words.
pub const FORMAT_VERSION: i16 = 1;

#[derive(Clone)]
#[repr(align(64))]
pub struct Network {
    pub inputs: [[[i16; HIDDEN]; COUNTS]; 2 * ROW],
    pub outputs: [i16; HIDDEN],
}

impl Network {
    /// Expects nothing of any board, which leaves the stores as the only guide.
    pub fn blank() -> Box<Self> {
        Box::new(Self { inputs: [[[0; HIDDEN]; COUNTS]; 2 * ROW], outputs: [0; HIDDEN] })
    }

    /// Reads a file built into the program.
    pub fn read(file: &[u8]) -> Box<Self> {
        let mut words = file.as_chunks().0.iter().map(|&word| i16::from_le_bytes(word));
        assert_eq!(words.next(), Some(FORMAT_VERSION), "a built-in network is out of date");
        let mut network = Self::blank();
        let Self { inputs, outputs } = &mut *network;
        // The middle levels read a network for every move, and this form compiles to a copy.
        let inputs = inputs.as_flattened_mut().as_flattened_mut();
        inputs.iter_mut().zip(words.clone()).for_each(|(weight, word)| *weight = word);
        outputs.iter_mut().zip(words.skip(inputs.len())).for_each(|(weight, word)| *weight = word);
        network
    }

    /// The mover's expected gain, in fractions of a seed.
    #[inline(never)]
    pub fn evaluate(&self, board: Board) -> i32 {
        let mut hidden = [0_i16; HIDDEN];
        for (weights, seeds) in self.inputs.iter().zip(counts(board)) {
            for (sum, weight) in hidden.iter_mut().zip(&weights[seeds]) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        let terms = hidden.iter().zip(&self.outputs);
        let sum = terms.fold(0_i32, |sum, (&unit, &weight)| {
            sum.wrapping_add(i32::from(unit.max(0)) * i32::from(weight))
        });
        sum / (INPUT_SCALE * OUTPUT_SCALE / SEED)
    }
}

/// The network's input: the mover's pits, then the opponent's.
#[inline(always)]
pub fn counts(board: Board) -> [usize; 2 * ROW] {
    std::array::from_fn(|pit| {
        let row = if pit < ROW { board.own } else { board.other };
        row.pit(pit % ROW).min(COUNTS - 1)
    })
}
