//! What the graph's lines and marks mean.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::search::Snapshot;
use crate::teach::explain::CodeState;
use crate::tui::theme::Theme;
use crate::tui::widgets::text;

pub struct GraphKey<'a> {
    pub now: Snapshot<'a>,
    /// The learner is running the search, so it has no outcome to go by.
    pub is_by_hand: bool,
    pub theme: Theme,
}

impl Widget for GraphKey<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut entries = vec![("──", "to a new code", CodeState::Done { odd: false })];
        entries.push(match self.now.outcome() {
            _ if self.is_by_hand => ("=", "visited", CodeState::Unvisited),
            _ if self.now.jumps().len() > 0 => ("!", "not a neighbour", CodeState::Deadend),
            Some(_) => ("━━", "the path", CodeState::Path),
            None if self.now.trace.is_from_events() => ("→", "just added", CodeState::Queued),
            None => ("=", "visited", CodeState::Unvisited),
        });
        let waiting = format!("in {}", self.now.trace.container());
        entries.extend([("●", waiting.as_str(), CodeState::Queued), ("×", "deadend", CodeState::Deadend)]);
        entries.extend(if self.now.puzzle().lock().wheels() > 2 {
            vec![("(9)", "codes hidden", CodeState::Unvisited)]
        } else {
            vec![("╌╌", "a turn", CodeState::Unvisited), ("()", "other side", CodeState::Unvisited)]
        });
        let entry = |(sign, words, state)| {
            Line::from(vec![Span::styled(sign, self.theme.of(state)), Span::raw(format!(" {words}"))])
        };
        let area = area.inner(Margin::new(1, 0));
        Paragraph::new(text::at_most(text::flow(entries.into_iter().map(entry), 2, area.width), area.height))
            .render(area, buffer);
    }
}
