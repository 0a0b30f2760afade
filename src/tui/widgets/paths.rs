//! The codes that lie on shortest paths, a column for each layer, with one path highlighted.
//!
//! ```text
//! layer   0       1       2       3
//! BFS   [0000]   1000    1100    1200
//! other        ▸[9000]   1001    1101
//!                0100  →[9100] →[9200]
//!               3 more  7 more  11 more
//! ```
//!
//! The search's own path is always the top row, since its codes were first in the queue.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use super::window::Window;
use crate::puzzle::Code;
use crate::search::ShortestPaths;
use crate::teach::explain::CodeState;
use crate::text::{capitalised, grouped, readable};
use crate::tui::theme::{HIGHLIGHT, PLAIN, Theme};

const LABEL_WIDTH: u16 = 5;

/// A code has a pointer and a bracket before it and a bracket after it. A column must also hold a count.
const MARKS: u16 = 3;
const LEAST_COLUMN: u16 = 7;
const WIDEST_COLUMN: u16 = 14;

/// The layers' numbers, the search's own path, one more code and a count. A remark gets only rows beyond these.
const LEAST_ROWS: u16 = 4;

pub struct Paths<'a> {
    pub paths: ShortestPaths<'a>,
    /// The one that is highlighted, and its selected code.
    pub chosen: &'a [Code],
    pub selected: Code,
    pub remark: Option<String>,
    pub theme: Theme,
}

impl Paths<'_> {
    fn titles(&self) -> [String; 2] {
        let all = match self.paths.count() {
            1 => "The only shortest path".into(),
            count => format!("{} shortest paths", capitalised(&readable(count))),
        };
        let is_the_searchs_own = self.paths.layers.iter().map(|codes| &codes[0]).eq(self.chosen);
        let whose = if is_the_searchs_own { "BFS found this one" } else { "not the one that BFS found" };
        [format!("{all} · {whose}"), all]
    }

    fn code(&self, code: Code, layer: usize) -> Line<'static> {
        let on_path = self.theme.of(CodeState::Path);
        if code == self.selected {
            Line::from(vec![Span::styled("▸", on_path), Span::styled(format!("[{code}]"), on_path.patch(HIGHLIGHT))])
        } else if code == self.chosen[layer] {
            Line::styled(format!("{}[{code}]", if layer == 0 { ' ' } else { '→' }), on_path)
        } else {
            Line::raw(format!("  {code}"))
        }
    }

    /// Under the top row it scrolls to the chosen code, and counts what is out of sight.
    fn column(&self, layer: usize, has_room_for_words: bool, area: Rect) -> Vec<Line<'static>> {
        let faint = self.theme.faint();
        let codes = &self.paths.layers[layer];
        let mut lines = vec![Line::styled(format!("  {layer}"), faint), self.code(codes[0], layer)];
        let others = &codes[1..];
        let mut rows = usize::from(area.height).saturating_sub(lines.len());
        if others.len() > rows && rows > 1 {
            rows -= 1;
        }
        let chosen = others.iter().position(|&code| code == self.chosen[layer]).unwrap_or(0);
        let window = Window::around(others.len(), rows, chosen);
        lines.extend(others[window.shown.clone()].iter().map(|&code| self.code(code, layer)));
        let hidden = others.len() - window.shown.len();
        if hidden > 0 {
            let count = if has_room_for_words { format!(" {} more", grouped(hidden)) } else { format!(" (+{hidden})") };
            lines.push(Line::styled(text::fitting(area.width, &[count, format!("+{hidden}")]), faint));
        }
        lines
    }
}

impl Widget for Paths<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &self.titles(), area).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let mut remark = text::wrap(self.remark.as_deref().unwrap_or_default(), PLAIN, inside.width);
        if inside.height < LEAST_ROWS + remark.len() as u16 {
            remark.clear();
        }
        let [table, under] = inside.layout(&Layout::vertical([Fill(1), Length(remark.len() as u16)]));
        let [labels, room] = table.layout(&Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]));
        Paragraph::new(remark).render(under, buffer);
        let names = if self.paths.count() > 1 { "layer\nBFS\nother" } else { "layer\nBFS" };
        Paragraph::new(names).style(self.theme.faint()).render(labels, buffer);

        let count = self.paths.layers.len();
        let least = (self.selected.wheels() as u16 + MARKS).max(LEAST_COLUMN);
        let selected = self.paths.layer_of(self.selected).unwrap_or(0);
        let shown = Window::around(count, (room.width / least).into(), selected).shown;
        let width = (room.width / shown.len().max(1) as u16).min(WIDEST_COLUMN);
        let widest = self.paths.layers[shown.clone()].iter().map(Vec::len).max().unwrap_or(0);
        let has_room_for_words = text::width(&format!(" {} more", grouped(widest))) <= width;
        for (x, layer) in (room.x..).step_by(width.max(1).into()).zip(shown.clone()) {
            let column = Rect { x, width, ..room };
            Paragraph::new(self.column(layer, has_room_for_words, column)).render(column, buffer);
        }
        let note = if shown.len() < count {
            format!("layers {}-{} of 0-{}", shown.start, shown.end - 1, count - 1)
        } else {
            String::new()
        };
        block.title_bottom(text::note(&note)).render(area, buffer);
    }
}
