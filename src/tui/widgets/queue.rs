//! The queue: its front, its back, and the boundary between distance d and d+1.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::code_list::{self, CodeList, Grid, Item};
use super::text;
use crate::puzzle::Code;
use crate::search::{Entry, Snapshot};
use crate::teach::explain::CodeState;
use crate::text::{capitalised, counted, grouped};
use crate::tui::theme::{BOLD, HIGHLIGHT, Theme};

pub struct Queue<'a> {
    pub now: Snapshot<'a>,
    /// Naming the front would answer the question of which code is taken next.
    pub names_front: bool,
    pub highlighted: &'a [Code],
    pub theme: Theme,
}

/// A stretch of the queue under one heading.
struct Part {
    headings: [String; 2],
    count: usize,
    /// How many entries wait before it.
    before: usize,
}

impl Queue<'_> {
    fn parts(&self) -> Vec<Part> {
        let now = &self.now;
        let total = self.now.queue_len();
        if !now.trace.is_fifo() {
            let headings = if now.trace.is_stack() {
                [" the last is taken next", " next: last"]
            } else {
                [" in the order of adding", " as added"]
            };
            return vec![Part { headings: headings.map(String::from), count: total, before: 0 }];
        }
        let waiting = &now.trace.entries()[now.dequeues..now.enqueues];
        let depth = waiting[0].depth;
        let nearer = waiting.partition_point(|entry| entry.depth == depth);
        let word = now.trace.depth_name();
        let part = |name: &str, depth: u32, count: usize, before: usize| Part {
            headings: [format!(" {name}{word} {depth} ({})", grouped(count)), format!(" {word} {depth}")],
            count,
            before,
        };
        let both = [
            part(if self.names_front { "front: " } else { "" }, depth, nearer, 0),
            part("then ", depth + 1, total - nearer, nearer),
        ];
        both.into_iter().filter(|part| part.count > 0).collect()
    }

    /// Both ends of a part, with its middle left out if need be.
    fn items(&self, part: &Part, places: usize) -> Vec<Item> {
        let (front, back) =
            if part.count <= places { (part.count, 0) } else { (places / 2, places.saturating_sub(1) / 2) };
        let after = self.now.queue_len() - part.before - part.count;
        let (first, last) = self.now.queue_ends(part.before..part.before + front, after..after + back);
        let item = |entry: &Entry| {
            if entry.code == self.now.puzzle().target() {
                Item::new(entry.code, self.theme.of(CodeState::Target).patch(HIGHLIGHT))
                    .marked(self.theme.if_colourless('▸'))
            } else {
                Item::new(entry.code, self.theme.of(CodeState::Queued)).highlighted(self.highlighted)
            }
        };
        let gap = (front < part.count).then(|| Item::new(self.now.puzzle().start(), self.theme.faint()).left_out());
        first.iter().map(item).chain(gap).chain(last.iter().map(item)).collect()
    }
}

impl Widget for Queue<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let name = capitalised(self.now.trace.container());
        let count = self.now.queue_len();
        let titles = [format!("{name} · {}", counted(count, "code")), format!("{name} · {}", grouped(count)), name];
        let block = text::panel(self.theme, &titles, area);
        let mut room = block.inner(area);
        block.render(area, buffer);
        if self.now.queue_len() == 0 {
            return Span::styled(" empty", self.theme.faint()).render(room, buffer);
        }
        let parts = self.parts();
        let grid = Grid::new(room, self.now.puzzle().lock());
        // With too few rows for headings, the codes come first.
        let heading_rows = usize::from(grid.rows >= 2 * parts.len());
        let wanted = |part: &Part| heading_rows + grid.rows_for(part.count);
        for (nth, part) in parts.iter().enumerate() {
            let later = parts[nth + 1..].iter().map(wanted).sum::<usize>().min(grid.rows / 2);
            let rows = wanted(part).min(usize::from(room.height) - later).saturating_sub(heading_rows);
            let [heading, codes, rest] =
                room.layout(&Layout::vertical([Length(heading_rows as u16), Length(rows as u16), Fill(1)]));
            Span::styled(text::fitting(heading.width, &part.headings), BOLD).render(heading, buffer);
            CodeList(self.items(part, rows * grid.columns)).render(codes, buffer);
            room = rest;
        }
    }
}

/// The two ends of the queue, in one line: `front 3000 2100 … 0003 0007 back`.
pub fn ends(now: &Snapshot<'_>, room: u16, theme: Theme) -> Line<'static> {
    const WORDS: u16 = "front".len() as u16 + "back".len() as u16;
    let places = code_list::columns(room.saturating_sub(WORDS), now.puzzle().lock().wheels());
    let front = Vec::from_iter(now.front().map(|entry| entry.code));
    let queue = Queue { now: *now, names_front: true, highlighted: &front, theme };
    let whole = Part { headings: Default::default(), count: now.queue_len(), before: 0 };
    let mut line = Line::from(Span::styled("front", theme.faint()));
    line.extend(code_list::line(&queue.items(&whole, places)));
    line.push_span(Span::styled(" back", theme.faint()));
    line
}
