//! `sower-cli`, run as a script would run it.

#[path = "../common/mod.rs"]
mod common;

mod club_files;
mod documented;
mod engine;
mod game_files;
mod journals;
mod links;
mod matches;
mod misread_files;
mod rules;
mod study;
mod uci;
