//! The best move at a table.

use std::time::Duration;

use sower_core::{Hint, Limits};
use tauri::State;

use crate::app::{App, lock};
use crate::error::{AppError, Result};
use crate::play::TableId;

const HINT_TIME: Duration = Duration::from_millis(900);

/// Finds a person's best move. From then on the game counts as helped.
#[tauri::command]
pub async fn hint(app: State<'_, App>, table: TableId, revision: u32) -> Result<Hint> {
    let thought = {
        // Held until the job has started, so that a change to the table cannot miss cancelling it.
        let tables = lock(&app.tables);
        let table = tables.at(table, revision)?;
        if table.machine_to_move().is_some() {
            return Err(AppError::OutOfTurn);
        }
        let (game, limits) = (table.game().clone(), Limits::Time(HINT_TIME));
        app.thinker.start(move |engine, cancel| Ok(Hint::find(engine, &game, limits, cancel)?))
    };
    let hint = thought.await?;
    lock(&app.tables).change(table, revision, |table| {
        table.helped.hint = true;
        Ok(hint)
    })
}
