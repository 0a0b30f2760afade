//! The Map view. A lock of up to three wheels has room beside it for the wheels and the frontier.
//!
//! ```text
//! ╭ all tiles ───╮╭ one tile ────╮
//! ╰──────────────╯╰──────────────╯
//!  legend
//! ╭ layers, or the selected code ╮
//! ╰──────────────────────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::maps::{self, STRIP_ROWS};
use super::panel::{Panel, Panels, with_legend};
use super::search_picture::{SearchPicture, Side};
use crate::tui::look::SizeClass;
use crate::tui::widgets::layers::BAND_ROWS;
use crate::tui::widgets::map::MapGrid;

const INSPECTOR_ROWS: u16 = 6;

pub fn panels(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let plane = maps::plane(picture, Side::Correct);
    let tile = MapGrid::tile_size(plane);
    let has_one_row_of_tiles = plane.rows.tiles() == 1;
    let map_rows = tile.height.max(12) + if has_one_row_of_tiles && !plane.is_one_tile() { STRIP_ROWS } else { 0 };
    let spare = area.height.saturating_sub(map_rows);
    // The map is drawn on with the mouse, so what is under it has the same rows whatever it shows.
    let below_rows = match spare.saturating_sub(1) {
        _ if picture.look.size == SizeClass::Wide && has_one_row_of_tiles => 0,
        // The queue is at the side.
        _ if has_one_row_of_tiles && !picture.has_layers() => 0,
        most if most >= BAND_ROWS + 2 => (area.height / 4).max(INSPECTOR_ROWS).min(most),
        most => most / BAND_ROWS * BAND_ROWS,
    };
    let [top, legend, bottom] = area.layout(&Layout::vertical([Fill(1), Length(spare.min(1)), Length(below_rows)]));
    let inspects_below = picture.selection.is_some() && !has_one_row_of_tiles && below_rows >= INSPECTOR_ROWS;
    let inspects_beside = picture.selection.is_some() && !inspects_below;
    let has_side = picture.look.size != SizeClass::Wide
        && (inspects_beside || plane.is_one_tile() || has_one_row_of_tiles && spare > 0);
    let [map, side] = match plane.rows.len() {
        _ if !has_side => [top, Rect::ZERO],
        1 => top.layout(&Layout::vertical([Length(tile.height + top.width / 40), Fill(1)])),
        _ => top.layout(&Layout::horizontal([Length((top.width * 5 / 8).max(tile.width)), Fill(1)])),
    };

    let mut panels = maps::overview_and_tile(picture, Side::Correct, map);
    let below = if picture.has_layers() { Panel::Layers } else { Panel::Queue };
    panels.push((if inspects_below { Panel::Inspector } else { below }, bottom));
    if inspects_beside {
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
