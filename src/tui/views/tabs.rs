//! Draws the view whose tab is chosen. On a wide screen a second one stands beside it, from the header to the footer.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::state::{Detail, ViewState};
use super::{compare, graph, map, panels, program, search};
use crate::teach::View;
use crate::tui::chrome::Chrome;
use crate::tui::screen::Screen;
use crate::tui::size_class::SizeClass;
use crate::tui::widgets::map::MapGrid;

/// The columns that a whole four-wheel map takes in half blocks, and those that a view needs.
const PIXELS_WIDTH: u16 = 105;
const VIEW_WIDTH: u16 = 80;

type Draw = fn(&ViewState<'_>, Rect, &mut Screen<'_>);

pub fn draw(state: &ViewState<'_>, chrome: Chrome<'_>, screen: &mut Screen<'_>) {
    let beside_width = beside_width(state, chrome.area, screen);
    let [column, beside] = chrome.area.layout(&Layout::horizontal([Fill(1), Length(beside_width)]));
    let area = Chrome { area: column, ..chrome }.draw(screen);
    let first: Draw = match state.workspace.view {
        View::Search => search::draw,
        View::Graph => graph::draw,
        View::Map => map::draw,
        View::Code => program::draw,
        View::Compare => compare::draw,
    };
    if !area.is_empty() {
        first(state, area, screen);
    }
    if !beside.is_empty() {
        let second = second_view(state);
        second(state, beside, screen);
    }
}

fn beside_width(state: &ViewState<'_>, area: Rect, screen: &Screen<'_>) -> u16 {
    let view = state.workspace.view;
    if state.detail == Detail::Plain || screen.size != SizeClass::Wide {
        return 0;
    }
    let for_a_map = (area.width / 2).max(PIXELS_WIDTH).min(area.width - VIEW_WIDTH);
    let above_legend = area.resize(Size::new(for_a_map, area.height - 1));
    let has_whole_map = MapGrid::pixels(panels::whole_map(state), above_legend, screen.theme).is_some();
    match view {
        // These have two sides of their own.
        View::Search | View::Compare => 0,
        View::Map if state.has_layers() && !has_whole_map => 0,
        View::Graph => VIEW_WIDTH,
        View::Map | View::Code => for_a_map,
    }
}

/// The program and the graph go together, and the map goes with the rest.
fn second_view(state: &ViewState<'_>) -> Draw {
    let has_own_file = state.workspace.shown().program.is_some();
    let has_program = has_own_file || state.now.trace.is_mistaken();
    let has_whole_graph = state.now.puzzle().lock().wheels() <= 2 && state.has_layers();
    match state.workspace.view {
        View::Graph if has_program || state.has_layers() => program::draw,
        View::Map if has_program => program::draw,
        View::Map if !state.has_layers() => graph::draw,
        View::Code if has_own_file || has_whole_graph => graph::draw,
        _ => map::beside,
    }
}
