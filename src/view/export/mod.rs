//! A drawn screen as plain text, as ANSI, or as SVG.

mod svg;

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
pub use svg::svg;

use super::canvas::width;

/// A row's cells with their columns, less those that a wide character covers.
fn cells(buffer: &Buffer, y: u16) -> impl Iterator<Item = (u16, &Cell)> {
    let next = move |&x: &u16| {
        Some(x + width(buffer[(x, y)].symbol()).max(1)).filter(|&x| x < buffer.area.width)
    };
    std::iter::successors((buffer.area.width > 0).then_some(0), next)
        .map(move |x| (x, &buffer[(x, y)]))
}

pub fn text(buffer: &Buffer) -> String {
    let row = |y: u16| {
        cells(buffer, y).map(|(_, cell)| cell.symbol()).collect::<String>().trim_end().to_string()
            + "\n"
    };
    (0..buffer.area.height).map(row).collect()
}

/// Colours and styles only, with no cursor movement, so that it can be piped or kept.
pub fn ansi(buffer: &Buffer) -> String {
    let mut text = String::new();
    for y in 0..buffer.area.height {
        let mut last = None;
        for (_, cell) in cells(buffer, y) {
            if last.replace(cell.style()) != Some(cell.style()) {
                write_style(&mut text, cell);
            }
            text += cell.symbol();
        }
        text += "\x1b[0m\n";
    }
    text
}

fn write_style(text: &mut String, cell: &Cell) {
    *text += "\x1b[0";
    for (modifier, code) in [
        (Modifier::BOLD, ";1"),
        (Modifier::DIM, ";2"),
        (Modifier::UNDERLINED, ";4"),
        (Modifier::REVERSED, ";7"),
    ] {
        if cell.modifier.contains(modifier) {
            *text += code;
        }
    }
    for (colour, layer) in [(cell.fg, 38), (cell.bg, 48)] {
        if let Color::Indexed(index) = colour {
            let _ = write!(text, ";{layer};5;{index}");
        }
    }
    text.push('m');
}
