//! Mountain's search: the one entry that the app, the command line and the engine protocol share.

use super::backend::with_context;
use super::limits::Budget;
use super::packed::book;
use super::score::{SEED, Scale};
use super::search::appraisal::{self, Appraiser};
use super::search::{Context, Goal, MOST_WEIGHT, Root, stages};
use super::{Cancel, Engine, EngineError, Level, Limits, levels};
use crate::game::Game;
use crate::rules::Pit;

/// What reading a line back from the transposition table may cost: against the clock, and for
/// one who wants the margin too.
const LINE_NODES: u64 = 500;
const CAREFUL_LINE_NODES: u64 = 50_000;

/// What [`Engine::search`] is asked.
#[derive(Clone, Debug)]
pub struct SearchRequest {
    /// How long it may take.
    pub limits: Limits,
    /// Decides between moves that are found equal.
    pub random_seed: u64,
    /// Searches only so many moves ahead, and so tries no proof.
    pub depth: Option<u8>,
    /// Chooses only among these moves, or among all if there are none.
    pub moves: Vec<Pit>,
    /// Overruns `limits` where [`Engine::choose`] would.
    pub keeps_promises: bool,
    /// How much to find out.
    pub wanted: Wanted,
    /// What makes a move the best.
    pub aim: Aim,
}

/// What a search is after. The two differ only in a game that a majority stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A certain win by one rather than a likely win by ten, and any hope rather than a certain loss.
    Win,
    /// The highest margin, as in an analysis.
    Margin,
}

/// How much a search finds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The move. The answer's line holds nothing else, and its margin may be far off.
    Move,
    /// The line that follows it too, and an estimate of its margin.
    Line,
    /// Its margin as nearly as can be, so the search goes on once the move is certain.
    Margin,
}

/// What a search has found.
#[derive(Clone, Debug)]
pub struct SearchInfo {
    /// The best move.
    pub pit: Pit,
    /// Whether none of the moves asked about can be better.
    pub proven: bool,
    /// The mover's final store less the opponent's.
    pub margin: i32,
    /// The margin in hundredths of a seed.
    pub hundredths: i32,
    /// Whether the margin is proven.
    pub exact: bool,
    /// `pit`, the rest of that turn, and the reply.
    pub line: Vec<Pit>,
    /// How many moves ahead it has searched.
    pub depth: i32,
    /// The positions searched.
    pub nodes: u64,
}

impl SearchRequest {
    /// No search goes deeper, so from here up a `depth` is no limit.
    pub const MAX_DEPTH: u8 = MOST_WEIGHT as u8;

    /// Asks for the best of all the moves to win with, strictly within `limits`.
    #[must_use]
    pub fn new(limits: Limits, random_seed: u64) -> Self {
        let (depth, moves, wanted, aim) = (None, Vec::new(), Wanted::Move, Aim::Win);
        Self { limits, random_seed, depth, moves, keeps_promises: false, wanted, aim }
    }

    fn deepest(&self) -> i32 {
        self.depth.map_or(MOST_WEIGHT, i32::from).min(MOST_WEIGHT)
    }

    fn allows(&self, pit: Pit) -> bool {
        self.moves.is_empty() || self.moves.iter().any(|it| it.letter() == pit.letter())
    }
}

impl SearchInfo {
    /// The line, as letters run together.
    #[must_use]
    pub fn letters(&self) -> String {
        self.line.iter().map(|pit| pit.letter()).collect()
    }
}

impl Engine {
    /// Finds Mountain's move: from the book, by a proof if one is in reach, or else by iterative
    /// deepening. `report` hears the best move at each depth but the last, which is the answer.
    ///
    /// Setting `stop` is no error: it brings the best move found so far.
    ///
    /// # Errors
    /// If the game is over, none of the moves asked about is legal, or the system refuses the
    /// memory.
    pub fn search(
        &mut self,
        game: &Game,
        request: &SearchRequest,
        stop: &dyn Cancel,
        report: Option<&mut dyn FnMut(&SearchInfo)>,
    ) -> Result<SearchInfo, EngineError> {
        let mut budget = self.start(game, request.limits, stop)?;
        let (mut pits, _) = levels::shuffle(game, request.random_seed);
        pits.retain(|&pit| request.allows(game.geometry().pit_in_row(game.position().turn(), pit)));
        if pits.is_empty() {
            return Err(EngineError::NoLegalMove);
        }
        if let Some(info) = self.book_info(game).filter(|info| request.allows(info.pit)) {
            return Ok(info);
        }
        let until = if request.keeps_promises && is_promised(game) { f64::INFINITY } else { 1.0 };
        let waits_for_tables = request.keeps_promises && needs_tables(game);
        let table_until = if waits_for_tables { f64::INFINITY } else { 1.0 };
        let backend = self.backend(game, &mut budget, table_until)?;
        let search = Search {
            request,
            pits,
            budget,
            until,
            report,
            appraiser: Appraiser::new(request.deepest()),
        };
        Ok(with_context!(backend, |context| {
            let mut root = match request.aim {
                Aim::Win => Root::to_win(context, game),
                Aim::Margin => Root::of(context, game),
            };
            root.plays_safe =
                request.aim == Aim::Win && Level::assured_seeds(game.rules()).is_some();
            search.run(root)
        }))
    }

    /// Its line goes as far as the book does.
    fn book_info(&self, game: &Game) -> Option<SearchInfo> {
        let (pit, margin) = self.book_move(game)?;
        let (mut after, mut line) = (game.clone(), Vec::<Pit>::new());
        while let Some((next, _)) = self.book_move(&after) {
            let is_next_turn =
                next.side() == pit.side() && line.iter().any(|it| it.side() != pit.side());
            if is_next_turn || after.play(next).is_err() {
                break;
            }
            line.push(next);
        }
        let (proven, exact, hundredths) = (true, true, 100 * margin);
        Some(SearchInfo { pit, proven, margin, hundredths, exact, line, depth: 1, nodes: 0 })
    }
}

struct Search<'a, 'r> {
    request: &'a SearchRequest,
    /// The moves to choose among. Ties go to the earlier.
    pits: Vec<usize>,
    budget: Budget<'a>,
    /// The part of the budget that may be spent.
    until: f64,
    report: Option<&'r mut dyn FnMut(&SearchInfo)>,
    appraiser: Appraiser,
}

impl Search<'_, '_> {
    fn run(mut self, mut root: Root<impl Context>) -> SearchInfo {
        root.moves.retain(|next| self.pits.contains(&next.pit));
        root.moves.sort_by_key(|next| self.pits.iter().position(|&pit| pit == next.pit));
        let whole = self.until;
        if root.scale != Scale::MARGIN_ONLY && self.request.wanted != Wanted::Move {
            self.until *= 1.0 - 1.0 / f64::from(appraisal::PARTS);
        }
        self.work_toward(Goal::BestMove, &mut root);
        let mut pit = root.moves[0].pit;
        if root.has_proven(Goal::BestMove) {
            if self.pits.len() > 1 && self.request.depth.is_none() {
                pit = stages::most_testing_move(&mut root, &mut self.budget, &self.pits);
                self.budget.stop_after(u64::MAX);
            }
            if self.request.wanted == Wanted::Margin {
                self.work_toward(Goal::BestMargin, &mut root);
            }
        }
        let index = root.moves.iter().position(|next| next.pit == pit).unwrap_or(0);
        root.moves.swap(0, index);
        self.budget.release(whole);
        let part = appraisal::part_of(&self.budget);
        let mut appraise = |nodes| self.appraiser.score(&root, &mut self.budget, nodes);
        let (score, line_nodes) = match self.request.wanted {
            Wanted::Move => (root.scale.without_bonus(root.moves[0].score), None),
            Wanted::Line => (appraise(part), Some(LINE_NODES)),
            Wanted::Margin if whole.is_finite() => (appraise(u64::MAX), Some(CAREFUL_LINE_NODES)),
            Wanted::Margin => (appraise(u64::MAX), Some(u64::MAX)),
        };
        self.info(&root, score, line_nodes)
    }

    /// What `root` says of its first move, whose margin has this `score`. Finding the line may take
    /// `line_nodes`.
    fn info(&self, root: &Root<impl Context>, score: i32, line_nodes: Option<u64>) -> SearchInfo {
        let pit = root.pit(root.moves[0].pit);
        let line = line_nodes.map(|nodes| stages::best_line(root, &mut Budget::of_nodes(nodes)));
        SearchInfo {
            pit,
            proven: root.has_proven(Goal::BestMove),
            margin: Scale::MARGIN_ONLY.margin(score),
            hundredths: 100 * score / SEED,
            exact: root.has_proven(Goal::BestMargin),
            line: line.unwrap_or_else(|| vec![pit]),
            depth: root.depth,
            nodes: self.budget.nodes,
        }
    }

    fn work_toward(&mut self, goal: Goal, root: &mut Root<impl Context>) {
        if self.request.depth.is_none() {
            stages::try_proof(root, &mut self.budget, goal, self.until);
        }
        self.budget.release(self.until);
        root.sort();
        while root.depth < self.request.deepest() && !root.has_proven(goal) {
            if let Some(report) = self.report.take_if(|_| self.budget.check().is_ok()) {
                let score = self.appraiser.score_so_far(root, &mut self.budget);
                report(&self.info(root, score, Some(LINE_NODES)));
                self.report = Some(report);
            }
            if root.estimate(&mut self.budget, goal, root.depth + 1).is_err() {
                break;
            }
        }
    }
}

/// Whether Mountain must have its tables, however long they take. Only where positions repeat can
/// a promise not be kept without them.
fn needs_tables(game: &Game) -> bool {
    let (rules, seeds) = (game.rules(), Some(game.position().seeds_on_board()));
    rules.variant().ends_on_repetition() && is_promised(game)
        || seeds <= Level::assured_seeds(rules)
}

/// Whether Mountain must prove its move, however long that takes.
fn is_promised(game: &Game) -> bool {
    let promised = Level::proven_seeds(game.rules());
    book::has_ended(game) || promised.is_some_and(|most| game.position().seeds_on_board() <= most)
}
