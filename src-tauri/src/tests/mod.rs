//! Tests of the native host, on Tauri's mock runtime. The app's own are in its crate.

mod bindings;
mod folder;
mod history_bench;
