//! The Program view. A tall area has the Search view, or the mistake's explanation, under the listing.
//!
//! ```text
//! ╭ listing ──────╮╭ graph, on a small lock ─╮
//! │               │╭ neighbours, or parents ─╮
//! │               │╭ variables ──────────────╮
//! │               │╭ queue ──────────────────╮
//! ╰───────────────╯╰─────────────────────────╯
//! ```

use ratatui::layout::Constraint::{self, Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::state::ViewState;
use super::{panels, search};
use crate::tui::screen::Screen;
use crate::tui::size_class::SizeClass;
use crate::tui::widgets::listing::{ListingPanel, ListingRows};
use crate::tui::widgets::neighbours::Neighbours;
use crate::tui::widgets::own_variables::OwnVariables;
use crate::tui::widgets::source::{Anchor, SourceRows};
use crate::tui::widgets::variables::{self, Variables};
use crate::tui::workspace::ProgramRun;

/// The listing's longest row, in its panel.
pub const LISTING_WIDTH: u16 = 48;

/// The least rows of the queue or the parents, of the graph, of a panel under the listing, and of the Search view.
const LIST_ROWS: u16 = 4;
const GRAPH_ROWS: u16 = 7;
const BOTTOM_ROWS: u16 = 5;
const SEARCH_ROWS: u16 = 17;

/// The rows that the parents have before any other panel gets some.
const PARENTS_ROWS: u16 = 7;

/// The rows from which the side has room for both the graph and the variables.
const ROWS_FOR_ALL: u16 = 25;

/// The least columns beside the learner's file, on a projector and elsewhere.
const NARROW_SIDE: u16 = 20;
const LEAST_SIDE: u16 = 30;

pub fn draw(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    match state.workspace.shown().program {
        Some(program) => own_file(program, state, panels::draw_editor_under(state, area, screen), screen),
        None => listing(state, area, screen),
    }
}

fn listing(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let ViewState { workspace, now, .. } = *state;
    let is_small = screen.size == SizeClass::Projector;
    let rows = ListingRows::new(&workspace.listings, &now, workspace.language, screen.size);
    let spare = area.height.saturating_sub(rows.height());
    let bottom_rows = if spare >= BOTTOM_ROWS { spare } else { 0 };
    let [mut top, bottom] = area.layout(&Layout::vertical([Fill(1), Length(bottom_rows)]));
    if now.trace.is_mistaken() {
        panels::changed_lines(now.trace, workspace, bottom, screen);
    } else if spare >= SEARCH_ROWS && !state.is_selecting() && screen.hits.deadends.is_empty() {
        search::draw(state, bottom, screen);
    } else {
        panels::layers(state, bottom, screen);
    }
    if is_small {
        top = panels::draw_editor_under(state, top, screen);
        if state.is_selecting() {
            selected(state, top.layout(&Layout::horizontal([Fill(3), Fill(4)])), screen);
            return;
        }
    }

    let rows = rows.folded(now.statement(), top.height);
    let width = if is_small { rows.width() } else { LISTING_WIDTH };
    let [left, right] = top.layout(&Layout::horizontal([Length(width), Fill(1)]));
    screen.render(ListingPanel { rows: &rows, now, theme: screen.theme }, left);
    if state.is_selecting() {
        selected(state, right.layout(&Layout::vertical([Fill(2), Fill(3)])), screen);
    } else {
        side(state, panels::draw_editor_under(state, right, screen), screen);
    }
}

/// The list that the selected code is in, and what is known about it.
fn selected(state: &ViewState<'_>, [list, inspector]: [Rect; 2], screen: &mut Screen<'_>) {
    if state.marks.cursor.is_some_and(|code| state.now.path().contains(&code)) {
        panels::parents(state, list, screen);
    } else {
        panels::waiting(state, list, screen);
    }
    panels::inspector(state, inspector, screen);
}

/// Each panel gets its least rows if they are left, the most needed first. The lists and the graph share the rest.
fn side(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let now = state.now;
    let theme = screen.theme;
    let lock = now.puzzle().lock();
    let is_walking_back = !now.walked_back().is_empty();
    let mut left = area.height;
    let mut share = |is_wanted: bool, least: u16, rows: Constraint| {
        if !is_wanted || least > left {
            return Length(0);
        }
        left -= least;
        rows
    };
    let list = if is_walking_back {
        share(true, PARENTS_ROWS.min(area.height).max(LIST_ROWS), Fill(4))
    } else {
        share(true, LIST_ROWS, Fill(3))
    };
    let neighbour_rows = Neighbours::height(lock);
    let neighbours = share(!is_walking_back && now.current().is_some(), neighbour_rows, Length(neighbour_rows));
    let wants_graph = lock.wheels() <= 2 && screen.size == SizeClass::Standard && state.has_layers();
    let graph = share(wants_graph, GRAPH_ROWS, Fill(if lock.wheels() == 1 { 2 } else { 6 }));
    // The graph shows the same codes, and needs the rows more.
    let wants_variables = screen.size != SizeClass::Projector && (graph == Length(0) || area.height >= ROWS_FOR_ALL);
    let variables = share(wants_variables, variables::HEIGHT, Length(variables::HEIGHT));

    let [parents, queue] = if is_walking_back { [list, Length(0)] } else { [Length(0), list] };
    let [graph, neighbours, parents, variables, queue] =
        area.layout(&Layout::vertical([graph, neighbours, parents, variables, queue]));
    panels::graph(state, graph, screen);
    screen.render(Neighbours { now, theme }, neighbours);
    panels::parents(state, parents, screen);
    screen.render(Variables { now, theme }, variables);
    panels::queue(state, queue, screen);
}

/// The learner's own file, beside its variables and what its queue is doing.
fn own_file(program: &dyn ProgramRun, state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let now = state.now;
    let theme = screen.theme;
    let recorded = program.recorded();
    let has_queue = now.trace.enqueues() > 0;
    let side_width = if !has_queue && recorded.is_none() && !state.is_selecting() {
        0
    } else if screen.size == SizeClass::Projector {
        NARROW_SIDE
    } else {
        (area.width / 3).max(LEAST_SIDE)
    };
    let [source, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    let rows = SourceRows::new(program.source(), &[program.line_at(now.moment)], anchor(state), source);
    panels::source(&rows, source, screen);
    if state.is_selecting() {
        panels::inspector(state, side, screen);
        return;
    }

    let neighbour_rows = Neighbours::height(now.puzzle().lock());
    let for_variables = recorded.map_or(0, OwnVariables::height);
    // The queue is one of the variables, so its own panels get only the rows that those leave.
    let has_room = has_queue && (recorded.is_none() || side.height >= for_variables + neighbour_rows + LIST_ROWS);
    let variable_rows = if has_room { for_variables } else { side.height };
    let has_neighbours = now.current().is_some() && side.height - variable_rows >= neighbour_rows + LIST_ROWS - 1;
    let rows = [Length(variable_rows), Length(if has_neighbours { neighbour_rows } else { 0 }), Fill(1)];
    let [variables, neighbours, queue] = side.layout(&Layout::vertical(rows));
    if let Some(recorded) = recorded {
        screen.render(OwnVariables { variables: program.variables_at(now.moment), recorded, theme }, variables);
    }
    screen.render(Neighbours { now, theme }, neighbours);
    panels::queue(state, queue, screen);
}

fn anchor(state: &ViewState<'_>) -> Anchor {
    let run = state.workspace.shown();
    let now = &state.now;
    let is_about_a_missing_code = run.is_at_bug(now.moment) && now.jumps().len() == 0;
    if let Some(top) = state.source_top {
        Anchor::Top(top)
    } else if run.is_recorded() {
        Anchor::Around
    } else if now.neighbour().is_some() && !is_about_a_missing_code {
        Anchor::Before
    } else {
        Anchor::After
    }
}
