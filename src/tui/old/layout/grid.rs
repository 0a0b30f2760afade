//! A long list of codes in rows, scrolled to keep one of them in view.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::puzzle::Lock;
use crate::tui::action::Move;

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    area: Rect,
    /// From one code to the next.
    pub pitch: u16,
    pub columns: usize,
}

impl Grid {
    /// Each code has one column before it, for its mark. The first may lie in the panel's padding.
    pub fn of_codes(area: Rect, lock: Lock) -> Self {
        Self::new(area, lock, 1)
    }

    fn new(area: Rect, lock: Lock, gap: u16) -> Self {
        let pitch = lock.wheels() as u16 + gap;
        Self { area, pitch, columns: usize::from((area.width + 1) / pitch).max(1) }
    }

    pub fn rows_for(&self, count: usize) -> usize {
        count.div_ceil(self.columns)
    }

    /// Which of `count` items show, scrolled by whole rows to the one with `focus`.
    pub fn window(&self, count: usize, focus: usize) -> Range<usize> {
        let rows = window(self.rows_for(count), self.area.height.into(), focus / self.columns);
        (rows.start * self.columns).min(count)..(rows.end * self.columns).min(count)
    }

    /// Where the `nth` item of the window goes.
    pub fn position(&self, nth: usize) -> Position {
        Position::new(self.area.x + (nth % self.columns) as u16 * self.pitch, self.area.y + (nth / self.columns) as u16)
    }

    /// How far through the list a key moves.
    pub fn offset(&self, way: Move) -> isize {
        way.offset(self.columns, self.area.height.into())
    }
}

/// Which of `count` rows show in `height`, with `focus` as near the middle as the ends allow.
pub fn window(count: usize, height: usize, focus: usize) -> Range<usize> {
    let first = focus.saturating_sub(height / 2).min(count.saturating_sub(height));
    first..count.min(first + height)
}

/// A path has arrows between its codes, with spaces round them if there is room.
pub fn path_grid(area: Rect, lock: Lock, count: usize) -> Grid {
    let roomy = Grid::new(Rect { width: area.width + 1, ..area }, lock, 3);
    if roomy.rows_for(count) <= area.height.into() { roomy } else { Grid::new(area, lock, 1) }
}
