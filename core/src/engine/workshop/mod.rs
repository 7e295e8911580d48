//! Makes the files that are built into the engine. `examples/workshop.rs` is its command line.

mod book;
mod trainer;
mod tune;

pub use book::write_book;
pub use tune::write_network;
