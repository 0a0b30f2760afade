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
        let entries =
            |pinned: bool| self.hints.iter().filter(move |hint| hint.is_pinned == pinned).map(|hint| self.entry(hint));
        let mut used: usize = entries(true).map(|entry| entry.width()).sum();
        let fitting = entries(false).take(MOST.saturating_sub(entries(true).count())).take_while(|entry| {
            used += entry.width();
            used <= usize::from(area.width) + 1
        });
        fitting.chain(entries(true)).flatten().collect::<Line<'_>>().render(area, buffer);
    }
}
