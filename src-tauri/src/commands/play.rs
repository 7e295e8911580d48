//! Playing a game.

use sower_core::{Hint, HouseRule, Pit, Variant};

use super::command::commands;
use crate::app::App;
use crate::app::game::record::GameRecord;
use crate::app::game::saved::Opponent;
use crate::app::game::view::{GameView, PlayedMove};
use crate::app::play::{PlayMode, Seen};
use crate::app::settings::GameChoice;
use crate::app::setup::{self, SetupView};
use crate::app::thinking::JobId;

commands! {
    app: App;

    fn game_view(mode: PlayMode) -> Option<GameView> {
        Ok(app.play.view(mode))
    }

    /// Starts the game in progress, with the seeds that the settings ask for.
    fn new_game(choice: GameChoice) -> GameView {
        app.new_game(choice)
    }

    /// Starts any game.
    fn start_game(mode: PlayMode, record: GameRecord, opponent: Opponent) -> GameView {
        Ok(app.play.start(mode, record.game()?, opponent))
    }

    /// Plays a person's move.
    fn play(mode: PlayMode, revision: u32, pit: Pit) -> PlayedMove {
        app.play.sow(Seen { mode, revision }, pit)
    }

    /// Plays one move of the computer's.
    fn reply(mode: PlayMode, revision: u32, job: JobId) -> PlayedMove {
        app.play.reply(Seen { mode, revision }, job)
    }

    fn undo(mode: PlayMode, revision: u32) -> GameView {
        app.play.undo(Seen { mode, revision })
    }

    fn hint(mode: PlayMode, revision: u32, job: JobId) -> Hint {
        app.play.hint(Seen { mode, revision }, job)
    }

    /// Cancels that job and no other, even if it has yet to arrive.
    fn stop_thinking(job: JobId) -> () {
        app.thinker.stop(job);
        Ok(())
    }

    /// Judges `text` as a start for a game. Without any, it gives the game's usual start.
    fn judge_position(variant: Variant, house_rule: Option<HouseRule>, text: Option<String>) -> SetupView {
        setup::judge_position(variant, house_rule, text)
    }
}
