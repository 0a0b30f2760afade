//! Where the nodes of a lock of one or two wheels lie on the screen: as on the map, but with room for edges.
//!
//! Each side has one more row or column, which repeats the far side, so that the edges that wrap have
//! somewhere to go.

use std::ops::Range;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Position, Rect, Size};

use crate::puzzle::Code;
use crate::tui::widgets::map::Plane;
use crate::tui::widgets::window::Window;

#[derive(Clone, Debug)]
pub struct NodeGrid {
    pub(super) plane: Plane,
    /// From the first node's first digit to the last node's last.
    area: Rect,
    pub(super) pitch: Size,
    pub(super) rows: Range<usize>,
    pub(super) columns: Range<usize>,
}

impl NodeGrid {
    /// It keeps the start in the middle for as long as the code that `plane` is through stays in view.
    pub fn new(plane: Plane, start: Code, panel: Rect) -> Self {
        let room = panel.inner(Margin::new(2, 1));
        let wheels = plane.lock.wheels() as u16;
        let all_rows = with_repeats(plane.rows.len());
        let all_columns = with_repeats(plane.columns.len());
        let across = ((room.width.saturating_sub(wheels)) / (all_columns as u16 - 1)).clamp(wheels + 3, 16);
        let down = (room.height.saturating_sub(1) / (all_rows as u16 - 1).max(1)).min(across / 2).max(2);
        let pitch = Size::new(across.min(4 * down + 1), down);

        let shown = |all: usize, fit: u16, [start, focus]: [usize; 2]| {
            let [start, focus] = [start, focus].map(|position| position + usize::from(all > 1));
            let fit = usize::from(fit);
            // A code itself matters more than its repeat.
            let usual =
                if fit < all && fit + 2 >= all && all > 1 { 1..1 + fit } else { Window::around(all, fit, start).shown };
            // The focus needs its neighbours on both sides.
            let first = usual.start.min(focus.saturating_sub(1)).max((focus + 2).min(all).saturating_sub(usual.len()));
            first..first + usual.len()
        };
        let codes = [start, plane.through];
        let rows = shown(all_rows, room.height.div_ceil(pitch.height), codes.map(|code| plane.rows.position(code)));
        let fit = (room.width + pitch.width).saturating_sub(wheels) / pitch.width;
        let columns = shown(all_columns, fit, codes.map(|code| plane.columns.position(code)));
        let length = |count: usize, pitch: u16, last: u16| Length((count as u16 * pitch + last).saturating_sub(pitch));
        let area = room.centered(length(columns.len(), pitch.width, wheels), length(rows.len(), pitch.height, 1));
        Self { plane, area, pitch, rows, columns }
    }

    /// The node nearest to a screen position.
    pub fn code_at(&self, at: Position) -> Option<Code> {
        let is_near = |node: Position| {
            let across = (at.x + 1).checked_sub(node.x).is_some_and(|x| x < self.pitch.width);
            across && (at.y + (self.pitch.height - 1) / 2).checked_sub(node.y).is_some_and(|y| y < self.pitch.height)
        };
        self.nodes().find(|&(_, node, _)| is_near(node)).map(|(code, ..)| code)
    }

    /// Each node's code, where its first digit is, and its row and column.
    pub fn nodes(&self) -> impl Iterator<Item = (Code, Position, (usize, usize))> {
        let in_plane = |index: usize, len: usize| (index + len - 1) % len;
        let rows = self.rows.clone().zip((self.area.y..).step_by(self.pitch.height.into()));
        rows.flat_map(move |(row, y)| {
            self.columns.clone().zip((self.area.x..).step_by(self.pitch.width.into())).map(move |(column, x)| {
                let code =
                    self.plane.code(in_plane(row, self.plane.rows.len()), in_plane(column, self.plane.columns.len()));
                (code, Position::new(x, y), (row, column))
            })
        })
    }

    /// Whether a row, and whether a column, only repeats the far side.
    pub(super) fn repeats(&self, (row, column): (usize, usize)) -> (bool, bool) {
        let is_repeat = |index: usize, len: usize| len > 1 && (index == 0 || index > len);
        (is_repeat(row, self.plane.rows.len()), is_repeat(column, self.plane.columns.len()))
    }

    /// Whether some of the graph is out of sight.
    pub(super) fn is_cut(&self) -> bool {
        self.rows.len() < with_repeats(self.plane.rows.len())
            || self.columns.len() < with_repeats(self.plane.columns.len())
    }
}

fn with_repeats(len: usize) -> usize {
    if len > 1 { len + 2 } else { len }
}
