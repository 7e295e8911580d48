//! The position being thought about, and what is known of each of its moves.

use std::cmp::Reverse;

use super::alphabeta::{AlphaBeta, Horizon};
use super::{Context, MOST_WEIGHT, Move, Outlook, PathOf, StateOf};
use crate::engine::bounds::Bounds;
use crate::engine::limits::{Budget, Stopped};
use crate::engine::model::{Model, Path, State};
use crate::engine::score::{INFINITY, Scale};
use crate::game::Game;
use crate::rules::{Pit, Side};

/// No search this deep would finish, and a deeper one could outgrow a thread's stack.
const DEEPEST_PROOF: i32 = 400;
/// A shallower search is over sooner than a thread starts.
const SHARED_DEPTH: i32 = 8;
const WHOLE_WINDOW: (i32, i32) = (-INFINITY, INFINITY);

/// What a search is to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    BestMove,
    /// A best move and its margin.
    BestMargin,
    EveryMargin,
}

pub struct Root<'a, C: Context> {
    context: &'a C,
    pub node: StateOf<C>,
    pub mover: Side,
    /// Ends with this position.
    path: PathOf<C>,
    /// Best first after any search. Moves that tie keep their order.
    pub moves: Vec<Move<StateOf<C>>>,
    /// How many moves ahead the scores have been searched.
    pub depth: i32,
    pub scale: Scale,
    /// Whether a move that is proven to win or to draw ranks above any that only looks better.
    pub plays_safe: bool,
}

impl<'a, C: Context> Root<'a, C> {
    /// The present position of an unfinished game, whose moves are valued by their margins alone.
    pub fn of(context: &'a C, game: &Game) -> Self {
        Self::at(context, Path::before(game), State::of(game.position()), game.position().turn())
    }

    /// An unfinished position, one move on from `path`.
    pub fn at(context: &'a C, mut path: PathOf<C>, node: StateOf<C>, mover: Side) -> Self {
        path.push(node);
        let pits = context.model().moves(node);
        let moves = pits.map(|pit| context.evaluate_move(&path, node, pit)).collect();
        let scale = Scale::MARGIN_ONLY;
        Self { context, node, mover, path, moves, depth: 1, scale, plays_safe: false }
    }

    /// [`Self::of`] for one who plays to win.
    pub fn to_win(context: &'a C, game: &Game) -> Self {
        Self::of(context, game).on(context.model().scale())
    }

    /// Changes the scale of a position that is not yet searched.
    fn on(self, scale: Scale) -> Self {
        Self { moves: self.moves.into_iter().map(|next| next.on(scale)).collect(), scale, ..self }
    }

    /// The same position with only its first move, which is to be estimated afresh by its margin
    /// alone. What is proven of it stays.
    pub fn first_by_margin(&self) -> Self {
        let Move { pit, bounds, .. } = self.moves[0];
        let first = Move { bounds, ..self.context.evaluate_move(&self.path, self.node, pit) };
        let (path, scale) = (self.path.clone(), Scale::MARGIN_ONLY);
        Self { path, moves: vec![first], depth: 1, scale, ..*self }
    }

    /// The position after a move, unless it ends the game.
    pub fn after(&self, next: &Move<StateOf<C>>) -> Option<Self> {
        let mover = if next.again { self.mover } else { self.mover.opponent() };
        let after = || Self::at(self.context, self.path.clone(), next.node, mover).on(self.scale);
        (!next.ends_game).then(after)
    }

    /// The mover's pit at `offset`.
    pub fn pit(&self, offset: usize) -> Pit {
        self.context.rules().variant().geometry().pit_in_row(self.mover, offset)
    }

    /// Takes it as proven that `pit` is a best move, and ends at `margin`.
    pub fn take_as_best(&mut self, pit: Pit, margin: i32) {
        for next in &mut self.moves {
            let least = if next.pit == pit.offset() { margin } else { next.bounds.least };
            next.bounds = next.bounds.and(Bounds { least, most: margin });
        }
        self.sort();
    }

    pub fn outlook(&self) -> Outlook {
        self.context.outlook(self.node)
    }

    /// The seeds on the board beyond those that the endgame table covers.
    pub fn seeds_above_table(&self) -> i32 {
        self.node.seeds_on_board() - self.context.table_seeds()
    }

    /// Whether a proof is certain to come, given time.
    pub fn is_solvable(&self) -> bool {
        self.context.is_solvable(self.node)
    }

    /// Whether the game's positions can come round again.
    pub fn may_repeat(&self) -> bool {
        self.context.rules().variant().ends_on_repetition()
    }

    pub fn has_proven(&self, goal: Goal) -> bool {
        let Some((best, rest)) = self.moves.split_first() else { return true };
        let is_best = rest.iter().all(|other| other.bounds.most <= best.bounds.least);
        match goal {
            Goal::BestMove => is_best,
            Goal::BestMargin => is_best && best.bounds.is_exact(),
            Goal::EveryMargin => self.moves.iter().all(|next| next.bounds.is_exact()),
        }
    }

    /// Iterative deepening, up to `depth` moves ahead or until `goal` is proven. Unless the goal
    /// is every margin, only the best move gets a true score, and the others upper bounds. If it
    /// is stopped, the first move is still one that has been searched.
    pub fn estimate(&mut self, budget: &mut Budget, goal: Goal, depth: i32) -> Result<(), Stopped> {
        self.sort();
        while self.depth < depth.min(MOST_WEIGHT) && !self.has_proven(goal) {
            let deepened = match goal {
                Goal::EveryMargin => self.deepen_every_move(budget),
                Goal::BestMove | Goal::BestMargin => self.deepen_best_move(budget),
            };
            self.sort();
            deepened?;
            self.depth += 1;
        }
        Ok(())
    }

    /// Scores of different depths do not compare well, so all change together.
    fn deepen_every_move(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        let (path, depth, scale) = (&self.path, self.depth, self.scale);
        let score = |context: &C, budget: &mut Budget, next: &Move<_>| {
            let mut search = AlphaBeta { context, budget, path: &mut path.clone(), scale };
            let next = Move { is_looked_up: false, ..*next };
            search.score(&next, Horizon::Estimate, depth, WHOLE_WINDOW)
        };
        let scores = match depth < SHARED_DEPTH {
            true => self.moves.iter().map(|next| score(self.context, budget, next)).collect(),
            false => self.context.score_each(budget, &self.moves, score),
        };
        self.moves.iter_mut().zip(scores?).for_each(|(next, score)| next.score = score);
        Ok(())
    }

    fn deepen_best_move(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        let (context, scale) = (self.context, self.scale);
        let mut search = AlphaBeta { context, budget, path: &mut self.path, scale };
        let mut best = -INFINITY;
        for tried in 0..self.moves.len() {
            // Here every move is searched, however futile or well known it looks.
            let next = Move { score: INFINITY, is_looked_up: false, ..self.moves[tried] };
            let score =
                search.try_move(&next, tried, Horizon::Estimate, self.depth, (best, INFINITY))?;
            // A score no higher than the best is only an upper bound, and a move not yet searched
            // has a stale one. Neither may tie with the best, in case time runs out now.
            self.moves[tried].score = if score > best { score } else { score.min(best - 1) };
            best = best.max(score);
            for later in &mut self.moves[tried + 1..] {
                later.score = later.score.min(best - 1);
            }
        }
        Ok(())
    }

    /// Searches until `goal` is proven: by MTD(f) if the position is solvable, and otherwise by
    /// deepening pessimistic and optimistic searches, which may never meet. The moves' bounds only
    /// tighten, and hold even if it is stopped.
    pub fn prove(&mut self, budget: &mut Budget, goal: Goal) -> Result<(), Stopped> {
        self.prove_and_report(budget, goal, &mut |_| ())
    }

    /// [`Self::prove`], which calls `report` before each step.
    pub fn prove_and_report(
        &mut self,
        budget: &mut Budget,
        goal: Goal,
        report: &mut dyn FnMut(&Self),
    ) -> Result<(), Stopped> {
        self.sort();
        let mut depth = 0;
        while !self.has_proven(goal) {
            report(self);
            depth = (depth + 1 + depth / 8).min(DEEPEST_PROOF);
            let progress = match goal {
                _ if !self.is_solvable() => self.bound_moves(budget, goal, depth),
                Goal::EveryMargin => self.narrow_first_open(budget),
                Goal::BestMove | Goal::BestMargin => self.narrow_best(budget),
            };
            self.sort();
            progress?;
        }
        Ok(())
    }

    /// One step of MTD(f) on the first move whose margin is still in doubt.
    fn narrow_first_open(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        let index = self.moves.iter().position(|next| !next.bounds.is_exact()).unwrap_or(0);
        let Move { bounds, score, .. } = self.moves[index];
        let target = self.scale.margin(score).clamp(bounds.least + 1, bounds.most);
        self.reaches(budget, index, target).map(drop)
    }

    /// One step of MTD(f): asks whether any move reaches the likeliest margin still in doubt.
    fn narrow_best(&mut self, budget: &mut Budget) -> Result<(), Stopped> {
        let bounds = self.moves.iter().map(|next| next.bounds);
        let Bounds { least, most } = bounds.fold(self.moves[0].bounds, Bounds::or_better);
        let target = self.scale.margin(self.moves[0].score).clamp(least + 1, most);
        self.any_reaches(budget, target).map(drop)
    }

    /// Proves whether any move of a solvable position reaches the margin `target`.
    pub fn any_reaches(&mut self, budget: &mut Budget, target: i32) -> Result<bool, Stopped> {
        for index in 0..self.moves.len() {
            if self.reaches(budget, index, target)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Proves whether a move of a solvable position reaches the margin `target`.
    pub fn reaches(
        &mut self,
        budget: &mut Budget,
        index: usize,
        target: i32,
    ) -> Result<bool, Stopped> {
        let next = &mut self.moves[index];
        if next.bounds.least < target && target <= next.bounds.most {
            next.bounds = self.context.solve(budget, &self.path, next, target)?;
        }
        Ok(next.bounds.least >= target)
    }

    /// Tightens the moves' bounds by what either player can force within `depth` moves.
    fn bound_moves(&mut self, budget: &mut Budget, goal: Goal, depth: i32) -> Result<(), Stopped> {
        let (context, scale) = (self.context, Scale::MARGIN_ONLY);
        let mut search = AlphaBeta { context, budget, path: &mut self.path, scale };
        let mut assured = i32::MIN;
        for next in &mut self.moves {
            for horizon in [Horizon::Pessimistic, Horizon::Optimistic] {
                if goal != Goal::EveryMargin && next.bounds.most <= assured {
                    break;
                }
                let Bounds { least, most } = next.bounds;
                let window = (scale.score(least), scale.score(most));
                let margin = scale.margin(search.score(next, horizon, depth, window)?);
                match horizon {
                    Horizon::Pessimistic => next.bounds.least = margin.max(least),
                    _ => next.bounds.most = margin.min(most),
                }
            }
            assured = assured.max(next.bounds.least);
        }
        search.budget.check()
    }

    /// Brings each score within what is proven, and puts the best first.
    pub fn sort(&mut self) {
        let scale = self.scale;
        for Move { score, bounds, .. } in &mut self.moves {
            *score = (*score).clamp(scale.score(bounds.least), scale.score(bounds.most));
        }
        let assured = |next: &Move<_>| self.plays_safe.then_some(next.bounds.least.signum());
        self.moves.sort_by_key(|next| Reverse((assured(next), next.score, next.bounds.least)));
    }
}
