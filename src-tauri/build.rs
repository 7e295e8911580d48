//! Makes sure that there is a UI to embed, then runs Tauri's build step.

use std::io;
use std::path::Path;
use std::process::{Command, exit};

/// Cargo runs a build script in its crate's folder.
const DIST: &str = "../ui/dist";

fn main() {
    // Tauri tracks the files that it embedded last time, but would not notice a new one.
    println!("cargo::rerun-if-changed={DIST}");

    // `cargo install` starts from a bare clone and knows nothing of Vite.
    if !Path::new(DIST).join("index.html").exists()
        && let Err(error) = build_ui()
    {
        eprintln!("Sower's UI could not be built: {error}");
        eprintln!("Building it takes Node.js 20.19 or newer, with npm.");
        exit(1);
    }
    tauri_build::build();
}

fn build_ui() -> io::Result<()> {
    // Cargo would read standard output as instructions.
    let status = Command::new("node")
        .args(["../scripts/task.js", "build-ui"])
        .stdout(io::stderr())
        .status()?;
    if status.success() { Ok(()) } else { Err(io::Error::other(status.to_string())) }
}
