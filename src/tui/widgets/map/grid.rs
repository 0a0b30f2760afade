//! Where a picture of the plane lies on the screen. Its cells grow to fill their panel.

use std::ops::Range;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{Block, Borders, Padding};

use super::plane::{Axis, Plane};
use crate::puzzle::Code;
use crate::tui::widgets::text;

/// Columns for the row labels.
pub(super) const GUTTER: u16 = 2;

/// A cell has room for a mark in brackets.
const CELL_WIDTH: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// One cell a code, with its distance.
    Codes,
    /// One cell a tile, shaded by how much of the queue it holds.
    Tiles,
    /// A square of colour a code.
    Pixels,
}

#[derive(Clone, Debug)]
pub struct MapGrid {
    pub plane: Plane,
    pub zoom: Zoom,
    pub(super) borders: Borders,
    /// The cells, without their labels.
    pub(super) area: Rect,
    /// In characters, or for pixels in pixels.
    pub(super) cell: Size,
    /// Which of the plane's rows and columns show, or for tiles which of the tiles'.
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
    /// How many rows there was no room for.
    pub(super) hidden_rows: usize,
}

impl MapGrid {
    /// The panel that holds one tile at its smallest.
    pub fn tile_size(plane: Plane) -> Size {
        Size::new(CELL_WIDTH * plane.columns.cells() as u16 + GUTTER + 3, plane.rows.cells() as u16 + 3)
    }

    /// Every code of the plane with its distance, if all fit.
    pub fn whole(plane: Plane, panel: Rect) -> Option<Self> {
        let grid = Self::fit(plane, Zoom::Codes, 0..plane.rows.len(), 0..plane.columns.len(), panel);
        (plane.is_one_tile() || grid.cell.width >= CELL_WIDTH && grid.hidden_rows == 0).then_some(grid)
    }

    /// The tile of the code that the plane is through.
    pub fn tile(plane: Plane, panel: Rect) -> Self {
        let around = |axis: Axis| {
            let first = axis.position(plane.through) / axis.cells() * axis.cells();
            first..first + axis.cells()
        };
        Self::fit(plane, Zoom::Codes, around(plane.rows), around(plane.columns), panel)
    }

    pub fn overview(plane: Plane, panel: Rect) -> Self {
        Self::fit(plane, Zoom::Tiles, 0..plane.rows.tiles(), 0..plane.columns.tiles(), panel)
    }

    /// Every code of the plane in half blocks, if all fit.
    pub fn pixels(plane: Plane, panel: Rect) -> Option<Self> {
        let rows = plane.rows.len() as u16;
        let columns = plane.columns.len() as u16;
        let room = room(Borders::ALL, panel);
        let side = (room.width / columns).min(2 * room.height / rows);
        let area = room.centered(Length(side * columns), Length((side * rows).div_ceil(2)));
        let cell = Size::new(side, side);
        let rows = 0..plane.rows.len();
        let columns = 0..plane.columns.len();
        (side > 0).then_some(Self {
            plane,
            zoom: Zoom::Pixels,
            borders: Borders::ALL,
            area,
            cell,
            rows,
            columns,
            hidden_rows: 0,
        })
    }

    /// The codes that a screen position shows: none, one, or the two halves of a half block. Of a tile,
    /// it is the code that lies in it as the plane's own does in its tile.
    pub fn codes_at(&self, at: Position) -> Vec<Code> {
        if !self.area.contains(at) {
            return Vec::new();
        }
        let (x, y) = (at.x - self.area.x, at.y - self.area.y);
        let halves = if self.zoom == Zoom::Pixels { 2 * y..2 * y + 2 } else { y..y + 1 };
        let mut rows: Vec<usize> = halves.map(|y| self.rows.start + usize::from(y / self.cell.height)).collect();
        rows.dedup();
        let column = self.columns.start + usize::from(x / self.cell.width);
        rows.into_iter().filter(|row| self.rows.contains(row)).map(|row| self.code(row, column)).collect()
    }

    pub(super) fn code(&self, row: usize, column: usize) -> Code {
        let in_plane = |axis: Axis, index: usize| match self.zoom {
            Zoom::Tiles => index * axis.cells() + axis.position(self.plane.through) % axis.cells(),
            Zoom::Codes | Zoom::Pixels => index,
        };
        self.plane.code(in_plane(self.plane.rows, row), in_plane(self.plane.columns, column))
    }

    /// Each cell's code and area, unless the cells are pixels.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Code, Rect)> {
        let Size { width, height } = self.cell;
        self.rows.clone().zip((self.area.y..).step_by(height.into())).flat_map(move |(row, y)| {
            let columns = self.columns.clone().zip((self.area.x..).step_by(width.into()));
            columns.map(move |(column, x)| {
                (self.code(row, column), Rect::new(x, y, width, height).intersection(self.area))
            })
        })
    }

    /// A tight panel gives up its sides, then its title, before it scrolls.
    fn fit(plane: Plane, zoom: Zoom, rows: Range<usize>, columns: Range<usize>, panel: Rect) -> Self {
        let least_width = columns.len() * usize::from(if zoom == Zoom::Tiles { 2 } else { CELL_WIDTH });
        let holds = |borders: &Borders| {
            let room = room(*borders, panel);
            usize::from(room.height) >= rows.len() && usize::from(room.width) >= least_width
        };
        let borders = [Borders::ALL, Borders::TOP, Borders::NONE].into_iter().find(holds).unwrap_or(Borders::TOP);
        let room = room(borders, panel);
        let focus = plane.rows.position(plane.through) / if zoom == Zoom::Tiles { plane.rows.cells() } else { 1 };
        let shown = text::window(rows.len(), room.height.into(), focus - rows.start);

        // A character is twice as tall as it is wide, and a cell may be somewhat wider than square.
        let width = (room.width / columns.len() as u16).max(1);
        let height = (room.height / rows.len() as u16).min(width / 2).max(1);
        let cell = Size::new(width.min(4 * height + 2), height);
        let area = room.centered(Length(cell.width * columns.len() as u16), Length(cell.height * shown.len() as u16));
        let hidden_rows = rows.len() - shown.len();
        let rows = rows.start + shown.start..rows.start + shown.end;
        Self { plane, zoom, borders, area, cell, rows, columns, hidden_rows }
    }
}

/// What is left for cells, within the borders and the labels.
fn room(borders: Borders, panel: Rect) -> Rect {
    Block::new().borders(borders).padding(Padding::new(GUTTER, 0, 1, 0)).inner(panel)
}
