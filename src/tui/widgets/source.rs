//! The learner's own file, scrolled to the line that has just used the queue.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::text;
use crate::format::text::excerpt;
use crate::judge;
use crate::tui::theme::{LIT, PLAIN, Theme};

/// No panel could show more of one line.
const MOST_COLUMNS: usize = 400;

pub struct Source<'a> {
    pub source: &'a judge::Source,
    /// Counted from 1.
    pub lit: u32,
    /// What makes a code that joins is above the lit line, and what is done with one that leaves is below.
    pub is_join: bool,
    pub theme: Theme,
}

impl Source<'_> {
    /// A long line runs on under itself.
    fn rows(&self, number: usize, line: &str, gutter: usize, width: u16, halves: bool) -> Vec<Line<'static>> {
        let line = excerpt(&line.replace('\t', "    "), MOST_COLUMNS);
        let (is_lit, room) = (number == self.lit as usize, usize::from(width).saturating_sub(gutter + 2));
        let indent = indent(&line) / if halves { 2 } else { 1 };
        let [first, later] = [0, 2].map(|more| " ".repeat(indent.min(room / 2) + more));
        let options = textwrap::Options::new(room.max(1)).initial_indent(&first).subsequent_indent(&later);
        let row = |(nth, text): (usize, std::borrow::Cow<'_, str>)| {
            let label = if nth == 0 {
                format!("{}{number:gutter$} ", if is_lit { '▸' } else { ' ' })
            } else {
                " ".repeat(gutter + 2)
            };
            let (label_style, style) = if is_lit { (LIT, LIT) } else { (self.theme.faint(), PLAIN) };
            Line::from(vec![Span::styled(label, label_style), Span::styled(format!("{text:room$}"), style)])
        };
        textwrap::wrap(line.trim(), options).into_iter().enumerate().map(row).collect()
    }
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|&c| c == ' ').count()
}

impl Widget for Source<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, std::slice::from_ref(&self.source.name), area);
        let (inside, lines) = (block.inner(area), self.source.text.lines().collect::<Vec<_>>());
        let (height, gutter) = (usize::from(inside.height), lines.len().to_string().len());
        // In a narrow panel, indents of four become two.
        let halves = inside.width < 80 && 8 * lines.iter().filter(|line| indent(line) % 4 == 2).count() < lines.len();
        let near = text::window(lines.len(), 2 * height, self.lit as usize);
        let numbered = |index: usize| {
            self.rows(index + 1, lines[index], gutter, inside.width, halves).into_iter().map(move |row| (index, row))
        };
        let rows: Vec<(usize, Line<'_>)> = near.flat_map(numbered).collect();
        let lit = rows.iter().position(|(index, _)| index + 1 == self.lit as usize).unwrap_or(0);
        let shown = &rows[text::window(
            rows.len(),
            height,
            if self.is_join { (lit + 1).saturating_sub(height / 3) } else { lit + height / 3 },
        )];
        let range = shown.first().zip(shown.last()).map_or(0..0, |(first, last)| first.0..last.0 + 1);
        let block = block.title_bottom(text::note(&text::scrolled(&range, lines.len())));
        Paragraph::new(shown.iter().map(|(_, row)| row.clone()).collect::<Vec<_>>()).block(block).render(area, buffer);
    }
}
