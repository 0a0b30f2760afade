//! A screen as text with escape sequences for its colours and styles.

use std::fmt::Write;

use crossterm::style::{ContentStyle, force_color_output};
use ratatui::backend::IntoCrossterm;
use ratatui::buffer::{Buffer, Cell, CellWidth};

use super::text::cells;

/// It has no cursor movement, so that it can be piped or kept.
pub fn ansi(buffer: &Buffer) -> String {
    // Colours were asked for by name, so `NO_COLOR` does not apply.
    force_color_output(true);
    let mut text = String::new();
    for y in 0..buffer.area.height {
        let row: Vec<&Cell> = cells(buffer, y).map(|(_, cell)| cell).collect();
        for run in row.chunk_by(|left, right| left.style() == right.style()) {
            let mut symbols = String::new();
            for cell in run {
                write_symbol(&mut symbols, cell.symbol());
            }
            let style = ContentStyle { underline_color: None, ..run[0].style().into_crossterm() };
            let _ = write!(text, "{}", style.apply(symbols));
        }
        text.push('\n');
    }
    text
}

/// Terminals disagree on the width of a joined or modified emoji, and one that draws it wider hides the
/// letters after it. So such a symbol is sent as its first character, in the room that it was given.
fn write_symbol(text: &mut String, symbol: &str) {
    let width = |c: char| c.encode_utf8(&mut [0; 4]).cell_width();
    let mut chars = symbol.chars();
    match chars.next() {
        Some(first) if !chars.as_str().is_empty() && symbol.chars().map(width).sum::<u16>() != symbol.cell_width() => {
            text.push(first);
            text.extend((width(first)..symbol.cell_width()).map(|_| ' '));
        }
        _ => *text += symbol,
    }
}
