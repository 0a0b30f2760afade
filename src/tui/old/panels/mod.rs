//! One file a panel.

mod change;
mod counts;
mod deadends;
mod frontier;
mod guide;
mod inspector;
mod layers;
mod legend;
mod listing;
mod lock;
mod map;
mod neighbours;
mod path;
mod queue;
mod variables;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::tui::old::layout::Panel;

pub fn draw(canvas: &mut Canvas<'_>, panel: &Panel, area: Rect) {
    match panel {
        Panel::Lock => lock::draw(canvas, area),
        Panel::Deadends => deadends::draw(canvas, area),
        Panel::Layers => layers::draw(canvas, area),
        Panel::Frontier => frontier::draw(canvas, area),
        Panel::Path => path::draw(canvas, area),
        Panel::Inspector => inspector::draw(canvas, area),
        Panel::Map(side, pane) => map::draw(canvas, area, *side, pane),
        Panel::Guide => guide::draw(canvas, area),
        Panel::Legend => legend::draw(canvas, area),
        Panel::Listing => listing::draw(canvas, area),
        Panel::Neighbours => neighbours::draw(canvas, area),
        Panel::Variables => variables::draw(canvas, area),
        Panel::Queue => queue::draw(canvas, area),
        Panel::Counts(side) => counts::draw(canvas, area, *side),
        Panel::Change => change::draw(canvas, area),
    }
}
