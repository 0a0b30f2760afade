//! Codes in rows. The column before each code holds its mark.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::window::Window;
use crate::puzzle::{Code, Lock, Pattern};
use crate::text::grouped;
use crate::tui::input::action::Direction;
use crate::tui::theme::{BOLD, HIGHLIGHT};

#[derive(Clone, Copy)]
pub struct Item {
    codes: Pattern,
    /// How many codes it stands for.
    size: u32,
    style: Style,
    mark: char,
    is_bracketed: bool,
    is_left_out: bool,
}

impl Item {
    pub fn new(code: Code, style: Style) -> Self {
        Self { codes: code.into(), size: 1, style, mark: ' ', is_bracketed: false, is_left_out: false }
    }

    /// A code, or a pattern with its size.
    pub fn entry(entry: Pattern, lock: Lock, style: Style) -> Self {
        Self { codes: entry, size: entry.size(lock), ..Self::new(lock.zeros(), style) }
    }

    /// With the column for its mark.
    pub fn width(self) -> usize {
        1 + if self.size == 1 { self.codes.wheels() } else { self.text().len() }
    }

    fn text(self) -> String {
        match self.size {
            _ if self.is_left_out => format!("{:^1$}", '…', self.codes.wheels()),
            1 => self.codes.to_string(),
            size => format!("{} ({})", self.codes, grouped(size)),
        }
    }

    pub fn marked(self, mark: char) -> Self {
        Self { mark, ..self }
    }

    pub fn highlighted(self, codes: &[Code]) -> Self {
        if self.is_among(codes) { Self { style: self.style.patch(HIGHLIGHT), ..self } } else { self }
    }

    pub fn is_among(self, codes: &[Code]) -> bool {
        codes.iter().any(|&code| self.codes.matches(code))
    }

    /// It stands for codes that there is no room for.
    pub fn left_out(self) -> Self {
        Self { is_left_out: true, ..self }
    }

    /// The selected code is highlighted, and in brackets.
    pub fn bracketed(self, is_bracketed: bool) -> Self {
        Self { is_bracketed, ..self }
    }
}

/// One row of codes. It is a column wider than they are at each end.
pub fn line(items: &[Item]) -> Line<'static> {
    let mut spans = Vec::with_capacity(2 * items.len() + 1);
    let mut closes = false;
    for item in items {
        spans.push(match (item.is_bracketed, closes) {
            (true, _) => Span::styled("[", BOLD),
            (false, true) => Span::styled("]", BOLD),
            (false, false) => Span::styled(item.mark.to_string(), Style { fg: item.style.fg, ..Style::new() }),
        });
        spans.push(Span::styled(item.text(), if item.is_bracketed { item.style.patch(HIGHLIGHT) } else { item.style }));
        closes = item.is_bracketed;
    }
    spans.push(Span::styled(if closes { "]" } else { "" }, BOLD));
    spans.into()
}

/// The items that a [`Grid`] has room for.
pub struct CodeList(pub Vec<Item>);

impl Widget for CodeList {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let columns = self.0.first().map_or(1, |item| columns(area.width, item.codes.wheels()));
        area.rows().zip(self.0.chunks(columns)).for_each(|(row, items)| line(items).render(row, buffer));
    }
}

/// How a long list of codes falls into the rows of an area.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    pub fn new(area: Rect, lock: Lock) -> Self {
        Self { columns: columns(area.width, lock.wheels()), rows: area.height.into() }
    }

    pub fn rows_for(self, count: usize) -> usize {
        count.div_ceil(self.columns)
    }

    /// Which of `count` items show, scrolled by whole rows to the one with `focus`.
    pub fn window(self, count: usize, focus: usize) -> Window {
        let rows = Window::around(self.rows_for(count), self.rows, focus / self.columns).shown;
        let shown = (rows.start * self.columns).min(count)..(rows.end * self.columns).min(count);
        Window { shown, count }
    }

    pub fn offset(self, direction: Direction) -> isize {
        direction.offset(self.columns, self.rows)
    }
}

/// How many codes a [`line()`] of this width holds.
pub fn columns(width: u16, wheels: usize) -> usize {
    (usize::from(width.saturating_sub(1)) / (wheels + 1)).max(1)
}
