//! How to read the map and draw on it, where the path will be once it is known.

use ratatui::layout::Rect;

use crate::tui::old::canvas::Canvas;
use crate::tui::old::layout::Grain;
use crate::tui::old::theme::PLAIN;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect) {
    let mut room = canvas.panel(area, "Reading the map");
    let reading = if canvas.layout.panes().any(|pane| pane.grain == Grain::Overview) {
        "Each cell of the overview is a whole tile."
    } else {
        "A number is that code's distance."
    };
    canvas.prose(&mut room, reading, PLAIN);
    canvas.prose(&mut room, "Click to pick a code, drag to draw walls, right-click to set the target.", PLAIN);
}
