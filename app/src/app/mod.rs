//! The app's whole state. Each feature keeps its own, and the files here do what takes several.

mod analysing;
mod learning;
pub mod people;
mod playing;
mod state;

pub use state::App;
