//! The program being built, beside the choices made so far. A large screen has the lesson's graph too.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::code::LISTING_WIDTH;
use super::graph;
use super::panel::{Panel, Panels};
use crate::teach::listing::{BLANKS, Program};
use crate::tui::scene::{Scene, SizeClass};

/// `blank` is the one that is being filled.
pub fn blanks(scene: &Scene<'_>, program: Program, blank: usize, area: Rect) -> Panels {
    let (listing, choices) = (Panel::Blanks(program, blank), Panel::Choices(program, blank));
    if scene.size == SizeClass::Projector {
        return vec![(listing, area)];
    }
    let [left, right] = area.layout(&Layout::horizontal([Length(LISTING_WIDTH), Fill(1)]));
    let rows = 2 * BLANKS.len() as u16 + 2;
    if right.height < 2 * rows {
        return vec![(listing, left), (choices, right)];
    }
    let [top, bottom] = left.layout(&Layout::vertical([Fill(1), Length(rows)]));
    vec![(listing, top), (choices, bottom), graph::picture(scene, right)]
}
