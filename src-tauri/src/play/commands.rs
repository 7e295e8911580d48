//! The commands that play a game.

use sower_core::{Limits, Pit};
use tauri::State;

use super::{GameRecord, Opponent, Step, Table, TableId, TableView};
use crate::app::{App, lock};
use crate::error::{AppError, Result};
use crate::settings::GameChoice;

#[tauri::command(async)]
pub fn table_view(app: State<'_, App>, table: TableId) -> Option<TableView> {
    lock(&app.tables).get(table).map(TableView::from)
}

/// Starts a game at the main table, with the seeds that the settings ask for.
#[tauri::command(async)]
pub fn new_game(app: State<'_, App>, choice: GameChoice) -> Result<TableView> {
    let game = lock(&app.settings).choose(choice)?;
    app.thinker.cancel();
    Ok(lock(&app.tables).start(TableId::Main, game, choice.opponent).into())
}

/// Puts any game on a table.
#[tauri::command(async)]
pub fn start_game(
    app: State<'_, App>,
    table: TableId,
    record: GameRecord,
    opponent: Opponent,
) -> Result<TableView> {
    let game = record.game()?;
    app.thinker.cancel();
    Ok(lock(&app.tables).start(table, game, opponent).into())
}

/// Plays a person's move.
#[tauri::command(async)]
pub fn play(app: State<'_, App>, table: TableId, revision: u32, pit: usize) -> Result<Step> {
    let pit = Pit::from_index(pit).ok_or_else(|| AppError::invalid("there is no such pit"))?;
    let step =
        lock(&app.tables).change(table, revision, |table| match table.machine_to_move() {
            Some(_) => Err(AppError::OutOfTurn),
            None => step(table, pit),
        })?;
    app.thinker.cancel();
    Ok(step)
}

/// Has the computer think, then plays its move unless the table has changed meanwhile.
#[tauri::command]
pub async fn reply(app: State<'_, App>, table: TableId, revision: u32) -> Result<Step> {
    let thought = {
        // Held until the job has started, so that a change to the table cannot miss cancelling it.
        let tables = lock(&app.tables);
        let table = tables.at(table, revision)?;
        let level = table.machine_to_move().ok_or(AppError::OutOfTurn)?;
        let game = table.game().clone();
        app.thinker.start(move |engine, cancel| {
            Ok(engine.choose(&game, level, Limits::App, rand::random(), cancel)?)
        })
    };
    let choice = thought.await?;
    lock(&app.tables).change(table, revision, |table| step(table, choice.pit))
}

#[tauri::command(async)]
pub fn undo(app: State<'_, App>, table: TableId, revision: u32) -> Result<TableView> {
    lock(&app.tables).change(table, revision, |table| {
        table.undo()?;
        app.thinker.cancel();
        Ok(TableView::from(&*table))
    })
}

fn step(table: &mut Table, pit: Pit) -> Result<Step> {
    let events = table.play(pit)?;
    Ok(Step { events, view: TableView::from(&*table) })
}
