//! The opening screen's words: what the puzzle is, and what to press.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use crate::puzzle::Puzzle;
use crate::tui::input::key_names;
use crate::tui::theme::{BOLD, PLAIN, Theme};

pub struct Welcome<'a> {
    pub puzzle: &'a Puzzle,
    pub question: &'a str,
    pub offers_keys: bool,
    pub next_lesson: Option<usize>,
    pub theme: Theme,
}

impl Widget for Welcome<'_> {
    /// A small panel gets fewer and shorter paragraphs.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &["The puzzle".into()], area).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let start = self.puzzle.start();
        let target = self.puzzle.target();
        let rules = format!(
            "Get the lock from the code {start} to the target {target} in the fewest turns. A turn moves one wheel by \
             one digit. A deadend is a code that jams the lock."
        );
        let method = "The search tries every code that is 1 turn from the start, then 2 turns, and so on.";
        let lessons = self.next_lesson.map_or("for lessons".into(), |number| format!("to go on with lesson {number}"));
        let keys = format!(
            "Press <key:layer> to watch the search, <key:by-hand> to try it by hand, or <key:lessons> {lessons}."
        );
        let rules = (&*rules, PLAIN);
        let question = (self.question, BOLD);
        let method = (method, PLAIN);
        let brief = key_names::spelled_out("Press <key:layer> to search.", self.theme.is_ascii());
        let keys = key_names::spelled_out(&keys, self.theme.is_ascii());
        let [keys, brief] =
            [&keys, &brief].map(|text| (if self.offers_keys { text.as_str() } else { "" }, self.theme.accent()));
        let set_out = |paragraphs: &[(&str, Style)], gap: &[Line<'static>]| {
            let wrapped = paragraphs.iter().map(|&(text, style)| text::wrap(text, style, inside.width));
            wrapped.filter(|lines| !lines.is_empty()).collect::<Vec<_>>().join(gap)
        };
        let layouts: [&[_]; 3] =
            [&[rules, question, method, keys], &[rules, question, keys], &[rules, question, brief]];
        let fitting = layouts
            .into_iter()
            .map(|layout| set_out(layout, &[Line::default()]))
            .find(|lines| lines.len() <= inside.height.into());
        let lines = fitting.unwrap_or_else(|| set_out(layouts[2], &[]));
        Paragraph::new(text::at_most(lines, inside.height)).block(block).render(area, buffer);
    }
}
