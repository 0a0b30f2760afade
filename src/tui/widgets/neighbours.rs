//! The neighbours of the code being explored, a wheel to a row, as far as the listing has got with them.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Padding, Paragraph, Row, Table, Widget};

use super::text;
use crate::puzzle::{Code, Lock, Turn};
use crate::search::{Moment, Neighbour, Snapshot, Statement, Verdict};
use crate::tui::theme::{BOLD, HIGHLIGHT, PLAIN, Theme};

pub struct Neighbours<'a> {
    pub now: Snapshot<'a>,
    pub theme: Theme,
}

impl Neighbours<'_> {
    pub fn height(lock: Lock) -> u16 {
        lock.wheels().max(2) as u16 + 2
    }

    /// Of a learner's search only the added codes are known, so the rest is what a right search would make of them.
    fn cell_of_events(&self, from: Code, turn: Turn, room: u16) -> Span<'static> {
        let now = &self.now;
        let code = self.now.puzzle().lock().turn(from, turn);
        let is_over = now.moment >= Moment::after(now.dequeues);
        let has_added = now.judged().next().is_some();
        let (words, style) = if now.judged().any(|neighbour| neighbour.code == code) {
            (["added", "in"], self.theme.verdict(Verdict::New))
        } else if !is_over {
            (["", ""], self.theme.faint())
        } else if now.puzzle().is_deadend(code) {
            (["deadend", "×"], self.theme.verdict(Verdict::Deadend))
        } else if now.entry_of(code).is_some() {
            (["visited", "="], self.theme.verdict(Verdict::Visited))
        } else if has_added && !now.is_finished() {
            (["missing", "no"], self.theme.repeat().patch(HIGHLIGHT))
        } else {
            (["", ""], self.theme.faint())
        };
        Span::styled(text::fitting(room, &words.map(|word| format!("{code} {word}"))), style)
    }

    fn cell(&self, turn: Turn, room: u16) -> Span<'static> {
        let running = self.now.neighbour().filter(|neighbour| neighbour.turn == turn);
        let (choices, style) = match (self.now.judged().find(|neighbour| neighbour.turn == turn), running) {
            (Some(Neighbour { code, verdict, .. }), _) => {
                let name = verdict.word();
                // These are the graph's signs.
                let sign = match verdict {
                    Verdict::New => '●',
                    Verdict::Visited => '=',
                    Verdict::Deadend => '×',
                };
                let style = self.theme.verdict(verdict).patch(if running.is_some() { HIGHLIGHT } else { PLAIN });
                (vec![format!("{code} {name}"), format!("{code} {sign}"), format!("{code}{sign}")], style)
            }
            (None, Some(neighbour)) => (vec![format!("{} ?", neighbour.code)], HIGHLIGHT),
            (None, None) => (vec![turn.to_string(), "not yet".into(), "-".into()], self.theme.faint()),
        };
        Span::styled(text::fitting(room, &choices), style)
    }
}

impl Widget for Neighbours<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Once the loop comes round again, the last code's verdicts are stale.
        let current = if self.now.statement() == Statement::WhileQueue { None } else { self.now.current() };
        let titles = current.map_or(vec!["Neighbours".into()], |entry| {
            let kind = if self.now.puzzle().is_deadend(entry.code) { "the deadend " } else { "" };
            vec![
                format!("Neighbours of {kind}{}", entry.code),
                format!("From {kind}{}", entry.code),
                format!("From {}", entry.code),
            ]
        });
        let block = text::panel(self.theme, &titles, area).padding(Padding::left((area.width > 24).into()));
        let inside = block.inner(area);
        let Some(current) = current else {
            let words = text::wrap("These will show when the next code is explored.", self.theme.faint(), inside.width);
            return Paragraph::new(words).block(block).render(area, buffer);
        };
        let room = (inside.width.saturating_sub(1) / 2).min(15);
        let cell = |turn: Turn| {
            if self.now.trace.is_from_events() {
                self.cell_of_events(current.code, turn, room)
            } else {
                self.cell(turn, room)
            }
        };
        let row = |wheel: usize| Row::new([true, false].map(|up| cell(Turn { wheel, up })));
        let is_jump = |neighbour: &Neighbour| {
            self.now.trace.is_from_events() && self.now.puzzle().lock().distance(current.code, neighbour.code) > 1
        };
        let jump =
            self.now.judged().filter(is_jump).last().map(|neighbour| format!("{} is not a neighbour", neighbour.code));
        let block = block.title_bottom(text::note(&jump.unwrap_or_default()).style(self.theme.repeat().patch(BOLD)));
        Table::new((0..current.code.wheels()).map(row), [Length(room); 2]).block(block).render(area, buffer);
    }
}
