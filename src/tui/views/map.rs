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

use super::maps;
use super::panel::{Panel, Panels, with_legend};
use super::search_picture::{SearchPicture, Side};
use crate::tui::widgets::layers::BAND_ROWS;
use crate::tui::widgets::map::MapGrid;

/// The layers with their border.
const LAYERS_ROWS: u16 = 6;

pub fn panels(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let plane = maps::plane(picture);
    let least = MapGrid::least_size(plane);
    let spare = area.height.saturating_sub(least.height.max(12));
    // The map is drawn on with the mouse, so what is under it has the same rows whatever it shows.
    let layers_rows = match spare.saturating_sub(1) {
        _ if !picture.has_layers() => 0,
        most if most >= BAND_ROWS + 2 => (area.height / 4).max(LAYERS_ROWS).min(most),
        most => most / BAND_ROWS * BAND_ROWS,
    };
    let [top, legend, layers] = area.layout(&Layout::vertical([Fill(1), Length(spare.min(1)), Length(layers_rows)]));
    let [map, side] = match plane.rows.len() {
        1 => top.layout(&Layout::vertical([Length(least.height + top.width / 40), Fill(1)])),
        _ => top.layout(&Layout::horizontal([Length((top.width * 9 / 16).max(least.width)), Fill(1)])),
    };

    let grid = maps::whole_in_cells(picture, map).unwrap_or_else(|| MapGrid::cells(plane, map));
    let mut panels = vec![(Panel::Map(Side::Correct, grid), map), (Panel::Layers, layers)];
    if picture.selection.is_some() {
        panels.push((Panel::Inspector, side));
    } else if legend.is_empty() {
        return with_legend(panels, side);
    } else {
        let halves =
            if plane.rows.len() == 1 { Layout::horizontal([Fill(1); 2]) } else { Layout::vertical([Fill(2), Fill(1)]) };
        let waiting = if picture.has_layers() { Panel::Frontier } else { Panel::Queue };
        panels.extend([Panel::Lock, waiting].into_iter().zip(side.layout::<2>(&halves)));
    }
    with_legend(panels, legend)
}
