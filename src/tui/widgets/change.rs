//! How the other search differs from the correct one: its changed lines, and what they do.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use crate::search::Trace;
use crate::teach::Language;
use crate::teach::explain::catalogue;
use crate::teach::listing::{ChangedLine, Listing};
use crate::text::counted;
use crate::tui::theme::{PLAIN, Theme, Tone};
use crate::tui::workspace::Listings;

pub struct ChangedLines<'a> {
    pub other: &'a Trace,
    pub language: Language,
    pub listings: &'a Listings,
    pub theme: Theme,
}

impl Widget for ChangedLines<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let name = catalogue::name_of(self.other);
        let description = catalogue::description_of(self.other);
        let titles = [format!("{name} · {}", description.summary), name.into()];
        let block = text::panel(self.theme, &titles, area).padding(Padding::horizontal(1));
        let inside = block.inner(area);

        let changes = self.listings.diff(Listing::of_trace(self.other, self.language));
        let explanation = text::wrap(description.explanation, PLAIN, inside.width);
        let has_room = changes.is_empty() || explanation.len() + 2 <= inside.height.into();
        let mut lines = if has_room { explanation } else { Vec::new() };
        let mut left_out = 0;
        for ChangedLine { old, new } in changes.iter() {
            let old = old.as_ref().map(|old| Span::styled(format!("- {old}"), self.theme.faint()));
            let new = Span::styled(format!("+ {new}"), self.theme.tone(Tone::Bad));
            let mut rows = text::flow(old.into_iter().chain([new]).map(Line::from), 3, inside.width);
            // Where both do not fit, the mistaken line is the one to see.
            if lines.len() + rows.len() > inside.height.into() {
                rows.drain(..rows.len() - 1);
            }
            if lines.len() + rows.len() <= inside.height.into() { lines.extend(rows) } else { left_out += 1 }
        }
        let more = if left_out > 0 { counted(left_out, "more change") } else { String::new() };
        Paragraph::new(text::at_most(lines, inside.height))
            .block(block.title_bottom(text::note(&more)))
            .render(area, buffer);
    }
}
