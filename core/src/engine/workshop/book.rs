//! Generates the opening book by solving every board that Mountain can meet while following it.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::packed_context;
use crate::engine::EngineOptions;
use crate::engine::limits::Budget;
use crate::engine::packed::PackedContext;
use crate::engine::packed::board::{Board, EACH_PIT, Node, Row};
use crate::engine::packed::book::{self, Entry, HEADER, KEY_SHIFT, SEARCHED_SEEDS};
use crate::engine::packed::rank::Rank;
use crate::engine::search::{Goal, Root, stages};
use crate::{Rules, Side};

const TIME_BETWEEN_SAVES: Duration = Duration::from_secs(15);

/// Completes the book at `path`, keeping the entries it has and saving as it goes, so that an
/// interrupted run can be resumed. `report` hears how many boards are in the book so far.
///
/// # Errors
/// If the file cannot be read or written, or is not a book.
pub fn write_book(
    rules: Rules,
    options: &EngineOptions,
    path: &Path,
    mut report: impl FnMut(usize),
) -> io::Result<()> {
    let mut solved = read(path)?;
    let never = AtomicBool::new(false);
    let mut budget = Budget::unlimited(&never);
    let row = Row(u64::from(rules.variant().default_seeds()) * EACH_PIT);
    let start = Board { own: row, other: row };
    let mut context = packed_context(rules, options)?;
    let table_seeds = options.table_for(context.model.rules, start.seeds() as usize);
    context.endgame.grow(table_seeds, &budget).map_err(io::Error::other)?;

    // Each board, and whether Mountain is to move. Depth first keeps like boards together, so
    // that one proof finds the work of the last still in the transposition table.
    let mut waiting = vec![(start, false), (start, true)];
    let (mut seen, mut reached, mut saved_at) = (HashSet::new(), BTreeMap::new(), Instant::now());
    while let Some((board, mountain_moves)) = waiting.pop() {
        if board.seeds() <= SEARCHED_SEEDS || !seen.insert((board, mountain_moves)) {
            continue;
        }
        let mut pits: Vec<usize> = board.own.occupied().collect();
        if mountain_moves {
            let key = Rank::of(board).key();
            let entry = *solved.entry(key).or_insert_with(|| solve(&context, &mut budget, board));
            reached.insert(key, entry);
            pits = vec![entry.pit];
            report(reached.len());
        }
        let steps = pits.into_iter().map(|pit| context.model.rules.play_board(board, pit));
        waiting
            .extend(steps.map(|transition| (transition.board, mountain_moves == transition.again)));
        if saved_at.elapsed() > TIME_BETWEEN_SAVES {
            write(path, &solved)?;
            context.transpositions.next_generation();
            saved_at = Instant::now();
        }
    }
    write(path, &reached)
}

fn solve(context: &PackedContext, budget: &mut Budget, board: Board) -> Entry {
    let mut root = Root::at(context, Default::default(), Node { board, lead: 0 }, Side::Ember);
    stages::think(&mut root, budget, Goal::BestMargin, f64::INFINITY);
    let best = root.moves[0];
    Entry { key: Rank::of(board).key(), gain: best.bounds.least, pit: best.pit }
}

fn read(path: &Path) -> io::Result<BTreeMap<u64, Entry>> {
    let file = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(BTreeMap::new()),
        file => file?,
    };
    let entries =
        book::entries(&file).ok_or_else(|| io::Error::other("that file is not a book"))?;
    Ok(entries.iter().map(|&bytes| Entry::from_bytes(bytes)).map(|it| (it.key, it)).collect())
}

fn write(path: &Path, entries: &BTreeMap<u64, Entry>) -> io::Result<()> {
    let words = entries
        .values()
        .map(|it| it.key << KEY_SHIFT | u64::from(it.gain as u8) << u8::BITS | it.pit as u64);
    let file: Vec<u8> = HEADER.iter().copied().chain(words.flat_map(u64::to_be_bytes)).collect();
    let unfinished = path.with_extension("unfinished");
    fs::write(&unfinished, file)?;
    fs::rename(unfinished, path)
}
