//! The layers' sizes, and under them the shortest path.
//!
//! ```text
//! layer  0         1         2                 layer  0    5    10   15
//! codes  ▁ 1       ▃ 8       █ 31              codes  ▁▁▂▃▅▆███▇▅▃▂▁▁▁▁
//! path   0000 ───→ 1000 ───→ 1100              path   0000→1000→1100→…
//! ```
//!
//! A few layers have a column each, with their code of the path. Many are one row of bars.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Sparkline, SparklineBar, Widget};

use super::code_list::{CodeList, Grid, Item};
use super::text;
use super::window::Window;
use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::explain::CodeState;
use crate::text::counted;
use crate::tui::theme::{HIGHLIGHT, Theme};

/// The rows of the numbers, the sizes and the path, and those with a border.
pub const BARE_ROWS: u16 = 3;
pub const BOXED_ROWS: u16 = 5;

const LABEL_WIDTH: u16 = 6;

/// The first layers leave room for the next ones, so that the columns hold still.
const LEAST_COLUMNS: usize = 7;

/// Of many layers, every so many have their number.
const NUMBERED_EVERY: usize = 5;

pub struct Layers<'a> {
    pub now: Snapshot<'a>,
    pub old_path: &'a [Code],
    /// The code of the path that is in brackets.
    pub cursor: Option<Code>,
    pub theme: Theme,
}

impl Layers<'_> {
    fn sizes(&self) -> Vec<usize> {
        self.now.trace.layer_sizes().take(self.now.layer() + 1).collect()
    }

    /// The end of the path, as far back as it is known. The target is known as soon as a layer holds it.
    fn known_path(&self) -> &[Code] {
        let path = if self.now.outcome().is_some() { self.now.trace.path() } else { &[] };
        &path[path.len().saturating_sub(self.now.walked_back().len().max(1))..]
    }

    /// While the path is rebuilt, its arrows lead from each code to its parent.
    fn arrow(&self) -> char {
        if self.now.is_finished() { '→' } else { '←' }
    }

    fn style(&self, layer: usize) -> Style {
        let is_frontier = layer == self.now.layer() && self.now.queue_len() > 0;
        self.theme.of(if is_frontier { CodeState::Queued } else { CodeState::Done { odd: false } })
    }

    /// Writes the row's name, and returns the rest of it. That begins with a column for a mark.
    fn labelled(&self, name: &str, area: Rect, buffer: &mut Buffer) -> Rect {
        Span::styled(name, self.theme.faint()).render(area, buffer);
        let width = LABEL_WIDTH.min(area.width);
        Rect { x: area.x + width, width: area.width - width, ..area }
    }

    /// Each layer has `pitch` columns, and its bar the first `width` of them after a margin.
    fn bars(&self, heights: &[(usize, usize)], pitch: usize, width: usize, area: Rect, buffer: &mut Buffer) {
        let eighths = 8 * usize::from(area.height);
        let tallest = heights.iter().map(|&(_, size)| size).max().unwrap_or(1).max(1);
        let mut cells = vec![SparklineBar::from(0)];
        for &(layer, size) in heights {
            // Rounding up keeps a small layer from looking like none.
            let bar = SparklineBar::from((size * eighths).div_ceil(tallest) as u64).style(self.style(layer));
            cells.extend(vec![bar; width]);
            cells.extend(vec![SparklineBar::from(0); pitch - width]);
        }
        Sparkline::default().data(cells).max(eighths as u64).render(area, buffer);
    }

    fn in_columns(&self, pitch: usize, area: Rect, buffer: &mut Buffer) {
        let old_rows = u16::from(!self.old_path.is_empty());
        let spare = area.height.saturating_sub(2 + old_rows);
        let rows = [spare.min(1), spare.saturating_sub(1), 1, 1, old_rows];
        let [numbers, bars, codes, path, old] = area.layout(&Layout::vertical(rows.map(Length)));
        let heights: Vec<(usize, usize)> = self.sizes().into_iter().enumerate().collect();
        let numbers = self.labelled("layer", numbers, buffer);
        let codes = self.labelled("codes", codes, buffer);
        let indent = if bars.is_empty() {
            self.bars(&heights, pitch, 1, codes, buffer);
            3
        } else {
            self.bars(&heights, pitch, pitch - pitch / 3, self.labelled("", bars, buffer), buffer);
            1
        };
        for (layer, size) in heights {
            let x = codes.x + (layer * pitch) as u16;
            if !numbers.is_empty() {
                buffer.set_string(x + 1, numbers.y, layer.to_string(), self.theme.faint());
            }
            buffer.set_string(x + indent, codes.y, size.to_string(), self.style(layer));
        }

        let known = self.known_path();
        if known.is_empty() {
            self.no_path(path, buffer);
        } else {
            let unknown = self.now.trace.path().len() - known.len();
            let line = self.path_line(known, unknown, pitch, self.theme.of(CodeState::Path), self.cursor);
            line.render(self.labelled("path", path, buffer), buffer);
        }
        self.path_line(self.old_path, 0, pitch, self.theme.faint(), None)
            .render(self.labelled("was", old, buffer), buffer);
    }

    /// `known` comes after so many `unknown` codes. The digit that moved is underlined.
    fn path_line(
        &self,
        known: &[Code],
        unknown: usize,
        pitch: usize,
        style: Style,
        cursor: Option<Code>,
    ) -> Line<'static> {
        let lock = self.now.puzzle().lock();
        let gap = pitch - lock.wheels();
        let mut line = Line::from(Span::styled(format!(" {:1$}", '?', pitch - 1).repeat(unknown), self.theme.faint()));
        for (index, &code) in known.iter().enumerate() {
            let before = index.checked_sub(1).map(|before| known[before]);
            let mut joint: Vec<char> = match before {
                None => vec![' '],
                Some(_) if gap <= 2 => format!("{:>gap$}", self.arrow()).chars().collect(),
                Some(_) if self.now.is_finished() => format!(" {:─>1$} ", self.arrow(), gap - 2).chars().collect(),
                Some(_) => format!(" {:─<1$} ", self.arrow(), gap - 2).chars().collect(),
            };
            if before.is_some() && before == cursor {
                joint[0] = ']';
            }
            let is_cursor = Some(code) == cursor;
            if is_cursor {
                joint.pop();
                joint.push('[');
            }
            line.push_span(Span::styled(String::from_iter(joint), style));

            let moved = before.and_then(|before| lock.turn_between(before, code)).map(|turn| turn.wheel);
            let style = if is_cursor { style.patch(HIGHLIGHT) } else { style };
            for (wheel, digit) in code.digits().enumerate() {
                let style = if moved == Some(wheel) { style.add_modifier(Modifier::UNDERLINED) } else { style };
                line.push_span(Span::styled(digit.to_string(), style));
            }
        }
        if cursor.is_some() && known.last().copied() == cursor {
            line.push_span(Span::styled("]", style));
        }
        line
    }

    fn no_path(&self, area: Rect, buffer: &mut Buffer) {
        let words = match self.now.outcome() {
            Some(_) => format!(" none: {} cannot be reached", self.now.puzzle().target()),
            None => " not known yet".into(),
        };
        Span::raw(words).render(self.labelled("path", area, buffer), buffer);
    }

    /// Returns a note, if the path does not all show.
    fn in_one_row(&self, area: Rect, buffer: &mut Buffer) -> String {
        let known = self.known_path();
        let room = Rect { width: area.width.saturating_sub(LABEL_WIDTH), ..area };
        let wanted = Grid::new(room, self.now.puzzle().lock()).rows_for(known.len()).max(1);
        // A single row has the bars until there is a path.
        let most = (area.height - 1).max(u16::from(!known.is_empty()));
        let path_rows = wanted.min(most.into()) as u16;
        // The codes of the path do not stand under their layers, so the numbers need a taller gap from them.
        let number_rows = u16::from(area.height >= path_rows + if known.is_empty() { 2 } else { 3 });
        let [numbers, bars, path] = area.layout(&Layout::vertical([Length(number_rows), Fill(1), Length(path_rows)]));

        // Layers that outnumber the columns share them.
        let sizes = self.sizes();
        let columns = usize::from(room.width).saturating_sub(2).max(1);
        let sharing = sizes.len().div_ceil(columns).max(1);
        let bar = |(index, sizes): (usize, &[usize])| {
            (index * sharing + sizes.len() - 1, sizes.iter().copied().max().unwrap_or(0))
        };
        let heights: Vec<(usize, usize)> = sizes.chunks(sharing).enumerate().map(bar).collect();
        // Where there is room, each bar stands over its code of the path.
        let code_pitch = self.now.puzzle().lock().wheels() + 1;
        let pitch = (columns / heights.len().max(1)).min(code_pitch);
        self.bars(&heights, pitch, (pitch - 1).max(1), self.labelled("codes", bars, buffer), buffer);
        let numbered = (0..heights.len()).step_by(NUMBERED_EVERY);
        let text: String =
            numbered.map(|index| format!(" {:<1$}", index * sharing, NUMBERED_EVERY * pitch - 1)).collect();
        Span::styled(text, self.theme.faint()).render(self.labelled("layer", numbers, buffer), buffer);

        if known.is_empty() {
            self.no_path(path, buffer);
            return String::new();
        }
        self.flowing_path(known, self.labelled("path", path, buffer), buffer)
    }

    /// It scrolls to the cursor.
    fn flowing_path(&self, known: &[Code], area: Rect, buffer: &mut Buffer) -> String {
        let grid = Grid::new(area, self.now.puzzle().lock());
        let cursor = known.iter().position(|&code| Some(code) == self.cursor);
        let window = Window::around(known.len(), grid.columns * grid.rows, cursor.unwrap_or(0));
        let mut items: Vec<Item> = Vec::new();
        for index in window.shown.clone() {
            let item = Item::new(known[index], self.theme.of(CodeState::Path)).bracketed(cursor == Some(index));
            let is_cut_before = index == window.shown.start && index > 0;
            let is_cut_after = index + 1 == window.shown.end && window.shown.end < known.len();
            let item = if is_cut_before || is_cut_after { item.left_out() } else { item };
            items.push(item.marked(if index == 0 { ' ' } else { self.arrow() }));
        }
        CodeList(items).render(area, buffer);
        window.note()
    }
}

impl Widget for Layers<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let title = match self.now.trace.turns() {
            Some(turns) if self.now.outcome().is_some() => {
                format!("Layers, and a shortest path · {}", counted(turns, "turn"))
            }
            _ => "Layers".into(),
        };
        let is_boxed = area.height >= BOXED_ROWS;
        let block = if is_boxed { text::panel(self.theme, &[title, "Layers".into()], area) } else { Block::new() };
        let mut block = block.padding(Padding::horizontal(1));
        let inside = block.inner(area);

        // A column holds a code and a mark, or a small bar and a size.
        let count = (self.now.layer() + 1).max(self.old_path.len());
        let digits = self.sizes().into_iter().max().unwrap_or(0).to_string().len();
        let least_pitch = (self.now.puzzle().lock().wheels() + 1).max(digits + 3);
        let pitch = usize::from(inside.width.saturating_sub(LABEL_WIDTH)) / count.max(LEAST_COLUMNS);
        if pitch >= least_pitch && inside.height >= BARE_ROWS {
            self.in_columns(pitch, inside, buffer);
        } else {
            let note = self.in_one_row(inside, buffer);
            if is_boxed {
                block = block.title_bottom(text::note(&note));
            }
        }
        block.render(area, buffer);
    }
}
