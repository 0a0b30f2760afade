//! The panels that more than one view has. Each gives a widget its data, and notes what the keys or the mouse need.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{Clear, Widget};

use super::graph_panel::GraphPanel;
use super::state::ViewState;
use crate::puzzle::{Code, Puzzle};
use crate::search::{Snapshot, Trace};
use crate::teach::explain::catalogue;
use crate::teach::explain::why::Why;
use crate::tui::hits::Surface;
use crate::tui::screen::Screen;
use crate::tui::widgets::change::ChangedLines;
use crate::tui::widgets::deadends::{Deadends, Focus, PointedAt};
use crate::tui::widgets::frontier::{Frontier, walls_of_target};
use crate::tui::widgets::graph::LastStep;
use crate::tui::widgets::inspector::Inspector;
use crate::tui::widgets::layers::Layers;
use crate::tui::widgets::lock::{Face, Latch, Padlock};
use crate::tui::widgets::map::{Legend, Map, MapGrid, Plane, Zoom, flagged};
use crate::tui::widgets::parents::Parents;
use crate::tui::widgets::queue::Queue;
use crate::tui::widgets::source::{SourcePanel, SourceRows};
use crate::tui::widgets::text;
use crate::tui::workspace::Workspace;

/// The least that the list of deadends has, with its border.
pub const DEADENDS_ROWS: u16 = 4;

pub fn lock(face: &Face, puzzle: &Puzzle, area: Rect, screen: &mut Screen<'_>) {
    screen.hits.has_wheels |= !area.is_empty();
    screen.render(Padlock { face, roll: screen.roll, puzzle, theme: screen.theme }, area);
}

pub fn deadends(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if !area.is_empty() {
        list_deadends(state.workspace, deadends_that_matter(state), &state.marks.highlighted, area, screen);
    }
}

/// While the list is being edited, the field lies on its bottom border.
pub fn list_deadends(
    workspace: &Workspace,
    pointed_at: PointedAt,
    highlighted: &[Code],
    area: Rect,
    screen: &mut Screen<'_>,
) {
    const PROMPT_AND_MARGINS: u16 = 4;
    let focus = screen.editing.map(|editing| editing.focus);
    let list = workspace.deadends();
    screen.render(
        Deadends { puzzle: workspace.puzzle(), list, pointed_at, highlighted, focus, theme: screen.theme },
        area,
    );
    screen.hits.deadends = area;

    let Some(editing) = screen.editing else { return };
    let Some(mut border) = area.inner(Margin::new(1, 0)).rows().next_back() else { return };
    let placeholder = if matches!(editing.focus, Focus::Field { .. }) { "type a code" } else { "type over it" };
    if editing.field.text().is_empty() {
        // This leaves the number of the page in sight.
        border.width = border.width.min(text::width(placeholder) + PROMPT_AND_MARGINS);
    }
    Clear.render(border, screen.buffer);
    screen.render_field(editing.field, placeholder, border.inner(Margin::new(1, 0)));
}

/// If the deadends are being edited and are not on screen yet, they get the foot of `area`. Returns what is left.
pub fn above_editor(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) -> Rect {
    if screen.editing.is_none() || !screen.hits.deadends.is_empty() {
        return area;
    }
    let rows = if area.height >= 2 * DEADENDS_ROWS { DEADENDS_ROWS } else { area.height };
    let [rest, foot] = area.layout(&Layout::vertical([Fill(1), Length(rows)]));
    deadends(state, foot, screen);
    rest
}

/// The deadend on the wheels, those that explain the answer or why it is late, or those that the last step ran into.
fn deadends_that_matter(state: &ViewState<'_>) -> PointedAt {
    let now = &state.now;
    if state.is_selecting() && state.face.latch == Latch::Jammed {
        return PointedAt { codes: Vec::from_iter(state.face.code), why: "selected" };
    }
    if state.explains_answer() {
        return PointedAt { codes: Why::of(now.trace).blamed, why: "in the way" };
    }
    if now.outcome().is_some() {
        return PointedAt::default();
    }
    let walls = walls_of_target(now);
    if !walls.is_empty() && !state.hides_answers {
        return PointedAt { codes: walls, why: "next to target" };
    }
    PointedAt { codes: now.just_hit().iter().collect(), why: "just hit" }
}

/// The codes that wait: by layers if the search has them, and otherwise in their order.
pub fn waiting(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if !state.has_layers() {
        queue(state, area, screen);
        return;
    }
    let has_remarks = !state.hides_answers;
    let frontier = Frontier {
        now: state.now,
        selection: state.workspace.selection,
        highlighted: &state.marks.highlighted,
        has_remarks,
        shown: if has_remarks && state.now.is_at_frontier() { state.face.code } else { None },
        theme: screen.theme,
    };
    screen.render(frontier, area);
    screen.hits.frontier = area.inner(Margin::new(1, 1));
}

pub fn queue(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let highlighted = &state.marks.highlighted;
    screen.render(Queue { now: state.now, highlighted, names_front: !state.hides_answers, theme: screen.theme }, area);
}

pub fn layers_widget<'a>(state: &ViewState<'a>, screen: &Screen<'_>) -> Layers<'a> {
    Layers {
        now: state.now,
        old_path: state.marks.old_path,
        cursor: state.marks.cursor,
        points_back: !state.now.is_finished(),
        theme: screen.theme,
    }
}

pub fn layers(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if !area.is_empty() {
        let layers = layers_widget(state, screen);
        screen.hits.path_columns = Some(layers.per_band(area.width));
        screen.render(layers, area);
    }
}

pub fn parents(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let path = state.now.walked_back();
    screen.render(Parents { path, cursor: state.marks.cursor, puzzle: state.now.puzzle(), theme: screen.theme }, area);
}

pub fn inspector(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if let Some(selection) = state.workspace.selection {
        screen.render(Inspector { now: state.now, code: selection.code, theme: screen.theme }, area);
    }
}

pub fn graph(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let step = LastStep::of_search(&state.now);
    let graph = GraphPanel { now: state.now, step, marks: &state.marks, hides_answers: state.hides_answers };
    if let Some(surface) = graph.draw(area, screen) {
        screen.hits.surfaces.push((area, surface));
    }
}

/// The plane of the target, or of the selected code.
pub fn plane(state: &ViewState<'_>) -> Plane {
    Plane::new(state.now.puzzle(), through(state))
}

pub fn whole_map(state: &ViewState<'_>) -> Plane {
    Plane::whole_map(state.now.puzzle(), through(state))
}

fn through(state: &ViewState<'_>) -> Code {
    state.marks.cursor.unwrap_or(state.now.puzzle().target())
}

pub fn map_widget<'a>(state: &'a ViewState<'_>, grid: &'a MapGrid, screen: &Screen<'_>) -> Map<'a> {
    Map {
        grid,
        name: (!state.has_layers()).then(|| catalogue::name_of(state.now.trace)),
        now: state.now,
        cursor: state.marks.cursor,
        marks_neighbours: state.is_selecting(),
        highlighted: &state.marks.highlighted,
        trail: &[],
        old_path: state.marks.old_path,
        theme: screen.theme,
    }
}

pub fn map(map: Map<'_>, area: Rect, screen: &mut Screen<'_>) {
    if !area.is_empty() {
        screen.hits.surfaces.push((area, Surface::Map(map.grid.clone())));
        screen.render(map, area);
    }
}

/// For a map of `now`.
pub fn legend(now: &Snapshot<'_>, zoom: Zoom, area: Rect, screen: &mut Screen<'_>) {
    screen.render(Legend { zoom, flag: flagged(now).0, container: now.trace.container(), theme: screen.theme }, area);
}

/// How `other` differs from the correct search.
pub fn changed_lines(other: &Trace, workspace: &Workspace, area: Rect, screen: &mut Screen<'_>) {
    let listings = &workspace.listings;
    screen.render(ChangedLines { other, language: workspace.language, listings, theme: screen.theme }, area);
}

pub fn source(rows: &SourceRows, area: Rect, screen: &mut Screen<'_>) {
    if !area.is_empty() {
        screen.hits.source = rows.window();
        screen.render(SourcePanel { rows, theme: screen.theme }, area);
    }
}
