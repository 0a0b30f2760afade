//! The parts of the largest lock that fits an area, and what its drums show.
//!
//! ```text
//!     ╭───────╮      the shackle
//! ╭───┴─┬─────┼───╮
//! │  3  │  1  │ …    a rim: the digit one turn away
//! │ ▀▀█ │ █▀█ │ …    a drum's window
//! ```

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;

use super::face::{Face, Latch};
use super::font::Font;
use super::roll::Roll;
use crate::puzzle::{Lock, Turn};
use crate::tui::theme::Theme;

pub struct Parts {
    /// `None` if there is room only for ordinary digits.
    pub font: Option<Font>,
    /// The thickness of details, which grows with the digits.
    pub unit: u16,
    pub shackle: Rect,
    pub body: Rect,
    /// From the left.
    pub windows: Vec<Rect>,
    /// The rows above and below each window. A short lock has none.
    pub rim: u16,
}

impl Parts {
    pub fn fit(area: Rect, wheels: usize, theme: Theme) -> Option<Self> {
        Font::all().map(Some).chain([None]).find_map(|font| Self::with_font(font, area, wheels as u16, theme))
    }

    fn with_font(font: Option<Font>, area: Rect, wheels: u16, theme: Theme) -> Option<Self> {
        let (digit_width, dots) = font.map_or((1, 1), |font| (font.width(), font.height()));
        let unit = ((digit_width + 2) / 4).max(1);
        let digit_rows = if theme.is_ascii() { dots } else { dots.div_ceil(2) };
        // A painted window has a margin round its digit, and a drawn body has a border.
        let (margin, border) = if theme.has_pixels() { (font.map_or(0, |_| unit), 0) } else { (0, 1) };
        let drum = digit_width + 2 * unit;
        let gap = if theme.has_pixels() { unit.div_ceil(2) } else { 1 };
        let drums = wheels * (drum + gap) - gap;
        let end = (area.width.checked_sub(drums + 2)? / 2 + 1).min(if theme.has_pixels() { unit + 2 } else { 1 });

        // What is left after the least that will do goes to the rims, the shackle, then the windows.
        let least_shackle = if font.is_some() { 2 * unit } else { 0 };
        let mut spare = area.height.checked_sub(digit_rows + margin + 2 * border + least_shackle)?;
        let mut take = |most: u16, step: u16| {
            let taken = most.min(spare / step);
            spare -= taken * step;
            taken
        };
        let rim = take(unit.div_ceil(2), 2);
        let shackle_rows = least_shackle + take(2 * unit + 1 - least_shackle, 1);
        let window_rows = match font {
            None => digit_rows + 2 * take(1, 2),
            Some(_) => digit_rows + margin + take(theme.has_pixels().into(), 1),
        };
        let shackle_rows = shackle_rows + take(unit, 1);
        if unit > 1 && rim == 0 {
            return None;
        }

        let body_rows = window_rows + 2 * (rim + border);
        let whole = area.centered(Length(drums + 2 * end), Length(shackle_rows + body_rows));
        let body = Rect { y: whole.y + shackle_rows, height: body_rows, ..whole };
        let window =
            |wheel: u16| Rect::new(body.x + end + wheel * (drum + gap), body.y + border + rim, drum, window_rows);
        let inset = (whole.width / 4).min(whole.width.saturating_sub(7 * unit) / 2).max(1);
        let shackle = Rect::new(whole.x + inset, whole.y, whole.width - 2 * inset, shackle_rows);
        Some(Self { font, unit, shackle, body, windows: (0..wheels).map(window).collect(), rim })
    }
}

/// The drums at one instant.
pub struct Drums<'a> {
    pub face: &'a Face,
    pub lock: Lock,
    pub roll: Roll,
}

impl Drums<'_> {
    /// Whether a window of `width` by `height` dots has ink at `x` and `y`.
    pub fn has_dot(&self, wheel: usize, font: Font, (width, height): (u16, u16), (x, y): (u16, u16)) -> bool {
        let pitch = i32::from(height.max(font.height() + 1));
        let x = i32::from(x) - i32::from(width - font.width()) / 2;
        let y = i32::from(y) - i32::from(height - font.height()) / 2 + self.roll.lag(wheel, pitch);
        let digit = match y.div_euclid(pitch) {
            0 => self.face.digit(wheel),
            further => self.next_digit(wheel, further < 0),
        };
        font.has_dot(digit, x, y.rem_euclid(pitch))
    }

    /// The digit as an ordinary character.
    pub fn digit(&self, wheel: usize) -> String {
        self.face.digit(wheel).map_or("?".into(), |digit| digit.to_string())
    }

    /// What the rim above or below a window says: where a turn leads, or that the wheel cannot turn.
    pub fn rim(&self, wheel: usize, up: bool) -> String {
        let digit = match self.face.latch {
            Latch::Jammed => "×".into(),
            Latch::Shut | Latch::Open => self.next_digit(wheel, up).map(|digit| digit.to_string()).unwrap_or_default(),
        };
        match (self.face.latch, self.face.wheel == Some(wheel), up) {
            (Latch::Jammed, false, _) => "×××".into(),
            (_, true, true) => format!("▲{digit}▲"),
            (_, true, false) => format!("▼{digit}▼"),
            (_, false, _) => digit,
        }
    }

    fn next_digit(&self, wheel: usize, up: bool) -> Option<u8> {
        self.face.code.map(|code| self.lock.turn(code, Turn { wheel, up }).digit(wheel))
    }
}
