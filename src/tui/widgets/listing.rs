//! The listing, with the line that has just run lit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;
use ratatui::widgets::{HighlightSpacing, List, ListItem, ListState, StatefulWidget};

use super::text;
use crate::search::Snapshot;
use crate::teach::CodeState;
use crate::teach::listing::{self, Row};
use crate::tui::theme::{LIT, PLAIN, Theme};

/// The columns that its longest row needs.
pub const WIDTH: u16 = 47;

pub struct Listing<'a> {
    pub now: Snapshot<'a>,
    pub theme: Theme,
}

impl Listing<'_> {
    /// The rows that show it all.
    pub fn height(now: &Snapshot<'_>) -> u16 {
        listing::rows(now.puzzle().lock(), now.trace.algorithm().mistake()).len() as u16 + 2
    }

    fn item(&self, row: &Row) -> ListItem<'static> {
        match row.is_changed {
            true => ListItem::new(format!("!{}", &row.text[1..])).style(self.theme.of(CodeState::Deadend)),
            false => ListItem::new(row.text.clone()).style(PLAIN),
        }
    }
}

impl Widget for Listing<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mistake = self.now.trace.algorithm().mistake();
        let title = mistake.map_or("Breadth-first search, in Python".into(), |it| {
            format!("The mistake {}: ! marks a change", it.name())
        });
        let block = text::panel(self.theme, &[title], area);
        let height = usize::from(block.inner(area).height);

        let mut rows = listing::rows(self.now.puzzle().lock(), mistake);
        if rows.len() > height {
            rows.retain(|row| !row.is_helper || row.is_changed);
        }
        // A mistake in `neighbours` needs its rows more than the `def` does.
        if rows.len() > height && rows.iter().any(|row| row.is_helper) {
            rows.remove(0);
        }
        let lit = rows.iter().position(|row| row.line == Some(self.now.statement())).unwrap_or(0);
        let shown = text::window(rows.len(), height, lit);
        let list = List::new(rows[shown.clone()].iter().map(|row| self.item(row)))
            .block(block.title_bottom(text::note(&text::scrolled(&shown, rows.len()))))
            .highlight_symbol("▸")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(LIT);
        StatefulWidget::render(
            list,
            area,
            buffer,
            &mut ListState::default().with_selected(lit.checked_sub(shown.start)),
        );
    }
}
