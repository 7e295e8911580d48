//! Tests of the real commands and the real store plugin, without a window.

mod bindings;
mod harness;
mod playing;
mod saving;
