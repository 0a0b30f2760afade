//! One file a view. Each divides an area among panels, which draw themselves from the scene.

mod by_hand;
mod code;
mod compare;
mod map;
mod panel;
mod pictures;
mod search;

use ratatui::layout::Rect;

pub use by_hand::by_hand;
#[cfg(test)]
pub use panel::Panel;
pub use panel::{Panels, draw, frontier_area, maps, path_columns};

use super::scene::{Scene, SizeClass};
use super::widgets::map::Zoom;
use crate::teach::View;

/// The columns that a whole four-wheel map takes in half blocks, and those that a view needs.
const PIXELS_WIDTH: u16 = 105;
const VIEW_WIDTH: u16 = 80;

pub fn main(scene: &Scene<'_>, area: Rect) -> Panels {
    match scene.view {
        View::Search => search::panels(scene, area),
        View::Map => map::panels(scene, area),
        View::Code => code::panels(scene, area),
        View::Compare => compare::panels(scene, area),
    }
}

/// How much of a wide screen the second view takes. Compare has two sides of its own.
pub fn beside_width(scene: &Scene<'_>, area: Rect) -> u16 {
    match (scene.size, scene.view) {
        (SizeClass::Projector | SizeClass::Home, _) | (_, View::Compare) => 0,
        (SizeClass::Wide, _) => (area.width / 2).max(PIXELS_WIDTH).min(area.width - VIEW_WIDTH),
    }
}

/// The second view: the map, or beside the Map view whatever that does not show already.
pub fn beside(scene: &Scene<'_>, area: Rect) -> Panels {
    let pictures = pictures::beside(scene, area);
    let has_pixels = maps(&pictures).any(|map| map.zoom == Zoom::Pixels);
    if scene.view == View::Map && !has_pixels { search::panels(scene, area) } else { pictures }
}
