//! `sower-cli`, run as a script would run it.

#[path = "../common/mod.rs"]
mod common;

mod documented;
mod engine;
mod rules;
mod study;
