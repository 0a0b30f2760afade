//! A screen as plain text.

use ratatui::buffer::{Buffer, Cell, CellWidth};

/// A row's cells with their columns, less those that a wide character covers.
pub(super) fn cells(buffer: &Buffer, y: u16) -> impl Iterator<Item = (u16, &Cell)> {
    let next = move |&x: &u16| Some(x + buffer[(x, y)].cell_width().max(1)).filter(|&x| x < buffer.area.width);
    std::iter::successors((buffer.area.width > 0).then_some(0), next).map(move |x| (x, &buffer[(x, y)]))
}

pub fn text(buffer: &Buffer) -> String {
    let row =
        |y: u16| cells(buffer, y).map(|(_, cell)| cell.symbol()).collect::<String>().trim_end().to_string() + "\n";
    (0..buffer.area.height).map(row).collect()
}
