//! What every panel draws with. Nothing written through it can fall outside the screen.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use textwrap::core::display_width;

use super::theme::{BOLD, DIM, LIT, Theme};
use crate::format::text::grouped;
use crate::puzzle::Code;
use crate::tui::old::App;
use crate::tui::old::layout::{Layout, cut_top, inside, wrap};

pub struct Canvas<'a> {
    pub app: &'a App<'a>,
    pub layout: &'a Layout,
    pub theme: Theme,
    pub buffer: &'a mut Buffer,
    pub cursor: Option<Position>,
}

pub fn width(text: &str) -> u16 {
    display_width(text).min(u16::MAX.into()) as u16
}

/// The first of `choices` that fits `room`, or else the last.
pub fn fitting(room: u16, choices: &[String]) -> &str {
    choices.iter().find(|text| width(text) <= room).or(choices.last()).map_or("", String::as_str)
}

/// `73-216 of 576`, if the list does not all show.
pub fn scrolled(shown: &Range<usize>, count: usize) -> String {
    if shown.len() == count {
        String::new()
    } else {
        format!("{}-{} of {}", grouped(shown.start + 1), grouped(shown.end), grouped(count))
    }
}

impl<'a> Canvas<'a> {
    pub fn new(app: &'a App<'a>, layout: &'a Layout, buffer: &'a mut Buffer) -> Self {
        Self { app, layout, theme: Theme(app.look.palette), buffer, cursor: None }
    }

    /// One of the app's own symbols, which are all one column wide.
    pub fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn put_all(&mut self, x: u16, y: u16, symbols: impl IntoIterator<Item = char>, style: Style) {
        (x..).zip(symbols).for_each(|(x, symbol)| self.put(x, y, symbol, style));
    }

    pub fn digits(&mut self, at: Position, code: Code, style: Style) {
        self.put_all(at.x, at.y, code.digits().map(|digit| char::from(b'0' + digit)), style);
    }

    /// A code in a list, after its `mark`. The picked one is lit, and in brackets.
    pub fn code(&mut self, at: Position, code: Code, mark: char, style: Style) {
        if self.app.picked() == Some(code) {
            self.bracketed(at, code, style);
        } else {
            self.digits(at, code, style);
            if mark != ' ' {
                self.put(at.x.saturating_sub(1), at.y, mark, Style { fg: style.fg, ..Style::new() });
            }
        }
    }

    pub fn bracketed(&mut self, at: Position, code: Code, style: Style) {
        self.digits(at, code, style.patch(LIT));
        self.put(at.x.saturating_sub(1), at.y, '[', BOLD);
        self.put(at.x + code.wheels() as u16, at.y, ']', BOLD);
    }

    /// Writes at the top left of `area`, and moves that edge past the text. Any text may come here.
    pub fn write(&mut self, area: &mut Rect, text: &str, style: Style) {
        let room = area.intersection(self.buffer.area);
        if room.is_empty() {
            return;
        }
        let (end, _) = self.buffer.set_stringn(room.x, room.y, text, room.width.into(), style);
        if width(text) > room.width {
            self.put(room.right() - 1, room.y, '…', style);
        }
        (area.x, area.width) = (end, area.right() - end);
    }

    pub fn text(&mut self, mut area: Rect, text: &str, style: Style) {
        self.write(&mut area, text, style);
    }

    pub fn spans(&mut self, mut area: Rect, line: &Line<'_>) {
        line.spans.iter().for_each(|span| self.write(&mut area, &span.content, span.style));
    }

    pub fn lines(&mut self, area: Rect, lines: Vec<String>, style: Style) {
        area.rows().zip(lines).for_each(|(row, line)| self.text(row, &line, style));
    }

    /// Wraps `text` into the top of `area`, and moves that edge past it.
    pub fn prose(&mut self, area: &mut Rect, text: &str, style: Style) {
        let lines = wrap(&self.app.look.spell(text), area.width);
        let rows = cut_top(area, lines.len().min(u16::MAX.into()) as u16);
        self.lines(rows, lines, style);
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// A border with a title. Returns the room inside.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.border(area, DIM);
        self.title(area, title);
        inside(area)
    }

    /// A panel over whatever was there.
    pub fn dialog(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area);
        self.border(area, self.theme.accent());
        self.title(area, title);
        inside(area)
    }

    pub fn title(&mut self, area: Rect, title: &str) {
        self.inlay(Rect::new(area.x + 1, area.y, area.width.saturating_sub(2), 1), &Span::styled(title, BOLD).into());
    }

    /// A remark at the right of a panel's bottom border.
    pub fn footnote(&mut self, area: Rect, note: &str) {
        if !note.is_empty() && !area.is_empty() {
            let length = (width(note) + 2).min(area.width.saturating_sub(3));
            self.inlay(
                Rect::new(area.right().saturating_sub(length + 2), area.bottom() - 1, length, 1),
                &Line::from(note),
            );
        }
    }

    /// Sets text into a border, with a space on either side.
    pub fn inlay(&mut self, room: Rect, line: &Line<'_>) {
        let room = Rect { width: room.width.min((line.width().min(1000) + 2) as u16), ..room };
        self.clear(room);
        self.spans(room.inner(Margin::new(1, 0)), line);
    }

    fn border(&mut self, area: Rect, style: Style) {
        let block = Block::bordered().border_type(BorderType::Rounded);
        block.border_style(style).render(area, self.buffer);
    }
}
