//! Playing: the game in progress, and the practice game beside it.

pub mod dealing;
mod main_game;
pub mod open_games;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use sower_core::{Game, Hint, Limits, MoveError, Pit};
use ts_rs::TS;

use self::dealing::Again;
use self::main_game::MainGame;
use super::error::{AppError, Result};
use super::game::ending::Concession;
use super::game::live::LiveGame;
use super::game::saved::{Key, SavedGame};
use super::game::terms::{Opponent, Terms};
use super::game::view::{GameView, PlayedMove};
use super::thinking::{Job, JobId, Thinker};
use crate::storage::folder::Folder;
use crate::sync::lock;

const HINT_TIME: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum PlayMode {
    /// The game in progress.
    Main,
    /// A lesson or a puzzle. It is never saved.
    Practice,
}

/// A game as the page last saw it. A request for any other state of it changes nothing.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    pub mode: PlayMode,
    pub revision: u32,
}

struct Games {
    main: MainGame,
    practice: Option<LiveGame>,
}

impl Games {
    fn get(&mut self, mode: PlayMode) -> Result<&mut LiveGame> {
        let game = match mode {
            PlayMode::Main => &mut self.main.live,
            PlayMode::Practice => &mut self.practice,
        };
        game.as_mut().ok_or(AppError::NoGame)
    }

    fn at(&mut self, seen: Seen) -> Result<&mut LiveGame> {
        let game = self.get(seen.mode)?;
        if game.revision() == seen.revision { Ok(game) } else { Err(AppError::Stale) }
    }
}

pub struct Play {
    games: Mutex<Games>,
    thinker: Arc<Thinker>,
}

impl Play {
    pub fn open(folder: &Arc<Folder>, thinker: &Arc<Thinker>) -> Self {
        let games = Games { main: MainGame::open(folder), practice: None };
        Self { games: Mutex::new(games), thinker: thinker.clone() }
    }

    pub fn catch_up(&self) {
        lock(&self.games).main.catch_up();
    }

    pub fn view(&self, mode: PlayMode) -> Option<GameView> {
        lock(&self.games).get(mode).ok().map(|game| GameView::from(&*game))
    }

    /// The game in progress.
    pub fn current(&self) -> Result<SavedGame> {
        Ok(lock(&self.games).get(PlayMode::Main)?.saved().clone())
    }

    pub fn practice(&self) -> Result<Game> {
        Ok(lock(&self.games).get(PlayMode::Practice)?.game().clone())
    }

    /// Puts `game` in place of the game in progress, which is kept to be continued.
    pub fn start(&self, game: LiveGame) -> GameView {
        let view = GameView::from(&game);
        self.replace(&mut lock(&self.games), Some(game));
        view
    }

    pub fn start_practice(&self, game: Game, terms: Terms) -> GameView {
        let mut games = lock(&self.games);
        self.thinker.cancel();
        (&*games.practice.insert(LiveGame::continuing(game, terms))).into()
    }

    /// Starts the game that follows the one in progress, if that still stands at `revision`.
    pub fn again(&self, revision: u32, how: Again) -> Result<GameView> {
        let mut games = lock(&self.games);
        let next = dealing::again(games.at(Seen { mode: PlayMode::Main, revision })?, how)?;
        let view = GameView::from(&next);
        self.replace(&mut games, Some(next));
        Ok(view)
    }

    /// Leaves no game in progress, unless its terms are `wanted`.
    pub fn put_away_unless(&self, wanted: impl FnOnce(&Terms) -> bool) {
        let mut games = lock(&self.games);
        if games.main.live.as_ref().is_some_and(|live| !wanted(&live.saved().terms)) {
            self.replace(&mut games, None);
        }
    }

    /// Plays a person's move.
    pub fn sow(&self, seen: Seen, pit: Pit) -> Result<PlayedMove> {
        self.change(seen, |game| match game.machine_to_move() {
            Some(_) => Err(AppError::OutOfTurn),
            None => played(game, pit),
        })
    }

    /// Has the computer think, then plays its move unless the game has changed meanwhile.
    pub fn reply(&self, seen: Seen, job: JobId) -> Result<PlayedMove> {
        self.land_reply(seen, self.choose_reply(seen, job)?)
    }

    pub fn choose_reply(&self, seen: Seen, job: JobId) -> Result<Pit> {
        let (level, game, job) = self.think_about(seen, job, LiveGame::machine_to_move)?;
        job.run(|engine, cancel| {
            Ok(engine.choose(&game, level, Limits::App, rand::random(), cancel)?.pit)
        })
    }

    pub fn land_reply(&self, seen: Seen, pit: Pit) -> Result<PlayedMove> {
        self.change(seen, |game| played(game, pit))
    }

    /// Finds a person's best move. From then on the game counts as helped.
    pub fn hint(&self, seen: Seen, job: JobId) -> Result<Hint> {
        let persons_turn = |game: &LiveGame| game.machine_to_move().is_none().then_some(());
        let ((), game, job) = self.think_about(seen, job, persons_turn)?;
        let limits = Limits::Time(HINT_TIME);
        let hint = job.run(|engine, cancel| Ok(Hint::find(engine, &game, limits, cancel)?))?;
        self.change(seen, |game| {
            game.note_hint();
            Ok(hint)
        })
    }

    /// The engine's values are to be shown for `game`, which is a hint if it can still be rated.
    pub fn note_analysed(&self, game: &SavedGame) {
        if game.terms.opponent != Opponent::Friend && game.ended.is_none() && !game.is_over() {
            lock(&self.games).main.note_hint(game.clone());
        }
    }

    pub fn undo(&self, seen: Seen) -> Result<GameView> {
        self.change(seen, |game| game.undo().map(|()| GameView::from(&*game)))
    }

    pub fn redo(&self, seen: Seen) -> Result<GameView> {
        self.change(seen, |game| game.redo().map(|()| GameView::from(&*game)))
    }

    /// Ends the game in progress, whatever the computer has played since the page last saw it.
    pub fn concede(&self, concession: Concession) -> Result<GameView> {
        let concede = |game: &mut LiveGame| game.concede(concession).map(|()| (&*game).into());
        self.change_now(&mut lock(&self.games), PlayMode::Main, concede)
    }

    /// See [`MainGame::open_games`].
    pub fn open_games(&self) -> Vec<SavedGame> {
        lock(&self.games).main.open_games()
    }

    pub fn delete(&self, key: Key) -> Result<()> {
        lock(&self.games).main.delete(key)
    }

    /// Begins a job on a copy of the game, if `whose_turn` finds the right player to move. The
    /// game is held until then, so that a change to it cannot miss cancelling the job.
    fn think_about<T>(
        &self,
        seen: Seen,
        job: JobId,
        whose_turn: impl FnOnce(&LiveGame) -> Option<T>,
    ) -> Result<(T, Game, Job<'_>)> {
        let mut games = lock(&self.games);
        let live = games.at(seen)?;
        let mover = whose_turn(live).ok_or(AppError::OutOfTurn)?;
        if live.ending().is_some() {
            return Err(MoveError::GameOver.into());
        }
        Ok((mover, live.game().clone(), self.thinker.begin(job)?))
    }

    fn replace(&self, games: &mut Games, next: Option<LiveGame>) {
        self.thinker.cancel();
        games.main.replace(next);
    }

    /// Changes a game that still stands as it was `seen`.
    fn change<T>(&self, seen: Seen, change: impl FnOnce(&mut LiveGame) -> Result<T>) -> Result<T> {
        let mut games = lock(&self.games);
        games.at(seen)?;
        self.change_now(&mut games, seen.mode, change)
    }

    /// Changes a game, stops thinking about it, and saves it.
    fn change_now<T>(
        &self,
        games: &mut Games,
        mode: PlayMode,
        change: impl FnOnce(&mut LiveGame) -> Result<T>,
    ) -> Result<T> {
        let game = games.get(mode)?;
        let result_of = |game: &LiveGame| game.saved().ended.map(|_| game.saved().key());
        let (revision, result) = (game.revision(), result_of(game));
        let answer = change(game)?;
        if game.revision() != revision {
            self.thinker.cancel();
        }
        let ended = result_of(game).is_some_and(|key| Some(key) != result);
        if mode == PlayMode::Main {
            games.main.save(ended);
        }
        Ok(answer)
    }
}

fn played(game: &mut LiveGame, pit: Pit) -> Result<PlayedMove> {
    let events = game.play(pit)?;
    Ok(PlayedMove { events, view: GameView::from(&*game) })
}
