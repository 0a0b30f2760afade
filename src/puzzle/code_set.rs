//! A set of one lock's codes, one bit each.

use std::fmt;

use super::{Code, Lock};

/// How many codes differ only in their last two wheels.
pub const TILE: usize = 100;

/// One word a tile, so that a whole tile can be turned at once by shifts.
#[derive(Clone, PartialEq, Eq)]
pub struct CodeSet {
    wheels: usize,
    tiles: Vec<u128>,
}

impl CodeSet {
    pub fn new(lock: Lock) -> Self {
        Self { wheels: lock.wheels(), tiles: vec![0; lock.table_len().div_ceil(TILE)] }
    }

    pub fn of(lock: Lock, codes: impl IntoIterator<Item = Code>) -> Self {
        let mut set = Self::new(lock);
        codes.into_iter().for_each(|code| set.set(code, true));
        set
    }

    pub fn contains(&self, code: Code) -> bool {
        let (tile, cell) = code.tile_and_cell();
        self.tiles[tile] >> cell & 1 == 1
    }

    pub fn insert(&mut self, code: Code) {
        self.set(code, true);
    }

    pub fn set(&mut self, code: Code, member: bool) {
        let (tile, cell) = code.tile_and_cell();
        self.set_cells(tile, 1 << cell, member);
    }

    pub(super) fn set_cells(&mut self, tile: usize, cells: u128, member: bool) {
        if member {
            self.tiles[tile] |= cells;
        } else {
            self.tiles[tile] &= !cells;
        }
    }

    pub fn len(&self) -> usize {
        self.tiles.iter().map(|tile| tile.count_ones() as usize).sum()
    }

    pub fn count_not_in(&self, other: &Self) -> usize {
        self.tiles.iter().zip(&other.tiles).map(|(ours, theirs)| (ours & !theirs).count_ones() as usize).sum()
    }

    /// How many members come before `code`.
    pub fn rank(&self, code: Code) -> usize {
        let (tile, cell) = code.tile_and_cell();
        let before = self.tiles[..tile].iter().copied().chain([self.tiles[tile] & ((1 << cell) - 1)]);
        before.map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn tiles(&self) -> &[u128] {
        &self.tiles
    }

    pub fn iter(&self) -> impl Iterator<Item = Code> + '_ {
        self.iter_from(0)
    }

    /// Ascending, from the `first`th member. Skips whole tiles, so a long list scrolls quickly.
    pub fn iter_from(&self, first: usize) -> impl Iterator<Item = Code> + '_ {
        let mut tile = 0;
        let mut skip = first;
        while let Some(count) = self.tiles.get(tile).map(|bits| bits.count_ones() as usize)
            && count <= skip
        {
            tile += 1;
            skip -= count;
        }
        (tile..self.tiles.len())
            .flat_map(|tile| cells(self.tiles[tile]).map(move |cell| tile * TILE + cell))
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
