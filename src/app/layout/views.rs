//! Which panels each view has at each size. A larger screen gets more panels, not wider margins.

use ratatui::layout::Rect;

use super::pane::Focus;
use super::{
    Frontier, Grain, Grid, Pane, Panel, Plane, Side, cut_bottom, cut_left, cut_right, cut_top, inside, path_grid, wrap,
};
use crate::app::{App, Mode};
use crate::puzzle::Code;
use crate::search::{Moment, Snapshot};
use crate::teach::View;

/// The width that one view needs to itself.
const HOME: u16 = 80;
const LOCK_WIDTH: u16 = 30;
const LOCK_HEIGHT: u16 = 9;
const LISTING_WIDTH: u16 = 47;
/// A boxed tile of ten by ten, with distances.
const TILE_WIDTH: u16 = 35;
const TILE_HEIGHT: u16 = 13;
/// All 10,000 codes in half blocks.
const PIXELS_WIDTH: u16 = 105;

pub struct Views<'a> {
    app: &'a App,
    scene: Snapshot<'a>,
    pub focus: Focus,
    pub panels: Vec<(Panel, Rect)>,
}

impl<'a> Views<'a> {
    pub fn new(app: &'a App) -> Self {
        let scene = app.scene();
        Self { app, scene, focus: focus(app, &scene), panels: Vec::new() }
    }

    pub fn search(&mut self, mut area: Rect) {
        self.map_beside(&mut area, Side::Correct);
        self.lock_and_frontier(area, self.is_picking());
    }

    pub fn map(&mut self, mut area: Rect) {
        let is_one_grid = self.plane().tiles() == (1, 1);
        if is_one_grid && area.width >= HOME || self.pixels_beside(area).is_some() {
            let width = if is_one_grid { (area.width * 2 / 5).clamp(33, HOME + 10) } else { area.width - PIXELS_WIDTH };
            let mut side = cut_right(&mut area, width);
            if is_one_grid {
                if side.width < HOME && area.height >= TILE_HEIGHT + 5 {
                    let rows = (area.height - TILE_HEIGHT - 2).min(5);
                    self.add(self.path_or_guide(), cut_bottom(&mut area, rows));
                }
                self.legend(&mut area);
                self.maps(area, Side::Correct);
            } else {
                self.maps(area, Side::Correct);
                let height = side.height * 9 / 20;
                self.overview_and_tiles(cut_top(&mut side, height), Side::Correct);
                let legend = cut_top(&mut side, 2);
                self.add(Panel::Legend, legend);
            }
            return if side.width >= HOME {
                self.lock_and_frontier(side, self.is_picking())
            } else {
                self.column(side)
            };
        }
        if area.height >= TILE_HEIGHT + 6 {
            let rows = if area.width >= 120 { 5 } else { 6 };
            let mut strip = cut_bottom(&mut area, rows);
            if self.is_picking() {
                self.add(Panel::Inspector, strip);
            } else {
                let width = strip.width * 3 / 8;
                self.add(Panel::Layers, cut_left(&mut strip, width));
                self.add(self.path_or_guide(), strip);
            }
        } else if self.is_picking() {
            let width = area.width / 2 + 2;
            self.add(Panel::Inspector, cut_right(&mut area, width));
            return self.pane(Side::Correct, Pane::zoom(self.plane(), area, self.focus), area);
        } else if is_one_grid {
            self.add(Panel::Legend, cut_right(&mut area, 16));
            return self.maps(area, Side::Correct);
        }
        self.legend(&mut area);
        self.maps(area, Side::Correct);
    }

    pub fn code(&mut self, mut area: Rect) {
        let side = if self.app.followed_mistake().is_some() { Side::Rival } else { Side::Correct };
        self.map_beside(&mut area, side);
        if area.width < HOME && self.is_picking() {
            self.add(Panel::Frontier, cut_left(&mut area, 26));
            return self.add(Panel::Inspector, area);
        }
        if area.height >= 44 && side == Side::Correct && !self.is_picking() {
            let rows = area.height - 25;
            self.lock_and_frontier(cut_bottom(&mut area, rows), false);
        }
        let width = LISTING_WIDTH + area.width.saturating_sub(HOME) / 4;
        let mut listing = cut_left(&mut area, width);
        if listing.height >= 30 {
            let rows = listing.height - 26;
            self.add(if side == Side::Rival { Panel::Change } else { Panel::Layers }, cut_bottom(&mut listing, rows));
        }
        self.add(Panel::Listing, listing);
        if self.is_picking() {
            return self.frontier_and_inspector(area, true);
        }
        if area.width >= HOME - LISTING_WIDTH {
            let wheels = self.app.puzzle().lock().wheels() as u16;
            let rows = if 8 * wheels < area.width { 7 } else { wheels + 2 };
            self.add(Panel::Neighbours, cut_top(&mut area, rows));
            if area.height >= 10 {
                self.add(Panel::Variables, cut_top(&mut area, 5));
            }
        }
        self.add(Panel::Queue, area);
    }

    pub fn compare(&mut self, mut area: Rect) {
        let is_tall = area.height >= TILE_HEIGHT + 7;
        if self.is_picking() {
            self.add(Panel::Inspector, cut_bottom(&mut area, if is_tall { 6 } else { 5 }));
        } else if is_tall {
            let rows = if area.height >= 30 { 6 } else { 4 };
            self.add(Panel::Change, cut_bottom(&mut area, rows));
        }
        if area.height >= TILE_HEIGHT + 3 {
            self.legend(&mut area);
        }
        let half = area.width / 2;
        for (side, mut area) in [(Side::Correct, cut_left(&mut area, half)), (Side::Rival, area)] {
            self.add(Panel::Counts(side), cut_bottom(&mut area, 2));
            self.maps(area, side);
        }
    }

    pub fn by_hand(&mut self, mut area: Rect) {
        if area.height >= 12 {
            let rows = self.path_rows(area, 3);
            self.add(Panel::Path, cut_bottom(&mut area, rows));
        }
        let width = if area.width >= HOME { area.width * 9 / 20 } else { 26 };
        let map = cut_right(&mut area, width);
        self.pane(Side::Correct, Pane::zoom(self.plane(), map, self.focus), map);
        if area.height >= LOCK_HEIGHT + 3 {
            let rows = self.deadend_rows(area).min(area.height - LOCK_HEIGHT).min(8);
            self.add(Panel::Deadends, cut_bottom(&mut area, rows));
        }
        self.add(Panel::Lock, area);
    }

    /// The Search view proper.
    fn lock_and_frontier(&mut self, mut area: Rect, inspects: bool) {
        if area.height >= LOCK_HEIGHT + 3 {
            let rows = self.path_rows(area, area.height.saturating_sub(15).clamp(1, 8));
            self.add(Panel::Path, cut_bottom(&mut area, rows));
        }
        let width = LOCK_WIDTH + area.width.saturating_sub(HOME) * 2 / 3;
        let mut left = cut_left(&mut area, width.min(58));
        if inspects && area.height < 13 {
            self.add(Panel::Inspector, left);
            return self.add(Panel::Frontier, area);
        }
        let lock_rows = match left.height {
            40.. if left.width >= 46 => 14,
            ..=11 => left.height,
            // The digits above and below the wheels make way for the layers.
            13..=15 => LOCK_HEIGHT - 2,
            _ => LOCK_HEIGHT,
        };
        self.add(Panel::Lock, cut_top(&mut left, lock_rows));
        let deadend_rows = if left.height >= 6 { self.deadend_rows(left).min(left.height / 2) } else { left.height };
        self.add(Panel::Deadends, cut_top(&mut left, deadend_rows));
        self.add(Panel::Layers, left);

        let needed = Frontier::new(&self.scene, inside(area)).rows(&self.scene).saturating_add(2).max(12);
        let spare = usize::from(area.height).saturating_sub(needed) as u16;
        let has_listing = self.app.view == View::Code;
        if spare >= 12 && !inspects && !has_listing && area.width >= LISTING_WIDTH {
            self.add(Panel::Listing, cut_bottom(&mut area, spare.min(25)));
        }
        self.frontier_and_inspector(area, inspects);
    }

    /// The same, where there is one column only.
    fn column(&mut self, mut area: Rect) {
        if area.height >= LOCK_HEIGHT + 6 {
            let rows = if area.height >= LOCK_HEIGHT + 10 { LOCK_HEIGHT } else { LOCK_HEIGHT - 2 };
            self.add(Panel::Lock, cut_top(&mut area, rows));
        }
        if self.is_picking() && area.height < 18 {
            return self.add(Panel::Inspector, area);
        }
        self.frontier_and_inspector(area, self.is_picking());
    }

    fn frontier_and_inspector(&mut self, mut area: Rect, inspects: bool) {
        if inspects {
            let rows = if area.width >= 48 && self.app.puzzle().lock().wheels() <= 4 { 9 } else { 12 };
            let rows = area.height.saturating_sub(4).min(rows);
            self.add(Panel::Inspector, cut_bottom(&mut area, rows));
        }
        self.add(Panel::Frontier, area);
    }

    /// From about 120 columns on, a map takes what the view does not need.
    fn map_beside(&mut self, area: &mut Rect, side: Side) {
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
    fn pixels_beside(&self, mut area: Rect) -> Option<Pane> {
        let map = cut_right(&mut area, PIXELS_WIDTH);
        let pane = Pane::whole(self.plane(), map, self.focus, self.app.look.has_pixels())?;
        (pane.grain == Grain::Pixels && area.width >= HOME).then_some(pane)
    }

    /// The best picture of the plane that `area` allows.
    fn maps(&mut self, mut area: Rect, side: Side) {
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

    /// Side by side, or one over the other, or else the overview alone.
    fn overview_and_tiles(&mut self, mut area: Rect, side: Side) {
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

    fn legend(&mut self, area: &mut Rect) {
        if area.height > TILE_HEIGHT {
            let length: u16 = if area.width >= HOME || self.plane().tiles() == (1, 1) { HOME } else { 100 };
            let rows = length.div_ceil(area.width.max(1)).min(area.height - TILE_HEIGHT);
            self.add(Panel::Legend, cut_bottom(area, rows));
        }
    }

    fn path_or_guide(&self) -> Panel {
        if self.scene.outcome().is_some() { Panel::Path } else { Panel::Guide }
    }

    fn path_rows(&self, area: Rect, most: u16) -> u16 {
        let count =
            if let Mode::Hand(attempt) = &self.app.mode { attempt.trail().len() } else { self.scene.path().len() };
        let room = Rect { height: most, ..inside(area) };
        let rows = match self.app.question().filter(|_| count == 0) {
            Some(question) => wrap(question, room.width).len(),
            None => path_grid(room, self.app.puzzle().lock(), count).rows_for(count),
        };
        2 + rows.clamp(1, most.into()) as u16
    }

    fn deadend_rows(&self, area: Rect) -> u16 {
        let puzzle = self.app.puzzle();
        2 + Grid::of_codes(inside(area), puzzle.lock()).rows_for(puzzle.deadend_set().len()).clamp(1, 100) as u16
    }

    fn slice_for(&self, side: Side) -> (Plane, Focus) {
        let focus =
            if side == Side::Rival { focus(self.app, &self.app.race().right.at(self.app.moment)) } else { self.focus };
        (Plane::new(self.scene.puzzle(), focus.code), focus)
    }

    fn plane(&self) -> Plane {
        Plane::new(self.scene.puzzle(), self.focus.code)
    }

    fn is_picking(&self) -> bool {
        self.app.pick().is_some()
    }

    fn pane(&mut self, side: Side, pane: Pane, area: Rect) {
        self.add(Panel::Map(side, pane), area);
    }

    fn add(&mut self, panel: Panel, area: Rect) {
        if !area.is_empty() {
            self.panels.push((panel, area));
        }
    }
}

/// What a map that cannot show everything shows.
fn focus(app: &App, now: &Snapshot<'_>) -> Focus {
    let on = |code: Code| Focus { code, anchor: code, is_hint: false };
    let hint = |code: Code| Focus { code, anchor: now.puzzle().start(), is_hint: true };
    match (&app.mode, app.moment) {
        (Mode::Pick(pick), _) => Focus { anchor: pick.anchor, ..on(pick.code) },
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
