//! Codes laid flat. A plane is the codes that differ on two wheels, one for the rows and one for the columns.
//! The whole map gives each direction a second, outer wheel, and so is a grid of planes.
//! Each direction has the start in its middle, so that the frontier is a ring.

use std::cmp::Reverse;

use crate::puzzle::{Code, Lock, Puzzle, Turn};
use crate::tui::input::action::Direction;

#[derive(Clone, Copy, Debug)]
pub struct Plane {
    pub lock: Lock,
    /// Any one of its codes. It gives the digits of the wheels that have no direction.
    pub through: Code,
    pub rows: Axis,
    pub columns: Axis,
}

/// The wheels that turn in one direction. A small lock lacks some of them.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub outer_wheel: Option<usize>,
    pub inner_wheel: Option<usize>,
    start: Code,
    slots: usize,
}

impl Plane {
    /// Its two wheels are those on which the start and the target differ most.
    pub fn new(puzzle: &Puzzle, through: Code) -> Self {
        let (lock, start) = (puzzle.lock(), puzzle.start());
        let turns = |wheel: usize| lock.distance(start, start.with_digit(wheel, puzzle.target().digit(wheel)));
        let mut wheels: Vec<usize> = (0..lock.wheels()).collect();
        wheels.sort_by_key(|&wheel| Reverse((turns(wheel), wheel)));
        wheels.truncate(2);
        wheels.sort();
        let columns = Axis::new(puzzle, None, wheels.pop());
        Self { lock, through, rows: Axis::new(puzzle, None, wheels.pop()), columns }
    }

    /// The last four wheels, which on most locks are all of them.
    pub fn whole_map(puzzle: &Puzzle, through: Code) -> Self {
        let lock = puzzle.lock();
        let from_last = |nth: usize| lock.wheels().checked_sub(nth);
        let rows = Axis::new(puzzle, from_last(4), from_last(2));
        Self { lock, through, rows, columns: Axis::new(puzzle, from_last(3), from_last(1)) }
    }

    pub fn len(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub fn contains(&self, code: Code) -> bool {
        (0..self.lock.wheels()).all(|wheel| self.turns(wheel) || code.digit(wheel) == self.through.digit(wheel))
    }

    /// Its codes as a pattern, such as `0?0?`.
    pub fn pattern(&self) -> String {
        let sign = |(wheel, digit): (usize, u8)| if self.turns(wheel) { '?' } else { char::from(b'0' + digit) };
        self.through.digits().enumerate().map(sign).collect()
    }

    fn turns(&self, wheel: usize) -> bool {
        [self.rows, self.columns].iter().any(|axis| [axis.outer_wheel, axis.inner_wheel].contains(&Some(wheel)))
    }

    pub fn code(&self, row: usize, column: usize) -> Code {
        self.columns.place(self.rows.place(self.through, row), column)
    }

    /// Every code, row by row. This is much quicker than asking for each.
    pub fn codes(&self) -> Vec<Vec<Code>> {
        let top_row: Vec<Code> = (0..self.columns.len()).map(|column| self.code(0, column)).collect();
        let row_of = |first: Code| top_row.iter().map(|&code| self.rows.align(code, first)).collect();
        (0..self.rows.len()).map(|row| row_of(self.code(row, 0))).collect()
    }

    /// An arrow goes round the edges. A page turns the other wheels like a counter, and so leads to every plane.
    pub fn moved(&self, mut code: Code, direction: Direction) -> Code {
        if let Direction::PageUp | Direction::PageDown = direction {
            for wheel in (0..self.lock.wheels()).rev().filter(|&wheel| !self.turns(wheel)) {
                let turn = Turn { wheel, up: direction == Direction::PageDown };
                let carries = self.lock.wraps(code, turn);
                code = self.lock.turn(code, turn);
                if !carries {
                    break;
                }
            }
            return code;
        }
        let axis = if direction.is_vertical() { self.rows } else { self.columns };
        let to = axis.position(code) as isize + direction.offset(1, 1);
        axis.place(code, to.rem_euclid(axis.len() as isize) as usize)
    }
}

impl Axis {
    fn new(puzzle: &Puzzle, outer_wheel: Option<usize>, inner_wheel: Option<usize>) -> Self {
        Self { outer_wheel, inner_wheel, start: puzzle.start(), slots: puzzle.lock().slots().into() }
    }

    /// How many cells there are for one digit of the outer wheel.
    pub fn inner_len(self) -> usize {
        self.inner_wheel.map_or(1, |_| self.slots)
    }

    pub fn len(self) -> usize {
        self.outer_wheel.map_or(1, |_| self.slots) * self.inner_len()
    }

    pub fn position(self, code: Code) -> usize {
        let from_start =
            |wheel: usize| usize::from(code.digit(wheel)) + self.slots - usize::from(self.start.digit(wheel));
        let along = |wheel: Option<usize>| wheel.map_or(0, |wheel| (from_start(wheel) + self.middle()) % self.slots);
        along(self.outer_wheel) * self.inner_len() + along(self.inner_wheel)
    }

    /// `code`, moved along this axis to `position`.
    pub fn place(self, code: Code, position: usize) -> Code {
        let wheels = [(self.outer_wheel, position / self.inner_len()), (self.inner_wheel, position % self.inner_len())];
        wheels.into_iter().fold(code, |code, (wheel, along)| {
            let digit =
                |wheel: usize| (usize::from(self.start.digit(wheel)) + along + self.slots - self.middle()) % self.slots;
            wheel.map_or(code, |wheel| code.with_digit(wheel, digit(wheel) as u8))
        })
    }

    /// `code`, moved along this axis to the position of `other`.
    fn align(self, mut code: Code, other: Code) -> Code {
        if let Some(wheel) = self.outer_wheel {
            code = code.with_digit(wheel, other.digit(wheel));
        }
        if let Some(wheel) = self.inner_wheel {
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
    use std::collections::BTreeSet;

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
            let plane = Plane::whole_map(&puzzle(target, ""), code(target));
            let row = |row| (0..plane.columns.len()).map(|column| plane.code(row, column)).collect();
            let expected: Vec<Vec<Code>> = (0..plane.rows.len()).map(row).collect();
            assert_eq!(plane.codes(), expected, "{target}");
        }
    }

    #[test]
    fn a_plane_has_the_two_wheels_that_must_turn_most() {
        let pattern = |target| Plane::new(&puzzle(target, ""), code(target)).pattern();
        assert_eq!(["0202", "5190", "0009", "8888", "7"].map(pattern), ["0?0?", "?1?0", "00??", "88??", "?"]);
    }

    #[test]
    fn arrows_wrap_and_pages_lead_to_every_plane() {
        let plane = Plane::new(&puzzle("0202", ""), code("0202"));
        assert_eq!(plane.moved(code("0205"), Direction::Right), code("0206"));
        let next = |&code: &Code| Some(plane.moved(code, Direction::PageDown));
        let pages: BTreeSet<Code> = std::iter::successors(Some(code("0202")), next).take(100).collect();
        assert_eq!(pages.len(), 100);
    }
}
