//! The program being built, beside the choices made so far. A large screen has the lesson's graph too.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::teach::listing::BLANKS;
use crate::tui::screen::Screen;
use crate::tui::size_class::SizeClass;
use crate::tui::views::{GraphPanel, LISTING_WIDTH, Marks};
use crate::tui::widgets::blanks::{Blanks, Choices};
use crate::tui::widgets::graph::LastStep;
use crate::tui::workspace::Workspace;

const CHOICES_ROWS: u16 = 2 * BLANKS.len() as u16 + 2;

pub fn draw(choices: Choices<'_>, workspace: &Workspace, area: Rect, screen: &mut Screen<'_>) {
    let Choices { program, blank, theme, .. } = choices;
    let listing = Blanks { program, blank, language: workspace.language, theme };
    let [left, right] = area.layout(&Layout::horizontal([Length(LISTING_WIDTH), Fill(1)]));
    if screen.size == SizeClass::Projector {
        screen.render(listing, area);
    } else if area.height < 2 * CHOICES_ROWS {
        screen.render(listing, left);
        screen.render(choices, right);
    } else {
        let [top, bottom] = left.layout(&Layout::vertical([Fill(1), Length(CHOICES_ROWS)]));
        screen.render(listing, top);
        screen.render(choices, bottom);
        let now = workspace.bfs_now();
        let step = LastStep::of_search(&now);
        GraphPanel { now, step, marks: &Marks::default(), hides_answers: false }.draw(right, screen);
    }
}
