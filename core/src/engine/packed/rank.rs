//! Numbers the boards without gaps, which gives endgame tables an index and search an exact key.
//!
//! The boards that hold the same number of seeds form a layer. A layer is made of blocks, one for
//! each way to split the seeds between the rows, and a block pairs every own row with every other.

use super::board::{Board, MOST_SEEDS, PIT_BITS, ROW, Row};

const TOTALS: usize = MOST_SEEDS + 1;
/// Every key is below two to this power.
pub const KEY_BITS: u32 = 50;

const fn choose(n: usize, k: usize) -> u64 {
    let (mut ways, mut taken) = (1, 0);
    while taken < k {
        ways = ways * n.saturating_sub(taken) as u64 / (taken as u64 + 1);
        taken += 1;
    }
    ways
}

struct Tables {
    /// The combinatorial number system: a row's rank sums one term for each running total.
    terms: [[u32; 1 << PIT_BITS]; ROW - 1],
    /// How many rows hold so many seeds.
    rows: [u64; TOTALS],
    /// Where each block starts in its layer, by the seeds in the layer and in the mover's row.
    blocks: [[u64; TOTALS]; TOTALS],
    /// How many boards lie in the layers below.
    layers: [u64; TOTALS],
}

static TABLES: Tables = {
    let mut tables = Tables {
        terms: [[0; 1 << PIT_BITS]; ROW - 1],
        rows: [0; TOTALS],
        blocks: [[0; TOTALS]; TOTALS],
        layers: [0; TOTALS],
    };
    let (mut seeds, mut boards) = (0, 0);
    while seeds < TOTALS {
        let mut pit = 0;
        while pit < ROW - 1 {
            tables.terms[pit][seeds] = choose(seeds + pit, pit + 1) as u32;
            pit += 1;
        }
        tables.rows[seeds] = choose(seeds + ROW - 1, ROW - 1);
        tables.layers[seeds] = boards;
        let mut own = 1;
        while own <= seeds {
            tables.blocks[seeds][own] = boards - tables.layers[seeds];
            boards += tables.rows[own] * tables.rows[seeds - own];
            own += 1;
        }
        seeds += 1;
    }
    assert!(boards < 1 << KEY_BITS);
    tables
};

/// The place of a board whose mover has seeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rank {
    pub seeds: usize,
    /// The place within the layer.
    pub index: u64,
}

impl Rank {
    #[inline(always)]
    pub fn of(board: Board) -> Self {
        Self::pair(RowRank::of(board.own), RowRank::of(board.other))
    }

    #[inline(always)]
    pub fn pair(own: RowRank, other: RowRank) -> Self {
        let seeds = (own.seeds + other.seeds) as usize;
        let in_block =
            u64::from(own.index) * TABLES.rows[other.seeds as usize] + u64::from(other.index);
        Self { seeds, index: TABLES.blocks[seeds][own.seeds as usize] + in_block }
    }

    /// A number that no other board has.
    pub fn key(self) -> u64 {
        TABLES.layers[self.seeds] + self.index
    }
}

/// The place of a row among those of as many seeds.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowRank {
    pub seeds: u32,
    index: u32,
}

impl RowRank {
    #[inline(always)]
    pub fn of(row: Row) -> Self {
        let totals = row.running_totals();
        let index = (0..ROW - 1).map(|pit| TABLES.terms[pit][totals.pit(pit)]).sum();
        Self { seeds: row.seeds() as u32, index }
    }
}

/// Where in the layer of `seeds` the boards start whose mover holds `own` of them.
pub fn block_start(seeds: usize, own: usize) -> usize {
    TABLES.blocks[seeds][own] as usize
}

/// Every row of so many seeds, in rank order. Sowing within a row always lowers its rank.
pub fn rows(seeds: usize) -> Vec<Row> {
    fn fill(rows: &mut Vec<Row>, row: u64, pit: usize, seeds: u64) {
        if pit == 0 {
            return rows.push(Row(row | seeds));
        }
        for here in (0..=seeds).rev() {
            fill(rows, row | here << (PIT_BITS * pit), pit - 1, seeds - here);
        }
    }
    let mut rows = Vec::new();
    fill(&mut rows, 0, ROW - 1, seeds as u64);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_count_the_boards_in_order() {
        let mut next = 0;
        for seeds in 1..=7 {
            for held in 1..=seeds {
                for own in rows(held) {
                    for other in rows(seeds - held) {
                        assert_eq!(Rank::of(Board { own, other }).key(), next);
                        next += 1;
                    }
                }
            }
        }
    }
}
