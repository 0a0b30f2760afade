//! The Search view. The frontier gives way to the parents while the path is rebuilt, and then to the reasons.
//!
//! ```text
//!    the lock    ╭ frontier ─────╮╭ the plane ╮
//! ╭ deadends ───╮│               │╰───────────╯
//! ╰─────────────╯╰───────────────╯╭ the tree ─╮
//! ╭ layers, and the path ────────╮│           │
//! ╰──────────────────────────────╯╰───────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::panels::{self, DEADENDS_ROWS};
use super::state::{Detail, ViewState};
use crate::search::Moment;
use crate::teach::explain::why::Why;
use crate::tui::screen::Screen;
use crate::tui::size_class::SizeClass;
use crate::tui::widgets::layers::BAND_ROWS;
use crate::tui::widgets::lock::Padlock;
use crate::tui::widgets::map::MapGrid;
use crate::tui::widgets::welcome::Welcome;
use crate::tui::widgets::why::WhyPanel;

/// The rows that the lock and the frontier keep, however many layers there are.
const TOP_ROWS: u16 = 12;

/// The rows that the parents or the reasons need. A tall screen keeps the frontier under them.
const WORDS_ROWS: u16 = 15;

const INSPECTOR_ROWS: u16 = 11;

/// The plane with its legend, and the least room in which the tree can be read.
const PLANE: Size = Size::new(40, 15);
const TREE: Size = Size::new(40, 11);

/// From this height, a screen with no room beside the view has the plane under it.
const ROWS_FOR_PLANE: u16 = 20 + PLANE.height;

/// The legend needs a second row in less than this.
const LEGEND_WIDTH: u16 = 76;

pub fn draw(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let is_small = screen.size == SizeClass::Projector;
    // At the opening the layers have nothing to show, and a small screen needs the room for words.
    let layers_rows = if state.detail == Detail::Welcome && is_small { 0 } else { layers_height(state, area, screen) };
    let [top, layers] = area.layout(&Layout::vertical([Fill(1), Length(layers_rows)]));
    panels::layers(state, layers, screen);

    let least = Padlock::least_width(state.now.puzzle().lock()).min(top.width / 2);
    let mut left_width = (top.width * 7 / 16).max(least);
    if is_small && state.explains_answer() && !state.is_selecting() {
        left_width = if matches!(state.now.moment, Moment::Turning(_)) { top.width } else { 0 };
    }
    let [left, right] = top.layout(&Layout::horizontal([Length(left_width), Fill(1)]));
    if state.is_selecting() && top.height < TOP_ROWS {
        panels::inspector(state, left, screen);
        panels::waiting(state, right, screen);
        return;
    }
    lock_and_deadends(state, left, screen);
    let right = panels::above_editor(state, right, screen);
    let inspector_rows = if state.is_selecting() { (right.height / 2).min(INSPECTOR_ROWS) } else { 0 };
    let [upper, inspector] = right.layout(&Layout::vertical([Fill(1), Length(inspector_rows)]));
    panels::inspector(state, inspector, screen);
    story(state, upper, screen);
}

/// The panel for this part of the story. A selection moves through the frontier, so that stays while there is one.
fn story(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let workspace = state.workspace;
    let theme = screen.theme;
    if state.detail == Detail::Welcome && !state.explains_answer() {
        let next_lesson = workspace.progress.place().map(|(lesson, _)| lesson);
        let question = &workspace.handout().question;
        let offers_keys = screen.offers_keys;
        screen.render(Welcome { puzzle: workspace.puzzle(), question, offers_keys, next_lesson, theme }, area);
        return;
    }
    if state.is_selecting() || !state.explains_answer() && state.now.walked_back().is_empty() {
        panels::waiting(state, area, screen);
        return;
    }
    let words_rows = if area.height >= WORDS_ROWS + TOP_ROWS { WORDS_ROWS } else { area.height };
    let [words, frontier] = area.layout(&Layout::vertical([Length(words_rows), Fill(1)]));
    panels::waiting(state, frontier, screen);
    if state.explains_answer() {
        screen.render(WhyPanel { why: Why::of(state.now.trace), theme }, words);
    } else {
        panels::parents(state, words, screen);
    }
}

/// The view with nothing beside it.
pub fn alone(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if state.detail == Detail::Plain {
        lock_and_deadends(state, area, screen);
        return;
    }
    let plane_rows = if area.height >= ROWS_FOR_PLANE { PLANE.height.max(area.height * 2 / 5) } else { 0 };
    let [view, below] = area.layout(&Layout::vertical([Fill(1), Length(plane_rows)]));
    draw(state, view, screen);
    plane_and_tree(state, below, screen);
}

/// On one or two wheels the plane is the whole graph already, so it needs no tree.
pub fn plane_and_tree(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let [map, tree] = match state.now.puzzle().lock().wheels() {
        3.. if area.height >= PLANE.height + TREE.height => {
            area.layout(&Layout::vertical([Length(PLANE.height.max(area.height / 2)), Fill(1)]))
        }
        3.. if area.width >= PLANE.width + TREE.width => {
            area.layout(&Layout::horizontal([Length(PLANE.width), Fill(1)]))
        }
        _ => [area, Rect::ZERO],
    };
    let legend_rows = if map.width < LEGEND_WIDTH { 2 } else { 1 };
    let [room, legend] = map.layout(&Layout::vertical([Fill(1), Length(legend_rows)]));
    let grid = MapGrid::cells(panels::plane(state), room);
    panels::map(panels::map_widget(state, &grid, screen), room, screen);
    panels::legend(&state.now, grid.zoom, legend, screen);
    panels::graph(state, tree, screen);
}

fn lock_and_deadends(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let [lock, deadends] = lock_over_deadends(area);
    panels::lock(&state.face, state.now.puzzle(), lock, screen);
    panels::deadends(state, deadends, screen);
}

/// The list has the same rows however long it is, so that the lock holds still while it is edited.
pub fn lock_over_deadends(area: Rect) -> [Rect; 2] {
    let rows = if area.height < TOP_ROWS - 2 { 0 } else { (area.height / 6).max(DEADENDS_ROWS) };
    area.layout(&Layout::vertical([Fill(1), Length(rows)]))
}

/// On a large screen the bars grow.
fn layers_height(state: &ViewState<'_>, area: Rect, screen: &Screen<'_>) -> u16 {
    let most = area.height.saturating_sub(TOP_ROWS);
    if most < BAND_ROWS + 2 {
        return BAND_ROWS.min(area.height / 3);
    }
    panels::layers_widget(state, screen).height(area.width, most).max(area.height / 4).min(most)
}
