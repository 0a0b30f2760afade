//! Digits that read from the back of a room. Each font has 0 to 9, then a question mark.

#[derive(Clone, Copy)]
pub struct Font {
    rows: &'static [&'static str],
    scale: u16,
}

const SMALL: &[&str] = &[
    "### .#. ### ### #.# ### ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ..#",
    "#.# .#. ### .## ### ### ### .#. ### ### .##",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ...",
    "### ### ### ### ..# ### ### .#. ### ### .#.",
];

const MEDIUM: &[&str] = &[
    ".##. ..#. .##. ###. #..# #### .##. #### .##. .##. .##.",
    "#..# .##. #..# ...# #..# #... #... ...# #..# #..# #..#",
    "#..# ..#. ...# .##. #..# ###. ###. ..#. .##. #..# ...#",
    "#..# ..#. ..#. ...# #### ...# #..# ..#. #..# .### ..#.",
    "#..# ..#. .#.. ...# ...# ...# #..# .#.. #..# ...# ....",
    ".##. .### #### ###. ...# ###. .##. .#.. .##. .##. ..#.",
];

const LARGE: &[&str] = &[
    ".####. ..##.. .####. .####. ...##. ###### ..###. ###### .####. .####. .####.",
    "##..## .###.. ##..## ##..## ..###. ##.... .##... ....## ##..## ##..## ##..##",
    "##..## ####.. ....## ....## .####. ##.... ##.... ....## ##..## ##..## ....##",
    "##..## ..##.. ....## ....## ##.##. #####. #####. ...##. ##..## ##..## ....##",
    "##..## ..##.. ...##. ..###. ##.##. ....## ##..## ...##. .####. ##..## ...##.",
    "##..## ..##.. ..##.. ....## ##.##. ....## ##..## ..##.. ##..## .##### ..##..",
    "##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....## ..##..",
    "##..## ..##.. ##.... ....## ...##. ....## ##..## ..##.. ##..## ....## ......",
    "##..## ..##.. ##.... ##..## ...##. ##..## ##..## ..##.. ##..## ...##. ..##..",
    ".####. ###### ###### .####. ...##. .####. .####. ..##.. .####. .###.. ..##..",
];

impl Font {
    /// From the largest.
    pub fn all() -> impl Iterator<Item = Self> {
        let large = (1..=6).rev().map(|scale| Self { rows: LARGE, scale });
        large.chain([MEDIUM, SMALL].map(|rows| Self { rows, scale: 1 }))
    }

    pub fn width(self) -> u16 {
        self.glyph_width() as u16 * self.scale
    }

    pub fn height(self) -> u16 {
        self.rows.len() as u16 * self.scale
    }

    /// Whether the dot at `x` and `y` from the digit's top left is inked. `None` is the question mark.
    pub fn has_dot(self, digit: Option<u8>, x: i32, y: i32) -> bool {
        let is_inside = (0..self.width().into()).contains(&x) && (0..self.height().into()).contains(&y);
        let [x, y] = [x, y].map(|dots| dots as usize / usize::from(self.scale));
        is_inside && self.rows[y].as_bytes()[usize::from(digit.unwrap_or(10)) * (self.glyph_width() + 1) + x] == b'#'
    }

    fn glyph_width(self) -> usize {
        self.rows[0].len() / 11
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_digits_differ_and_one_is_far_from_seven() {
        for font in Font::all() {
            let dots = || (0..font.height().into()).flat_map(|y| (0..font.width().into()).map(move |x| (x, y)));
            let distance =
                |a, b| dots().filter(|&(x, y)| font.has_dot(Some(a), x, y) != font.has_dot(Some(b), x, y)).count();
            assert!((0..10).all(|a| (0..a).all(|b| distance(a, b) > 0)));
            assert!(3 * distance(1, 7) >= dots().count());
        }
    }
}
