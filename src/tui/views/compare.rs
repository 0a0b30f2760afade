//! The Compare view. Where a map would say little, bars of the work take its place.
//!
//! ```text
//!  its answer      its answer
//!  its work        its work
//! ╭ bfs ─────────╮╭ the other ───╮
//! ╰──────────────╯╰──────────────╯
//!  its queue ▂▄▆   its queue ▃▆█
//!  legend
//! ╭ what differs ────────────────╮
//! ╰──────────────────────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::state::{Detail, ViewState};
use super::{map, panels};
use crate::search::{Algorithm, Snapshot};
use crate::teach::explain::catalogue;
use crate::tui::screen::Screen;
use crate::tui::widgets::counts::{self, Counts};
use crate::tui::widgets::map::{Map, MapGrid};
use crate::tui::widgets::queue_chart::QueueChart;
use crate::tui::widgets::work_bars::{self, WorkBars};

const CHART_ROWS: u16 = 2;
const INSPECTOR_ROWS: u16 = 6;
const LEAST_CHANGE_ROWS: u16 = 4;
const MOST_CHANGE_ROWS: u16 = 8;

pub fn draw(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let area = panels::above_editor(state, area, screen);
    let theme = screen.theme;
    let (bfs, other) = state.workspace.comparison().at(state.workspace.moment());
    let plane = MapGrid::least_size(panels::plane(state));
    // The map gives up its box before anything else goes.
    let spare = area.height.saturating_sub(plane.height - 1 + counts::HEIGHT + CHART_ROWS);
    let rows = if state.is_selecting() {
        INSPECTOR_ROWS
    } else if spare >= LEAST_CHANGE_ROWS && state.detail != Detail::BesideCard {
        (spare / 2).clamp(LEAST_CHANGE_ROWS, MOST_CHANGE_ROWS)
    } else {
        0
    };
    // A card about a solution can leave no room for both the charts and the maps' names.
    let is_squeezed = state.detail == Detail::BesideCard && spare == 0;
    let chart_rows =
        if state.is_selecting() || is_squeezed { 0 } else { CHART_ROWS + spare.saturating_sub(rows + 2) / 3 };
    let legend_rows = spare.saturating_sub(rows).min(1);
    let [top, legend, bottom] = area.layout(&Layout::vertical([Fill(1), Length(legend_rows), Length(rows)]));
    if state.is_selecting() {
        panels::inspector(state, bottom, screen);
    } else {
        panels::changed_lines(other.trace, state.workspace, bottom, screen);
    }

    let halves: [Rect; 2] = top.layout(&Layout::horizontal([Fill(1); 2]));
    for (half, (now, beside)) in halves.into_iter().zip([(bfs, other), (other, bfs)]) {
        let [mut counts, map, mut chart] =
            half.layout(&Layout::vertical([Length(counts::HEIGHT), Fill(1), Length(chart_rows)]));
        if let Some(grid) = map_grid(state, &other, map, screen) {
            let name = Some(catalogue::name_of(now.trace));
            panels::map(Map { now, name, ..panels::map_widget(state, &grid, screen) }, map, screen);
            if half == halves[0] {
                panels::legend(&other, grid.zoom, legend, screen);
            }
        } else {
            let half = Rect { height: half.height + legend.height, ..half };
            let bar_rows = work_bars::HEIGHT.max(half.height / 4);
            let bars;
            [counts, bars, chart] = half.layout(&Layout::vertical([Length(1), Length(bar_rows), Fill(1)]));
            screen.render(WorkBars { now, beside, theme }, bars);
        }
        screen.render(Counts { now, right_answer: bfs.trace.turns(), theme }, counts);
        screen.render(QueueChart { now, beside, theme }, chart);
    }
}

/// From four wheels on, a plane is too few of the codes to compare work by. It still shows a selected code, and what
/// a mistake does between a start and a target that both lie in it.
fn map_grid(state: &ViewState<'_>, other: &Snapshot<'_>, area: Rect, screen: &Screen<'_>) -> Option<MapGrid> {
    let plane = panels::plane(state);
    let is_strategy = other.trace.algorithm().is_some_and(|other| Algorithm::STRATEGIES.contains(&other));
    let shows_the_mistake = !is_strategy && plane.contains(other.puzzle().start());
    let says_more = plane.lock.wheels() < 4 || state.is_selecting() || shows_the_mistake;
    map::whole(state, area, screen).or_else(|| says_more.then(|| MapGrid::cells(plane, area)))
}
