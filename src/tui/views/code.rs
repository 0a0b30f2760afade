//! The Program view. A tall area has the Search view, or the mistake's explanation, under the listing.
//!
//! ```text
//! ╭ listing ──────╮╭ graph, on a small lock ─╮
//! │               │╭ neighbours, or parents ─╮
//! │               │╭ variables ──────────────╮
//! │               │╭ queue ──────────────────╮
//! ╰───────────────╯╰─────────────────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panel::{Panel, Panels};
use super::search_picture::{SearchPicture, ShownProgram};
use super::{graph, search};
use crate::tui::look::SizeClass;
use crate::tui::widgets::listing::ListingRows;
use crate::tui::widgets::neighbours::Neighbours;
use crate::tui::widgets::own_variables::OwnVariables;
use crate::tui::widgets::source::SourceRows;
use crate::tui::widgets::variables;
use crate::tui::workspace::Recorded;

/// The listing's longest row, in its panel.
pub const LISTING_WIDTH: u16 = 48;

/// The least rows of the queue or the parents, of the graph, and of the Search view.
const LIST_ROWS: u16 = 4;
const GRAPH_ROWS: u16 = 7;
const SEARCH_ROWS: u16 = 17;

/// The rows from which the side has room for both the graph and the variables.
const ROWS_FOR_ALL: u16 = 25;

pub fn panels(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let listing = match picture.program {
        ShownProgram::Listing(language) => {
            ListingRows::new(picture.listings, &picture.followed, language, picture.look.size)
        }
        ShownProgram::File(program, focus) => {
            let rows_in = |panel| SourceRows::new(program.source(), &[program.line_at(picture.moment)], focus, panel);
            return of_solution(picture, program.recorded(), rows_in, area);
        }
    };
    let spare = area.height.saturating_sub(listing.height());
    let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length(if spare >= 5 { spare } else { 0 })]));
    let mut panels = match picture.followed.trace.is_mistaken() {
        true => vec![(Panel::Change, bottom)],
        false if spare >= SEARCH_ROWS && picture.selection.is_none() => search::panels(picture, bottom),
        false => vec![(Panel::Layers, bottom)],
    };

    let listing = listing.folded(picture.followed.statement(), top.height);
    let width = if picture.look.size == SizeClass::Projector { listing.width() } else { LISTING_WIDTH };
    let [left, right] = top.layout(&Layout::horizontal([Length(width), Fill(1)]));
    let Some(selection) = picture.selection else {
        panels.push((Panel::Listing(listing), left));
        panels.extend(side(picture, right));
        return panels;
    };
    let waiting = if picture.has_layers() { Panel::Frontier } else { Panel::Queue };
    let list = if picture.now.path().contains(&selection.code) { Panel::Parents } else { waiting };
    let areas: [Rect; 2] = if picture.look.size == SizeClass::Projector {
        top.layout(&Layout::horizontal([Fill(3), Fill(4)]))
    } else {
        panels.push((Panel::Listing(listing), left));
        right.layout(&Layout::vertical([Fill(2), Fill(3)]))
    };
    panels.extend([list, Panel::Inspector].into_iter().zip(areas));
    panels
}

/// The learner's own file, beside its variables and what its queue is doing.
fn of_solution(
    picture: &SearchPicture<'_>,
    recorded: Option<Recorded>,
    rows_in: impl Fn(Rect) -> SourceRows,
    area: Rect,
) -> Panels {
    let has_queue = picture.followed.trace.enqueues() > 0;
    let side_width = match picture.look.size {
        _ if !has_queue && recorded.is_none() && picture.selection.is_none() => 0,
        SizeClass::Projector => 20,
        _ => (area.width / 3).max(30),
    };
    let [source, side] = area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
    let source = (Panel::Source(rows_in(source)), source);
    if picture.selection.is_some() {
        return vec![source, (Panel::Inspector, side)];
    }
    let neighbour_rows = Neighbours::height(picture.puzzle().lock());
    let for_variables = recorded.map_or(0, OwnVariables::height);
    // The queue is one of the variables, so its own panels get only the rows that those leave.
    let has_room = has_queue && (recorded.is_none() || side.height >= for_variables + neighbour_rows + LIST_ROWS);
    let variable_rows = if has_room { for_variables } else { side.height };
    let has_neighbours =
        picture.followed.current().is_some() && side.height - variable_rows >= neighbour_rows + LIST_ROWS - 1;
    let rows = [Length(variable_rows), Length(if has_neighbours { neighbour_rows } else { 0 }), Fill(1)];
    let [variables, neighbours, queue] = side.layout(&Layout::vertical(rows));
    vec![source, (Panel::Variables, variables), (Panel::Neighbours, neighbours), (Panel::Queue, queue)]
}

/// Each panel gets its least rows if they are left, the most needed first. The lists and the graph share the rest.
fn side(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let now = &picture.followed;
    let lock = picture.puzzle().lock();
    let has_parents = !now.walked_back().is_empty();
    let wants_graph = lock.wheels() <= 2 && picture.look.size == SizeClass::Standard && !now.trace.is_mistaken();

    let mut left = area.height;
    let mut gets = |wanted: bool, rows: u16| {
        let fits = wanted && rows <= left;
        left -= if fits { rows } else { 0 };
        fits
    };
    let parents = gets(has_parents, LIST_ROWS + 3) || gets(has_parents, LIST_ROWS);
    let queue = gets(!has_parents, LIST_ROWS);
    let neighbours = gets(!has_parents && now.current().is_some(), Neighbours::height(lock));
    let graph = gets(wants_graph, GRAPH_ROWS);
    // The graph shows the same codes, and needs the rows more.
    let wants_variables = picture.look.size != SizeClass::Projector && (!graph || area.height >= ROWS_FOR_ALL);
    let variables = gets(wants_variables, variables::HEIGHT);

    let rows = [
        (graph, Fill(if lock.wheels() == 1 { 2 } else { 6 })),
        (neighbours, Length(Neighbours::height(lock))),
        (parents, Fill(4)),
        (variables, Length(variables::HEIGHT)),
        (queue, Fill(3)),
    ];
    let [graph_area, rest @ ..] =
        area.layout::<5>(&Layout::vertical(rows.map(|(is_shown, rows)| if is_shown { rows } else { Length(0) })));
    let mut panels: Panels =
        [Panel::Neighbours, Panel::Parents, Panel::Variables, Panel::Queue].into_iter().zip(rest).collect();
    panels.extend(graph.then(|| graph::alone(picture, graph_area)));
    panels
}
