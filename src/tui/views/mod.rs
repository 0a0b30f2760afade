//! One file a view. Each divides an area among panels, which draw themselves from the scene.

mod blanks;
mod by_hand;
mod code;
mod compare;
mod graph;
mod map;
mod panel;
mod pictures;
mod round;
mod search;

use ratatui::layout::Rect;

pub use blanks::blanks;
pub use by_hand::by_hand;
#[cfg(test)]
pub use panel::Panel;
pub use panel::{Panels, Surface, codes_at, draw, frontier_area, maps, path_columns, source_lines, takes_mouse};
pub use round::round;

use super::scene::{Scene, SizeClass};
use super::widgets::map::Zoom;
use crate::teach::View;

/// The columns that a whole four-wheel map takes in half blocks, and those that a view needs.
const PIXELS_WIDTH: u16 = 105;
const VIEW_WIDTH: u16 = 80;

pub fn main(scene: &Scene<'_>, area: Rect) -> Panels {
    match scene.view {
        View::Search if scene.is_plain => search::lock_and_deadends(scene, area),
        View::Graph if scene.is_plain => vec![graph::picture(scene, area)],
        View::Search => search::panels(scene, area),
        View::Graph => graph::panels(scene, area),
        View::Map => map::panels(scene, area),
        View::Code => code::panels(scene, area),
        View::Compare => compare::panels(scene, area),
    }
}

/// How much of a wide screen the second view takes. Compare has two sides of its own.
pub fn beside_width(scene: &Scene<'_>, area: Rect) -> u16 {
    match (scene.size, scene.view) {
        (SizeClass::Projector | SizeClass::Home, _) | (_, View::Compare) => 0,
        (SizeClass::Wide, View::Graph) => VIEW_WIDTH,
        (SizeClass::Wide, _) => (area.width / 2).max(PIXELS_WIDTH).min(area.width - VIEW_WIDTH),
    }
}

/// The second view: the listing and the graph go together, and the map goes with the rest.
pub fn beside(scene: &Scene<'_>, area: Rect) -> Panels {
    let has_whole_graph = scene.puzzle().lock().wheels() <= 2 && !scene.followed.trace.algorithm().is_mistaken();
    let pictures = pictures::beside(scene, area);
    match scene.view {
        View::Code if scene.shown.is_some() => graph::panels(scene, area),
        View::Map if scene.shown.is_some() => code::panels(scene, area),
        View::Graph => code::panels(scene, area),
        View::Code if has_whole_graph => graph::panels(scene, area),
        View::Map if maps(&pictures).all(|map| map.zoom != Zoom::Pixels) => search::panels(scene, area),
        _ => pictures,
    }
}
