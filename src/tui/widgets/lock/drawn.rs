//! The lock in lines, for screens with few colours or none, and for ASCII.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::face::Latch;
use super::parts::{Drums, Parts};
use crate::teach::explain::CodeState;
use crate::tui::theme::{BOLD, PLAIN, Theme};
use crate::tui::widgets::pixels::Pixels;

pub fn render(parts: &Parts, drums: &Drums<'_>, theme: Theme, buffer: &mut Buffer) {
    let latch = drums.face.latch;
    let body = parts.body;
    let ink = match latch {
        Latch::Shut => PLAIN,
        Latch::Open => theme.of(CodeState::Path),
        Latch::Jammed => theme.of(CodeState::Deadend),
    };
    let outline = Block::bordered().border_type(BorderType::Rounded).border_style(ink);
    (&outline).render(body, buffer);
    for window in &parts.windows[1..] {
        for y in body.top()..body.bottom() {
            let joint = if y == body.top() {
                '┬'
            } else if y + 1 == body.bottom() {
                '┴'
            } else {
                '│'
            };
            buffer[(window.x - 1, y)].set_char(joint).set_style(ink);
        }
    }

    // Shut, the shackle sits low. Open, it has sprung up, and its short leg is out.
    let Rect { x, y, width, height } = parts.shackle;
    let low = if latch == Latch::Open { 0 } else { height / 3 };
    outline.borders(Borders::ALL - Borders::BOTTOM).render(Rect::new(x, y + low, width, height - low), buffer);
    let short_leg = x + width - 1;
    if latch == Latch::Open {
        for y in y + height.div_ceil(2)..y + height {
            buffer[(short_leg, y)].reset();
        }
    }
    if height > 0 {
        let legs_in: &[u16] = if latch == Latch::Open { &[x] } else { &[x, short_leg] };
        for &x in legs_in {
            let joint = &mut buffer[(x, body.y)];
            joint.set_char(if joint.symbol() == "─" { '┴' } else { '┼' });
        }
    }

    for (wheel, &window) in parts.windows.iter().enumerate() {
        match parts.font {
            None => {
                Line::styled(drums.digit(wheel), BOLD).centered().render(window.centered_vertically(Length(1)), buffer)
            }
            Some(font) if theme.is_ascii() => {
                let size = (window.width, window.height);
                let inked = window
                    .positions()
                    .filter(|at| drums.has_dot(wheel, font, size, (at.x - window.x, at.y - window.y)));
                inked.for_each(|at| _ = buffer[at].set_char('#'));
            }
            Some(font) => {
                let size = (window.width, 2 * window.height);
                Pixels(|x, y| drums.has_dot(wheel, font, size, (x, y)).then_some(Color::Reset)).render(window, buffer);
            }
        }
        buffer.set_style(window, ink);

        // A lock with no rims shows a jam, or the wheel in hand, on its outline.
        let is_in_hand = drums.face.wheel == Some(wheel);
        let style = if latch == Latch::Jammed {
            ink
        } else if is_in_hand {
            theme.accent()
        } else {
            theme.faint()
        };
        for (up, y) in [(true, window.y - 1), (false, window.bottom())] {
            if parts.rim > 0 || is_in_hand || latch == Latch::Jammed {
                Line::from(Span::styled(drums.rim(wheel, up), style))
                    .centered()
                    .render(Rect { y, height: 1, ..window }, buffer);
            }
        }
    }
}
