//! A lock, and the turns that its wheels can make.

use std::fmt;

use super::code::MAX_WHEELS;
use super::error::Reason;
use super::{Code, PuzzleError};

/// 1 to 6 wheels of 2 to 10 slots. The default is 4 wheels of 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lock {
    wheels: u8,
    slots: u8,
}

/// One wheel moved by one slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub wheel: usize,
    pub up: bool,
}

impl Lock {
    /// Makes a lock.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 6 wheels and 2 to 10 slots.
    pub fn new(wheels: usize, slots: u8) -> Result<Self, PuzzleError> {
        if !(1..=MAX_WHEELS).contains(&wheels) {
            return Err(Reason::Wheels(wheels).into());
        }
        if !(2..=10).contains(&slots) {
            return Err(Reason::Slots(slots.into()).into());
        }
        Ok(Self { wheels: wheels as u8, slots })
    }

    /// How many wheels it has.
    pub fn wheels(self) -> usize {
        self.wheels.into()
    }

    /// How many digits each wheel has, counting from 0.
    pub fn slots(self) -> u8 {
        self.slots
    }

    /// The code with every wheel at 0: the usual start.
    pub fn zeros(self) -> Code {
        Code::from_number(0, self.wheels())
    }

    /// How many codes it can show.
    pub(crate) fn size(self) -> usize {
        usize::from(self.slots).pow(self.wheels.into())
    }

    /// The length of a table indexed by [`Code::number`].
    pub(crate) fn table_len(self) -> usize {
        10_usize.pow(self.wheels.into())
    }

    pub(crate) fn fits(self, code: Code) -> bool {
        code.wheels() == self.wheels() && (self.slots == 10 || code.digits().all(|digit| digit < self.slots))
    }

    pub(crate) fn check(self, code: Code) -> Result<Code, PuzzleError> {
        if self.fits(code) { Ok(code) } else { Err(self.misfit(code, code.to_string())) }
    }

    /// `shown` is how the user wrote `code`, wildcards included.
    #[cold]
    pub(super) fn misfit(self, code: Code, shown: String) -> PuzzleError {
        if code.wheels() == self.wheels() {
            Reason::Digit { code: shown, slots: self.slots() }.into()
        } else {
            Reason::Length { code: shown, digits: code.wheels(), wheels: self.wheels() }.into()
        }
    }

    /// Counted from 0, in ascending order.
    pub(crate) fn nth_code(self, nth: usize) -> Code {
        let slots = usize::from(self.slots);
        Code::from_digits((0..self.wheels() as u32).rev().map(|place| (nth / slots.pow(place) % slots) as u8))
    }

    /// Every code that it can show, in ascending order.
    pub(crate) fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.size()).map(move |nth| self.nth_code(nth))
    }

    /// In the order that the search tries them: leftmost wheel first, +1 before -1.
    pub(crate) fn turns(self) -> impl ExactSizeIterator<Item = Turn> {
        (0..2 * self.wheels()).map(Turn::nth)
    }

    pub(crate) fn turn(self, code: Code, turn: Turn) -> Code {
        let digit = code.digit(turn.wheel);
        let last = self.slots - 1;
        let digit = match turn.up {
            true if digit == last => 0,
            true => digit + 1,
            false if digit == 0 => last,
            false => digit - 1,
        };
        code.with_digit(turn.wheel, digit)
    }

    /// Whether `turn` takes its wheel between the last slot and 0.
    pub(crate) fn wraps(self, code: Code, turn: Turn) -> bool {
        code.digit(turn.wheel) == if turn.up { self.slots - 1 } else { 0 }
    }

    pub(crate) fn neighbours(self, code: Code) -> impl Iterator<Item = Code> {
        self.turns().map(move |turn| self.turn(code, turn))
    }

    /// With two slots, +1 and -1 reach the same code, and this gives it once.
    pub(crate) fn distinct_neighbours(self, code: Code) -> impl Iterator<Item = Code> {
        self.turns().filter(move |turn| turn.up || self.slots() > 2).map(move |turn| self.turn(code, turn))
    }

    pub(crate) fn turn_between(self, from: Code, to: Code) -> Option<Turn> {
        self.turns().find(|&turn| self.turn(from, turn) == to)
    }

    /// Whether all its codes can be laid out in one plane, each beside its neighbours.
    pub(crate) fn is_flat(self) -> bool {
        self.wheels() <= 2
    }

    /// The fewest turns between two codes if no deadend is in the way.
    pub(crate) fn distance(self, from: Code, to: Code) -> u32 {
        let mut turns = 0;
        for wheel in 0..self.wheels() {
            let gap = from.digit(wheel).abs_diff(to.digit(wheel));
            turns += u32::from(gap.min(self.slots - gap));
        }
        turns
    }
}

impl Default for Lock {
    fn default() -> Self {
        Self { wheels: 4, slots: 10 }
    }
}

impl Turn {
    /// The `index`th of [`Lock::turns`].
    pub fn nth(index: usize) -> Self {
        Self { wheel: index / 2, up: index.is_multiple_of(2) }
    }

    pub fn sign(self) -> &'static str {
        if self.up { "+1" } else { "-1" }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "wheel {} {}", self.wheel + 1, self.sign())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::code;

    #[test]
    fn neighbours_come_leftmost_first_up_before_down_and_wrap() {
        let neighbours: Vec<_> = Lock::new(2, 6).unwrap().neighbours(code("05")).collect();
        assert_eq!(neighbours, ["15", "55", "00", "04"].map(code));
    }

    #[test]
    fn distance_goes_the_short_way_round() {
        assert_eq!(Lock::default().distance(code("0000"), code("9528")), 1 + 5 + 2 + 2);
    }

    #[test]
    fn sizes_outside_the_rules_are_refused() {
        for (wheels, slots) in [(0, 10), (7, 10), (4, 1), (4, 11)] {
            assert!(Lock::new(wheels, slots).is_err());
        }
    }
}
