//! The lookups that give the path: each code's parent, from the target back.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::code_list::Grid;
use super::text;
use crate::puzzle::{Code, Puzzle};
use crate::teach::explain::CodeState;
use crate::tui::theme::{HIGHLIGHT, PLAIN, Theme};

const REMARK: &str = "When the search first reached a code, it saved the code that it came from: its parent. Each \
    parent is one turn nearer to the start.";

pub struct Parents<'a> {
    /// The end of the path, as far back as it is known.
    pub path: &'a [Code],
    /// The code whose lookup is in brackets and in view. Otherwise the last is in view.
    pub cursor: Option<Code>,
    pub puzzle: &'a Puzzle,
    pub theme: Theme,
}

impl Parents<'_> {
    /// The lookups of `codes`, which count from the target.
    fn lookups(
        &self,
        codes: std::ops::Range<usize>,
        [target, found, start]: [&str; 3],
        is_tight: bool,
    ) -> Vec<Line<'static>> {
        let code = |code: Code| {
            let style = self.theme.of(if code == self.puzzle.target() { CodeState::Target } else { CodeState::Path });
            if self.cursor == Some(code) {
                Span::styled(format!("[{code}]"), style.patch(HIGHLIGHT))
            } else {
                Span::styled(code.to_string(), style)
            }
        };
        let lookup = |back: usize| {
            let index = self.path.len() - 1 - back;
            let rest = match index.checked_sub(1).map(|before| self.path[before]) {
                Some(parent) if is_tight => format!("{found}{parent}"),
                Some(parent) => format!(" {found} {parent}"),
                None if self.path[index] == self.puzzle.start() => format!(" {start}"),
                None if back == 0 => format!(" {target}"),
                None => format!(" {found} ?"),
            };
            Line::from(vec![code(self.path[index]), Span::raw(rest)])
        };
        codes.map(lookup).collect()
    }
}

impl Widget for Parents<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let titles = ["Parents, from the target back".into(), "Parents".into()];
        let block = text::panel(self.theme, &titles, area).padding(Padding::left(1));
        let inside = block.inner(area);
        let count = self.path.len();
        let focus = self.path.iter().rev().position(|&code| Some(code) == self.cursor).unwrap_or(count);
        // Several lookups share a row if they must, and lose their words first.
        let wheels = self.puzzle.lock().wheels();
        let columns = |words: usize| (usize::from(inside.width) + 1) / (2 * wheels + words + 3);
        let has_words = columns(16) > 0 && (columns(16) * usize::from(inside.height) >= count || columns(3) < 2);
        let (words, columns) = if has_words {
            (["is the target", "has the parent", "is the start"], columns(16))
        } else {
            (["← ?", "←", "start"], columns(3.max(6 - wheels)).max(1))
        };
        let columns = columns.min(count.div_ceil(inside.height.max(1).into())).max(1);
        let window = Grid { columns, rows: inside.height.into() }.window(count, focus);
        let lookups = self.lookups(window.shown.clone(), words, usize::from(inside.width) < 2 * wheels + 5);
        let rows = lookups.chunks(columns).flat_map(|row| text::flow(row.to_vec(), 2, inside.width));
        let note = text::fitting(area.width.saturating_sub(4), &[window.note(), "more".into()]);
        let block = block.title_bottom(text::note(&note));
        let mut rows: Vec<Line<'static>> = rows.collect();
        // It stands at the bottom, so that it holds still while the list grows.
        let remark = text::wrap(REMARK, PLAIN, inside.width.saturating_sub(1));
        let above = usize::from(inside.height).saturating_sub(remark.len());
        if rows.len() < above {
            rows.resize(above, Line::default());
            rows.extend(remark);
        }
        Paragraph::new(rows).block(block).render(area, buffer);
    }
}
