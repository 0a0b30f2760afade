//! The listing, with the line that has just run lit. A short panel folds the parts that are not running.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{HighlightSpacing, List, ListItem, ListState, StatefulWidget, Widget};

use super::text;
use crate::search::Snapshot;
use crate::teach::CodeState;
use crate::teach::listing::{self, Row};
use crate::tui::theme::{LIT, Theme};

pub struct Listing<'a> {
    pub now: Snapshot<'a>,
    pub theme: Theme,
}

impl Listing<'_> {
    /// The rows that show it all.
    pub fn height(&self) -> u16 {
        self.rows(u16::MAX).len() as u16 + 2
    }

    /// The columns that it needs in a panel of this height.
    pub fn width(&self, height: u16) -> u16 {
        self.rows(height).iter().map(|row| text::width(&row.text)).max().unwrap_or(0) + 3
    }

    fn rows(&self, height: u16) -> Vec<Row> {
        let rows = listing::rows(self.now.puzzle().lock(), self.now.trace.algorithm().mistake());
        listing::folded(rows, self.now.statement(), height.saturating_sub(2).into())
    }

    fn item(&self, row: &Row) -> ListItem<'static> {
        match row.is_changed {
            true => ListItem::new(format!("!{}", &row.text[1..])).style(self.theme.of(CodeState::Deadend)),
            false => ListItem::new(row.text.clone()),
        }
    }
}

impl Widget for Listing<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let titles = match self.now.trace.algorithm().mistake().map(|mistake| mistake.name()) {
            Some(name) => [format!("The mistake {name}: ! marks a change"), format!("{name}: ! is a change")],
            None => ["Breadth-first search, in Python".into(), "Python".into()],
        };
        let (block, rows) = (text::panel(self.theme, &titles, area), self.rows(area.height));
        let lit = rows.iter().position(|row| row.line == Some(self.now.statement())).unwrap_or(0);
        let shown = text::window(rows.len(), block.inner(area).height.into(), lit);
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
