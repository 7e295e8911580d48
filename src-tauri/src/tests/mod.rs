//! Tests of the real commands and the real store plugin, without a window.

mod bindings;
mod files;
mod harness;
mod history;
mod history_bench;
mod playing;
mod saving;
mod studying;
