//! One picture of the plane, at the finest grain that its area allows.

use std::ops::Range;

use ratatui::layout::{Margin, Position, Rect, Size};

use super::plane::{Plane, Spot};
use crate::puzzle::Code;

/// Columns for the row labels, left of a tile.
const GUTTER: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    /// One cell a tile, with how many of its codes are in the queue.
    Overview,
    /// Half a character a code, in colour.
    Pixels,
    /// One symbol a code.
    Glyphs,
    /// Each code's distance.
    Numbers,
}

#[derive(Clone, Debug)]
pub struct Pane {
    pub plane: Plane,
    pub grain: Grain,
    pub cell: Size,
    /// An overview is drawn as one tile.
    pub tiles: Vec<Tile>,
    /// The rows of each tile that there is room for.
    pub rows: Range<usize>,
    /// The code that the pane is about: its row and column labels are lit.
    pub focus: Code,
    /// A short pane has a rule above it and no other border.
    pub is_boxed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub spot: Spot,
    /// Its top left cell. The labels are above and to the left.
    pub origin: Position,
}

/// The code that must be in view, and the one to centre on if that keeps it in view.
#[derive(Clone, Copy)]
pub struct Focus {
    pub code: Code,
    pub anchor: Code,
    /// Nobody chose the code. A wide view may leave it out, and so hold still from step to step.
    pub is_hint: bool,
}

impl Pane {
    pub fn is_overview(&self) -> bool {
        self.grain == Grain::Overview
    }

    pub fn lock(&self) -> crate::puzzle::Lock {
        self.plane.lock().unwrap_or_default()
    }

    pub fn overview(plane: Plane, area: Rect, focus: Focus) -> Self {
        Self::single(plane, area, focus.code, Grain::Overview)
    }

    /// The tile that holds the focus.
    pub fn zoom(plane: Plane, area: Rect, focus: Focus) -> Self {
        Self::single(plane, area, focus.code, Grain::Numbers)
    }

    /// Every code of the plane, if all fit.
    pub fn whole(plane: Plane, area: Rect, focus: Focus, has_pixels: bool) -> Option<Self> {
        let (tiles, cells) = (plane.tiles(), plane.cells());
        if tiles == (1, 1) {
            return Some(Self::zoom(plane, area, focus));
        }
        let room = area.inner(Margin::new(1, 1));
        // A single row of tiles may be folded.
        let across = if tiles.0 == 1 { 1..=tiles.1 } else { tiles.1..=tiles.1 };
        let shapes = across.map(|across| ((tiles.0 * tiles.1).div_ceil(across), across));
        let sized = shapes.map(|shape| {
            (shape, cell_size(Size::new(room.width / shape.1 as u16, room.height / shape.0 as u16), cells))
        });
        let best = sized
            .filter(|(_, cell)| cell.width >= 2 && cell.height >= 1)
            .max_by_key(|(_, cell)| cell.width * cell.height);
        match best {
            Some((shape, cell)) => Some(Self::arrange(plane, room, focus, grain_of(cell), cell, shape)),
            None => Some(Self::pixels(plane, room, focus))
                .filter(|pane| has_pixels && tiles.0 > 1 && pane.tiles.len() == tiles.0 * tiles.1),
        }
    }

    /// As many tiles as fit.
    pub fn window(plane: Plane, area: Rect, focus: Focus, has_pixels: bool) -> Self {
        let (room, cell) = (area.inner(Margin::new(1, 1)), Size::new(2, 1));
        let block = block_size(Grain::Glyphs, cell, plane.cells());
        let (mut shape, tiles) =
            ((usize::from(room.height / block.height), usize::from(room.width / block.width)), plane.tiles());
        if tiles.0 > 1 {
            shape = (shape.0.min(tiles.0), shape.1.min(tiles.1));
        }
        match shape.0 * shape.1 {
            2.. if has_pixels && tiles.0 > 1 && room.height >= 20 => Self::pixels(plane, room, focus),
            ..=1 => Self::zoom(plane, area, focus),
            _ => Self::arrange(plane, room, focus, Grain::Glyphs, cell, shape),
        }
    }

    /// The codes that a screen position shows: none, one, or the two halves of a half block.
    /// In an overview it is the tile's code that lies where the focus does in its own tile.
    pub fn codes_at(&self, at: Position) -> Vec<Code> {
        let (rows, columns) = self.shape();
        let within = |tile: &Tile| {
            let (down, across) = (
                at.y.checked_sub(tile.origin.y)? / self.cell.height,
                at.x.checked_sub(tile.origin.x)? / self.cell.width,
            );
            let halves = if self.grain == Grain::Pixels { 2 } else { 1 };
            let first = self.rows.start + usize::from(down) * halves;
            let (spot, across) = (tile.spot, usize::from(across));
            (first < self.rows.end && across < columns)
                .then(|| (first..rows.min(first + halves)).map(move |row| (spot, (row, across))))
        };
        let code = |(tile, cell): (Spot, Spot)| match self.grain {
            Grain::Overview => self.plane.code(cell, self.plane.cell_of(self.focus)),
            _ => self.plane.code(tile, cell),
        };
        self.tiles.iter().find_map(within).into_iter().flatten().map(code).collect()
    }

    /// The rows and columns of one drawn tile.
    pub fn shape(&self) -> Spot {
        if self.grain == Grain::Overview { self.plane.tiles() } else { self.plane.cells() }
    }

    fn single(plane: Plane, area: Rect, focus: Code, grain: Grain) -> Self {
        let (shape, focus_row) = match grain {
            Grain::Overview => (plane.tiles(), plane.tile_of(focus).0),
            _ => (plane.cells(), plane.cell_of(focus).0),
        };
        let is_boxed = usize::from(area.height) >= shape.0 + 3 && usize::from(area.width) >= 2 * shape.1 + 6;
        let mut room = if is_boxed { area.inner(Margin::new(1, 1)) } else { area };
        super::cut_top(&mut room, u16::from(!is_boxed));
        // A tile alone needs no gap beside it.
        let cell = cell_size(Size::new(room.width + 1, room.height), shape);
        let cell = Size::new(cell.width.max(1), cell.height.max(1));
        let rows = centred(focus_row, usize::from(room.height.saturating_sub(1) / cell.height), shape.0);
        let block = block_size(grain, cell, (rows.len(), shape.1));
        let origin = Position::new(
            room.x + room.width.saturating_sub(block.width) / 2 + GUTTER,
            room.y + room.height.saturating_sub(block.height) / 2 + 1,
        );
        let grain = if grain == Grain::Overview { grain } else { grain_of(cell) };
        Self { plane, grain, cell, tiles: vec![Tile { spot: plane.tile_of(focus), origin }], rows, focus, is_boxed }
    }

    fn pixels(plane: Plane, mut room: Rect, focus: Focus) -> Self {
        super::cut_top(&mut room, 1);
        super::cut_left(&mut room, 2);
        let (cell, tiles) = (Size::new(1, 1), plane.tiles());
        let block = block_size(Grain::Pixels, cell, plane.cells());
        let shape =
            (usize::from(room.height / block.height).min(tiles.0), usize::from(room.width / block.width).min(tiles.1));
        let focus = if focus.is_hint { Focus { code: focus.anchor, ..focus } } else { focus };
        Self::arrange(plane, room, focus, Grain::Pixels, cell, shape)
    }

    fn arrange(plane: Plane, room: Rect, focus: Focus, grain: Grain, cell: Size, shape: Spot) -> Self {
        let tiles = plane.tiles();
        let around = |code: Code| -> Vec<Spot> {
            let (row, column) = plane.tile_of(code);
            let columns = centred(column, if tiles.0 == 1 { shape.0 * shape.1 } else { shape.1 }, tiles.1);
            centred(row, shape.0, tiles.0).flat_map(|row| columns.clone().map(move |column| (row, column))).collect()
        };
        let spots = Some(around(focus.anchor))
            .filter(|spots| spots.contains(&plane.tile_of(focus.code)))
            .unwrap_or_else(|| around(focus.code));
        let block = block_size(grain, cell, plane.cells());
        let labels = if grain == Grain::Pixels { Size::ZERO } else { Size::new(GUTTER, 1) };
        let rows = spots.len().div_ceil(shape.1.max(1)) as u16;
        let left = room.x + room.width.saturating_sub(block.width * shape.1 as u16) / 2 + labels.width;
        let top = room.y + room.height.saturating_sub(block.height * rows) / 2 + labels.height;
        let place = |(nth, spot): (usize, Spot)| Tile {
            spot,
            origin: Position::new(
                left + (nth % shape.1) as u16 * block.width,
                top + (nth / shape.1) as u16 * block.height,
            ),
        };
        let tiles = spots.into_iter().enumerate().map(place).collect();
        Self { plane, grain, cell, tiles, rows: 0..plane.cells().0, focus: focus.code, is_boxed: true }
    }
}

fn grain_of(cell: Size) -> Grain {
    if cell.width >= 3 { Grain::Numbers } else { Grain::Glyphs }
}

/// The largest cells, of about a square's shape, with which a labelled tile fits `room`.
fn cell_size(room: Size, (rows, columns): Spot) -> Size {
    let (width, height) =
        (room.width.saturating_sub(GUTTER + 1) / columns as u16, room.height.saturating_sub(1) / rows as u16);
    let height = height.min(width / 2).min(5).max(height.min(1));
    Size::new(width.min(3 * height.max(1) + 2), height)
}

/// What one tile takes up, with its labels and the gap beside it.
fn block_size(grain: Grain, cell: Size, (rows, columns): Spot) -> Size {
    match grain {
        Grain::Pixels => Size::new(columns as u16, rows.div_ceil(2) as u16),
        _ => Size::new(GUTTER + cell.width * columns as u16 + 1, 1 + cell.height * rows as u16),
    }
}

/// `length` of `0..all`, with `middle` as near the middle as the ends allow.
fn centred(middle: usize, length: usize, all: usize) -> Range<usize> {
    let first = middle.saturating_sub(length.saturating_sub(1) / 2).min(all.saturating_sub(length));
    first..all.min(first + length)
}
