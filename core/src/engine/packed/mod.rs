//! The faster engine of the games that opt in, in [`PackedRules::of`]: a board of six pits a row
//! packed in two words, endgame tables, a solver and a book.

mod assurance;
#[cfg(test)]
mod assurance_tests;
pub mod board;
pub mod book;
mod context;
mod endgame;
mod graph_history;
mod laps;
pub mod large_network;
mod majority;
mod model;
pub mod moves;
mod ordering;
mod parallel;
pub mod proof_cost;
pub mod rank;
mod repetition;
mod small_proofs;
mod solver;
#[cfg(test)]
mod tests;
mod transpositions;

pub use context::PackedContext;
pub use endgame::FLOOR_SEEDS;
pub use model::PackedModel;
pub use moves::PackedRules;
