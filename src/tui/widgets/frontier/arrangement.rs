//! How the frontier's panel is filled, and so where an arrow leads in it.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::search::Snapshot;
use crate::tui::input::action::Direction;
use crate::tui::widgets::code_list::Grid;

#[derive(Clone, Copy)]
pub enum Arrangement {
    /// One row for each turn from the start.
    Turns,
    /// One row for each code of the last layer, with the codes that it found.
    Families(Grid),
    /// The start alone, or every code that was explored.
    Flat(Grid),
    /// In mid-layer: the layer being explored, over the one that is growing.
    Split(Grid),
}

/// Which of the trace's entries the panel lists. Once the queue has run empty, that is all of them.
pub fn listed(now: &Snapshot<'_>) -> Range<usize> {
    (if has_run_empty(now) { 0 } else { now.trace.layer_range(now.layer()).start })..now.enqueues
}

pub(super) fn has_run_empty(now: &Snapshot<'_>) -> bool {
    now.queue_len() == 0 && now.path().is_empty() && now.is_finished()
}

impl Arrangement {
    /// `inside` is the room within the panel's border.
    pub fn new(now: &Snapshot<'_>, inside: Rect) -> Self {
        let lock = now.puzzle().lock();
        let grid = Grid::new(inside, lock);
        let has_room_for_turns = lock.turns().len() <= grid.rows && 2 * lock.wheels() + 33 <= inside.width.into();
        match now.layer() {
            _ if now.enqueues == 0 || has_run_empty(now) => Self::Flat(grid),
            _ if !now.is_at_frontier() => Self::Split(grid),
            0 => Self::Flat(grid),
            1 if has_room_for_turns => Self::Turns,
            _ => Self::Families(grid),
        }
    }

    /// The entry that an arrow leads to. It may lie outside the list.
    pub fn moved(self, now: &Snapshot<'_>, index: usize, direction: Direction) -> usize {
        let entries = now.trace.entries();
        let offset = match (self, direction) {
            (Self::Families(_), Direction::Up | Direction::Down) => {
                let parent = |index: usize| entries.get(index).and_then(|&entry| now.trace.parent(entry));
                let mut offsets = (1..).map(|steps| steps * direction.offset(1, 1));
                offsets.find(|&by| index.checked_add_signed(by).and_then(parent) != parent(index)).unwrap_or(0)
            }
            (Self::Families(grid) | Self::Flat(grid) | Self::Split(grid), _) => grid.offset(direction),
            (Self::Turns, _) => direction.offset(1, entries.len()),
        };
        index.saturating_add_signed(offset)
    }
}
