//! The Compare view: two waves, or on a small lock two maps.
//!
//! ```text
//!  its answer      its answer
//!  its work        its work
//! ╭ bfs ─────────╮╭ the other ───╮
//! ╰──────────────╯╰──────────────╯
//! ╭ what differs ────────────────╮
//! ╰──────────────────────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panels;
use super::state::{Detail, ViewState};
use crate::search::Snapshot;
use crate::teach::explain::catalogue;
use crate::tui::screen::Screen;
use crate::tui::widgets::counts::{self, Counts};
use crate::tui::widgets::map::{Map, MapGrid};
use crate::tui::widgets::wave::WavePanel;

/// The rows that the two pictures keep before anything else gets any.
const PICTURE_ROWS: u16 = 13;

const INSPECTOR_ROWS: u16 = 6;
const LEAST_CHANGE_ROWS: u16 = 4;
const MOST_CHANGE_ROWS: u16 = 7;

pub fn draw(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let area = panels::draw_editor_under(state, area, screen);
    let (bfs, other) = state.workspace.comparison().at(state.workspace.moment());
    let count_rows = if area.height >= PICTURE_ROWS + counts::HEIGHT { counts::HEIGHT } else { counts::HEIGHT - 1 };
    let spare = area.height.saturating_sub(PICTURE_ROWS + count_rows);
    let bottom_rows = if state.is_selecting() {
        INSPECTOR_ROWS.min(area.height / 3)
    } else if spare >= LEAST_CHANGE_ROWS && state.detail != Detail::BesideCard {
        (spare / 2).clamp(LEAST_CHANGE_ROWS, MOST_CHANGE_ROWS)
    } else {
        0
    };
    let [counts, pictures, bottom] = area.layout(&Layout::vertical([Length(count_rows), Fill(1), Length(bottom_rows)]));

    for (now, half) in [bfs, other].into_iter().zip(halves(counts)) {
        screen.render(Counts { now, right_answer: bfs.trace.turns(), theme: screen.theme }, half);
    }
    if bfs.puzzle().lock().is_flat() {
        maps(state, [bfs, other], pictures, screen);
    } else {
        waves(state, [bfs, other], pictures, screen);
    }
    if state.is_selecting() {
        panels::inspector(state, bottom, screen);
    } else {
        panels::changed_lines(other.trace, state.workspace, bottom, screen);
    }
}

fn halves(area: Rect) -> [Rect; 2] {
    area.layout(&Layout::horizontal([Fill(1); 2]))
}

fn waves(state: &ViewState<'_>, searches: [Snapshot<'_>; 2], area: Rect, screen: &mut Screen<'_>) {
    let [left_rows, right_rows] = searches.map(|now| now.trace.wave().rows_reached);
    for (now, half) in searches.into_iter().zip(halves(area)) {
        let titles = vec![catalogue::name_of(now.trace).into()];
        screen.render(WavePanel { titles, rows: left_rows.max(right_rows), ..panels::wave(state, now, screen) }, half);
    }
}

fn maps(state: &ViewState<'_>, searches: [Snapshot<'_>; 2], area: Rect, screen: &mut Screen<'_>) {
    let plane = panels::plane(state);
    // The maps give up their bottom borders for the legend.
    let legend_rows = u16::from(area.height >= MapGrid::least_size(plane).height);
    let [room, legend] = area.layout(&Layout::vertical([Fill(1), Length(legend_rows)]));
    let areas = halves(room);
    let grids = areas.map(|half| MapGrid::cells(plane, half));
    let [left, right] = [0, 1].map(|side| Map {
        name: Some(catalogue::name_of(searches[side].trace)),
        ..panels::map_widget(state, searches[side], searches[side].walked_back(), &grids[side], screen.theme)
    });
    screen.render(panels::legend(&[&left, &right], screen.theme), legend);
    panels::map(left, areas[0], screen);
    panels::map(right, areas[1], screen);
}
