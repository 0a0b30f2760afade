//! The panels that more than one view has. Each gives a widget its data, and notes what the keys or the mouse need.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::widgets::{Clear, Widget};

use super::graph_panel::{GraphPanel, Marks};
use super::state::ViewState;
use crate::puzzle::{Code, Puzzle};
use crate::search::{Snapshot, Trace, reasons_for};
use crate::teach::View;
use crate::teach::explain::{CodeState, catalogue};
use crate::tui::hits::Surface;
use crate::tui::screen::Screen;
use crate::tui::theme::Theme;
use crate::tui::widgets::change::ChangedLines;
use crate::tui::widgets::deadends::{Deadends, Focus, PointedAt};
use crate::tui::widgets::frontier::Frontier;
use crate::tui::widgets::graph::LastStep;
use crate::tui::widgets::inspector::Inspector;
use crate::tui::widgets::layers::Layers;
use crate::tui::widgets::lock::{Face, Latch, Padlock};
use crate::tui::widgets::map::{Legend, Map, MapGrid, Plane, flagged};
use crate::tui::widgets::parents::Parents;
use crate::tui::widgets::queue::Queue;
use crate::tui::widgets::source::{SourcePanel, SourceRows};
use crate::tui::widgets::text;
use crate::tui::widgets::wave::WavePanel;
use crate::tui::workspace::Workspace;

/// The least that the list of deadends has, with its border.
pub const DEADENDS_ROWS: u16 = 4;

pub fn lock(face: &Face, puzzle: &Puzzle, area: Rect, screen: &mut Screen<'_>) {
    screen.hits.has_wheels |= !area.is_empty();
    let spinning = screen.spinning.map(|code| Face::shut(Some(code), "being explored"));
    let face = spinning.as_ref().unwrap_or(face);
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
pub fn draw_editor_under(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) -> Rect {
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
        return PointedAt { codes: reasons_for(now.trace).blamed.clone(), why: "in the way" };
    }
    if now.outcome().is_some() {
        return PointedAt::default();
    }
    let is_target_due = now.is_at_frontier() && now.layer() == now.puzzle().direct_distance() as usize;
    if is_target_due && !state.hides_answers && !now.trace.wave().wall.is_empty() {
        return PointedAt { codes: now.trace.wave().wall.clone(), why: "in the way" };
    }
    PointedAt { codes: now.just_hit().iter().collect(), why: "just hit" }
}

/// The codes that wait: by layers if the search has them, and otherwise in their order.
pub fn waiting(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if !state.has_layers() {
        queue(state, area, screen);
        return;
    }
    let frontier = Frontier {
        now: state.now,
        selection: state.workspace.selection,
        highlighted: &state.marks.highlighted,
        has_remark: !state.hides_answers && !state.is_selecting(),
        shown: if !state.hides_answers && state.now.is_at_frontier() { state.face.code } else { None },
        theme: screen.theme,
    };
    screen.render(frontier, area);
    screen.hits.frontier = area.inner(Margin::new(1, 1));
}

pub fn queue(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let highlighted = &state.marks.highlighted;
    screen.render(Queue { now: state.now, highlighted, names_front: !state.hides_answers, theme: screen.theme }, area);
}

pub fn layers(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let Marks { old_path, cursor, .. } = state.marks;
    screen.render(Layers { now: state.now, old_path, cursor, theme: screen.theme }, area);
}

pub fn parents(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let path = state.now.walked_back();
    screen.render(Parents { path, cursor: state.marks.cursor, puzzle: state.now.puzzle(), theme: screen.theme }, area);
}

pub fn inspector(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if let Some(selection) = state.workspace.selection {
        let is_compared = state.workspace.view == View::Compare;
        screen.render(Inspector { now: state.now, code: selection.code, is_compared, theme: screen.theme }, area);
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

pub fn map_widget<'a>(
    state: &'a ViewState<'_>,
    now: Snapshot<'a>,
    path: &'a [Code],
    grid: &'a MapGrid,
    theme: Theme,
) -> Map<'a> {
    Map {
        grid,
        states: grid.states(now, path),
        name: (!state.has_layers()).then(|| catalogue::name_of(now.trace)),
        now,
        cursor: state.marks.cursor,
        marks_neighbours: state.is_selecting() && !state.workspace.is_selecting_paths(),
        highlighted: &state.marks.highlighted,
        path,
        old_path: state.marks.old_path,
        theme,
    }
}

pub fn map(map: Map<'_>, area: Rect, screen: &mut Screen<'_>) {
    if !area.is_empty() {
        screen.hits.surfaces.push((area, Surface::Map(map.grid.clone())));
        screen.render(map, area);
    }
}

/// The legend of one map, or of two that are compared.
pub fn legend(maps: &[&Map<'_>], theme: Theme) -> Legend {
    let last = maps[maps.len() - 1];
    let mut drawn: Vec<CodeState> = Vec::new();
    for (_, state) in maps.iter().flat_map(|map| &map.states).flatten() {
        if !drawn.contains(state) {
            drawn.push(*state);
        }
    }
    Legend {
        zoom: last.grid.zoom,
        drawn,
        flag: flagged(&last.now).0,
        container: last.now.trace.container(),
        depth_name: last.now.trace.depth_name(),
        theme,
    }
}

/// Returns its legend.
pub fn one_map(state: &ViewState<'_>, grid: &MapGrid, area: Rect, screen: &mut Screen<'_>) -> Legend {
    let widget = map_widget(state, state.now, state.path, grid, screen.theme);
    let legend = legend(&[&widget], screen.theme);
    map(widget, area, screen);
    legend
}

/// The wave of `now`, with no words yet. The selected code is marked, and so is a deadend that is being edited.
pub fn wave<'a>(state: &'a ViewState<'_>, now: Snapshot<'a>, screen: &Screen<'_>) -> WavePanel<'a> {
    WavePanel {
        now,
        titles: Vec::new(),
        heading: Vec::new(),
        rows: now.trace.wave().rows_reached,
        blamed: None,
        path: now.walked_back(),
        marked: &state.in_focus,
        theme: screen.theme,
    }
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
