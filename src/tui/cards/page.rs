//! A long text that scrolls.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::frame;
use super::help::{self, Help};
use crate::tui::screen::Screen;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::text;
use crate::tui::widgets::window::Window;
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
    fn lines(&self, theme: Theme, width: u16) -> Vec<Line<'static>> {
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
    pub(super) fn height(&self, screen: &Screen<'_>, room: Rect) -> u16 {
        let lines = self.text.lines(screen.theme, frame::inside(screen, room).width);
        frame::height_or_all(screen, lines.len(), room)
    }

    pub(super) fn draw(&self, area: Rect, screen: &mut Screen<'_>) {
        let inside = frame::inside(screen, area);
        let lines = self.text.lines(screen.theme, inside.width);
        let window = Window::from_top(lines.len(), inside.height.into(), self.scroll);
        frame::draw(self.title, &window.note(), area, screen);
        Paragraph::new(lines[window.shown.clone()].to_vec()).render(inside, screen.buffer);
        screen.hits.glossary = lines.iter().position(help::begins_glossary).unwrap_or(0);
        screen.hits.card = window;
    }
}
