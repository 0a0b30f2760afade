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

use super::maps;
use super::panel::{Panel, Panels, with_legend};
use super::search_picture::{Detail, SearchPicture, Side};
use crate::search::Algorithm;
use crate::tui::widgets::map::MapGrid;
use crate::tui::widgets::{counts, work_bars};

const CHART_ROWS: u16 = 2;

pub fn panels(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let plane = MapGrid::least_size(maps::plane(picture));
    // The map gives up its box before anything else goes.
    let spare = area.height.saturating_sub(plane.height - 1 + counts::HEIGHT + CHART_ROWS);
    let (below, rows) = match picture.selection {
        Some(_) => (Panel::Inspector, 6),
        None if spare >= 4 && picture.detail != Detail::BesideCard => (Panel::Change, (spare / 2).clamp(4, 8)),
        None => (Panel::Change, 0),
    };
    // A card about a solution can leave no room for both the charts and the maps' names.
    let is_squeezed = picture.detail == Detail::BesideCard && spare == 0;
    let chart_rows =
        if picture.selection.is_some() || is_squeezed { 0 } else { CHART_ROWS + spare.saturating_sub(rows + 2) / 3 };
    let legend_rows = spare.saturating_sub(rows).min(1);
    let [top, legend, bottom] = area.layout(&Layout::vertical([Fill(1), Length(legend_rows), Length(rows)]));
    let mut panels = vec![(below, bottom)];
    for (side, half) in halves(top) {
        let [counts, map, chart] =
            half.layout(&Layout::vertical([Length(counts::HEIGHT), Fill(1), Length(chart_rows)]));
        let Some(grid) = map_grid(picture, map) else {
            return in_bars(top.union(legend)).into_iter().chain(panels).collect();
        };
        panels.extend([(Panel::QueueChart(side), chart), (Panel::Map(side, grid), map), (Panel::Counts(side), counts)]);
    }
    with_legend(panels, legend)
}

fn in_bars(area: Rect) -> Panels {
    let bar_rows = work_bars::HEIGHT.max(area.height / 4);
    let side = |(side, half): (Side, Rect)| {
        let areas = half.layout::<3>(&Layout::vertical([Length(1), Length(bar_rows), Fill(1)]));
        [Panel::Counts(side), Panel::WorkBars(side), Panel::QueueChart(side)].into_iter().zip(areas)
    };
    halves(area).flat_map(side).collect()
}

fn halves(area: Rect) -> impl Iterator<Item = (Side, Rect)> {
    [Side::Correct, Side::Other].into_iter().zip(area.layout::<2>(&Layout::horizontal([Fill(1); 2])))
}

/// From four wheels on, a plane is too few of the codes to compare work by. It still shows a selected code, and what
/// a mistake does between a start and a target that both lie in it.
fn map_grid(picture: &SearchPicture<'_>, area: Rect) -> Option<MapGrid> {
    let plane = maps::plane(picture);
    let is_strategy =
        picture.search(Side::Other).trace.algorithm().is_some_and(|other| Algorithm::STRATEGIES.contains(&other));
    let shows_the_mistake = !is_strategy && plane.contains(picture.puzzle().start());
    let says_more = plane.lock.wheels() < 4 || picture.selection.is_some() || shows_the_mistake;
    maps::whole(picture, area).or_else(|| says_more.then(|| MapGrid::cells(plane, area)))
}
