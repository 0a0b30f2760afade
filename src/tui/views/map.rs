//! The Map view. One plane has room beside it for the wheels and the frontier.
//!
//! ```text
//! ╭ the map ─────────╮  the lock
//! │                  │╭ frontier ╮
//! ╰──────────────────╯╰──────────╯
//!  legend
//! ╭ layers, and the path ────────╮
//! ╰──────────────────────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panels;
use super::state::ViewState;
use crate::tui::screen::Screen;
use crate::tui::widgets::layers::{BARE_ROWS, BOXED_ROWS};
use crate::tui::widgets::map::MapGrid;

/// The layers with their border, and the least that the map and its side have above them.
const LAYERS_ROWS: u16 = 6;
const TOP_ROWS: u16 = 12;

/// The single row of one wheel grows a row taller for each so many columns.
const COLUMNS_FOR_A_ROW: u16 = 40;

pub fn draw(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let plane = panels::plane(state);
    let least = MapGrid::least_size(plane);
    let spare = area.height.saturating_sub(least.height.max(TOP_ROWS));
    let legend_rows = spare.min(1);
    let layers_rows = if state.has_layers() { layers_height(area, spare - legend_rows) } else { 0 };
    let [top, legend, layers] = area.layout(&Layout::vertical([Fill(1), Length(legend_rows), Length(layers_rows)]));
    let is_one_row = plane.rows.len() == 1;
    let [map, side] = if is_one_row {
        top.layout(&Layout::vertical([Length(least.height + top.width / COLUMNS_FOR_A_ROW), Fill(1)]))
    } else {
        top.layout(&Layout::horizontal([Length((top.width * 9 / 16).max(least.width)), Fill(1)]))
    };

    let grid = MapGrid::all_cells(panels::whole_map(state), map).unwrap_or_else(|| MapGrid::cells(plane, map));
    let key = panels::one_map(state, &grid, map, screen);
    panels::layers(state, layers, screen);
    if legend.is_empty() && !state.is_selecting() {
        let side = panels::draw_editor_under(state, side, screen);
        screen.render(key, side);
        return;
    }
    screen.render(key, legend);
    if state.is_selecting() {
        panels::inspector(state, side, screen);
    } else {
        let halves = if is_one_row { Layout::horizontal([Fill(1); 2]) } else { Layout::vertical([Fill(2), Fill(1)]) };
        let [lock, waiting] = side.layout(&halves);
        panels::lock(&state.face, state.now.puzzle(), lock, screen);
        panels::waiting(state, panels::draw_editor_under(state, waiting, screen), screen);
    }
}

/// The map with its legend, beside another view. It shows every plane at once if there is room.
pub fn beside(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let [room, legend] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
    let map = panels::whole_map(state);
    let whole = MapGrid::all_cells(map, room).or_else(|| MapGrid::pixels(map, room, screen.theme));
    let grid = whole.unwrap_or_else(|| MapGrid::cells(panels::plane(state), room));
    let key = panels::one_map(state, &grid, room, screen);
    screen.render(key, legend);
}

/// The map is drawn on with the mouse, so what is under it has the same rows whatever it shows.
fn layers_height(area: Rect, most: u16) -> u16 {
    if most >= BOXED_ROWS { (area.height / 4).max(LAYERS_ROWS).min(most) } else { most / BARE_ROWS * BARE_ROWS }
}
