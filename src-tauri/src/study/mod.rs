//! Hints, reviews, lessons and puzzles. None of them replaces the game in progress.

pub mod exercises;
pub mod hint;
mod progress;
pub mod review;

pub use progress::ProgressStore;
pub use review::Reviewer;
