//! Which map an area gets: the whole map if it fits, and otherwise one plane.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panel::{Panel, Panels, with_legend};
use super::search_picture::{SearchPicture, Side};
use crate::puzzle::Code;
use crate::tui::widgets::map::{MapGrid, Plane};

/// The legend needs a second row in less than this.
const LEGEND_WIDTH: u16 = 76;

/// The map, with its legend, beside another view. It is of the search that the listing follows.
pub fn beside(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let side = if picture.followed.trace.is_mistaken() { Side::Other } else { Side::Correct };
    let [room, legend] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
    let grid = whole(picture, room).unwrap_or_else(|| MapGrid::cells(plane(picture), room));
    with_legend(vec![(Panel::Map(side, grid), room)], legend)
}

pub fn plane_with_legend(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let legend_rows = if area.width < LEGEND_WIDTH { 2 } else { 1 };
    let [room, legend] = area.layout(&Layout::vertical([Fill(1), Length(legend_rows)]));
    with_legend(vec![(Panel::Map(Side::Correct, MapGrid::cells(plane(picture), room)), room)], legend)
}

/// Every plane at once, if there is room.
pub fn whole(picture: &SearchPicture<'_>, area: Rect) -> Option<MapGrid> {
    whole_in_cells(picture, area).or_else(|| whole_in_pixels(picture, area))
}

pub fn whole_in_cells(picture: &SearchPicture<'_>, area: Rect) -> Option<MapGrid> {
    let map = Plane::whole_map(picture.puzzle(), through(picture));
    let least = MapGrid::least_size(map);
    (least.width <= area.width && least.height <= area.height).then(|| MapGrid::cells(map, area))
}

pub fn whole_in_pixels(picture: &SearchPicture<'_>, area: Rect) -> Option<MapGrid> {
    let has_pixels = picture.look.theme.has_pixels() && picture.puzzle().lock().wheels() >= 4;
    MapGrid::pixels(Plane::whole_map(picture.puzzle(), through(picture)), area).filter(|_| has_pixels)
}

pub fn plane(picture: &SearchPicture<'_>) -> Plane {
    Plane::new(picture.puzzle(), through(picture))
}

fn through(picture: &SearchPicture<'_>) -> Code {
    picture.marks.cursor.unwrap_or(picture.puzzle().target())
}
