//! Cells as escape sequences, for the terminal and for `frame`.
//!
//! ratatui's crossterm backend writes even the sixteen basic colours as entries of the 256, which a
//! terminal of sixteen does not know.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::{Color, Modifier};

use super::text::cells;

const RESET: &str = "\x1b[0m";

/// Colours and styles only, with no cursor movement, so that it can be piped or kept.
pub fn ansi(buffer: &Buffer) -> String {
    let mut text = String::new();
    for y in 0..buffer.area.height {
        let mut pen = &Cell::EMPTY;
        for (_, cell) in cells(buffer, y) {
            write_cell(&mut text, std::mem::replace(&mut pen, cell), cell);
        }
        text += RESET;
        text.push('\n');
    }
    text
}

/// Writes cells anywhere on a terminal, in as few bytes as it can.
pub fn changes<'a>(cells: impl Iterator<Item = (u16, u16, &'a Cell)>) -> String {
    let mut text = String::with_capacity(1 << 14);
    let mut pen = &Cell::EMPTY;
    let mut cursor = None;
    for (x, y, cell) in cells {
        if cursor != Some((x, y)) {
            let _ = write!(text, "\x1b[{};{}H", y + 1, x + 1);
        }
        write_cell(&mut text, std::mem::replace(&mut pen, cell), cell);
        cursor = Some((x + cell.cell_width(), y));
    }
    text + RESET
}

/// `pen` is the cell before, whose style is still in force.
fn write_cell(text: &mut String, pen: &Cell, cell: &Cell) {
    let is_reset = pen.modifier != cell.modifier;
    let pen = if is_reset { &Cell::EMPTY } else { pen };
    if is_reset || (pen.fg, pen.bg) != (cell.fg, cell.bg) {
        *text += "\x1b[";
        if is_reset {
            *text += "0;";
            let codes = [
                (Modifier::BOLD, "1;"),
                (Modifier::DIM, "2;"),
                (Modifier::UNDERLINED, "4;"),
                (Modifier::REVERSED, "7;"),
            ];
            text.extend(codes.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier)).map(|(_, code)| *code));
        }
        for (was, colour, base) in [(pen.fg, cell.fg, 30), (pen.bg, cell.bg, 40)] {
            let _ = match colour {
                _ if colour == was => Ok(()),
                Color::Indexed(index) => write!(text, "{};5;{index};", base + 8),
                basic => write!(text, "{};", base + offset(basic)),
            };
        }
        text.pop();
        text.push('m');
    }
    write_symbol(text, cell.symbol());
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

/// The basic colours that the theme uses. Any other is the terminal's default.
fn offset(colour: Color) -> u8 {
    match colour {
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::LightBlue => 64,
        _ => 9,
    }
}
