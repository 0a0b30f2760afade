//! Which panels each view has at each size. A larger screen gets more panels, not wider margins.

use ratatui::layout::Rect;

use super::maps::{PIXELS_WIDTH, TILE_HEIGHT, focus};
use super::pane::Focus;
use super::{Frontier, Grid, Pane, Panel, Side, cut_bottom, cut_left, cut_right, cut_top, inside, path_grid, wrap};
use crate::search::Snapshot;
use crate::teach::View;
use crate::tui::old::{App, Mode};

/// The width that one view needs to itself.
pub const HOME: u16 = 80;
const LOCK_WIDTH: u16 = 30;
const LOCK_HEIGHT: u16 = 9;
const LISTING_WIDTH: u16 = 47;

pub struct Views<'a> {
    pub app: &'a App<'a>,
    pub scene: Snapshot<'a>,
    pub focus: Focus,
    pub panels: Vec<(Panel, Rect)>,
}

impl<'a> Views<'a> {
    pub fn new(app: &'a App<'a>) -> Self {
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
            // The target's neighbours are never looked at, and the path needs the room.
            let builds_path = !self.app.followed().rebuilt_path().is_empty();
            if !builds_path {
                let wheels = self.app.puzzle().lock().wheels() as u16;
                let rows = if 8 * wheels < area.width { 7 } else { wheels + 2 };
                self.add(Panel::Neighbours, cut_top(&mut area, rows));
            }
            if area.height >= 10 || builds_path {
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
        let deadend_rows =
            if left.height >= 6 { self.deadend_rows(left).min(left.height.div_ceil(2)) } else { left.height };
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

    fn is_picking(&self) -> bool {
        self.app.pick().is_some()
    }

    pub(super) fn add(&mut self, panel: Panel, area: Rect) {
        if !area.is_empty() {
            self.panels.push((panel, area));
        }
    }
}
