//! The deadends, always in the same order. The list scrolls to those that are highlighted.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::code_list::{CodeList, Grid, Item};
use super::text;
use crate::format::text::grouped;
use crate::puzzle::{Code, CodeSet, Puzzle};
use crate::search::Snapshot;
use crate::teach::explain::CodeState;
use crate::tui::theme::{HIGHLIGHT, Theme};

/// The deadends that matter at this moment, and a few words on why.
#[derive(Default)]
pub struct PointedAt {
    pub codes: Vec<Code>,
    pub why: &'static str,
}

pub struct Deadends<'a> {
    pub puzzle: &'a Puzzle,
    pub pointed_at: PointedAt,
    pub highlighted: &'a [Code],
    pub theme: Theme,
}

impl Deadends<'_> {
    /// The rows that show them all.
    pub fn height(now: &Snapshot<'_>, width: u16) -> u16 {
        let grid = Grid::new(Rect::new(0, 0, width.saturating_sub(2), 1), now.puzzle().lock());
        2 + grid.rows_for(now.puzzle().deadend_set().len()).clamp(1, 1000) as u16
    }
}

impl Widget for Deadends<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { puzzle, pointed_at, highlighted, theme } = self;
        let all = puzzle.deadend_set();
        let inside = text::frame(theme).inner(area);
        let named = highlighted.iter().filter(|&&code| puzzle.is_deadend(code));
        let focus = named.chain(&pointed_at.codes).next().map_or(0, |&code| all.rank(code));
        let shown = Grid::new(inside, puzzle.lock()).window(all.len(), focus);

        let title = format!("Deadends · {}", grouped(all.len()));
        let why = format!("({} {})", grouped(pointed_at.codes.len()), pointed_at.why);
        let titles = [format!("{title} {why}"), format!("Deadends {why}"), title];
        text::panel(theme, &titles[if pointed_at.codes.is_empty() { 2 } else { 0 }..], area)
            .title_bottom(text::note(&text::scrolled(&shown, all.len())))
            .render(area, buffer);
        if all.len() == 0 {
            return Span::styled(" none", theme.faint()).render(inside, buffer);
        }
        let style = theme.of(CodeState::Deadend);
        let pointed_at = CodeSet::of(puzzle.lock(), pointed_at.codes);
        let item = |code: Code| match pointed_at.contains(code) {
            true => Item::new(code, style.patch(HIGHLIGHT)).marked(theme.if_colourless('×')),
            false => Item::new(code, style).highlighted(highlighted),
        };
        CodeList(all.iter_from(shown.start).take(shown.len()).map(item).collect()).render(inside, buffer);
    }
}
