//! How long a search's queue has been over time. Both sides of a comparison share one scale.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Sparkline, Widget};

use super::text;
use crate::search::Snapshot;
use crate::teach::explain::CodeState;
use crate::text::{capitalised, grouped};
use crate::tui::theme::Theme;

/// Both scales reach at least this far, so that a queue of one does not fill the chart.
const LEAST: usize = 8;

/// From this height the chart has a frame, and takes the whole width.
const FRAMED_ROWS: u16 = 5;

pub struct QueueChart<'a> {
    pub now: Snapshot<'a>,
    /// The search on the other side.
    pub beside: Snapshot<'a>,
    pub theme: Theme,
}

impl Widget for QueueChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { now, beside, theme } = self;
        let longest = format!("longest: {}", grouped(now.longest_queue()));
        let length = format!("{} length", now.trace.container());
        let chart = if area.height >= FRAMED_ROWS {
            let titles = [format!("{}, from step to step", capitalised(&length)), capitalised(&length)];
            let note = format!("now: {}, {longest}", grouped(now.queue_len()));
            let block = text::panel(theme, &titles, area).title_bottom(text::note(&note));
            (&block).render(area, buffer);
            block.inner(area).inner(Margin::new(1, 0))
        } else {
            let [words, chart] = area.inner(Margin::new(1, 0)).layout(&Layout::horizontal([Length(16), Fill(1)]));
            Paragraph::new(vec![Line::styled(length, theme.faint()), longest.into()]).render(words, buffer);
            chart
        };

        let span = now.dequeues.max(beside.dequeues).max(LEAST) + 1;
        let tallest = now.longest_queue().max(beside.longest_queue()).max(LEAST);
        let eighths = 8 * usize::from(chart.height);
        let times = (0..usize::from(chart.width)).map(|column| column * span / usize::from(chart.width));
        // Rounding up keeps a short queue from looking like none.
        let bars = times
            .take_while(|&time| time <= now.dequeues)
            .map(|time| (now.queue_len_after(time) * eighths).div_ceil(tallest) as u64);
        Sparkline::default().data(bars).max(eighths as u64).style(theme.of(CodeState::Queued)).render(chart, buffer);
    }
}
