//! The Graph view. The whole graph has its panels at the side, and the tree, which is wider, has them below.
//!
//! ```text
//! ╭ graph ───────────╮╭ queue ──────────────╮
//! │                  │╭ neighbours, parents ╮
//! ╰──────────────────╯ key
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panels;
use super::state::{Detail, ViewState};
use crate::tui::screen::Screen;
use crate::tui::size_class::SizeClass;
use crate::tui::widgets::graph::GraphKey;
use crate::tui::widgets::neighbours::Neighbours;

/// The side's columns, the rows of the key as a list, and the columns of the key as one row.
pub const SIDE_WIDTH: u16 = 19;
pub const KEY_ROWS: u16 = 6;
const KEY_WIDTH: u16 = 80;

/// The rows that the tree, or the single row of one wheel, has before anything goes under it.
const TREE_ROWS: u16 = 11;
const ONE_WHEEL_ROWS: u16 = 5;

/// The least that the parents or the selected code have.
const DETAIL_ROWS: u16 = 4;

pub fn draw(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let area = panels::draw_editor_under(state, area, screen);
    if state.detail == Detail::Plain {
        panels::graph(state, area, screen);
    } else if screen.size == SizeClass::Wide {
        // The Program view is beside it, and has the other panels.
        let [graph, below] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        panels::graph(state, graph, screen);
        key(state, below, screen);
    } else if state.now.puzzle().lock().wheels() == 2 {
        with_panels_beside(state, area, screen);
    } else {
        with_panels_below(state, area, screen);
    }
}

fn with_panels_beside(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let side_width = if state.is_selecting() { area.width * 2 / 5 } else { SIDE_WIDTH.max(area.width / 5) };
    let [graph, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    let key_rows = if side.height >= 3 * KEY_ROWS && !state.is_selecting() { KEY_ROWS } else { 0 };
    let detail_rows = if !is_about_neighbours(state) {
        Fill(2)
    } else if state.now.is_at_frontier() {
        Length(0)
    } else {
        Length(Neighbours::height(state.now.puzzle().lock()))
    };
    let [queue, middle, bottom] = side.layout(&Layout::vertical([Fill(1), detail_rows, Length(key_rows)]));
    panels::graph(state, graph, screen);
    panels::queue(state, queue, screen);
    detail(state, middle, screen);
    key(state, bottom, screen);
}

/// One wheel is a single row of nodes, and leaves room for the lock.
fn with_panels_below(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let lock = state.now.puzzle().lock();
    let has_one_wheel = lock.wheels() == 1;
    let is_about_neighbours = is_about_neighbours(state);
    let spare = area.height.saturating_sub(if has_one_wheel { ONE_WHEEL_ROWS } else { TREE_ROWS });
    let below_rows = if has_one_wheel {
        spare.saturating_sub(1)
    } else if spare > Neighbours::height(lock) {
        Neighbours::height(lock).max(area.height / 4)
    } else if is_about_neighbours {
        0
    } else {
        DETAIL_ROWS
    };
    let key_rows = if area.width >= KEY_WIDTH && spare > below_rows { 1 } else { 0 };
    let [graph, under, below] = area.layout(&Layout::vertical([Fill(1), Length(key_rows), Length(below_rows)]));
    panels::graph(state, graph, screen);
    key(state, under, screen);

    // A whole layer is about the queue, and not about the last code's neighbours.
    let detail_share = if is_about_neighbours && state.now.is_at_frontier() { 0 } else { 2 };
    let queue_share = if is_about_neighbours { 3 } else { 0 };
    let shares = if has_one_wheel { [1, 1, detail_share] } else { [0, queue_share, detail_share] };
    let [wheels, queue, right] = below.layout(&Layout::horizontal(shares.map(Fill)));
    panels::lock(&state.face, state.now.puzzle(), wheels, screen);
    panels::queue(state, queue, screen);
    detail(state, right, screen);
}

fn is_about_neighbours(state: &ViewState<'_>) -> bool {
    !state.is_selecting() && state.now.walked_back().is_empty()
}

fn detail(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if is_about_neighbours(state) {
        screen.render(Neighbours { now: state.now, theme: screen.theme }, area);
    } else if state.is_selecting() {
        panels::inspector(state, area, screen);
    } else {
        panels::parents(state, area, screen);
    }
}

fn key(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    screen.render(GraphKey { now: state.now, is_by_hand: false, theme: screen.theme }, area);
}
