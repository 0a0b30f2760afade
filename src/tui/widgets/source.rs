//! The learner's own file or a lesson's source, scrolled to the lines that are highlighted.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::window::Window;
use super::{syntax, text};
use crate::teach::source::{ColouredSource, LineKinds};
use crate::text::excerpt;
use crate::tui::theme::{HIGHLIGHT, Theme};

/// No panel could show more of one line.
const MOST_COLUMNS: usize = 400;

/// From this width, a panel keeps the indents as they are.
const WIDE: u16 = 82;

/// Which part of the file matters. If only the queue was watched, that is where an added code was made, which is
/// before the line, or where a taken code is used, which is after it.
#[derive(Clone, Copy)]
pub enum Anchor {
    Around,
    Before,
    After,
    Top(usize),
}

/// The rows that fit a panel. Lines are counted from 0.
pub struct SourceRows {
    name: String,
    lines: usize,
    highlighted: Vec<usize>,
    /// Each with its line. A long line runs on under itself.
    rows: Vec<(usize, String, LineKinds)>,
}

impl SourceRows {
    /// The highlighted lines are counted from 1, as editors do, and a 0 among them is no line.
    pub fn new(source: &ColouredSource, highlighted: &[u32], anchor: Anchor, panel: Rect) -> Self {
        let ColouredSource { file: source, kinds } = source;
        let inside = panel.inner(Margin::new(1, 1));
        let highlighted: Vec<usize> = highlighted.iter().filter_map(|&line| (line as usize).checked_sub(1)).collect();
        let lines = source.text.lines().collect::<Vec<_>>();
        let height = usize::from(inside.height);
        let room = usize::from(inside.width).saturating_sub(gutter(lines.len()) + 2).max(1);
        let halves = halves_indents(&source.text, panel.width);
        let wrapped = |index: usize| {
            let line = excerpt(&lines[index].replace('\t', "    "), MOST_COLUMNS);
            let [first, later] =
                [0, 2].map(|more| " ".repeat((indent(&line) >> u8::from(halves)).min(room / 2) + more));
            let options = textwrap::Options::new(room).initial_indent(&first).subsequent_indent(&later);
            let mut kinds = kinds[index].iter().copied();
            let with_kinds = |row: std::borrow::Cow<'_, str>| {
                let own = kinds.by_ref().take(row.chars().filter(|c| !c.is_whitespace()).count()).collect();
                (index, format!("{row:room$}"), own)
            };
            textwrap::wrap(line.trim(), options).into_iter().map(with_kinds).collect::<Vec<_>>()
        };
        let line = highlighted.last().copied().unwrap_or(0).min(lines.len().saturating_sub(1));
        let (anchored, above) = match anchor {
            Anchor::Around if highlighted.len() > 1 => (line, height.saturating_sub(1)),
            Anchor::Around => (line, height / 2),
            Anchor::Before => (line, height * 3 / 4),
            Anchor::After => (line, height / 6),
            Anchor::Top(top) => (top.min(lines.len().saturating_sub(1)), 0),
        };
        // Only the lines that could be in sight are wrapped.
        let nearby = Window::around(lines.len(), 2 * height + 1, anchored);
        let rows: Vec<_> = nearby.shown.flat_map(wrapped).collect();
        let anchored_row = rows.iter().position(|row| row.0 == anchored).unwrap_or(0);
        let rows = rows[Window::from_top(rows.len(), height, anchored_row.saturating_sub(above)).shown].to_vec();
        Self { name: source.name.clone(), lines: lines.len(), highlighted, rows }
    }

    /// The width of a panel in which no line runs on, out of `room`.
    pub fn width(source: &ColouredSource, room: u16) -> u16 {
        let text = &source.file.text;
        let width = |halves: bool| {
            let columns =
                |line: &str| usize::from(text::width(line)) - if halves { indent(line).div_ceil(2) } else { 0 };
            let longest = text.lines().map(columns).max().unwrap_or(0);
            (longest + gutter(text.lines().count()) + 5).min(room.into()) as u16
        };
        if room >= 2 * WIDE { width(false).max(WIDE) } else { width(halves_indents(text, 0)) }
    }

    /// The lines that show, in whole or in part.
    pub fn window(&self) -> Window {
        let shown = self.rows.first().zip(self.rows.last()).map_or(0..0, |(first, last)| first.0..last.0 + 1);
        Window { shown, count: self.lines }
    }
}

/// In a narrow panel, indents of four become two.
fn halves_indents(text: &str, panel_width: u16) -> bool {
    panel_width < WIDE && 8 * text.lines().filter(|line| indent(line) % 4 == 2).count() < text.lines().count()
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|&c| c == ' ').count()
}

fn gutter(lines: usize) -> usize {
    lines.to_string().len()
}

pub struct SourcePanel<'a> {
    pub rows: &'a SourceRows,
    pub theme: Theme,
}

impl Widget for SourcePanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let SourceRows { name, lines, highlighted, rows } = self.rows;
        let gutter = gutter(*lines);
        let row = |(nth, (index, text, kinds)): (usize, &(usize, String, LineKinds))| {
            let label = if nth > 0 && rows[nth - 1].0 == *index {
                " ".repeat(gutter + 2)
            } else {
                format!("{}{:gutter$} ", if highlighted.contains(index) { '▸' } else { ' ' }, index + 1)
            };
            if highlighted[..] == [*index] {
                return Line::from(Span::styled(label + text, HIGHLIGHT));
            }
            // Several lines keep their colours, and only their numbers are highlighted.
            [Span::styled(label, if highlighted.contains(index) { HIGHLIGHT } else { self.theme.faint() })]
                .into_iter()
                .chain(syntax::spans(text, kinds, self.theme))
                .collect()
        };
        let block = text::panel(self.theme, std::slice::from_ref(name), area)
            .title_bottom(text::note(&self.rows.window().note()));
        Paragraph::new(rows.iter().enumerate().map(row).collect::<Vec<_>>()).block(block).render(area, buffer);
    }
}
