//! The codes that the learner has turned the lock through.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::code_list::{CodeList, Grid, Item};
use super::text;
use crate::puzzle::{Code, Puzzle};
use crate::teach::explain::CodeState;
use crate::tui::theme::Theme;

pub struct Trail<'a> {
    pub codes: &'a [Code],
    /// The index of the one in brackets.
    pub highlighted: usize,
    pub puzzle: &'a Puzzle,
    pub theme: Theme,
}

impl Widget for Trail<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let inside = text::frame(self.theme).inner(area);
        let window = Grid::new(inside, self.puzzle.lock()).window(self.codes.len(), self.highlighted);
        let note = text::note(&window.note());
        text::panel(self.theme, &["Your turns".into()], area).title_bottom(note).render(area, buffer);
        let item = |index: usize| {
            let code = self.codes[index];
            let state = if self.puzzle.is_deadend(code) { CodeState::Deadend } else { CodeState::Path };
            Item::new(code, self.theme.of(state))
                .marked(if index > 0 { '→' } else { ' ' })
                .bracketed(index == self.highlighted)
        };
        CodeList(window.shown.map(item).collect()).render(inside, buffer);
    }
}
