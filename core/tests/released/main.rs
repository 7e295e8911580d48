//! A program written against the first release, commit `1b1d2a8`. It names every public item,
//! flag, JSON field and npm task of that release, and passes on it.
//!
//! If a change makes it fail, or fail to compile, the change has broken somebody's program: mend
//! the change. Additions pass without an edit here.

#[macro_use]
mod pins;

mod cli;
#[path = "../common/mod.rs"]
mod common;
mod engine;
mod forms;
mod notation;
mod package;
mod rules;
mod study;
mod values;
