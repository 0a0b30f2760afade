//! A picture in half blocks: two square pixels a character.
//!
//! ratatui's `Canvas` can draw the same picture, but it copies every pixel twice on the way, and the map has 10,000.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::symbols::half_block::{FULL, LOWER, UPPER};
use ratatui::widgets::Widget;

/// Asks for the colour at each `x` and `y` from the top left. `None` leaves the terminal's own background.
pub struct Pixels<Colours>(pub Colours);

impl<Colours: Fn(u16, u16) -> Option<Color>> Widget for Pixels<Colours> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let colour_at = self.0;
        for at in area.positions() {
            let x = at.x - area.x;
            let y = 2 * (at.y - area.y);
            let cell = &mut buffer[at];
            match (colour_at(x, y), colour_at(x, y + 1)) {
                (None, None) => cell.set_bg(Color::Reset),
                (Some(upper), None) => cell.set_char(UPPER).set_fg(upper).set_bg(Color::Reset),
                (None, Some(lower)) => cell.set_char(LOWER).set_fg(lower).set_bg(Color::Reset),
                // The terminal's own text colour cannot be a background.
                (Some(Color::Reset), Some(Color::Reset)) => {
                    cell.set_char(FULL).set_fg(Color::Reset).set_bg(Color::Reset)
                }
                // A space is fewer bytes to send than a full block, and has no seam.
                (Some(upper), Some(lower)) if upper == lower => cell.set_char(' ').set_fg(Color::Reset).set_bg(lower),
                (Some(upper), Some(lower)) => cell.set_char(UPPER).set_fg(upper).set_bg(lower),
            };
        }
    }
}
