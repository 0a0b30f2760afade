//! A code in which `?` stands for every digit.

use std::fmt;
use std::str::FromStr;

use super::code::MAX_WHEELS;
use super::{Code, Lock, PuzzleError, Turn};

/// `?` comes fifteen places after `0` in ASCII, so it parses and prints like a digit.
const ANY: u8 = b'?' - b'0';

/// `1??5` is a wall of a hundred codes; `0202` is just itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern(Code);

impl Pattern {
    pub fn from_ascii(text: &[u8]) -> Option<Self> {
        let valid =
            (1..=MAX_WHEELS).contains(&text.len()) && text.iter().all(|&byte| byte.is_ascii_digit() || byte == b'?');
        valid.then(|| Self(Code::from_digits(text.iter().map(|byte| byte - b'0'))))
    }

    pub fn wheels(self) -> usize {
        self.0.wheels()
    }

    /// The one code it stands for, if it has no wildcard.
    pub fn code(self) -> Option<Code> {
        self.0.is_decimal().then_some(self.0)
    }

    pub fn is_zeros(self) -> bool {
        self.0.digits().all(|digit| digit == 0)
    }

    pub fn is_any(self, wheel: usize) -> bool {
        self.0.digit(wheel) == ANY
    }

    pub fn matches(self, code: Code) -> bool {
        self.0.digits().zip(code.digits()).all(|(ours, theirs)| ours == ANY || ours == theirs)
    }

    /// The wheel of `turn` must have a digit.
    pub fn turned(self, lock: Lock, turn: Turn) -> Self {
        Self(lock.turn(self.0, turn))
    }

    /// The first wheel on which it has a wildcard and `other` has a digit, if the two have a code in common.
    pub fn wheel_narrowed_by(self, other: Self) -> Option<usize> {
        let agrees =
            |wheel: usize| self.is_any(wheel) || other.is_any(wheel) || self.0.digit(wheel) == other.0.digit(wheel);
        let overlaps = (0..self.wheels()).all(agrees);
        (0..self.wheels()).find(|&wheel| overlaps && self.is_any(wheel) && !other.is_any(wheel))
    }

    /// The patterns that have a digit in place of its wildcard on `wheel`.
    pub fn split(self, lock: Lock, wheel: usize) -> impl Iterator<Item = Self> {
        (0..lock.slots()).map(move |digit| Self(self.0.with_digit(wheel, digit)))
    }

    /// How many codes it stands for.
    pub fn size(self, lock: Lock) -> u32 {
        self.count(lock, 0)
    }

    pub fn check(self, lock: Lock) -> Result<Self, PuzzleError> {
        let lowest = self.code().unwrap_or_else(|| self.fill(lock, 0));
        if lock.fits(lowest) { Ok(self) } else { Err(lock.misfit(lowest, self.to_string())) }
    }

    pub fn codes(self, lock: Lock) -> impl Iterator<Item = Code> {
        (0..self.count(lock, 0)).map(move |nth| self.fill(lock, nth))
    }

    /// One code of each block that it touches, and the cells that it has in every one of them.
    pub(super) fn blocks(self, lock: Lock) -> (impl Iterator<Item = Code>, u128) {
        let in_a_block = self.count(lock, self.wheels().saturating_sub(2));
        let cells =
            self.codes(lock).take(in_a_block as usize).fold(0, |cells, code| cells | 1 << code.block_and_cell().1);
        ((0..self.count(lock, 0) / in_a_block).map(move |nth| self.fill(lock, nth * in_a_block)), cells)
    }

    /// How many ways there are to fill the wildcards from `wheel` on.
    fn count(self, lock: Lock, wheel: usize) -> u32 {
        u32::from(lock.slots()).pow(self.0.digits().skip(wheel).filter(|&digit| digit == ANY).count() as u32)
    }

    /// Spells `nth`, in base `slots`, into the wildcards.
    fn fill(self, lock: Lock, mut nth: u32) -> Code {
        let slots = u32::from(lock.slots());
        let mut code = self.0;
        for wheel in (0..self.wheels()).rev().filter(|&wheel| self.is_any(wheel)) {
            code = code.with_digit(wheel, (nth % slots) as u8);
            nth /= slots;
        }
        code
    }
}

impl From<Code> for Pattern {
    fn from(code: Code) -> Self {
        Self(code)
    }
}

impl FromStr for Pattern {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::from_ascii(text.as_bytes()).ok_or_else(|| PuzzleError::not_a_code(text))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wildcard_stands_for_every_slot() {
        let pattern: Pattern = "?1?".parse().unwrap();
        let codes: Vec<_> = pattern.codes(Lock::new(3, 2).unwrap()).map(|code| code.to_string()).collect();
        assert_eq!(codes, ["010", "011", "110", "111"]);
    }

    #[test]
    fn a_misfit_is_named_as_it_was_typed() {
        let refusal = "1?5".parse::<Pattern>().unwrap().check(Lock::default()).unwrap_err();
        assert_eq!(refusal.to_string(), "1?5 has 3 digits; expected 4, one for each wheel");
    }
}
