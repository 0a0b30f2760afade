//! The top row: the views as tabs, the puzzle's title, whether it is saved, and how far the search has got.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::text::Span;
use ratatui::widgets::{Tabs, Widget};

use super::text;
use crate::teach::View;
use crate::tui::theme::{BOLD, HIGHLIGHT, Palette, Theme};
use crate::tui::workspace::Notice;

const NAME: &str = "lockstep  ";

/// It takes the place of the name, so that the tabs stay where they are.
const UNSAVED: &str = "unsaved   ";

pub struct Header<'a> {
    pub view: View,
    pub title: &'a str,
    pub is_unsaved: bool,
    pub status: &'a Notice,
    pub theme: Theme,
}

impl Header<'_> {
    /// Text has no reverse video, so without colour the chosen tab is in brackets too.
    fn tab(&self, view: View) -> String {
        let name = view.title();
        if view == self.view && self.theme.palette == Palette::Mono { format!("[{name}]") } else { format!(" {name} ") }
    }
}

impl Widget for Header<'_> {
    /// In a tight row the title goes first, then the app's name, then the other tabs.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.inner(Margin::new(1, 0));
        let status = Span::styled(&self.status.text, self.theme.tone(self.status.tone));
        let room = area.width.saturating_sub(status.width() as u16 + 1);
        let width = |views: &[View]| views.iter().map(|&view| text::width(&self.tab(view))).sum::<u16>();
        let mut name = if width(&View::ALL) + text::width(NAME) <= room { NAME } else { "" };
        if self.is_unsaved {
            name = UNSAVED;
        }
        let views = if text::width(name) + width(&View::ALL) <= room { &View::ALL[..] } else { &[self.view] };
        let constraints = [Length(text::width(name)), Length(width(views)), Fill(1), Length(status.width() as u16)];
        let [name_area, tabs, title, status_area] = area.layout(&Layout::horizontal(constraints));

        Span::styled(name, BOLD).render(name_area, buffer);
        Tabs::new(views.iter().map(|&view| self.tab(view)))
            .select(views.iter().position(|&view| view == self.view))
            .style(self.theme.faint())
            .highlight_style(HIGHLIGHT.fg(Color::Reset).remove_modifier(Modifier::DIM))
            .padding("", "")
            .divider("")
            .render(tabs, buffer);
        let title = title.inner(Margin::new(2, 0));
        if title.width >= text::width(self.title).min(24) {
            text::cut(self.title, title.width).render(title, buffer);
        }
        status.render(status_area, buffer);
    }
}
