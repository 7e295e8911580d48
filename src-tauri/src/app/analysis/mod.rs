//! Looking back over a game with the engine. It never replaces the game in progress.

mod judging;
pub mod review;
