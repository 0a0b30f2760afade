//! A set of one lock's codes, one bit each.

use std::collections::BTreeSet;
use std::fmt;

use super::{Code, Lock, Pattern};

/// A block is the codes that differ only in their last two wheels. This is how many it holds.
pub const BLOCK: usize = 100;

/// One word a block, so that a whole block can be turned at once by shifts.
#[derive(Clone, PartialEq, Eq)]
pub struct CodeSet {
    wheels: usize,
    blocks: Vec<u128>,
}

impl CodeSet {
    pub fn new(lock: Lock) -> Self {
        Self { wheels: lock.wheels(), blocks: vec![0; lock.table_len().div_ceil(BLOCK)] }
    }

    pub fn of(lock: Lock, codes: impl IntoIterator<Item = Code>) -> Self {
        let mut set = Self::new(lock);
        codes.into_iter().for_each(|code| set.set(code, true));
        set
    }

    /// Every code that one of `patterns` stands for.
    pub fn matching(lock: Lock, patterns: &[Pattern]) -> Self {
        let mut set = Self::new(lock);
        // A wildcard can stand for a million codes, so a repeated one is expanded only once.
        let mut expanded = BTreeSet::new();
        for &pattern in patterns.iter().filter(|&&pattern| pattern.code().is_some() || expanded.insert(pattern)) {
            set.set_matching(lock, pattern, true);
        }
        set
    }

    // A search asks this twice for each neighbour, and a build for size would call it each time.
    #[inline]
    pub fn contains(&self, code: Code) -> bool {
        let (block, cell) = code.block_and_cell();
        self.blocks[block] >> cell & 1 == 1
    }

    pub fn insert(&mut self, code: Code) {
        self.set(code, true);
    }

    pub fn set(&mut self, code: Code, member: bool) {
        let (block, cell) = code.block_and_cell();
        self.set_cells(block, 1 << cell, member);
    }

    /// Adds or removes every code that `pattern` stands for, and returns whether that changed the set.
    pub fn set_matching(&mut self, lock: Lock, pattern: Pattern, member: bool) -> bool {
        if let Some(code) = pattern.code() {
            let (block, cell) = code.block_and_cell();
            return self.set_cells(block, 1 << cell, member);
        }
        let (codes, cells) = pattern.blocks(lock);
        codes.fold(false, |changed, code| self.set_cells(code.block_and_cell().0, cells, member) | changed)
    }

    /// Returns whether the set changed.
    fn set_cells(&mut self, block: usize, cells: u128, member: bool) -> bool {
        let before = self.blocks[block];
        if member {
            self.blocks[block] |= cells;
        } else {
            self.blocks[block] &= !cells;
        }
        self.blocks[block] != before
    }

    pub fn len(&self) -> usize {
        self.blocks.iter().map(|block| block.count_ones() as usize).sum()
    }

    pub fn count_not_in(&self, other: &Self) -> usize {
        self.blocks.iter().zip(&other.blocks).map(|(ours, theirs)| (ours & !theirs).count_ones() as usize).sum()
    }

    pub fn blocks(&self) -> &[u128] {
        &self.blocks
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = Code> + '_ {
        (0..self.blocks.len())
            .flat_map(|block| cells(self.blocks[block]).map(move |cell| block * BLOCK + cell))
            .map(|number| Code::from_number(number, self.wheels))
    }
}

fn cells(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(cell)
    })
}

impl fmt::Debug for CodeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
