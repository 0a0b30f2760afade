//! The lock in the learner's hands, beside the plane that it is in, over the turns made so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::search;
use crate::puzzle::{Code, DeadendList};
use crate::search::Snapshot;
use crate::teach::quiz::Attempt;
use crate::tui::theme::Theme;
use crate::tui::widgets::deadends::{Deadends, PointedAt};
use crate::tui::widgets::lock::{Face, Padlock, Roll};
use crate::tui::widgets::map::{Map, MapGrid, Plane};
use crate::tui::widgets::trail::Trail;

pub struct HandPicture<'a> {
    pub theme: Theme,
    /// The search before it has begun, so that the map gives nothing away.
    pub now: Snapshot<'a>,
    pub deadends: &'a DeadendList,
    pub attempt: &'a Attempt,
    pub face: Face,
    pub highlighted: &'a [Code],
}

pub struct HandLayout {
    pub lock: Rect,
    deadends: Rect,
    map: Rect,
    trail: Rect,
}

impl HandLayout {
    pub fn new(now: &Snapshot<'_>, area: Rect) -> Self {
        let puzzle = now.puzzle();
        let map = MapGrid::least_size(Plane::new(puzzle, puzzle.start()));
        let trail_rows = if area.height >= map.height.max(9) + 3 { (area.height / 8).max(3) } else { 0 };
        let [top, trail] = area.layout(&Layout::vertical([Fill(1), Length(trail_rows)]));
        // The wheels matter more than the map, which is left out if both do not fit.
        let room = top.width.saturating_sub(Padlock::least_width(puzzle.lock()));
        let map_width = if room >= map.width - 3 { room.min((top.width / 2).max(map.width)) } else { 0 };
        let [left, map] = top.layout(&Layout::horizontal([Fill(1), Length(map_width)]));
        let [lock, deadends] = search::lock_over_deadends(left);
        Self { lock, deadends, map, trail }
    }
}

impl HandPicture<'_> {
    pub(super) fn draw(&self, area: Rect, roll: Roll, buffer: &mut Buffer) {
        let Self { theme, now, deadends: list, attempt, ref face, highlighted } = *self;
        let puzzle = now.puzzle();
        let trail = attempt.trail();
        let layout = HandLayout::new(&now, area);
        Padlock { face, roll, puzzle, theme }.render(layout.lock, buffer);
        if !layout.deadends.is_empty() {
            let codes = face.code.into_iter().filter(|&code| puzzle.is_deadend(code)).collect();
            let pointed_at = PointedAt { codes, why: "just hit" };
            Deadends { puzzle, list, pointed_at, highlighted, focus: None, theme }.render(layout.deadends, buffer);
        }
        if !layout.map.is_empty() {
            let grid = &MapGrid::cells(Plane::new(puzzle, attempt.code()), layout.map);
            Map {
                grid,
                name: None,
                now,
                cursor: face.code,
                marks_neighbours: false,
                highlighted,
                trail,
                old_path: &[],
                theme,
            }
            .render(layout.map, buffer);
        }
        if !layout.trail.is_empty() {
            let highlighted = attempt.first_wasted_turn().unwrap_or(attempt.turns());
            Trail { codes: trail, highlighted, puzzle, theme }.render(layout.trail, buffer);
        }
    }
}
