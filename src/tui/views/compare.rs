//! The Compare view.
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
use crate::tui::widgets::counts;
use crate::tui::widgets::map::{MapGrid, Plane};

const CHART_ROWS: u16 = 2;

pub fn panels(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let tile = MapGrid::tile_size(maps::plane(picture, Side::Correct));
    // The map gives up its box before anything else goes.
    let spare = area.height.saturating_sub(tile.height - 1 + counts::HEIGHT + CHART_ROWS);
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
    for (side, half) in [Side::Correct, Side::Other].into_iter().zip(top.layout::<2>(&Layout::horizontal([Fill(1); 2])))
    {
        let [counts, map, chart] =
            half.layout(&Layout::vertical([Length(counts::HEIGHT), Fill(1), Length(chart_rows)]));
        panels.push((Panel::QueueChart(side), chart));
        panels.extend([(Panel::Map(side, map_grid(picture, side, map)), map), (Panel::Counts(side), counts)]);
    }
    with_legend(panels, legend)
}

/// With room for one picture, a selection, or a puzzle within one tile, is better seen close up.
fn map_grid(picture: &SearchPicture<'_>, side: Side, area: Rect) -> MapGrid {
    let puzzle = picture.puzzle();
    let shares_a_tile = puzzle.start().tile_and_cell().0 == puzzle.target().tile_and_cell().0;
    maps::all_codes(picture, side, area).unwrap_or_else(|| {
        match picture.selected().or(shares_a_tile.then_some(puzzle.start())) {
            Some(code) => MapGrid::tile(Plane::new(puzzle, code), area),
            None => MapGrid::overview(maps::plane(picture, side), area),
        }
    })
}
