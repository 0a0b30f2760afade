//! The bottom row: the most useful of the keys that work now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::input::hints::Hint;
use crate::tui::theme::Theme;

/// A longer row is not read, however wide the screen is.
const MOST: usize = 9;

pub struct Footer<'a> {
    pub hints: &'a [Hint],
    pub theme: Theme,
}

impl Footer<'_> {
    fn entry(&self, hint: &Hint) -> Line<'static> {
        let labels: Vec<String> = hint.keys.iter().map(|key| key.label(self.theme.is_ascii())).collect();
        let keys = match (self.theme.is_ascii(), labels.len()) {
            (true, 4) => "arrows".into(),
            (true, _) => labels.join("/"),
            (false, _) => labels.concat(),
        };
        Line::from(vec![Span::raw(" "), Span::styled(keys, self.theme.accent()), Span::raw(format!(" {} ", hint.word))])
    }
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (pinned, others): (Vec<&Hint>, Vec<&Hint>) = self.hints.iter().partition(|hint| hint.is_pinned);
        let last: Line<'_> = pinned.iter().flat_map(|hint| self.entry(hint)).collect();
        // The space after the last word need not fit.
        let mut room = (usize::from(area.width) + 1).saturating_sub(last.width());
        let mut line = Line::default();
        for hint in others.into_iter().take(MOST.saturating_sub(pinned.len())) {
            let entry = self.entry(hint);
            let Some(rest) = room.checked_sub(entry.width()) else { break };
            room = rest;
            line.extend(entry);
        }
        line.extend(last);
        line.render(area, buffer);
    }
}
