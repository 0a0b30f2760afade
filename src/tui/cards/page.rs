//! A long text that scrolls.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::frame;
use super::help::Help;
use crate::tui::look::Look;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::text;
use crate::tui::workspace::Notice;

pub struct PageCard<'a> {
    pub title: &'a str,
    pub text: &'a PageText,
    /// How many rows are out of sight, above.
    pub scroll: usize,
}

pub enum PageText {
    Help(Help),
    /// One in [`Tone::Info`] is a heading, and has an empty row above it.
    Paragraphs(Vec<Notice>),
}

impl PageText {
    pub fn lines(&self, theme: Theme, width: u16) -> Vec<Line<'static>> {
        let paragraphs = match self {
            Self::Help(help) => return help.lines(theme, width),
            Self::Paragraphs(paragraphs) => paragraphs,
        };
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            if paragraph.tone == Tone::Info {
                lines.push(Line::default());
            }
            lines.extend(text::wrap(&paragraph.text, theme.tone(paragraph.tone), width));
        }
        lines
    }
}

impl PageCard<'_> {
    pub(super) fn height(&self, look: Look, room: Rect) -> u16 {
        frame::height_or_all(look, self.text.lines(look.theme, frame::inside(look, room).width).len(), room)
    }

    pub(super) fn draw(&self, look: Look, area: Rect, frame: &mut Frame<'_>) {
        let inside = frame::inside(look, area);
        let lines = self.text.lines(look.theme, inside.width);
        let first = self.scroll.min(lines.len().saturating_sub(inside.height.into()));
        let shown = first..lines.len().min(first + usize::from(inside.height));
        frame::draw(look, self.title, &text::scrolled(&shown, lines.len()), area, frame);
        frame.render_widget(Paragraph::new(lines[shown].to_vec()), inside);
    }
}
