//! The neighbours of the code being expanded, a wheel to a row, as far as the listing has got with them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Padding, Paragraph, Row, Table, Widget};

use super::text;
use crate::puzzle::{Lock, Turn};
use crate::search::{Neighbour, Snapshot, Statement};
use crate::tui::theme::{LIT, PLAIN, Theme};

pub struct Neighbours<'a> {
    pub now: Snapshot<'a>,
    pub theme: Theme,
}

impl Neighbours<'_> {
    pub fn height(lock: Lock) -> u16 {
        lock.wheels().max(2) as u16 + 2
    }

    fn cell(&self, turn: Turn, room: u16) -> Span<'static> {
        let running = self.now.neighbour().filter(|near| near.turn == turn);
        let (choices, style) = match (self.now.judged().find(|near| near.turn == turn), running) {
            (Some(Neighbour { code, verdict, .. }), _) => {
                let name = verdict.name();
                let style = self.theme.verdict(verdict).patch(if running.is_some() { LIT } else { PLAIN });
                (
                    vec![
                        format!("{code} {name}"),
                        format!("{code} {name:.4}"),
                        format!("{code} {name:.1}"),
                        format!("{code}{name:.1}"),
                    ],
                    style,
                )
            }
            (None, Some(near)) => (vec![format!("{} ?", near.code)], LIT),
            (None, None) => (vec![turn.to_string(), "later".into()], self.theme.faint()),
        };
        Span::styled(text::fitting(room, &choices), style)
    }
}

impl Widget for Neighbours<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Once the loop comes round again, the last code's verdicts are stale.
        let current = self.now.current().filter(|_| self.now.statement() != Statement::WhileQueue);
        let titles = current.map_or(vec!["Neighbours".into()], |it| {
            vec![format!("Neighbours of {}", it.code), format!("From {}", it.code)]
        });
        let block = text::panel(self.theme, &titles, area).padding(Padding::left((area.width > 24).into()));
        let inside = block.inner(area);
        let Some(current) = current else {
            let words = text::wrap("Of the next code to leave.", self.theme.faint(), inside.width);
            return Paragraph::new(words).block(block).render(area, buffer);
        };
        let room = (inside.width.saturating_sub(1) / 2).min(14);
        let row = |wheel: usize| Row::new([true, false].map(|up| self.cell(Turn { wheel, up }, room)));
        Table::new((0..current.code.wheels()).map(row), [Length(room); 2]).block(block).render(area, buffer);
    }
}
