//! Drawing. It only reads the app, and puts each panel where the app's layout says.

mod ascii;
mod bars;
mod canvas;
mod caption;
mod dialogs;
pub mod export;
mod panels;
mod theme;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use crate::app::App;
use crate::app::layout::{SMALLEST, wrap};
use canvas::Canvas;

/// Draws the whole screen into an empty buffer. Returns where the cursor goes, if a field is open.
pub fn draw(app: &App, buffer: &mut Buffer) -> Option<Position> {
    let layout = app.layout();
    let mut canvas = Canvas::new(app, &layout, buffer);
    if layout.header.is_empty() {
        let area = canvas.buffer.area;
        let need =
            format!("lockstep needs {}x{}. This is {}x{}.", SMALLEST.width, SMALLEST.height, area.width, area.height);
        canvas.lines(area, wrap(&need, area.width), Style::new());
    } else {
        bars::header(&mut canvas);
        layout.panels.iter().for_each(|(panel, area)| panels::draw(&mut canvas, panel, *area));
        caption::draw(&mut canvas);
        dialogs::draw(&mut canvas);
        caption::notice(&mut canvas);
        bars::footer(&mut canvas);
    }
    let cursor = canvas.cursor;
    if app.look.ascii {
        ascii::flatten(buffer);
    }
    cursor
}

/// The screen, with no terminal.
pub fn render(app: &App) -> Buffer {
    let mut buffer = Buffer::empty((Position::ORIGIN, app.size).into());
    draw(app, &mut buffer);
    buffer
}
