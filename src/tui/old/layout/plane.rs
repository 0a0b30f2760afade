//! The lock's codes laid flat. The last two wheels choose a cell, the two before them a tile, and
//! any others the slice. Each axis has the start in its middle, so that the wave is a diamond.

use crate::puzzle::{Code, Lock, Puzzle};
use crate::tui::action::Move;

/// A row and a column.
pub type Spot = (usize, usize);

#[derive(Clone, Copy, Debug)]
pub struct Plane {
    start: Code,
    /// Any code of the slice.
    through: Code,
    slots: usize,
}

/// Each axis is named by how far its wheel is from the last.
const TILE_ROW: usize = 3;
const TILE_COLUMN: usize = 2;
const CELL_ROW: usize = 1;
const CELL_COLUMN: usize = 0;

impl Plane {
    pub fn new(puzzle: &Puzzle, through: Code) -> Self {
        Self { start: puzzle.start(), through, slots: puzzle.lock().slots().into() }
    }

    pub fn lock(&self) -> Option<Lock> {
        Lock::new(self.start.wheels(), self.slots as u8).ok()
    }

    /// How many rows and columns of tiles there are.
    pub fn tiles(&self) -> Spot {
        (self.length(TILE_ROW), self.length(TILE_COLUMN))
    }

    /// How many rows and columns of cells a tile has.
    pub fn cells(&self) -> Spot {
        (self.length(CELL_ROW), self.length(CELL_COLUMN))
    }

    pub fn code(&self, tile: Spot, cell: Spot) -> Code {
        self.with(self.with(self.through, (TILE_ROW, TILE_COLUMN), tile), (CELL_ROW, CELL_COLUMN), cell)
    }

    /// Every code of a tile, row by row.
    pub fn codes(&self, tile: Spot) -> impl Iterator<Item = Code> {
        let (rows, columns) = self.cells();
        let corner = self.code(tile, (0, 0));
        (0..rows).flat_map(move |row| {
            let first = self.place(corner, CELL_ROW, row);
            (0..columns).map(move |column| self.place(first, CELL_COLUMN, column))
        })
    }

    pub fn tile_of(&self, code: Code) -> Spot {
        (self.position(code, TILE_ROW), self.position(code, TILE_COLUMN))
    }

    pub fn cell_of(&self, code: Code) -> Spot {
        (self.position(code, CELL_ROW), self.position(code, CELL_COLUMN))
    }

    /// The digits that label a tile's row and column, or a cell's. An axis with no wheel has none.
    pub fn tile_labels(&self, tile: Spot) -> [Option<u8>; 2] {
        [self.digit(TILE_ROW, tile.0), self.digit(TILE_COLUMN, tile.1)]
    }

    pub fn cell_labels(&self, cell: Spot) -> [Option<u8>; 2] {
        [self.digit(CELL_ROW, cell.0), self.digit(CELL_COLUMN, cell.1)]
    }

    /// The digits that the whole slice shares.
    pub fn slice(&self) -> impl Iterator<Item = u8> {
        self.through.digits().take(self.through.wheels().saturating_sub(TILE_ROW + 1))
    }

    /// Across tiles, and round the edges.
    pub fn moved(&self, code: Code, direction: Move) -> Code {
        let (tile, cell) = if direction.is_vertical() { (TILE_ROW, CELL_ROW) } else { (TILE_COLUMN, CELL_COLUMN) };
        let cells = self.length(cell);
        let from = self.position(code, tile) * cells + self.position(code, cell);
        let to =
            (from as isize + direction.offset(1, self.slots)).rem_euclid((self.length(tile) * cells) as isize) as usize;
        self.with(code, (tile, cell), (to / cells, to % cells))
    }

    fn wheel(&self, axis: usize) -> Option<usize> {
        self.start.wheels().checked_sub(axis + 1)
    }

    fn length(&self, axis: usize) -> usize {
        self.wheel(axis).map_or(1, |_| self.slots)
    }

    fn middle(&self) -> usize {
        (self.slots - 1) / 2
    }

    fn digit(&self, axis: usize, position: usize) -> Option<u8> {
        let mut digit = usize::from(self.start.digit(self.wheel(axis)?)) + position + self.slots - self.middle();
        // Cheaper than a division, and this runs for every cell of every frame.
        while digit >= self.slots {
            digit -= self.slots;
        }
        Some(digit as u8)
    }

    fn position(&self, code: Code, axis: usize) -> usize {
        let offset = |wheel: usize| usize::from(code.digit(wheel)) + self.slots - usize::from(self.start.digit(wheel));
        self.wheel(axis).map_or(0, |wheel| (offset(wheel) + self.middle()) % self.slots)
    }

    fn place(&self, code: Code, axis: usize, position: usize) -> Code {
        self.wheel(axis).zip(self.digit(axis, position)).map_or(code, |(wheel, digit)| code.with_digit(wheel, digit))
    }

    fn with(&self, code: Code, axes: Spot, spot: Spot) -> Code {
        self.place(self.place(code, axes.0, spot.0), axes.1, spot.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{code, puzzle};

    #[test]
    fn the_start_is_in_the_middle() {
        let plane = Plane::new(&puzzle("02", ""), code("00"));
        let row: Vec<_> = (0..10).map(|column| plane.code((0, 0), (4, column)).to_string()).collect();
        assert_eq!(row.join(" "), "06 07 08 09 00 01 02 03 04 05");
    }

    #[test]
    fn moves_cross_tiles_and_wrap() {
        let plane = Plane::new(&puzzle("000202", ""), code("120000"));
        assert_eq!(plane.moved(code("120005"), Move::Right), code("120106"));
        assert_eq!(plane.moved(code("126060"), Move::Up), code("125050"));
    }
}
