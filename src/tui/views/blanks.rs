//! The program being built, beside the choices made so far. A large screen has the lesson's graph too.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::code::LISTING_WIDTH;
use super::graph_picture::{GraphPicture, Marks};
use crate::search::Snapshot;
use crate::teach::Language;
use crate::teach::listing::{BLANKS, Program};
use crate::tui::look::{Look, SizeClass};
use crate::tui::widgets::blanks::{Blanks, Choices};
use crate::tui::widgets::graph::LastStep;

const CHOICES_ROWS: u16 = 2 * BLANKS.len() as u16 + 2;

pub struct BlanksPicture<'a> {
    pub look: Look,
    pub program: Program,
    /// The one that is being filled.
    pub blank: usize,
    /// Those that were wrong, and have not been filled again.
    pub wrong: &'a [usize],
    pub language: Language,
    pub now: Snapshot<'a>,
}

impl BlanksPicture<'_> {
    pub(super) fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let Self { look: Look { theme, size }, program, blank, wrong, language, now } = *self;
        let listing = Blanks { program, blank, language, theme };
        if size == SizeClass::Projector {
            return listing.render(area, buffer);
        }
        let choices = Choices { program, blank, wrong, theme };
        let [left, right] = area.layout(&Layout::horizontal([Length(LISTING_WIDTH), Fill(1)]));
        if area.height < 2 * CHOICES_ROWS {
            listing.render(left, buffer);
            return choices.render(right, buffer);
        }
        let [top, bottom] = left.layout(&Layout::vertical([Fill(1), Length(CHOICES_ROWS)]));
        listing.render(top, buffer);
        choices.render(bottom, buffer);
        let marks = Marks::default();
        let graph = GraphPicture { now, step: LastStep::of_search(&now), marks: &marks, hides_answers: false };
        let layout = graph.lay_out(right);
        graph.draw(&layout, theme, right, buffer);
    }
}
