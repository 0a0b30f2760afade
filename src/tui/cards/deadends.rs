//! The deadend editor's field. It lies on the bottom border of the Deadends panel, so that nothing has to move.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Clear;

use crate::tui::input::field::Field;
use crate::tui::theme::Theme;
use crate::tui::widgets::deadends::Focus;

pub struct DeadendsCard<'a> {
    pub field: &'a Field,
    pub focus: Focus,
}

impl DeadendsCard<'_> {
    pub(super) fn draw(&self, theme: Theme, panel: Rect, frame: &mut Frame<'_>) {
        let Some(border) = panel.inner(Margin::new(1, 0)).rows().next_back() else { return };
        let placeholder = if matches!(self.focus, Focus::Field { .. }) { "type a code" } else { "type over it" };
        // An empty field leaves the number of the page in sight.
        let width = if self.field.text().is_empty() { placeholder.len() as u16 + 4 } else { border.width };
        let area = Rect { width: width.min(border.width), ..border };
        frame.render_widget(Clear, area);
        self.field.draw(placeholder, theme, area.inner(Margin::new(1, 0)), frame);
    }
}
