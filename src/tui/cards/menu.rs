//! A list to choose from, under the field that filters it.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Row, Table, TableState};

use super::frame;
use crate::tui::input::field::Field;
use crate::tui::look::Look;
use crate::tui::theme::{BOLD, HIGHLIGHT};
use crate::tui::widgets::text;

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
    pub(super) fn height(&self, look: Look, room: Rect) -> u16 {
        frame::height_or_all(look, self.most_rows + 1, room)
    }

    pub(super) fn draw(&self, look: Look, area: Rect, frame: &mut Frame<'_>) {
        let [filter, list] = frame::inside(look, area).layout(&Layout::vertical([Length(1), Fill(1)]));
        let shown = text::window(self.rows.len(), list.height.into(), self.selected);
        frame::draw(look, self.title, &text::scrolled(&shown, self.rows.len()), area, frame);
        self.filter.draw(self.placeholder, look.theme, filter, frame);
        if self.rows.is_empty() {
            return frame.render_widget(Span::styled("No name matches.", look.theme.faint()), list);
        }

        let name_width = self.rows.iter().map(|row| text::width(&row.name)).max().unwrap_or(0);
        let detail = |row: &MenuRow| Span::raw(text::cut(&row.detail, list.width.saturating_sub(name_width + 4)));
        let rows = self.rows[shown.clone()].iter().map(|row| Row::new([Span::styled(&row.name, BOLD), detail(row)]));
        let table = Table::new(rows, [Length(name_width), Fill(1)])
            .column_spacing(2)
            .highlight_symbol("▸ ")
            .row_highlight_style(HIGHLIGHT);
        frame.render_stateful_widget(table, list, &mut TableState::new().with_selected(self.selected - shown.start));
    }
}
