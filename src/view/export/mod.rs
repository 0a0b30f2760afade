//! A drawn screen as plain text, as ANSI, or as SVG.

mod ansi;
mod svg;

pub use ansi::{ansi, changes};
use ratatui::buffer::{Buffer, Cell};
pub use svg::svg;

use super::canvas::width;

/// A row's cells with their columns, less those that a wide character covers.
fn cells(buffer: &Buffer, y: u16) -> impl Iterator<Item = (u16, &Cell)> {
    let next = move |&x: &u16| Some(x + width(buffer[(x, y)].symbol()).max(1)).filter(|&x| x < buffer.area.width);
    std::iter::successors((buffer.area.width > 0).then_some(0), next).map(move |x| (x, &buffer[(x, y)]))
}

pub fn text(buffer: &Buffer) -> String {
    let row =
        |y: u16| cells(buffer, y).map(|(_, cell)| cell.symbol()).collect::<String>().trim_end().to_string() + "\n";
    (0..buffer.area.height).map(row).collect()
}
