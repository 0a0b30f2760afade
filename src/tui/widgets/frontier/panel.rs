//! The frontier, in queue order.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::arrangement::{Arrangement, has_run_empty, listed};
use super::families::Families;
use crate::puzzle::Code;
use crate::search::{Neighbour, Snapshot, Verdict};
use crate::teach::explain::CodeState;
use crate::text::{counted, grouped};
use crate::tui::theme::{BOLD, HIGHLIGHT, PLAIN, Theme};
use crate::tui::widgets::code_list::{self, CodeList, Grid, Item};
use crate::tui::widgets::text;
use crate::tui::workspace::{Selection, Zone};

pub struct Frontier<'a> {
    pub now: Snapshot<'a>,
    pub selection: Option<Selection>,
    /// The remark could answer an open question.
    pub has_remark: bool,
    /// The code on the wheels.
    pub shown: Option<Code>,
    pub highlighted: &'a [Code],
    pub theme: Theme,
}

/// The height from which the families have a heading.
const ROWS_FOR_HEADING: u16 = 7;

const WHAT_A_FRONTIER_IS: &str =
    "The new codes are called the frontier. They wait in a queue, and the search will explore them in this order.";

/// From the longest.
pub fn titles(now: &Snapshot<'_>) -> Vec<String> {
    let layer = now.layer();
    let range = now.trace.layer_range(layer);
    if now.is_at_frontier() {
        let codes = counted(range.len(), "code");
        let distance = format!("{} from {}", counted(layer, "turn"), now.puzzle().start());
        vec![format!("Frontier · {codes}, {distance}"), format!("{codes}, {distance}"), format!("Frontier · {codes}")]
    } else if now.enqueues == 0 || has_run_empty(now) {
        let explored = grouped(now.dequeues);
        vec![format!("Every code that was explored · {explored}"), format!("Explored · {explored}")]
    } else {
        let explored = format!("{} of {}", grouped(now.dequeues - range.start), grouped(range.len()));
        vec![
            format!("Layer {layer} · {explored} explored"),
            format!("Layer {layer} · {explored}"),
            format!("Layer {layer}"),
        ]
    }
}

impl Frontier<'_> {
    /// A code that has been added to the queue.
    fn item(&self, code: Code) -> Item {
        let now = &self.now;
        let state = CodeState::in_search(&self.now, code);
        let is_current =
            !now.is_at_frontier() && !now.is_finished() && now.current().is_some_and(|entry| entry.code == code);
        let (mark, style) = match state {
            _ if code == now.puzzle().target() => {
                (self.theme.if_colourless('▸'), self.theme.of(CodeState::Target).patch(HIGHLIGHT))
            }
            _ if is_current => ('→', self.theme.of(state).patch(HIGHLIGHT)),
            _ if self.shown == Some(code) => (self.theme.if_colourless('▸'), self.theme.of(state).patch(HIGHLIGHT)),
            CodeState::Done { .. } if now.queue_len() > 0 => (self.theme.if_colourless('·'), self.theme.of(state)),
            _ => (' ', self.theme.of(state)),
        };
        Item::new(code, style)
            .highlighted(self.highlighted)
            .marked(mark)
            .bracketed(self.selection.is_some_and(|selection| selection.code == code))
    }

    /// Where the selection is among `entries`, or was before its code left them.
    fn selected(&self, entries: Range<usize>) -> Option<usize> {
        let Selection { code, zone } = self.selection?;
        let last_place = if let Zone::Frontier(index) = zone { Some(index) } else { None };
        [self.now.trace.index_of(code), last_place].into_iter().flatten().find(|index| entries.contains(index))
    }

    /// Shows the part of `entries` that holds the selection, or else `focus`. Returns which part that is.
    fn list(&self, entries: Range<usize>, focus: usize, area: Rect, buffer: &mut Buffer) -> String {
        let focus = self.selected(entries.clone()).unwrap_or(focus);
        let window =
            Grid::new(area, self.now.puzzle().lock()).window(entries.len(), focus.saturating_sub(entries.start));
        let listed = &self.now.trace.entries()[entries];
        CodeList(listed[window.shown.clone()].iter().map(|entry| self.item(entry.code)).collect()).render(area, buffer);
        window.note()
    }

    fn split(&self, grid: Grid, area: Rect, buffer: &mut Buffer) -> String {
        let now = &self.now;
        let growing = self.now.growing_layer();
        let exploring = listed(now).start..growing.start;
        let rows = grid.rows_for(exploring.len()).min(grid.rows / 2) as u16;
        let [upper, rule, lower] = area.layout(&Layout::vertical([Length(rows), Length(1), Fill(1)]));
        let above = self.list(exploring, now.dequeues.saturating_sub(1), upper, buffer);
        let layer = now.layer() + 1;
        let so_far = counted(growing.len(), "code");
        let above = if above.is_empty() { above } else { format!("↑ {above} · ") };
        let headings = [
            format!(" {above}Layer {layer} is growing: {so_far}"),
            format!(" Layer {layer} is growing: {so_far}"),
            format!(" Layer {layer}: {}", grouped(growing.len())),
        ];
        Span::styled(text::fitting(rule.width, &headings), BOLD).render(rule, buffer);
        self.list(growing.clone(), growing.end, lower, buffer)
    }

    fn turns(&self, area: Rect, buffer: &mut Buffer) {
        let start = self.now.puzzle().start();
        let row = |neighbour: Neighbour| {
            let (item, verdict) = match neighbour.verdict {
                Verdict::New => (self.item(neighbour.code), " is added"),
                Verdict::Visited => (Item::new(neighbour.code, self.theme.faint()), " visited"),
                Verdict::Deadend => (Item::new(neighbour.code, self.theme.of(CodeState::Deadend)), " deadend"),
            };
            let from = [
                Span::styled(format!(" {start}"), self.theme.of(CodeState::in_search(&self.now, start))),
                Span::raw(format!("  {}  →", neighbour.turn)),
            ];
            let verdict = Span::styled(format!(" {verdict}"), self.theme.verdict(neighbour.verdict));
            from.into_iter().chain(code_list::line(&[item])).chain([verdict]).collect()
        };
        let rows: Vec<Line<'static>> = self.now.trace.neighbours(1).map(row).collect();
        let [listed, rest] = area.layout(&Layout::vertical([Length(rows.len() as u16 + 1), Fill(1)]));
        Paragraph::new(rows).render(listed, buffer);
        let rest = rest.inner(Margin::new(1, 0));
        let remark = text::wrap(WHAT_A_FRONTIER_IS, PLAIN, rest.width);
        if self.has_remark && remark.len() <= rest.height.into() {
            Paragraph::new(remark).render(rest, buffer);
        }
    }

    fn families(&self, area: Rect, buffer: &mut Buffer) {
        let now = &self.now;
        let selected = self.selected(listed(now)).map(|index| now.trace.entries()[index].code);
        let front = now.front().map(|entry| entry.code);
        let kept = match selected {
            Some(code) => vec![code],
            None => self.highlighted.iter().copied().chain([now.puzzle().target()]).chain(front).collect(),
        };
        let item = |code: Code| self.item(code);
        let families = Families { now: *now, kept, item: &item, theme: self.theme };
        let heading_rows = u16::from(area.height >= ROWS_FOR_HEADING);
        let [heading, rest] = area.layout(&Layout::vertical([Length(heading_rows), Fill(1)]));
        let lines = families.lines(rest);

        let mut words = " parent → its new codes".to_string();
        for (mark, meaning) in [('=', " =visited"), ('×', " ×deadend")] {
            let is_drawn = lines.iter().flat_map(|line| &line.spans).any(|span| span.content.contains(mark));
            if is_drawn {
                words += meaning;
            }
        }
        let shorter = words.replace("its new codes", "new");
        Span::styled(text::fitting(area.width, &[words, shorter]), self.theme.faint()).render(heading, buffer);
        Paragraph::new(lines).render(rest, buffer);
    }
}

impl Widget for Frontier<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let now = &self.now;
        let block = text::panel(self.theme, &titles(now), area);
        let inside = block.inner(area);
        let scrolled = match Arrangement::new(now, inside) {
            Arrangement::Turns => {
                self.turns(inside, buffer);
                String::new()
            }
            Arrangement::Families(_) => {
                self.families(inside, buffer);
                String::new()
            }
            Arrangement::Flat(_) => self.list(listed(now), now.dequeues, inside, buffer),
            Arrangement::Split(grid) => self.split(grid, inside, buffer),
        };
        block.title_bottom(text::note(&scrolled)).render(area, buffer);
    }
}
