//! Which pictures of the plane an area gets, and which part of the plane they show.

use ratatui::layout::Rect;

use super::pane::Focus;
use super::views::{HOME, Views};
use super::{Grain, Pane, Panel, Plane, Side, cut_bottom, cut_left, cut_right, cut_top};
use crate::puzzle::Code;
use crate::search::{Moment, Snapshot};
use crate::teach::View;
use crate::tui::old::{App, Mode};

/// A boxed tile of ten by ten, with distances.
const TILE_WIDTH: u16 = 35;
pub const TILE_HEIGHT: u16 = 13;
/// All 10,000 codes in half blocks.
pub const PIXELS_WIDTH: u16 = 105;

impl Views<'_> {
    /// From about 120 columns on, a map takes what the view does not need.
    pub(super) fn map_beside(&mut self, area: &mut Rect, side: Side) {
        if let Some(pane) = self.pixels_beside(*area) {
            self.pane(side, pane, cut_right(area, PIXELS_WIDTH));
            self.add(Panel::Legend, cut_bottom(area, 1));
        } else if area.width >= HOME + TILE_WIDTH {
            let width = (area.width - HOME).min(area.width * 11 / 20);
            let mut map = cut_right(area, width);
            self.legend(&mut map);
            self.maps(map, side);
        }
    }

    /// The whole map in half blocks, if it fits at the right of a whole view.
    pub(super) fn pixels_beside(&self, mut area: Rect) -> Option<Pane> {
        let map = cut_right(&mut area, PIXELS_WIDTH);
        let pane = Pane::whole(self.plane(), map, self.focus, self.app.look.has_pixels())?;
        (pane.grain == Grain::Pixels && area.width >= HOME).then_some(pane)
    }

    /// The best picture of the plane that `area` allows.
    pub(super) fn maps(&mut self, mut area: Rect, side: Side) {
        let ((plane, focus), has_pixels) = (self.slice_for(side), self.app.look.has_pixels());
        if let Some(pane) = Pane::whole(plane, area, focus, has_pixels) {
            // A small lock in half blocks leaves room for one tile with its distances.
            let mut left = area;
            let right = cut_right(&mut left, (area.width / 2).max(TILE_WIDTH));
            if pane.grain == Grain::Pixels
                && let Some(narrower) = Pane::whole(plane, left, focus, has_pixels)
            {
                self.pane(side, narrower, left);
                return self.pane(side, Pane::zoom(plane, right, focus), right);
            }
            return self.pane(side, pane, area);
        }
        let is_large = area.height >= 2 * TILE_HEIGHT - 4 && area.width >= 56;
        let has_column = is_large && area.width >= TILE_WIDTH + 50;
        match (self.app.view, has_pixels) {
            (View::Compare, true) if is_large => {}
            // With room for one picture, a pick, or a puzzle within one tile, is better seen close up.
            (View::Compare, _) if !has_column && let Some(focus) = self.close_up(focus) => {
                return self.pane(side, Pane::zoom(Plane::new(self.scene.puzzle(), focus.code), area, focus), area);
            }
            (View::Compare, false) if is_large && !has_column => {
                return self.pane(side, Pane::overview(plane, area, focus), area);
            }
            _ if has_column => {
                let width = if area.width >= 104 && area.height >= 46 { 56 } else { TILE_WIDTH };
                self.overview_and_tiles(cut_left(&mut area, width), side);
            }
            _ => return self.overview_and_tiles(area, side),
        }
        self.pane(side, Pane::window(plane, area, focus, has_pixels), area);
    }

    fn close_up(&self, focus: Focus) -> Option<Focus> {
        let (start, target) = (self.scene.puzzle().start(), self.scene.puzzle().target());
        let shares_a_tile = start.tile_and_cell().0 == target.tile_and_cell().0;
        self.app.picked().or(shares_a_tile.then_some(start)).map(|code| Focus { code, ..focus })
    }

    /// Side by side, or one over the other, or else the overview alone.
    pub(super) fn overview_and_tiles(&mut self, mut area: Rect, side: Side) {
        let (plane, focus) = self.slice_for(side);
        let (width, height) = (area.width, area.height);
        let mut overview = if plane.tiles().0 == 1 && height >= TILE_HEIGHT + 4 {
            cut_top(&mut area, 4)
        } else if height >= 2 * TILE_HEIGHT - 2 && width < 2 * TILE_WIDTH {
            cut_top(&mut area, height / 2)
        } else if width >= 2 * TILE_WIDTH {
            cut_left(&mut area, width - (width * if width > HOME { 8 } else { 7 } / 16).max(TILE_WIDTH))
        } else {
            cut_left(&mut area, if width >= 58 { width - 25 } else { width })
        };
        // Three wheels have one row of tiles.
        if plane.tiles().0 == 1 && overview.height >= TILE_HEIGHT && self.app.view == View::Map {
            let rows = overview.height - 4;
            self.add(Panel::Lock, cut_bottom(&mut overview, rows));
        }
        self.pane(side, Pane::overview(plane, overview, focus), overview);
        let is_single = plane.tiles().0 > 1;
        self.pane(
            side,
            if is_single { Pane::zoom(plane, area, focus) } else { Pane::window(plane, area, focus, false) },
            area,
        );
    }

    pub(super) fn legend(&mut self, area: &mut Rect) {
        if area.height > TILE_HEIGHT {
            let length: u16 = if area.width >= HOME || self.plane().tiles() == (1, 1) { HOME } else { 100 };
            let rows = length.div_ceil(area.width.max(1)).min(area.height - TILE_HEIGHT);
            self.add(Panel::Legend, cut_bottom(area, rows));
        }
    }

    fn slice_for(&self, side: Side) -> (Plane, Focus) {
        let focus = if side == Side::Rival {
            focus(self.app, &self.app.comparison().at(self.app.moment).1)
        } else {
            self.focus
        };
        (Plane::new(self.scene.puzzle(), focus.code), focus)
    }

    pub(super) fn plane(&self) -> Plane {
        Plane::new(self.scene.puzzle(), self.focus.code)
    }

    pub(super) fn pane(&mut self, side: Side, pane: Pane, area: Rect) {
        self.add(Panel::Map(side, pane), area);
    }
}

/// What a map that cannot show everything shows.
pub fn focus(app: &App, now: &Snapshot<'_>) -> Focus {
    let on = |code: Code| Focus { code, anchor: code, is_hint: false };
    let hint = |code: Code| Focus { code, anchor: now.puzzle().start(), is_hint: true };
    match (&app.mode, app.moment) {
        (Mode::Pick(pick), _) => on(pick.code),
        (Mode::Hand(attempt), _) => on(attempt.code()),
        (_, Moment::Turning(turned)) if let Some(&code) = now.path().get(turned) => on(code),
        _ if now.outcome().is_some() => Focus { is_hint: false, ..hint(now.puzzle().target()) },
        _ if now.is_at_frontier() && now.trace.algorithm().is_fifo() => hint(crest(now)),
        _ => hint(now.current().map_or(now.puzzle().start(), |entry| entry.code)),
    }
}

/// A frontier code in a tile where the wave is a whole diamond, as large as a tile can hold.
fn crest(now: &Snapshot<'_>) -> Code {
    const SAMPLES: usize = 256;
    let (start, lock) = (now.puzzle().start(), now.puzzle().lock());
    let plane = Plane::new(now.puzzle(), start);
    let (middle, radius) = (plane.cell_of(start), usize::from(lock.slots() - 1) / 2);
    let misfit = |code: &Code| {
        let cell = plane.cell_of(*code);
        (cell.0.abs_diff(middle.0) + cell.1.abs_diff(middle.1)).abs_diff(radius)
    };
    let frontier = &now.trace.entries()[now.dequeues..now.enqueues];
    frontier
        .iter()
        .step_by(frontier.len().div_ceil(SAMPLES))
        .map(|entry| entry.code)
        .min_by_key(misfit)
        .unwrap_or(start)
}
