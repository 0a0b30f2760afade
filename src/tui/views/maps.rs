//! Which maps an area gets, and which part of the plane they show.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::panel::{Panel, Panels, with_legend};
use super::search_picture::{SearchPicture, Side};
use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::tui::widgets::map::{MapGrid, Plane};

/// The overview of a lock with one row of tiles, and the least width of any other.
pub const STRIP_ROWS: u16 = 4;
const OVERVIEW_WIDTH: u16 = 22;

/// A character is twice as tall as it is wide.
pub fn is_tall(area: Rect) -> bool {
    2 * area.height >= area.width
}

/// The map, with its legend, beside or under another view. It is of the search that the listing follows.
pub fn beside(picture: &SearchPicture<'_>, area: Rect) -> Panels {
    let side = if picture.followed.trace.algorithm().is_mistaken() { Side::Other } else { Side::Correct };
    let [room, legend] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
    let panels = match all_codes(picture, side, room) {
        Some(grid) => vec![(Panel::Map(side, grid), room)],
        None => overview_and_tile(picture, side, room),
    };
    with_legend(panels, legend)
}

/// Every code with its distance if all fit, or else all the tiles with one of them close up.
pub fn overview_and_tile(picture: &SearchPicture<'_>, side: Side, area: Rect) -> Panels {
    let plane = plane(picture, side);
    if let Some(grid) = MapGrid::whole(plane, area) {
        return vec![(Panel::Map(side, grid), area)];
    }
    let least = MapGrid::tile_size(plane);
    let [overview, tile] = match plane.rows.tiles() {
        1 if area.height >= least.height + STRIP_ROWS => area.layout(&Layout::vertical([Length(STRIP_ROWS), Fill(1)])),
        _ if is_tall(area) => area.layout(&Layout::vertical([Fill(1), Fill(1)])),
        _ if area.width < OVERVIEW_WIDTH + least.width => [Rect::ZERO, area],
        _ => area.layout(&Layout::horizontal([Fill(1), Length((area.width / 2).max(least.width))])),
    };
    vec![
        (Panel::Map(side, MapGrid::overview(plane, overview)), overview),
        (Panel::Map(side, MapGrid::tile(plane, tile)), tile),
    ]
}

/// One picture with every code in it, if there is room.
pub fn all_codes(picture: &SearchPicture<'_>, side: Side, area: Rect) -> Option<MapGrid> {
    let plane = plane(picture, side);
    let has_pixels = picture.look.theme.has_pixels() && plane.rows.tiles() > 1;
    MapGrid::whole(plane, area).or_else(|| MapGrid::pixels(plane, area).filter(|_| has_pixels))
}

/// The slice through the code that matters most just now.
pub fn plane(picture: &SearchPicture<'_>, side: Side) -> Plane {
    let now = picture.search(side);
    let through = match picture.marks.cursor {
        Some(cursor) => cursor,
        None if now.outcome().is_some() => now.puzzle().target(),
        None if now.is_at_frontier() && now.trace.algorithm().is_fifo() => in_the_best_tile(&now),
        None => now.current().map_or(now.puzzle().start(), |entry| entry.code),
    };
    Plane::new(now.puzzle(), through)
}

/// A frontier code in a tile where the wave is a whole diamond, as large as a tile can hold.
fn in_the_best_tile(now: &Snapshot<'_>) -> Code {
    const SAMPLES: usize = 256;
    let start = now.puzzle().start();
    let lock = now.puzzle().lock();
    let misfit = |code: &Code| {
        let tile_wheels = 0..lock.wheels().saturating_sub(2);
        let middle = tile_wheels.fold(start, |middle, wheel| middle.with_digit(wheel, code.digit(wheel)));
        lock.distance(middle, *code).abs_diff(u32::from(lock.slots() - 1) / 2)
    };
    let frontier = &now.trace.entries()[now.dequeues..now.enqueues];
    frontier
        .iter()
        .step_by(frontier.len().div_ceil(SAMPLES))
        .map(|entry| entry.code)
        .min_by_key(misfit)
        .unwrap_or(start)
}
