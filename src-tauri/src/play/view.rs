//! What the page is told about a game. It holds no rule, so it is told everything.

use serde::Serialize;
use sower_core::{Event, Game, MoveError, MoveSummary, Outcome, Pit, Position, Variant};
use ts_rs::TS;

use super::{GameRecord, Opponent, Table};

/// What would come of pressing a pit.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PitView {
    Playable { preview: MoveSummary },
    Blocked { reason: MoveError },
}

/// Enough to draw one position.
#[derive(Debug, Serialize, TS)]
pub struct BoardView {
    variant: Variant,
    position: Position,
    pits: Vec<PitView>,
    outcome: Option<Outcome>,
}

impl From<&Game> for BoardView {
    fn from(game: &Game) -> Self {
        let pit_view = |pit| match game.preview(pit) {
            Ok(preview) => PitView::Playable { preview },
            Err(reason) => PitView::Blocked { reason },
        };
        Self {
            variant: game.rules().variant(),
            position: *game.position(),
            pits: Pit::all().map(pit_view).collect(),
            outcome: game.outcome(),
        }
    }
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    /// Names this state in requests, so that one made for an earlier state changes nothing.
    revision: u32,
    record: GameRecord,
    opponent: Opponent,
    board: BoardView,
    moves: Vec<MoveSummary>,
    can_undo: bool,
    machine_to_move: bool,
}

impl From<&Table> for TableView {
    fn from(table: &Table) -> Self {
        Self {
            revision: table.revision(),
            record: table.game().into(),
            opponent: table.opponent(),
            board: table.game().into(),
            moves: table.summaries().to_vec(),
            can_undo: table.undo_target().is_some(),
            machine_to_move: table.machine_to_move().is_some(),
        }
    }
}

/// A move that has been played: what happened, and the table after it.
#[derive(Debug, Serialize, TS)]
pub struct Step {
    pub events: Vec<Event>,
    pub view: TableView,
}
