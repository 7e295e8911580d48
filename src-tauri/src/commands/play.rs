//! Playing a game.

use sower_core::{Hint, HouseRule, Pit, Variant};

use super::command::commands;
use crate::app::App;
use crate::app::about::StartInfo;
use crate::app::game::ending::Concession;
use crate::app::game::record::GameRecord;
use crate::app::game::saved::Key;
use crate::app::game::terms::{Opponent, Seats};
use crate::app::game::view::{GameView, PlayedMove};
use crate::app::play::dealing::{Again, GameChoice};
use crate::app::play::{PlayMode, Seen};
use crate::app::setup::{self, SetupView};
use crate::app::thinking::JobId;

commands! {
    app: App;

    fn game_view(mode: PlayMode) -> Option<GameView> {
        Ok(app.play.view(mode))
    }

    /// What there is to know about each way of starting a game.
    fn starts() -> Vec<StartInfo> {
        Ok(StartInfo::all())
    }

    /// Starts a game, and remembers the choice. Without `seeds` a pit, the settings give them.
    fn new_game(choice: GameChoice, seeds: Option<u8>) -> GameView {
        app.new_game(choice, seeds)
    }

    /// Starts any game. `seats` count in Pass & Play.
    fn start_game(mode: PlayMode, record: GameRecord, opponent: Opponent, seats: Option<Seats>) -> GameView {
        app.start_game(mode, &record, opponent, seats.unwrap_or_default())
    }

    /// Starts the game that follows the one in progress.
    fn play_again(revision: u32, how: Again) -> GameView {
        app.play.again(revision, how)
    }

    /// Takes up an unfinished game of the history.
    fn continue_game(key: Key) -> GameView {
        app.continue_game(key)
    }

    /// Resigns the game in progress, or agrees a draw.
    fn concede(concession: Concession) -> GameView {
        app.play.concede(concession)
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

    fn redo(mode: PlayMode, revision: u32) -> GameView {
        app.play.redo(Seen { mode, revision })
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
