//! The deadends. Those just run into come first, marked, so that they are always in view.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::code_list::{CodeList, Grid, Item};
use super::text;
use crate::format::text::grouped;
use crate::puzzle::{Code, CodeSet};
use crate::search::Snapshot;
use crate::teach::explain::CodeState;
use crate::tui::theme::{HIGHLIGHT, Theme};

pub struct Deadends<'a> {
    pub now: Snapshot<'a>,
    /// The code on the wheels, which may be one of them.
    pub shown: Option<Code>,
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
        let puzzle = self.now.puzzle();
        let style = self.theme.of(CodeState::Deadend);
        let jam = self.shown.filter(|&code| puzzle.is_deadend(code));
        let hit = jam.map_or_else(|| self.now.just_hit(), |code| CodeSet::of(puzzle.lock(), [code]));
        let count = puzzle.deadend_set().len();
        let inside = text::frame(self.theme).inner(area);
        let shown = Grid::new(inside, puzzle.lock()).window(count, 0).len();

        let title = format!("Deadends · {}", grouped(count));
        let titles = [format!("{title} ({} just reached)", grouped(hit.len())), title];
        let more = if shown < count { format!("{} more", grouped(count - shown)) } else { String::new() };
        text::panel(self.theme, &titles[usize::from(hit.len() == 0)..], area)
            .title_bottom(text::note(&more))
            .render(area, buffer);
        if count == 0 {
            return Span::styled(" none", self.theme.faint()).render(inside, buffer);
        }
        let first =
            hit.iter().map(|code| Item::new(code, style.patch(HIGHLIGHT)).marked(self.theme.if_colourless('×')));
        let others = puzzle
            .deadends()
            .filter(|&code| !hit.contains(code))
            .map(|code| Item::new(code, style).highlighted(self.highlighted));
        CodeList(first.chain(others).take(shown).collect()).render(inside, buffer);
    }
}
