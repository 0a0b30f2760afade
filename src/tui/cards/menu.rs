//! A list to choose from, under the field that filters it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState, Widget};

use super::frame;
use crate::tui::input::field::Field;
use crate::tui::screen::Screen;
use crate::tui::theme::{BOLD, HIGHLIGHT};
use crate::tui::widgets::text;
use crate::tui::widgets::window::Window;

pub struct MenuCard<'a> {
    pub title: &'a str,
    pub filter: &'a Field,
    /// What the empty filter says.
    pub placeholder: &'a str,
    pub rows: Vec<MenuRow>,
    pub selected: usize,
    /// How many rows there are with no filter. The card keeps room for them, so that it holds still.
    pub most_rows: usize,
}

#[derive(Clone)]
pub struct MenuRow {
    pub name: String,
    pub detail: String,
}

impl MenuCard<'_> {
    pub(super) fn height(&self, screen: &Screen<'_>, room: Rect) -> u16 {
        frame::height_or_all(screen, self.most_rows + 1, room)
    }

    pub(super) fn draw(&self, area: Rect, screen: &mut Screen<'_>) {
        let [filter, list] = frame::inside(screen, area).layout(&Layout::vertical([Length(1), Fill(1)]));
        let window = Window::around(self.rows.len(), list.height.into(), self.selected);
        frame::draw(self.title, &window.note(), area, screen);
        screen.render_field(self.filter, self.placeholder, filter);
        if self.rows.is_empty() {
            Span::styled("No name matches.", screen.theme.faint()).render(list, screen.buffer);
            return;
        }

        let name_width = self.rows.iter().map(|row| text::width(&row.name)).max().unwrap_or(0);
        let detail = |row: &MenuRow| Span::raw(text::cut(&row.detail, list.width.saturating_sub(name_width + 4)));
        let rows =
            self.rows[window.shown.clone()].iter().map(|row| Row::new([Span::styled(&row.name, BOLD), detail(row)]));
        let table = Table::new(rows, [Length(name_width), Fill(1)])
            .column_spacing(2)
            .highlight_symbol("▸ ")
            .row_highlight_style(HIGHLIGHT);
        let mut state = TableState::new().with_selected(self.selected - window.shown.start);
        StatefulWidget::render(table, list, screen.buffer, &mut state);
    }
}
