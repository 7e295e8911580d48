//! Long lists, a page at a time.

use std::ops::Range;

use serde::Serialize;
use ts_rs::TS;

const PAGE_SIZE: usize = 10;

#[derive(Debug, Serialize, TS)]
pub struct Page<T> {
    items: Vec<T>,
    /// Which page this is, counting from 0.
    page: usize,
    pages: usize,
    /// How many items all the pages hold.
    total: usize,
}

impl<T> Page<T> {
    /// The page asked for, or the last one if the list is shorter than that.
    pub fn new(page: usize, total: usize, items: impl FnOnce(Range<usize>) -> Vec<T>) -> Self {
        let pages = total.div_ceil(PAGE_SIZE).max(1);
        let page = page.min(pages - 1);
        let first = page * PAGE_SIZE;
        Self { items: items(first..total.min(first + PAGE_SIZE)), page, pages, total }
    }
}
