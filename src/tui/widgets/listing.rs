//! The listing, which highlights the line that has just run. A short panel folds the parts that are not running.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Borders, HighlightSpacing, List, ListItem, ListState, StatefulWidget, Widget};

use super::window::Window;
use super::{syntax, text};
use crate::search::{Algorithm, Snapshot, Statement};
use crate::teach::Language;
use crate::teach::explain::CodeState;
use crate::teach::listing::{self, Kept, Row};
use crate::tui::size_class::SizeClass;
use crate::tui::theme::{HIGHLIGHT, PLAIN, Theme};
use crate::tui::workspace::{ColouredListing, Listings};

/// The rows of the listing that a panel shows.
pub struct ListingRows {
    whole: Rc<ColouredListing>,
    kept: Vec<Kept>,
    /// On a projector the panel has only its top border, since the listing needs the room.
    borders: Borders,
}

impl ListingRows {
    pub fn new(listings: &Listings, now: &Snapshot<'_>, language: Language, size: SizeClass) -> Self {
        let borders = if size == SizeClass::Projector { Borders::TOP } else { Borders::ALL };
        let whole = listings.coloured(listing::Listing::of_trace(now.trace, language));
        Self { kept: (0..whole.rows.len()).map(|index| Kept { index, sign: "" }).collect(), whole, borders }
    }

    /// The rows that are left in a panel of this height.
    pub fn folded(self, running: Statement, height: u16) -> Self {
        Self {
            kept: listing::folded(&self.whole.rows, running, height.saturating_sub(self.border().height).into()),
            ..self
        }
    }

    /// The height of a panel that shows every row.
    pub fn height(&self) -> u16 {
        self.kept.len() as u16 + self.border().height
    }

    /// The width of a panel that shows every column.
    pub fn width(&self) -> u16 {
        self.kept.iter().map(|kept| text::width(&self.row(kept).text) + text::width(kept.sign)).max().unwrap_or(0)
            + 1
            + self.border().width
    }

    /// The columns and the rows that the border takes.
    fn border(&self) -> Size {
        if self.borders == Borders::ALL { Size::new(2, 2) } else { Size::new(0, 1) }
    }

    fn row(&self, kept: &Kept) -> &Row {
        &self.whole.rows[kept.index]
    }
}

pub struct ListingPanel<'a> {
    pub rows: &'a ListingRows,
    pub now: Snapshot<'a>,
    pub theme: Theme,
}

impl ListingPanel<'_> {
    /// All the rows of the running statement are highlighted, apart from the body of an `if`.
    fn is_highlighted(&self, row: &Row, first_running: &Row) -> bool {
        let is_body = row.indent() == first_running.indent() + 2 || row.text.trim() == "}";
        row.runs(self.now.statement()) && !is_body
    }

    fn item(&self, kept: &Kept, first_running: &Row) -> ListItem<'static> {
        let row = self.rows.row(kept);
        let highlight = if self.is_highlighted(row, first_running) { HIGHLIGHT } else { PLAIN };
        let text = format!("{}{}", row.text, kept.sign);
        if row.is_changed {
            ListItem::new(format!("!{}", &text[1..])).style(self.theme.of(CodeState::Deadend).patch(highlight))
        } else if highlight == HIGHLIGHT {
            ListItem::new(text).style(HIGHLIGHT)
        } else {
            ListItem::new(Line::from(syntax::spans(&text, &self.rows.whole.kinds[kept.index], self.theme)))
        }
    }
}

impl Widget for ListingPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let language = self.rows.whole.listing.language.facts().title;
        let titles = match self.now.trace.algorithm() {
            Some(Algorithm::Built(_)) => ["Your program: ! marks a mistake".into(), "! is a mistake".into()],
            Some(Algorithm::Dfs) => ["Depth-first search: ! marks a changed line".into(), "dfs: ! is a change".into()],
            Some(name) if name.is_mistaken() => {
                [format!("The mistake {name}: ! marks a changed line"), format!("{name}: ! is a change")]
            }
            _ => [format!("Breadth-first search, in {language}"), language.into()],
        };
        let block = text::panel(self.theme, &titles, area).borders(self.rows.borders);
        let rows = &self.rows.kept;
        let highlighted = rows.iter().position(|kept| self.rows.row(kept).runs(self.now.statement())).unwrap_or(0);
        let first_running = self.rows.row(&rows[highlighted]);
        let last_highlighted =
            rows.iter().rposition(|kept| self.is_highlighted(self.rows.row(kept), first_running)).unwrap_or(0);
        // It scrolls no further than it must to show the whole running statement, and then a mistake's first change.
        let change = rows.iter().position(|kept| self.rows.row(kept).is_changed).unwrap_or(0);
        let height = usize::from(block.inner(area).height);
        let last_wanted = last_highlighted.max(change);
        let least_top = (last_wanted + 1).saturating_sub(height);
        let window = Window::from_top(rows.len(), height, least_top.min(highlighted));
        let note = text::note(&window.note());
        let shown = window.shown;
        let list = List::new(rows[shown.clone()].iter().map(|kept| self.item(kept, first_running)))
            .block(if self.rows.borders == Borders::ALL { block.title_bottom(note) } else { block })
            .highlight_symbol("▸")
            .highlight_spacing(HighlightSpacing::Always);
        StatefulWidget::render(
            list,
            area,
            buffer,
            &mut ListState::default().with_selected(highlighted.checked_sub(shown.start)),
        );
    }
}
