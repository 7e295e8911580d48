//! The same search for the benchmark to time natively and in a browser: `searches GAME`.

use std::error::Error;
use std::sync::atomic::AtomicBool;

use sower_core::{Engine, EngineOptions, Game, Limits, Rules, SearchRequest, Variant, Wanted};
use wasm_bindgen::prelude::*;
use web_time::Instant;

const NODES: u64 = 2_000_000;

/// Builds the game's endgame table and searches its start, and gives the findings as JSON.
fn time(id: &str) -> Result<String, Box<dyn Error>> {
    let (variant, go_on): (Variant, _) = (id.parse()?, AtomicBool::new(false));
    let game = Game::new(Rules::standard(variant), variant.default_seeds())?;
    let mut engine = Engine::new(EngineOptions::default().book(false));
    let request =
        SearchRequest { wanted: Wanted::Margin, ..SearchRequest::new(Limits::Nodes(NODES), 0) };
    let began = Instant::now();
    engine.prepare(game.rules(), &go_on)?;
    let prepared = Instant::now();
    let found = engine.search(&game, &request, &go_on, None)?;
    let answer = format!("{} {} {}", found.pit.letter(), found.hundredths, found.nodes);
    let (table_ms, search_ms) = ((prepared - began).as_millis(), prepared.elapsed().as_millis());
    Ok(format!(r#"{{"answer":"{answer}","tableMs":{table_ms},"searchMs":{search_ms}}}"#))
}

/// # Errors
/// If there is no such game.
#[wasm_bindgen]
pub fn search(id: &str) -> Result<String, JsError> {
    time(id).map_err(|error| JsError::new(&error.to_string()))
}

fn main() -> Result<(), Box<dyn Error>> {
    // In a browser this runs as the module loads, with no arguments.
    if let Some(id) = std::env::args().nth(1) {
        println!("{}", time(&id)?);
    }
    Ok(())
}
