//! The app's whole state. Each feature keeps its own, and [`App`] does what takes more than one.

use std::rc::Rc;

use serde::Serialize;
use sower_core::{MoveError, Pit, Record, Side};
use ts_rs::TS;

use crate::about::About;
use crate::analysis::Analyses;
use crate::analysis::editing::Spot;
use crate::analysis::opening::{AnalysisSource, Opening};
use crate::error::Result;
use crate::files::Files;
use crate::files::export::{self, GameSource};
use crate::game::live::LiveGame;
use crate::game::record::GameRecord;
use crate::game::saved::SavedGame;
use crate::game::terms::{Opponent, Seats};
use crate::game::view::GameView;
use crate::history::History;
use crate::history::games::Games;
use crate::host::{Env, Host};
use crate::launch::Launch;
use crate::learning::attempts::{Attempt, Attempts};
use crate::learning::task::{ExerciseId, ExerciseKind};
use crate::learning::{self, DailyPuzzle};
use crate::play::dealing::{self, Again, GameChoice};
use crate::play::{Play, PlayMode, Seen};
use crate::players::Players;
use crate::players::profile::PlayerId;
use crate::players::streak::LocalDay;
use crate::settings::Preferences;
use crate::storage::collection::Key;
use crate::storage::saves::Saves;
use crate::thinking::review::Task;

pub struct App {
    pub analyses: Analyses,
    pub env: Rc<Env>,
    pub files: Files,
    pub history: History,
    pub play: Play,
    pub players: Players,
    pub preferences: Preferences,
    pub saves: Rc<Saves>,
}

/// How much is one player's alone.
#[derive(Debug, Serialize, TS)]
pub struct Belongings {
    games: usize,
    analyses: usize,
    lessons: usize,
    puzzles: usize,
}

impl App {
    pub fn open(Host { storage, clock, random_seed, device }: Host) -> Self {
        let (saves, env) = (Saves::new(storage), Env::new(device, clock, random_seed));
        Self {
            analyses: Analyses::new(&saves, &env),
            files: Files::default(),
            history: History::new(&saves),
            play: Play::open(&saves, &env),
            players: Players::open(&saves),
            preferences: Preferences::open(&saves),
            env,
            saves,
        }
    }

    /// Reads whatever could not be read before, and saves whatever could not be saved. It is done
    /// before every command and at exit, and touches no file while all is well.
    pub fn catch_up(&mut self) {
        self.play.catch_up();
        self.preferences.catch_up();
        self.players.catch_up();
        self.analyses.catch_up();
    }

    pub fn launch(&self) -> Launch {
        Launch {
            folder_in_use: self.saves.is_in_use(),
            about: About::new(&self.env.device),
            settings: self.preferences.settings(),
            players: self.players.list(),
            languages: self.preferences.languages(&self.env.device.languages),
        }
    }

    pub fn games(&mut self) -> Games {
        self.history.games(&self.play, self.players.list())
    }

    /// Starts the game that `choice` asks for, which is remembered for next time.
    pub fn new_game(&mut self, choice: GameChoice, seeds: Option<u8>) -> Result<GameView> {
        let usual = self.preferences.seeds(choice.variant);
        let game = choice.deal(seeds.unwrap_or(usual), &self.players.list(), &self.env)?;
        self.preferences.remember(choice, seeds.filter(|&seeds| seeds != usual));
        Ok(self.play.start(game))
    }

    pub fn start_game(
        &mut self,
        mode: PlayMode,
        record: &GameRecord,
        opponent: Opponent,
        seats: Seats,
    ) -> Result<GameView> {
        let (game, terms) =
            (record.game()?, dealing::seated(opponent, seats, &self.players.list())?);
        Ok(match mode {
            PlayMode::Main => self.play.start(LiveGame::new(game, terms, &self.env)),
            PlayMode::Practice => self.play.start_practice(game, terms),
        })
    }

    /// Starts the game that follows the one in progress, if that still stands at `revision`.
    pub fn play_again(&mut self, revision: u32, how: Again) -> Result<GameView> {
        let last = self.play.at(Seen { mode: PlayMode::Main, revision })?;
        let next = dealing::again(last, how, &self.env)?;
        Ok(self.play.start(next))
    }

    pub fn continue_game(&mut self, key: Key) -> Result<GameView> {
        let game = LiveGame::restore(&self.history.game(key, &self.play)?, &self.env)?;
        if game.ending().is_some() {
            return Err(MoveError::GameOver.into());
        }
        Ok(self.play.start(game))
    }

    /// Somebody else's game in progress goes to their history, to be continued from there.
    pub fn switch_player(&mut self, id: PlayerId) -> Result<()> {
        self.players.switch_to(id)?;
        self.play.put_away_unless(|terms| terms.involves(id));
        Ok(())
    }

    pub fn belongings(&mut self, id: PlayerId) -> Result<Belongings> {
        let (lessons, puzzles) = self.players.learnt_by(id)?;
        let (games, analyses) =
            (self.games().only_of(id)?.len(), self.analyses.owned_by(id)?.len());
        Ok(Belongings { games, analyses, lessons, puzzles })
    }

    /// The games go first, so that if this is cut short the player is still there to be deleted.
    pub fn delete_player(&mut self, id: PlayerId) -> Result<()> {
        self.belongings(id)?;
        self.play.put_away_unless(|terms| !terms.involves(id));
        self.games().only_of(id)?.into_iter().try_for_each(|key| self.play.delete(key))?;
        self.analyses.owned_by(id)?.into_iter().try_for_each(|key| self.analyses.delete(key))?;
        self.players.remove(id)
    }

    pub const fn attempts(&mut self) -> Attempts<'_> {
        Attempts { play: &mut self.play, players: &mut self.players, env: &self.env }
    }

    pub fn daily_puzzle(&mut self, day: LocalDay) -> DailyPuzzle {
        learning::daily_puzzle(day, self.games().variants(), self.players.progress())
    }

    /// See [`Attempts::try_move`].
    pub fn try_move(&mut self, id: ExerciseId, revision: u32, pit: Pit) -> Result<Attempt> {
        let is_daily = matches!(id.kind, ExerciseKind::Puzzle) && {
            let daily = self.daily_puzzle(id.day);
            (daily.variant, daily.index) == (id.variant, id.index)
        };
        self.attempts().try_move(id, revision, pit, is_daily)
    }

    /// Puts something on the analysis board. `utc_offset` is as for [`Self::record`].
    pub fn open_analysis(&mut self, source: AnalysisSource, utc_offset: i16) -> Result<()> {
        let opening = match source {
            AnalysisSource::Current => self.opening(self.play.current()?.clone(), utc_offset)?,
            AnalysisSource::Kept { key } => {
                self.opening(self.history.game(key, &self.play)?, utc_offset)?
            }
            AnalysisSource::Opened { index } => self.files.opened()?.record(index)?.into(),
            AnalysisSource::Position { record } => Record::new(record.game()?).into(),
            AnalysisSource::New { variant, house_rule, seeds } => {
                Opening::of_new_game(variant, house_rule, seeds, self.env.now(), utc_offset)?
            }
            AnalysisSource::Analysis { key } => return self.analyses.reopen(key),
        };
        self.analyses.open(opening, self.players.current())
    }

    fn opening(&mut self, game: SavedGame, utc_offset: i16) -> Result<Opening> {
        self.play.note_analysed(&game);
        Opening::of_game(&game, &self.players.list(), utc_offset)
    }

    /// Takes in what the engine has found of the analysis, and keeps as puzzles the mistakes that
    /// this proves in a player's own game.
    pub fn take_review(&mut self, task: Option<Task>) -> Result<()> {
        task.map_or(Ok(()), |task| self.analyses.take_back(task))?;
        if let Some((seats, review)) = self.analyses.review_of_origin() {
            for side in Side::ALL {
                if let Some(player) = seats[side] {
                    learning::note_mistakes(&mut self.players, player, side, &review);
                }
            }
        }
        Ok(())
    }

    /// Starts a real game from a position of the analysis. It never counts toward a rating: an own
    /// position does not, and a usual start counts as helped.
    pub fn play_on(&mut self, spot: Spot, opponent: Opponent, seats: Seats) -> Result<GameView> {
        let terms = dealing::seated(opponent, seats, &self.players.list())?;
        let mut game = LiveGame::new(self.analyses.game_from(spot)?, terms, &self.env);
        if game.game().seeds_per_pit().is_some() {
            game.note_hint();
        }
        Ok(self.play.start(game))
    }

    /// Any game that the app knows, ready to be saved or copied. `utc_offset` is in minutes east,
    /// and dates the game as its player would.
    pub fn record(&self, source: GameSource, utc_offset: i16) -> Result<Record> {
        let game = match source {
            GameSource::Current => self.play.current()?.clone(),
            GameSource::Kept { key } => self.history.game(key, &self.play)?,
            GameSource::Opened { index } => return self.files.opened()?.record(index),
            GameSource::Analysis { key } => return self.analyses.record(key),
        };
        export::record(&game, &self.players.list(), utc_offset)
    }
}
