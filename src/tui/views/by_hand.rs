//! The lock in the learner's hands, beside the tile that it is in, over the turns made so far.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panel::{Panel, Panels};
use super::{pictures, search};
use crate::tui::scene::{Scene, Side};
use crate::tui::widgets::lock::Padlock;
use crate::tui::widgets::map::MapGrid;

/// `lit` is the turn to point at.
pub fn by_hand(scene: &Scene<'_>, lit: usize, area: Rect) -> Panels {
    let plane = pictures::plane(scene, Side::Correct);
    let tile = MapGrid::tile_size(plane);
    let trail_rows = if area.height >= tile.height.max(9) + 3 { (area.height / 8).max(3) } else { 0 };
    let [top, trail] = area.layout(&Layout::vertical([Fill(1), Length(trail_rows)]));
    // The wheels matter more than the map, which is left out if both do not fit.
    let room = top.width.saturating_sub(Padlock::least_width(plane.lock));
    let map_width = if room >= tile.width - 3 { room.min((top.width / 2).max(tile.width)) } else { 0 };
    let [left, map] = top.layout(&Layout::horizontal([Fill(1), Length(map_width)]));
    let mut panels = search::lock_and_deadends(scene, left);
    panels.extend([(Panel::Map(Side::Correct, MapGrid::tile(plane, map)), map), (Panel::Trail(lit), trail)]);
    panels
}
