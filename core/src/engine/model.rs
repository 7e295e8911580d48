//! A game as every search sees it. There are three models: the [readable](super::readable) rules,
//! which serve any game, the faster [packed](super::packed) board, and [Togyzqumalaq's](super::togyz).
//!
//! A search names a move by its pit's offset in the mover's row.

use std::fmt::Debug;

use super::score::Scale;
use crate::game::Game;
use crate::rules::Position;

pub trait Model {
    type State: State;
    type Path: Path<Self::State>;

    /// The legal moves of an unfinished `node`, nearest the store first.
    fn moves(&self, node: Self::State) -> impl Iterator<Item = usize>;

    /// Plays a legal move. Whether that repeats a position is for [`Self::repetition`] to say.
    fn play(&self, node: Self::State, pit: usize) -> Step<Self::State>;

    /// The final margin of the mover of `next`, if reaching it from the end of `path` ends the
    /// game by repetition.
    fn repetition(&self, path: &Self::Path, next: Self::State) -> Option<i32>;

    /// The score that the mover can expect to add to their lead. Without a network it is 0.
    fn evaluate(&self, node: Self::State) -> i32;

    /// That of one who plays to win.
    fn scale(&self) -> Scale;
}

/// A position, as its mover sees it.
pub trait State: Copy + Debug + Sync {
    fn of(position: &Position) -> Self;

    /// The mover's store less the opponent's.
    fn lead(self) -> i32;

    fn seeds_on_board(self) -> i32;

    /// The seeds in one of the mover's pits.
    fn seeds_in(self, pit: usize) -> i32;

    /// The mover's row and the opponent's, each hashed to a word. The models agree on them.
    fn row_hashes(self) -> [u64; 2];
}

/// The positions on the way to the present one, for noticing repetition.
pub trait Path<S: State>: Clone + Default + Sync {
    fn push(&mut self, node: S);

    fn pop(&mut self);

    /// Those before the present position of `game` that could come round again.
    fn before(game: &Game) -> Self {
        let (mut path, seeds) = (Self::default(), game.position().seeds_on_board());
        let earlier = game.earlier_positions().iter().filter(|it| it.seeds_on_board() == seeds);
        earlier.for_each(|position| path.push(S::of(position)));
        path
    }
}

/// What a move came to.
#[derive(Clone, Copy)]
pub struct Step<S> {
    /// It means nothing if the game is over.
    pub next: S,
    /// The lead of the player who made the move, any final sweep included.
    pub lead: i32,
    pub again: bool,
    pub ends_game: bool,
    /// How many laps followed the first.
    pub relays: u16,
}

impl<S> Step<S> {
    /// A value of the next mover's, as the one who made this move sees it.
    pub const fn signed(&self, value: i32) -> i32 {
        if self.again { value } else { -value }
    }
}
