//! Where a picture of the plane lies on the screen. Its cells grow to fill their panel.

use std::ops::Range;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::{Block, Borders, Padding};

use super::plane::Plane;
use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::explain::{CodeState, CodeStates};
use crate::tui::theme::Theme;
use crate::tui::widgets::window::Window;

/// Columns for the row labels.
pub(super) const GUTTER: u16 = 2;

const LEAST_WHEELS_FOR_PIXELS: usize = 4;

/// A cell has room for a mark in brackets.
const CELL_WIDTH: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// One cell a code, with its distance.
    Codes,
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
    /// Which of the plane's rows show.
    pub(super) rows: Range<usize>,
}

impl MapGrid {
    /// The least panel that holds `plane` with a cell for each code.
    pub fn least_size(plane: Plane) -> Size {
        Size::new(CELL_WIDTH * plane.columns.len() as u16 + GUTTER + 3, plane.rows.len() as u16 + 3)
    }

    /// A cell for each code. A tight panel gives up its sides, then its title, before it scrolls.
    pub fn cells(plane: Plane, panel: Rect) -> Self {
        let all_rows = plane.rows.len() as u16;
        let columns = plane.columns.len() as u16;
        let holds = |borders: &Borders| {
            let room = room(*borders, panel);
            room.height >= all_rows && room.width >= columns * CELL_WIDTH
        };
        let borders = [Borders::ALL, Borders::TOP, Borders::NONE].into_iter().find(holds).unwrap_or(Borders::TOP);
        let room = room(borders, panel);
        let rows = Window::around(all_rows.into(), room.height.into(), plane.rows.position(plane.through)).shown;

        // A character is twice as tall as it is wide, and a cell may be somewhat wider than square.
        let width = (room.width / columns).max(1);
        let height = (room.height / all_rows).min(width / 2).max(1);
        let cell = Size::new(width.min(4 * height + 2), height);
        let area = room.centered(Length(cell.width * columns), Length(cell.height * rows.len() as u16));
        Self { plane, zoom: Zoom::Codes, borders, area, cell, rows }
    }

    /// A cell for each code, if all fit.
    pub fn all_cells(plane: Plane, panel: Rect) -> Option<Self> {
        let least = Self::least_size(plane);
        (least.width <= panel.width && least.height <= panel.height).then(|| Self::cells(plane, panel))
    }

    /// Every code in half blocks, if all fit. A small lock never needs them.
    pub fn pixels(plane: Plane, panel: Rect, theme: Theme) -> Option<Self> {
        if !theme.has_pixels() || plane.lock.wheels() < LEAST_WHEELS_FOR_PIXELS {
            return None;
        }
        let rows = plane.rows.len() as u16;
        let columns = plane.columns.len() as u16;
        let room = room(Borders::ALL, panel);
        let side = (room.width / columns).min(2 * room.height / rows);
        let area = room.centered(Length(side * columns), Length((side * rows).div_ceil(2)));
        let cell = Size::new(side, side);
        let rows = 0..plane.rows.len();
        (side > 0).then_some(Self { plane, zoom: Zoom::Pixels, borders: Borders::ALL, area, cell, rows })
    }

    /// The codes that a screen position shows: none, one, or the two halves of a half block.
    pub fn codes_at(&self, at: Position) -> Vec<Code> {
        if !self.area.contains(at) {
            return Vec::new();
        }
        let (x, y) = (at.x - self.area.x, at.y - self.area.y);
        let halves = if self.zoom == Zoom::Pixels { 2 * y..2 * y + 2 } else { y..y + 1 };
        let mut rows: Vec<usize> = halves.map(|y| self.rows.start + usize::from(y / self.cell.height)).collect();
        rows.dedup();
        let column = usize::from(x / self.cell.width);
        rows.into_iter().filter(|row| self.rows.contains(row)).map(|row| self.plane.code(row, column)).collect()
    }

    /// The codes that show, row by row, each with its state.
    pub fn states(&self, now: Snapshot<'_>, path: &[Code]) -> Vec<Vec<(Code, CodeState)>> {
        let states = CodeStates::new(now, path);
        let with_states = |row: &Vec<Code>| row.iter().map(|&code| (code, states.of(code))).collect();
        self.plane.codes()[self.rows.clone()].iter().map(with_states).collect()
    }

    /// The area of each of those codes, unless the cells are pixels.
    pub(super) fn areas(&self) -> impl Iterator<Item = Rect> {
        let Size { width, height } = self.cell;
        (self.area.y..).step_by(height.into()).take(self.rows.len()).flat_map(move |y| {
            let columns = (self.area.x..).step_by(width.into()).take(self.plane.columns.len());
            columns.map(move |x| Rect::new(x, y, width, height).intersection(self.area))
        })
    }
}

/// What is left for cells, within the borders and the labels.
fn room(borders: Borders, panel: Rect) -> Rect {
    Block::new().borders(borders).padding(Padding::new(GUTTER, 0, 1, 0)).inner(panel)
}
