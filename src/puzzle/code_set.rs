//! A set of one lock's codes, one bit each.

use std::fmt;

use super::{Code, Lock};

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

    pub(super) fn set_cells(&mut self, block: usize, cells: u128, member: bool) {
        if member {
            self.blocks[block] |= cells;
        } else {
            self.blocks[block] &= !cells;
        }
    }

    pub fn len(&self) -> usize {
        self.blocks.iter().map(|block| block.count_ones() as usize).sum()
    }

    pub fn count_not_in(&self, other: &Self) -> usize {
        self.blocks.iter().zip(&other.blocks).map(|(ours, theirs)| (ours & !theirs).count_ones() as usize).sum()
    }

    /// How many members come before `code`.
    pub fn rank(&self, code: Code) -> usize {
        let (block, cell) = code.block_and_cell();
        let before = self.blocks[..block].iter().copied().chain([self.blocks[block] & ((1 << cell) - 1)]);
        before.map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn blocks(&self) -> &[u128] {
        &self.blocks
    }

    pub fn iter(&self) -> impl Iterator<Item = Code> + '_ {
        self.iter_from(0)
    }

    /// Ascending, from the `first`th member. Skips whole blocks, so a long list scrolls quickly.
    pub fn iter_from(&self, first: usize) -> impl Iterator<Item = Code> + '_ {
        let mut block = 0;
        let mut skip = first;
        while let Some(count) = self.blocks.get(block).map(|bits| bits.count_ones() as usize)
            && count <= skip
        {
            block += 1;
            skip -= count;
        }
        (block..self.blocks.len())
            .flat_map(|block| cells(self.blocks[block]).map(move |cell| block * BLOCK + cell))
            .skip(skip)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::code;

    #[test]
    fn iteration_can_begin_anywhere() {
        let codes = ["0000", "0099", "0100", "5000", "9999"].map(code);
        let set = CodeSet::of(Lock::default(), codes);
        for first in 0..=codes.len() {
            assert_eq!(set.iter_from(first).collect::<Vec<_>>(), codes[first..]);
        }
    }
}
