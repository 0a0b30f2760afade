//! How much work one search of a comparison has done. Both sides share one scale.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use crate::search::Snapshot;
use crate::teach::explain::CodeState;
use crate::text::counted;
use crate::tui::theme::Theme;

/// Two bars, each under its words, in a frame.
pub const HEIGHT: u16 = 6;

pub struct WorkBars<'a> {
    pub now: Snapshot<'a>,
    /// The search on the other side.
    pub beside: Snapshot<'a>,
    pub theme: Theme,
}

impl Widget for WorkBars<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { now, beside, theme } = self;
        let block = text::panel(theme, &["Work".into()], area).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let longest = now.enqueues.max(beside.enqueues).max(1);
        let thickness = usize::from(inside.height / 2).saturating_sub(1).max(1);
        let bar = |codes: usize, what: &str, state: CodeState| {
            // Rounding up keeps a little work from looking like none.
            let length = (codes * usize::from(inside.width)).div_ceil(longest);
            let words = Line::raw(format!("{} {what}", counted(codes, "code")));
            [vec![words], vec![Line::styled("█".repeat(length), theme.of(state)); thickness]].concat()
        };
        let explored = bar(now.dequeues, "explored", CodeState::Done { odd: false });
        let added = bar(now.enqueues, "added", CodeState::Queued);
        Paragraph::new([explored, added].concat()).block(block).render(area, buffer);
    }
}
