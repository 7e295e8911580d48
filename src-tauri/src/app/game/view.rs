//! What the page is told about a game. It holds no rule, so it is told everything.

use serde::Serialize;
use sower_core::{Event, Game, MoveError, MoveSummary, Outcome, Pit, Position, Variant};
use ts_rs::TS;

use super::live::LiveGame;
use super::record::GameRecord;
use super::saved::Opponent;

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
pub struct GameView {
    /// Names this state in requests, so that one made for an earlier state changes nothing.
    pub revision: u32,
    record: GameRecord,
    opponent: Opponent,
    board: BoardView,
    moves: Vec<MoveSummary>,
    can_undo: bool,
    machine_to_move: bool,
}

impl From<&LiveGame> for GameView {
    fn from(live: &LiveGame) -> Self {
        Self {
            revision: live.revision(),
            record: live.game().into(),
            opponent: live.opponent(),
            board: live.game().into(),
            moves: live.summaries().to_vec(),
            can_undo: live.undo_target().is_some(),
            machine_to_move: live.machine_to_move().is_some(),
        }
    }
}

/// A move that has been played: what happened, and the game after it.
#[derive(Debug, Serialize, TS)]
pub struct PlayedMove {
    pub events: Vec<Event>,
    pub view: GameView,
}
