//! The lock in half blocks: a steel body, and white drums that are shaded where they curve away.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Color;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::face::Latch;
use super::parts::{Drums, Parts};
use crate::teach::explain::CodeState;
use crate::tui::theme::{BOLD, Theme, metal};
use crate::tui::widgets::pixels::Pixels;

pub fn render(parts: &Parts, drums: &Drums<'_>, theme: Theme, buffer: &mut Buffer) {
    let latch = drums.face.latch;
    let signal = match latch {
        Latch::Shut => None,
        Latch::Open => theme.of(CodeState::Path).fg,
        Latch::Jammed => theme.of(CodeState::Deadend).fg,
    };
    let ink = signal.unwrap_or(metal::INK);
    Pixels(|x, y| is_shackle(parts, latch, x, y).then_some(signal.unwrap_or(metal::SHACKLE)))
        .render(parts.shackle, buffer);
    Pixels(|x, y| is_body(parts, x, y).then_some(metal::BODY)).render(parts.body, buffer);

    for (wheel, &window) in parts.windows.iter().enumerate() {
        let size = (window.width, 2 * window.height);
        let in_hand = if drums.face.wheel == Some(wheel) { theme.accent().fg } else { None };
        let has_shade = parts.font.is_some_and(|font| size.1 >= font.height() + 2 + 2 * u16::from(in_hand.is_none()));
        let colour = |x: u16, y: u16| match parts.font {
            Some(font) if drums.has_dot(wheel, font, size, (x, y)) => ink,
            _ if has_shade && (y == 0 || y == size.1 - 1) => in_hand.unwrap_or(metal::SHADE),
            _ => metal::DRUM,
        };
        Pixels(|x, y| Some(colour(x, y))).render(window, buffer);
        if parts.font.is_none() {
            label(&drums.digit(wheel), in_hand.unwrap_or(ink), metal::DRUM, window, buffer);
        }
        let drum = window.outer(Margin::new(0, parts.rim));
        for (up, y) in [(true, drum.y), (false, window.bottom())] {
            let (ink, paper) = match (latch, in_hand) {
                (Latch::Jammed, _) => (metal::DRUM, ink),
                (_, Some(accent)) => (metal::DRUM, accent),
                _ => (metal::INK, metal::RIM),
            };
            label(&drums.rim(wheel, up), ink, paper, Rect { y, height: parts.rim, ..window }, buffer);
        }
    }
}

fn label(text: &str, ink: Color, paper: Color, area: Rect, buffer: &mut Buffer) {
    area.positions().for_each(|at: Position| _ = buffer[at].set_char(' ').set_bg(paper));
    if let Some(row) = area.rows().nth(usize::from(area.height / 2)) {
        Line::styled(text, BOLD.fg(ink)).centered().render(row, buffer);
    }
}

/// Shut, it sits low with both legs in the body. Open, it has sprung up, and its short leg is out.
fn is_shackle(parts: &Parts, latch: Latch, x: u16, y: u16) -> bool {
    let (width, height) = (parts.shackle.width, 2 * parts.shackle.height);
    let leg = 2 * parts.unit;
    let lift = height / 4;
    let top = if latch == Latch::Open { 0 } else { lift };
    let bar = (height / 3).clamp(1, leg);
    let radius = (height - lift).min(2 * leg).min(width / 2);
    let is_under = |inset: u16, top: u16, radius: u16| {
        let across = x.min(width - 1 - x).checked_sub(inset);
        across.zip(y.checked_sub(top)).is_some_and(|(across, down)| is_within_corner(across, down, radius))
    };
    let is_out = latch == Latch::Open && x >= width / 2 && y + lift.max(2) >= height;
    is_under(0, top, radius) && !is_under(leg, top + bar, radius.saturating_sub(leg)) && !is_out
}

fn is_body(parts: &Parts, x: u16, y: u16) -> bool {
    let (width, height) = (parts.body.width, 2 * parts.body.height);
    is_within_corner(x.min(width - 1 - x), y.min(height - 1 - y), parts.unit + 1)
}

/// Whether a pixel this far from a corner is inside it, once it is rounded.
fn is_within_corner(across: u16, down: u16, radius: u16) -> bool {
    let outside = |distance: u16| (f32::from(radius) - f32::from(distance) - 0.5).max(0.0);
    outside(across).powi(2) + outside(down).powi(2) <= f32::from(radius).powi(2)
}
