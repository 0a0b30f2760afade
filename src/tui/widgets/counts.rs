//! One side's answer in the Compare view, and how much work it has done.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::text;
use crate::search::{Outcome, Snapshot};
use crate::teach::explain::{catalogue, contrast};
use crate::text::{counted, grouped};
use crate::tui::theme::{BOLD, Theme, Tone};

/// The last row is the first to be left out.
pub const HEIGHT: u16 = 3;

pub struct Counts<'a> {
    pub now: Snapshot<'a>,
    pub right_answer: Option<u32>,
    pub theme: Theme,
}

impl Widget for Counts<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let now = &self.now;
        let area = area.inner(Margin::new(1, 0));
        let taken = grouped(now.dequeues);
        let added = grouped(now.enqueues);
        let work = [
            format!("codes: {taken} explored, {added} added"),
            format!("{taken} explored, {added} added"),
            format!("{taken} explored"),
        ];
        let outcome = match now.trace.outcome() {
            _ if !now.is_finished() => Span::styled("searching", self.theme.faint()),
            Outcome::GaveUp => Span::styled("too slow", self.theme.tone(Tone::Bad)),
            Outcome::Unanswered => Span::styled("no answer", self.theme.tone(Tone::Bad)),
            outcome => {
                let tone = if now.trace.turns() == self.right_answer { Tone::Good } else { Tone::Bad };
                Span::styled(contrast::outcome(outcome), self.theme.tone(tone))
            }
        };
        let mut answer = Line::from(vec![Span::styled(format!("{}: ", catalogue::name_of(now.trace)), BOLD), outcome]);
        let repeats = Span::styled(format!(" · {}", counted(now.repeats().len(), "repeat")), self.theme.repeat());
        if now.repeats().len() > 0 && answer.width() + repeats.width() <= area.width.into() {
            answer.push_span(repeats);
        }
        let longest = format!("longest {}: {}", now.trace.container(), grouped(now.longest_queue()));
        Paragraph::new(vec![answer, text::fitting(area.width, &work).into(), longest.into()]).render(area, buffer);
    }
}
