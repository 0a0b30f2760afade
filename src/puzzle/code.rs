//! A code: one digit a wheel.

use std::fmt;
use std::str::FromStr;

use super::error::PuzzleError;

pub const MAX_WHEELS: usize = 6;

/// What a lock shows: 1 to 6 digits, such as `0202`. Leading zeros count, so `02` is not `2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(
    // Four bits a digit, the last wheel lowest, under a top byte that counts the wheels.
    u32,
);

impl Code {
    /// Takes at most `MAX_WHEELS` digits, each below 16.
    pub(crate) fn from_digits(digits: impl IntoIterator<Item = u8>) -> Self {
        let (wheels, packed) =
            digits.into_iter().fold((0, 0), |(wheels, packed), digit| (wheels + 1, packed << 4 | u32::from(digit)));
        Self(wheels << 24 | packed)
    }

    /// The inverse of [`Self::number`].
    pub(crate) fn from_number(number: usize, wheels: usize) -> Self {
        let mut rest = number as u32;
        let mut packed = 0;
        for place in 0..wheels {
            packed |= (rest % 10) << (4 * place);
            rest /= 10;
        }
        Self((wheels as u32) << 24 | packed)
    }

    /// The code read as a decimal number: its index in any table of codes.
    pub(crate) fn number(self) -> usize {
        let (block, cell) = self.block_and_cell();
        block * 100 + cell
    }

    /// The number's hundreds, and its last two digits.
    pub(crate) fn block_and_cell(self) -> (usize, usize) {
        let pairs = (self.0 & 0x0f_0f0f) + (self.0 >> 4 & 0x0f_0f0f) * 10;
        (((pairs >> 16) * 100 + (pairs >> 8 & 0xff)) as usize, (pairs & 0xff) as usize)
    }

    pub(crate) fn wheels(self) -> usize {
        (self.0 >> 24) as usize
    }

    /// Wheel 0 is the leftmost.
    pub(crate) fn digit(self, wheel: usize) -> u8 {
        (self.0 >> self.shift(wheel) & 0xf) as u8
    }

    pub(crate) fn digits(self) -> impl Iterator<Item = u8> {
        (0..self.wheels()).map(move |wheel| self.digit(wheel))
    }

    pub(crate) fn with_digit(self, wheel: usize, digit: u8) -> Self {
        let shift = self.shift(wheel);
        Self(self.0 & !(0xf << shift) | u32::from(digit) << shift)
    }

    /// False if a digit is 12 or more, as a pattern's wildcard is.
    pub(super) fn is_decimal(self) -> bool {
        self.0 & self.0 << 1 & 0x88_8888 == 0
    }

    fn shift(self, wheel: usize) -> usize {
        4 * (self.wheels() - 1 - wheel)
    }
}

impl FromStr for Code {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let is_code = (1..=MAX_WHEELS).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
        is_code
            .then(|| Self::from_digits(text.bytes().map(|byte| byte - b'0')))
            .ok_or_else(|| PuzzleError::not_a_code(text))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [0; MAX_WHEELS];
        text.iter_mut().zip(self.digits()).for_each(|(byte, digit)| *byte = b'0' + digit);
        f.pad(str::from_utf8(&text[..self.wheels()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::code;

    #[test]
    fn leading_zeros_survive() {
        assert_eq!(format!("{} {:>5}", code("0020"), code("020")), "0020   020");
        assert_ne!(code("02"), code("2"));
    }

    #[test]
    fn numbers_round_trip() {
        for (text, number) in [("7", 7), ("0202", 202), ("987654", 987_654)] {
            assert_eq!(code(text).number(), number);
            assert_eq!(Code::from_number(number, text.len()), code(text));
        }
    }

    #[test]
    fn only_one_to_six_digits_are_a_code() {
        for text in ["", "1234567", "12a4", "1??5", "-1", "\u{1b}[2J"] {
            let message = text.parse::<Code>().unwrap_err().to_string();
            assert_eq!(message, format!("{text:?} is not a code; expected 1 to 6 digits"));
        }
    }
}
