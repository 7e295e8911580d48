//! Togyzqumalaq's own fast board, since nine pits and 162 seeds do not fit the
//! [packed](super::packed) one. It has its own evaluation, endgame table and solver.

mod board;
mod context;
mod endgame;
pub mod evaluation;
mod majority;
mod model;
mod solver;
#[cfg(test)]
mod tests;

pub use context::TogyzContext;
pub use model::TogyzModel;
