//! What the middle of the screen shows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::blanks::BlanksPicture;
use super::by_hand::HandPicture;
use super::figure::FigurePicture;
use super::panel::{self, Panel, Panels};
use super::round::RoundPicture;
use super::search_picture::{Detail, SearchPicture};
use super::{code, compare, graph, map, maps, search};
use crate::puzzle::Code;
use crate::teach::View;
use crate::tui::look::SizeClass;
use crate::tui::widgets::lock::Roll;

/// The columns that a whole four-wheel map takes in half blocks, and those that a view needs.
const PIXELS_WIDTH: u16 = 105;
const VIEW_WIDTH: u16 = 80;

/// From this width the Search view has the plane beside it.
const WIDTH_FOR_PLANE: u16 = 120;

pub enum Picture<'a> {
    /// One of the five views, and on a wide screen a second one beside it.
    Search(Box<SearchPicture<'a>>),
    ByHand(HandPicture<'a>),
    Round(RoundPicture<'a>),
    Blanks(BlanksPicture<'a>),
    Figure(FigurePicture<'a>),
}

impl Picture<'_> {
    /// How much of a wide screen the second view takes. Compare has two sides of its own.
    pub fn beside_width(&self, area: Rect) -> u16 {
        let Self::Search(picture) = self else { return 0 };
        let for_a_map = (area.width / 2).max(PIXELS_WIDTH).min(area.width.saturating_sub(VIEW_WIDTH));
        // The legend takes a row.
        let room_for_a_map = area.resize(Size::new(for_a_map, area.height.saturating_sub(1)));
        match picture.view {
            _ if picture.detail == Detail::Plain => 0,
            View::Search if area.width >= WIDTH_FOR_PLANE => (area.width - VIEW_WIDTH).min(area.width / 2),
            _ if picture.look.size != SizeClass::Wide => 0,
            View::Search | View::Compare => 0,
            View::Map if picture.has_layers() && maps::whole_in_pixels(picture, room_for_a_map).is_none() => 0,
            View::Graph => VIEW_WIDTH,
            View::Map | View::Code => for_a_map,
        }
    }

    pub fn panels(&self, area: Rect, beside: Rect) -> Panels {
        let Self::Search(picture) = self else { return Vec::new() };
        let mut panels = views(picture, area, beside);
        let lacks_list = picture.deadend_focus.is_some() && panel::deadends_area(&panels).is_empty();
        if lacks_list && !panel::make_room_for_deadends(&mut panels) {
            let [rest, foot] = panel::over_deadends(area);
            panels = views(picture, rest, beside);
            panels.push((Panel::Deadends, foot));
        }
        panels
    }

    pub fn draw(&self, area: Rect, panels: &Panels, roll: Roll, buffer: &mut Buffer) {
        match self {
            Self::Search(picture) => panel::draw(panels, picture, roll, buffer),
            _ if area.is_empty() => {}
            Self::ByHand(picture) => picture.draw(area, roll, buffer),
            Self::Round(picture) => picture.draw(area, buffer),
            Self::Blanks(picture) => picture.draw(area, buffer),
            Self::Figure(picture) => picture.draw(area, buffer),
        }
    }

    /// The code on the wheels, if they are being turned and so should roll.
    pub fn turning_code(&self) -> Option<Code> {
        match self {
            Self::Search(picture) => picture.face.turning_code(),
            Self::ByHand(picture) => picture.face.turning_code(),
            _ => None,
        }
    }
}

fn views(picture: &SearchPicture<'_>, area: Rect, beside: Rect) -> Panels {
    let mut panels = first_view(picture, area, !beside.is_empty());
    if !beside.is_empty() {
        panels.extend(second_view(picture, beside));
    }
    panels.retain(|(_, area)| !area.is_empty());
    panels
}

fn first_view(picture: &SearchPicture<'_>, area: Rect, has_second: bool) -> Panels {
    match (picture.view, picture.detail) {
        (View::Search, Detail::Plain) => search::lock_and_deadends(area),
        (View::Graph, Detail::Plain) => vec![graph::alone(picture, area)],
        (View::Search, _) if has_second => search::panels(picture, area),
        (View::Search, _) => search::alone(picture, area),
        (View::Graph, _) => graph::panels(picture, area),
        (View::Map, _) => map::panels(picture, area),
        (View::Code, _) => code::panels(picture, area),
        (View::Compare, _) => compare::panels(picture, area),
    }
}

/// The program and the graph go together, and the map goes with the rest.
fn second_view(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let has_whole_graph = picture.puzzle().lock().wheels() <= 2 && !picture.followed.trace.is_mistaken();
    let maps = maps::beside(picture, area);
    let has_program = picture.has_own_file() || picture.now.trace.is_mistaken();
    match picture.view {
        View::Search => search::plane_and_tree(picture, area),
        View::Graph if !picture.has_layers() && !has_program => maps,
        View::Map if !picture.has_layers() && !has_program => graph::panels(picture, area),
        View::Code if picture.has_own_file() || has_whole_graph => graph::panels(picture, area),
        View::Map if has_program => code::panels(picture, area),
        View::Graph => code::panels(picture, area),
        _ => maps,
    }
}
