//! What the graph's lines and marks mean.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::teach::CodeState;
use crate::tui::theme::Theme;
use crate::tui::widgets::text;

pub struct GraphKey {
    /// Whether the picture is the tree alone.
    pub is_tree: bool,
    /// Whether the path is showing, rather than the verdicts on turns.
    pub has_path: bool,
    pub theme: Theme,
}

impl Widget for GraphKey {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut entries = vec![("──", "found it", CodeState::Done { odd: false })];
        entries.push(match self.has_path {
            true => ("━━", "the path", CodeState::Path),
            false => ("=", "seen before", CodeState::Unseen),
        });
        entries.extend([("●", "queued", CodeState::Queued), ("×", "deadend", CodeState::Deadend)]);
        entries.extend(match self.is_tree {
            true => vec![("+9", "found under it", CodeState::Unseen)],
            false => vec![("··", "a turn", CodeState::Unseen), ("()", "wraps", CodeState::Unseen)],
        });
        let entry = |(sign, words, state)| {
            Line::from(vec![Span::styled(sign, self.theme.of(state)), Span::raw(format!(" {words}"))])
        };
        let area = area.inner(Margin::new(1, 0));
        Paragraph::new(text::at_most(text::flow(entries.into_iter().map(entry), 2, area.width), area.height))
            .render(area, buffer);
    }
}
