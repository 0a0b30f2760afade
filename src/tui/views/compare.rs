//! The Compare view.
//!
//! ```text
//! ╭ bfs ─────────╮╭ the other ───╮
//! ╰──────────────╯╰──────────────╯
//!  its counts      its counts
//!  legend
//! ╭ what differs ────────────────╮
//! ╰──────────────────────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panel::{Panel, Panels, with_legend};
use super::pictures;
use crate::tui::scene::{Scene, Side};
use crate::tui::widgets::counts;
use crate::tui::widgets::map::{MapGrid, Plane};

pub fn panels(scene: &Scene<'_>, area: Rect) -> Panels {
    let tile = MapGrid::tile_size(pictures::plane(scene, Side::Correct));
    let spare = area.height.saturating_sub(tile.height + counts::HEIGHT);
    let (below, rows) = match scene.pick {
        Some(_) => (Panel::Inspector, 6),
        None if spare >= 5 => (Panel::Change, (spare - 1).min(6)),
        None => (Panel::Change, 0),
    };
    let legend_rows = spare.saturating_sub(rows).min(1);
    let [top, legend, bottom] = area.layout(&Layout::vertical([Fill(1), Length(legend_rows), Length(rows)]));
    let mut panels = vec![(below, bottom)];
    for (side, half) in [Side::Correct, Side::Other].into_iter().zip(top.layout::<2>(&Layout::horizontal([Fill(1); 2])))
    {
        let [map, counts] = half.layout(&Layout::vertical([Fill(1), Length(counts::HEIGHT)]));
        panels.extend([(Panel::Map(side, picture(scene, side, map)), map), (Panel::Counts(side), counts)]);
    }
    with_legend(panels, legend)
}

/// With room for one picture, a pick, or a puzzle within one tile, is better seen close up.
fn picture(scene: &Scene<'_>, side: Side, area: Rect) -> MapGrid {
    let puzzle = scene.puzzle();
    let shares_a_tile = puzzle.start().tile_and_cell().0 == puzzle.target().tile_and_cell().0;
    pictures::all_codes(scene, side, area).unwrap_or_else(|| {
        match scene.picked().or(shares_a_tile.then_some(puzzle.start())) {
            Some(code) => MapGrid::tile(Plane::new(puzzle, code), area),
            None => MapGrid::overview(pictures::plane(scene, side), area),
        }
    })
}
