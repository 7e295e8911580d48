//! Thinking: the requests that the app makes of the engine, and the engine that answers them.

pub mod request;
pub mod review;
pub mod thinker;

/// A number that the page gives each request for thought, so that it can stop that one alone.
pub type JobId = u32;
