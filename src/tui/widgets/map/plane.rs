//! The lock's codes laid flat. The last two wheels choose a cell, the two before them a tile, and
//! any others the slice. Each axis has the start in its middle, so that the wave is a diamond.

use crate::puzzle::{Code, Lock, Puzzle};
use crate::tui::input::action::Direction;

#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub lock: Lock,
    /// Any code of the slice.
    pub through: Code,
    pub rows: Axis,
    pub columns: Axis,
}

/// One direction of the plane: a row of tiles, each a row of cells. A small lock lacks some of the wheels.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub tile_wheel: Option<usize>,
    pub cell_wheel: Option<usize>,
    start: Code,
    slots: usize,
}

impl Plane {
    pub fn new(puzzle: &Puzzle, through: Code) -> Self {
        let lock = puzzle.lock();
        let axis = |from_last: usize| Axis {
            tile_wheel: lock.wheels().checked_sub(from_last + 2),
            cell_wheel: lock.wheels().checked_sub(from_last),
            start: puzzle.start(),
            slots: lock.slots().into(),
        };
        Self { lock, through, rows: axis(2), columns: axis(1) }
    }

    pub fn is_one_tile(&self) -> bool {
        self.columns.tile_wheel.is_none()
    }

    pub fn code(&self, row: usize, column: usize) -> Code {
        self.columns.place(self.rows.place(self.through, row), column)
    }

    /// Every code of the slice, row by row. This is much quicker than asking for each.
    pub fn codes(&self) -> Vec<Vec<Code>> {
        let top_row: Vec<Code> = (0..self.columns.len()).map(|column| self.code(0, column)).collect();
        let row_of = |first: Code| top_row.iter().map(|&code| self.rows.align(code, first)).collect();
        (0..self.rows.len()).map(|row| row_of(self.code(row, 0))).collect()
    }

    /// Across tiles, and round the edges. A page is a tile.
    pub fn moved(&self, code: Code, direction: Direction) -> Code {
        let axis = if direction.is_vertical() { self.rows } else { self.columns };
        let to = axis.position(code) as isize + direction.offset(1, axis.cells());
        axis.place(code, to.rem_euclid(axis.len() as isize) as usize)
    }
}

impl Axis {
    pub fn tiles(self) -> usize {
        self.tile_wheel.map_or(1, |_| self.slots)
    }

    /// How many cells a tile has.
    pub fn cells(self) -> usize {
        self.cell_wheel.map_or(1, |_| self.slots)
    }

    pub fn len(self) -> usize {
        self.tiles() * self.cells()
    }

    pub fn position(self, code: Code) -> usize {
        let from_start =
            |wheel: usize| usize::from(code.digit(wheel)) + self.slots - usize::from(self.start.digit(wheel));
        let along = |wheel: Option<usize>| wheel.map_or(0, |wheel| (from_start(wheel) + self.middle()) % self.slots);
        along(self.tile_wheel) * self.cells() + along(self.cell_wheel)
    }

    /// `code`, moved along this axis to `position`.
    pub fn place(self, code: Code, position: usize) -> Code {
        let wheels = [(self.tile_wheel, position / self.cells()), (self.cell_wheel, position % self.cells())];
        wheels.into_iter().fold(code, |code, (wheel, along)| {
            let digit =
                |wheel: usize| (usize::from(self.start.digit(wheel)) + along + self.slots - self.middle()) % self.slots;
            wheel.map_or(code, |wheel| code.with_digit(wheel, digit(wheel) as u8))
        })
    }

    /// `code`, moved along this axis to the position of `other`.
    fn align(self, mut code: Code, other: Code) -> Code {
        if let Some(wheel) = self.tile_wheel {
            code = code.with_digit(wheel, other.digit(wheel));
        }
        if let Some(wheel) = self.cell_wheel {
            code = code.with_digit(wheel, other.digit(wheel));
        }
        code
    }

    fn middle(self) -> usize {
        (self.slots - 1) / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{code, puzzle};

    #[test]
    fn the_start_is_in_the_middle() {
        let plane = Plane::new(&puzzle("02", ""), code("00"));
        let row: Vec<_> = (0..10).map(|column| plane.code(4, column).to_string()).collect();
        assert_eq!(row.join(" "), "06 07 08 09 00 01 02 03 04 05");
    }

    #[test]
    fn the_table_of_codes_agrees_with_asking_for_each() {
        for target in ["3", "03", "203", "0203", "560203"] {
            let plane = Plane::new(&puzzle(target, ""), code(target));
            let row = |row| (0..plane.columns.len()).map(|column| plane.code(row, column)).collect();
            let expected: Vec<Vec<Code>> = (0..plane.rows.len()).map(row).collect();
            assert_eq!(plane.codes(), expected, "{target}");
        }
    }

    #[test]
    fn moves_cross_tiles_and_wrap() {
        let plane = Plane::new(&puzzle("000202", ""), code("120000"));
        assert_eq!(plane.moved(code("120005"), Direction::Right), code("120106"));
        assert_eq!(plane.moved(code("126060"), Direction::Up), code("125050"));
    }
}
