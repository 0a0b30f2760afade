//! How the frontier's panel is filled. A small layer has room to show where it came from.

use std::ops::Range;

use ratatui::layout::Rect;

use super::{Grid, cut_bottom};
use crate::search::Snapshot;
use crate::tui::action::Move;

#[derive(Clone, Copy, Debug)]
pub enum Frontier {
    /// Layer 0, with a few words of welcome.
    Opening,
    /// One row for each turn that the last layer tried.
    Turns,
    /// One row for each code of the last layer, one column for each turn.
    Families,
    Flat(Grid),
    /// In mid-layer: the layer being expanded, over the one that is growing.
    Split(Grid, Grid),
}

/// The rows of the welcome at layer 0.
const OPENING_ROWS: usize = 13;

impl Frontier {
    pub fn new(now: &Snapshot<'_>, mut area: Rect) -> Self {
        let lock = now.puzzle().lock();
        if now.enqueues == 0 || now.is_at_frontier() && now.layer() == 0 {
            return Self::Opening;
        }
        if now.is_at_frontier() {
            let (parents, turns) = (now.trace.layer_range(now.layer() - 1).len(), lock.turns().len());
            let fits = |rows: usize, columns: usize| rows <= area.height.into() && columns <= area.width.into();
            if fits(parents * turns, 2 * lock.wheels() + 34) {
                return Self::Turns;
            }
            if fits(parents + 1, (turns + 1) * (lock.wheels().max(3) + 1) + 1) {
                return Self::Families;
            }
        }
        if now.is_at_frontier() || now.queue_len() == 0 && now.path().is_empty() {
            return Self::Flat(Grid::of_codes(area, lock));
        }
        let expanding = Grid::of_codes(area, lock).rows_for(now.trace.layer_range(now.layer()).len());
        let growing_rows = area.height - area.height.min(expanding.min((area.height / 2).into()) as u16);
        let mut growing = cut_bottom(&mut area, growing_rows);
        super::cut_top(&mut growing, 1);
        Self::Split(Grid::of_codes(area, lock), Grid::of_codes(growing, lock))
    }

    /// Which of the trace's entries the panel lists. Once the queue is empty, that is all of them.
    pub fn entries(now: &Snapshot<'_>) -> Range<usize> {
        let is_exhausted = now.queue_len() == 0 && now.path().is_empty();
        (if is_exhausted { 0 } else { now.trace.layer_range(now.layer()).start })..now.enqueues
    }

    /// How many rows show it all.
    pub fn rows(&self, now: &Snapshot<'_>) -> usize {
        let parents = || now.trace.layer_range(now.layer() - 1).len();
        match self {
            Self::Opening => OPENING_ROWS,
            Self::Turns => parents() * now.puzzle().lock().turns().len(),
            Self::Families => parents() + 1,
            Self::Flat(grid) => grid.rows_for(Self::entries(now).len()),
            Self::Split(grid, _) => 2 * (grid.rows_for(Self::entries(now).len()) + 1),
        }
    }

    /// The entry that an arrow leads to. It may lie outside the list.
    pub fn moved(&self, now: &Snapshot<'_>, index: usize, direction: Move) -> usize {
        let (is_leap, sign) = (matches!(direction, Move::PageUp | Move::PageDown), direction.offset(1, 1));
        let entries = now.trace.entries();
        let offset = match self {
            Self::Flat(grid) | Self::Split(grid, _) => grid.offset(direction),
            _ if is_leap => sign * entries.len() as isize,
            Self::Families if direction.is_vertical() => {
                let parent = |index: usize| entries.get(index).and_then(|&entry| now.trace.parent(entry));
                let mut offsets = (1..).map(|steps| steps * sign);
                offsets.find(|&by| index.checked_add_signed(by).and_then(parent) != parent(index)).unwrap_or(0)
            }
            _ => sign,
        };
        index.saturating_add_signed(offset)
    }
}
