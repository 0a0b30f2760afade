//! The frontier, in queue order, and in its border how much of the lock the search has covered.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::arrangement::{Arrangement, has_run_empty, listed};
use super::families::Families;
use super::remark::remarks;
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
    /// A remark could answer an open question.
    pub has_remarks: bool,
    /// The code on the wheels.
    pub shown: Option<Code>,
    pub highlighted: &'a [Code],
    pub theme: Theme,
}

/// The rows that the families keep before a remark gets any, and the height from which they have a heading.
const FAMILY_ROWS: u16 = 4;
const ROWS_FOR_HEADING: u16 = 9;

impl Frontier<'_> {
    fn titles(&self) -> [String; 2] {
        let now = &self.now;
        let layer = now.layer();
        let range = now.trace.layer_range(now.layer());
        if now.is_at_frontier() {
            let short = format!("Frontier · {}", counted(range.len(), "code"));
            [format!("{short}, {} away", counted(layer, "turn")), short]
        } else if now.enqueues == 0 || has_run_empty(now) {
            [
                format!("Every code that was explored · {}", grouped(now.dequeues)),
                format!("Explored · {}", grouped(now.dequeues)),
            ]
        } else {
            let done = grouped(now.dequeues - range.start);
            let waiting = grouped(range.end - now.dequeues);
            [
                format!("Layer {layer} · {done} explored, {waiting} waiting"),
                format!("Layer {layer} · {waiting} waiting"),
            ]
        }
    }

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
            format!(" {above}Next: {}", grouped(growing.len())),
        ];
        Span::styled(text::fitting(rule.width, &headings), BOLD).render(rule, buffer);
        self.list(growing.clone(), growing.end, lower, buffer)
    }

    fn turns(&self, area: Rect, buffer: &mut Buffer) {
        let start = self.now.puzzle().start();
        let row = |neighbour: Neighbour| {
            let (item, verdict) = match neighbour.verdict {
                Verdict::New => (self.item(neighbour.code), " is added"),
                Verdict::Visited => (Item::new(neighbour.code, self.theme.faint()), " reached before"),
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
        let remark = "The new codes are called the frontier. They wait in a queue, and the search will explore them \
            in this order.";
        let remark = self
            .fitting(vec![text::wrap(remark, PLAIN, area.width.saturating_sub(2))], area.height - rows.len() as u16);
        with_remark(rows, remark, area, buffer);
    }

    fn families(&self, area: Rect, buffer: &mut Buffer) {
        let now = &self.now;
        let Some((closest, front)) = now.closest().zip(now.front()) else { return };
        let has_heading = area.height >= ROWS_FOR_HEADING;
        let room = area.height - u16::from(has_heading);
        let remarks = remarks(now, closest, area.width.saturating_sub(2), self.theme);
        let remark = self.fitting(remarks, room.saturating_sub(FAMILY_ROWS));
        let height = room - remark.len() as u16;

        let selected = self.selected(listed(now)).map(|index| now.trace.entries()[index].code);
        let kept = match selected {
            Some(code) => vec![code],
            None => self.highlighted.iter().copied().chain([closest, front.code]).collect(),
        };
        let item = |code: Code| self.item(code);
        let families = Families { now: *now, kept, scrolls: selected.is_some(), item: &item, theme: self.theme };
        let headings = [" parent → its new codes, and × deadends".into(), " parent → its new codes".into()];
        let heading = has_heading.then(|| Line::styled(text::fitting(area.width, &headings), self.theme.faint()));
        with_remark(heading.into_iter().chain(families.lines(Rect { height, ..area })).collect(), remark, area, buffer);
    }

    /// The first of `remarks` that fits in `rows`, with an empty row above it.
    fn fitting(&self, remarks: Vec<Vec<Line<'static>>>, rows: u16) -> Vec<Line<'static>> {
        let is_wanted = self.has_remarks && self.selection.is_none() && self.now.walked_back().is_empty();
        let fitting = remarks.into_iter().find(|remark| is_wanted && remark.len() < rows.into());
        fitting.map(|remark| [vec![Line::default()], remark].concat()).unwrap_or_default()
    }

    fn coverage(&self, border: Rect, buffer: &mut Buffer) {
        let (reached, all) = (self.now.enqueues, self.now.puzzle().lock().size());
        let share = format!(" {} of {}", grouped(reached), grouped(all));
        let label = text::fitting(border.width, &[format!("{share} codes reached "), format!("{share} ")]);
        let label_width = text::width(&label);
        Span::styled(label, PLAIN.fg(Color::Reset).remove_modifier(Modifier::DIM)).render(border, buffer);
        let [_, bar] = border.layout(&Layout::horizontal([Length(label_width), Fill(1)]));
        let filled = (reached * usize::from(bar.width)).div_ceil(all);
        Span::styled("━".repeat(filled), self.theme.of(CodeState::Queued)).render(bar, buffer);
    }
}

fn with_remark(rows: Vec<Line<'static>>, remark: Vec<Line<'static>>, area: Rect, buffer: &mut Buffer) {
    let [listed, rest] = area.layout(&Layout::vertical([Length(rows.len() as u16), Fill(1)]));
    Paragraph::new(rows).render(listed, buffer);
    Paragraph::new(remark).render(rest.inner(Margin::new(1, 0)), buffer);
}

impl Widget for Frontier<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let now = &self.now;
        let block = text::panel(self.theme, &self.titles(), area);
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
        if scrolled.is_empty() && self.has_remarks && !inside.is_empty() {
            self.coverage(Rect { y: inside.bottom(), height: 1, ..inside }, buffer);
        }
    }
}
