//! The analysis board: a tree of moves to edit, and what the engine makes of it. It works on a copy,
//! so it never changes the moves of a kept game or of the game in progress.

mod board;
pub mod details;
pub mod editing;
mod judging;
mod library;
mod listing;
pub mod opening;
mod reviews;
pub mod saved;
mod summary;
pub mod view;

use std::rc::Rc;

use serde::Serialize;
use sower_core::{Game, MoveError, Pit, Record, Review};
use ts_rs::TS;

use self::board::Board;
use self::details::AnalysisEntry;
use self::editing::{Edit, Spot, Step};
use self::library::Library;
use self::opening::Opening;
use self::view::{AnalysisView, ShownLine, SownMove};
use super::error::{AppError, Result};
use super::game::terms::Seats;
use super::paging::Page;
use super::players::PlayerList;
use super::players::profile::PlayerId;
use crate::host::Env;
use crate::storage::collection::Key;
use crate::storage::saves::Saves;
use crate::thinking::review::Task;

/// A page of the current player's analyses, the last to be changed first.
#[derive(Debug, Serialize, TS)]
pub struct AnalysisList {
    analyses: Page<AnalysisEntry>,
    /// How many files yield none. They are left as they are.
    unread: usize,
}

pub struct Analyses {
    board: Option<Board>,
    library: Library,
    env: Rc<Env>,
}

impl Analyses {
    pub fn new(saves: &Rc<Saves>, env: &Rc<Env>) -> Self {
        Self { board: None, library: Library::new(saves), env: env.clone() }
    }

    pub fn catch_up(&mut self) {
        self.library.catch_up();
    }

    /// A kept game brings back `owner`'s work on it, if there is any.
    pub fn open(&mut self, opening: Opening, owner: PlayerId) -> Result<()> {
        let game = opening.origin.as_ref().map(|origin| origin.key);
        let mut next = match game.and_then(|game| self.library.on_game(game, owner)) {
            Some(key) => Board::restore(self.library.read(key)?, &self.env)?,
            None => Board::new(&opening, owner, &self.env),
        };
        next.follow(opening)?;
        self.show(next);
        Ok(())
    }

    pub fn reopen(&mut self, key: Key) -> Result<()> {
        self.show(Board::restore(self.library.read(key)?, &self.env)?);
        Ok(())
    }

    pub fn view(&mut self) -> Result<AnalysisView> {
        self.board().map(AnalysisView::of)
    }

    pub fn step(&mut self, step: Step) -> Result<AnalysisView> {
        self.board()?.step(step)?;
        self.view()
    }

    /// `advised` says that the pit was on show as a best one.
    pub fn sow(&mut self, spot: Spot, pit: Pit, advised: bool) -> Result<SownMove> {
        let events = self.game_at(spot)?.play(pit)?;
        Ok(SownMove { events, view: self.change(spot, |board| board.sow(pit, advised))? })
    }

    pub fn edit(&mut self, spot: Spot, edit: Edit) -> Result<AnalysisView> {
        self.change(spot, |board| board.edit(edit))
    }

    /// Plays some moves from a position without adding them to the tree.
    pub fn line(&mut self, spot: Spot, pits: &[Pit]) -> Result<ShownLine> {
        ShownLine::of(self.game_at(spot)?, pits)
    }

    /// The game up to the position on show.
    pub fn game_at(&mut self, spot: Spot) -> Result<Game> {
        self.at(spot).map(Board::game_here)
    }

    /// A game that starts from a position of the tree.
    pub fn game_from(&mut self, spot: Spot) -> Result<Game> {
        let game = self.game_at(spot)?;
        if game.outcome().is_some() {
            return Err(MoveError::GameOver.into());
        }
        Game::from_position(game.rules(), *game.position())
            .map_err(|error| AppError::Internal.because(error))
    }

    /// What to think about next, if anything. The engine works on a copy, so that stepping through
    /// the game never waits for it.
    pub fn next_task(&mut self) -> Result<Option<Task>> {
        Ok(self.board()?.next_task())
    }

    pub fn take_back(&mut self, task: Task) -> Result<()> {
        self.board().map(|board| board.reviews.take_back(task))
    }

    /// The game before any move of the tree, unless values are hidden.
    pub fn start_to_value(&mut self) -> Result<Option<Game>> {
        self.board().map(|board| board.saved.values.then(|| board.reviews.start()))
    }

    /// Who played the kept game that is being analysed, and what is known of it as it was played.
    pub fn review_of_origin(&mut self) -> Option<(Seats, Review)> {
        self.board.as_mut()?.review_of_origin()
    }

    pub fn record(&self, key: Key) -> Result<Record> {
        match self.board.as_ref().filter(|board| board.saved.key == key) {
            Some(board) => Ok(board.tree.record()),
            None => self.library.read(key)?.record(),
        }
    }

    /// One whose owner is unknown, as when the players' save has been lost, is shown to everybody.
    pub fn list(&mut self, page: usize, players: &PlayerList) -> AnalysisList {
        let (mut all, unread) = self.library.entries();
        all.retain(|it| it.owner == players.current || players.get(it.owner).is_none());
        let analyses = Page::new(page, all.len(), |range| all.drain(range).collect());
        AnalysisList { analyses, unread: unread.unwrap_or(1) }
    }

    pub fn owned_by(&mut self, player: PlayerId) -> Result<Vec<Key>> {
        let (all, unread) = self.library.entries();
        unread?;
        Ok(all.iter().filter(|it| it.owner == player).map(|it| it.key).collect())
    }

    pub fn delete(&mut self, key: Key) -> Result<()> {
        self.library.remove(key)?;
        self.board.take_if(|board| board.saved.key == key);
        Ok(())
    }

    fn board(&mut self) -> Result<&mut Board> {
        self.board.as_mut().ok_or(AppError::NoGame)
    }

    fn at(&mut self, spot: Spot) -> Result<&mut Board> {
        let is_shown =
            |board: &&mut Board| (board.saved.key, board.cursor) == (spot.key, spot.node);
        Some(self.board()?).filter(is_shown).ok_or(AppError::Stale)
    }

    /// Makes a `change`, which says whether there is something to save.
    fn change(
        &mut self,
        spot: Spot,
        change: impl FnOnce(&mut Board) -> Result<bool>,
    ) -> Result<AnalysisView> {
        let board = self.at(spot)?;
        if change(board)? {
            let saved = board.saved.clone();
            self.library.keep(saved);
        }
        self.view()
    }

    /// What the engine has found is handed on, so that coming back to a game costs nothing.
    fn show(&mut self, mut next: Board) {
        if let Some(last) = self.board.take() {
            next.reviews.inherit(last.reviews);
        }
        self.board = Some(next);
    }
}
