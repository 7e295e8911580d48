//! The evaluation network in floating point, learning by stochastic gradient descent.

use rand::{Rng, RngExt};

use crate::engine::board::{Board, ROW};
use crate::engine::network::{self, COUNTS, HIDDEN, INPUT_SCALE, Network, OUTPUT_SCALE};

/// Errors count for no more than this many seeds, so that rare surprises do not swamp the rest.
const LARGEST_ERROR: f32 = 3.0;
/// A pit's usual seeds, about which its slope turns.
const USUAL_SEEDS: f32 = 3.0;

type Units = [f32; HIDDEN];

/// A pit's weights are its own for each count, plus a slope and a bias that all counts share, so
/// that counts seldom met still get sensible ones.
pub struct Trainer {
    by_count: Vec<[Units; COUNTS]>,
    slopes: [Units; 2 * ROW],
    bias: Units,
    outputs: Units,
}

fn add(sum: &mut Units, units: &Units, times: f32) {
    sum.iter_mut().zip(units).for_each(|(sum, unit)| *sum += unit * times);
}

fn excess(seeds: usize) -> f32 {
    (seeds as f32 - USUAL_SEEDS) / (2.0 * USUAL_SEEDS)
}

impl Trainer {
    pub fn new(random: &mut impl Rng) -> Self {
        let mut noise = |size: f32| std::array::from_fn(|_| random.random_range(-size..size));
        Self {
            by_count: (0..2 * ROW).map(|_| std::array::from_fn(|_| noise(0.05))).collect(),
            slopes: std::array::from_fn(|_| noise(0.5)),
            bias: noise(0.1),
            outputs: noise(0.5),
        }
    }

    /// Moves the estimate of `board` toward `gain`, and returns the error before the move.
    pub fn learn(&mut self, board: Board, gain: f32, rate: f32) -> f32 {
        let counts = network::counts(board);
        let mut hidden = self.bias;
        for (pit, &seeds) in counts.iter().enumerate() {
            add(&mut hidden, &self.by_count[pit][seeds], 1.0);
            add(&mut hidden, &self.slopes[pit], excess(seeds));
        }
        let hidden = hidden.map(|unit| unit.max(0.0));
        let error = gain - hidden.iter().zip(&self.outputs).map(|(a, b)| a * b).sum::<f32>();

        let scale = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        let gradient: Units =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { self.outputs[unit] } else { 0.0 });
        // These two are in every sample, so they take smaller steps.
        add(&mut self.outputs, &hidden, scale / 16.0);
        add(&mut self.bias, &gradient, scale / 4.0);
        for (pit, &seeds) in counts.iter().enumerate() {
            add(&mut self.by_count[pit][seeds], &gradient, scale);
            add(&mut self.slopes[pit], &gradient, scale * excess(seeds));
        }
        error
    }

    pub fn to_network(&self) -> Box<Network> {
        let whole = |units: Units, scale: i32| units.map(|it| (it * scale as f32).round() as i16);
        let mut network = Network::blank();
        network.outputs = whole(self.outputs, OUTPUT_SCALE);
        for (pit, by_count) in network.inputs.iter_mut().enumerate() {
            for (seeds, weights) in by_count.iter_mut().enumerate() {
                let mut units = self.by_count[pit][seeds];
                add(&mut units, &self.slopes[pit], excess(seeds));
                add(&mut units, &self.bias, 1.0 / (2 * ROW) as f32);
                *weights = whole(units, INPUT_SCALE);
            }
        }
        network
    }
}
