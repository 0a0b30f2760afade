//! The lock in the learner's hands, beside the plane that it is in, over the turns made so far.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::puzzle::{Code, Puzzle};
use crate::search::{Moment, Snapshot};
use crate::teach::quiz::Attempt;
use crate::tui::screen::Screen;
use crate::tui::views::{self, panels};
use crate::tui::widgets::deadends::PointedAt;
use crate::tui::widgets::lock::{Face, Latch, Padlock};
use crate::tui::widgets::map::{Map, MapGrid, Plane};
use crate::tui::widgets::trail::Trail;
use crate::tui::workspace::Workspace;

/// The least rows of the lock, and of the turns made so far.
const LOCK_ROWS: u16 = 9;
const TRAIL_ROWS: u16 = 3;

/// The map can give up its sides and its margin.
const SPARE_MAP_COLUMNS: u16 = 3;

/// `highlighted` are the codes that a lesson names.
pub fn draw(attempt: &Attempt, highlighted: &[Code], workspace: &Workspace, area: Rect, screen: &mut Screen<'_>) {
    let theme = screen.theme;
    let puzzle = workspace.puzzle();
    let code = attempt.code();
    let plane = Plane::new(puzzle, code);
    let least = MapGrid::least_size(plane);
    let has_trail = area.height >= least.height.max(LOCK_ROWS) + TRAIL_ROWS;
    let trail_rows = if has_trail { (area.height / 8).max(TRAIL_ROWS) } else { 0 };
    let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length(trail_rows)]));
    // The wheels matter more than the map, which is left out if both do not fit.
    let room = top.width.saturating_sub(Padlock::least_width(puzzle.lock()));
    let has_map = room + SPARE_MAP_COLUMNS >= least.width;
    let map_width = if has_map { room.min((top.width / 2).max(least.width)) } else { 0 };
    let [left, right] = top.layout(&Layout::horizontal([Fill(1), Length(map_width)]));
    let [lock, deadends] = views::lock_over_deadends(left);

    panels::lock(&face(attempt, puzzle), puzzle, lock, screen);
    let hit = if puzzle.is_deadend(code) { vec![code] } else { Vec::new() };
    panels::list_deadends(workspace, PointedAt { codes: hit, why: "just hit" }, highlighted, deadends, screen);
    let trail = attempt.trail();
    let grid = MapGrid::cells(plane, right);
    // The search has not begun, so the map gives nothing away.
    let now = Snapshot::new(workspace.trace(), Moment::FIRST_LINE);
    let map = Map {
        grid: &grid,
        states: grid.states(now, trail),
        name: None,
        now,
        cursor: Some(code),
        marks_neighbours: false,
        highlighted,
        path: trail,
        old_path: &[],
        theme,
    };
    screen.render(map, right);
    let highlighted = attempt.first_wasted_turn().unwrap_or(attempt.turns());
    screen.render(Trail { codes: trail, highlighted, puzzle, theme }, bottom);
}

fn face(attempt: &Attempt, puzzle: &Puzzle) -> Face {
    let latch = if attempt.is_open() {
        Latch::Open
    } else if attempt.is_jammed(puzzle) {
        Latch::Jammed
    } else {
        Latch::Shut
    };
    Face { latch, wheel: Some(attempt.wheel), turns: true, ..Face::shut(Some(attempt.code()), "you turn the wheels") }
}
