//! The neighbours of the code being expanded, a wheel to a row, as far as the listing has got with them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Padding, Paragraph, Row, Table, Widget};

use super::text;
use crate::puzzle::{Lock, Turn};
use crate::search::{Snapshot, Statement};
use crate::tui::theme::{LIT, PLAIN, Theme};

pub struct Neighbours<'a> {
    pub now: Snapshot<'a>,
    pub theme: Theme,
}

impl Neighbours<'_> {
    pub fn height(lock: Lock) -> u16 {
        lock.wheels().max(2) as u16 + 2
    }

    fn cell(&self, turn: Turn) -> Span<'static> {
        let running = self.now.neighbour().filter(|near| near.turn == turn);
        match (self.now.judged().find(|near| near.turn == turn), running) {
            (Some(near), _) => {
                let style = self.theme.verdict(near.verdict).patch(if running.is_some() { LIT } else { PLAIN });
                Span::styled(format!("{} {}", near.code, near.verdict.name()), style)
            }
            (None, Some(near)) => Span::styled(format!("{} ?", near.code), LIT),
            (None, None) => Span::styled(turn.to_string(), self.theme.faint()),
        }
    }
}

impl Widget for Neighbours<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Once the loop comes round again, the last code's verdicts are stale.
        let current = self.now.current().filter(|_| self.now.statement() != Statement::WhileQueue);
        let title = current.map_or("Neighbours".into(), |current| format!("Neighbours of {}", current.code));
        let block = text::panel(self.theme, &[title], area).padding(Padding::horizontal(1));
        let Some(current) = current else {
            let words = text::wrap(
                "Those of the code that leaves the queue show here.",
                self.theme.faint(),
                block.inner(area).width,
            );
            return Paragraph::new(words).block(block).render(area, buffer);
        };
        let rows =
            (0..current.code.wheels()).map(|wheel| Row::new([true, false].map(|up| self.cell(Turn { wheel, up }))));
        Table::new(rows, [Length(14), Fill(1)]).block(block).render(area, buffer);
    }
}
