//! The frontier, in queue order. A small layer has room to show where it came from.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::code_list::{self, CodeList, Grid, Item};
use super::text;
use crate::format::text::{counted, grouped};
use crate::puzzle::Code;
use crate::search::{Neighbour, Snapshot, Verdict};
use crate::teach::explain::CodeState;
use crate::tui::input::action::Direction;
use crate::tui::theme::{BOLD, HIGHLIGHT, PLAIN, Theme};
use crate::tui::workspace::{Selection, Zone};

pub struct Frontier<'a> {
    pub now: Snapshot<'a>,
    pub selection: Option<Selection>,
    /// A remark could answer an open question.
    pub has_remarks: bool,
    pub highlighted: &'a [Code],
    pub theme: Theme,
}

/// How the panel is filled.
#[derive(Clone, Copy)]
pub enum Arrangement {
    /// One row for each turn that the last layer tried.
    Turns,
    /// One row for each code of the last layer, with the codes that it found.
    Families,
    Flat(Grid),
    /// In mid-layer: the layer being explored, over the one that is growing.
    Split(Grid),
}

/// Which of the trace's entries the panel lists. Once the queue has run empty, that is all of them.
pub fn listed(now: &Snapshot<'_>) -> Range<usize> {
    (if has_run_empty(now) { 0 } else { now.trace.layer_range(now.layer()).start })..now.enqueues
}

fn has_run_empty(now: &Snapshot<'_>) -> bool {
    now.queue_len() == 0 && now.path().is_empty() && now.is_finished()
}

/// The last layer's codes, each with what it made of its neighbours.
fn parents<'a>(now: &Snapshot<'a>) -> impl Iterator<Item = (Code, Vec<Neighbour>)> + use<'a> {
    let trace = now.trace;
    trace.layer_range(now.layer() - 1).map(|index| (trace.entries()[index].code, trace.neighbours(index + 1).collect()))
}

impl Arrangement {
    /// `inside` is the room within the panel's border.
    pub fn new(now: &Snapshot<'_>, inside: Rect) -> Self {
        let lock = now.puzzle().lock();
        let grid = Grid::new(inside, lock);
        if !now.is_at_frontier() && now.enqueues > 0 && !has_run_empty(now) {
            return Self::Split(grid);
        }
        let Some(last) = now.layer().checked_sub(1).filter(|_| now.is_at_frontier()) else { return Self::Flat(grid) };
        let rows = now.trace.layer_range(last).len();
        let columns = |neighbour: &Neighbour| match neighbour.verdict {
            Verdict::New => lock.wheels() + 1,
            Verdict::Deadend => lock.wheels() + 2,
            Verdict::Visited => 0,
        };
        let fits = |(_, all): (Code, Vec<Neighbour>)| {
            lock.wheels() + 4 + all.iter().map(columns).sum::<usize>() <= inside.width.into()
        };
        if last == 0 && lock.turns().len() <= grid.rows && 2 * lock.wheels() + 33 <= inside.width.into() {
            Self::Turns
        } else if rows <= grid.rows && parents(now).all(fits) {
            Self::Families
        } else {
            Self::Flat(grid)
        }
    }

    /// The entry that an arrow leads to. It may lie outside the list.
    pub fn moved(self, now: &Snapshot<'_>, index: usize, direction: Direction) -> usize {
        let entries = now.trace.entries();
        let offset = match (self, direction) {
            (Self::Flat(grid) | Self::Split(grid), _) => grid.offset(direction),
            (Self::Families, Direction::Up | Direction::Down) => {
                let parent = |index: usize| entries.get(index).and_then(|&entry| now.trace.parent(entry));
                let mut offsets = (1..).map(|steps| steps * direction.offset(1, 1));
                offsets.find(|&by| index.checked_add_signed(by).and_then(parent) != parent(index)).unwrap_or(0)
            }
            _ => direction.offset(1, entries.len()),
        };
        index.saturating_add_signed(offset)
    }
}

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
                format!("The queue is empty · {} explored", counted(now.dequeues, "code")),
                format!("{} explored", counted(now.dequeues, "code")),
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
            CodeState::Done { .. } if now.queue_len() > 0 => (self.theme.if_colourless('·'), self.theme.of(state)),
            _ => (' ', self.theme.of(state)),
        };
        Item::new(code, style)
            .highlighted(self.highlighted)
            .marked(mark)
            .bracketed(self.selection.is_some_and(|selection| selection.code == code))
    }

    /// Shows the part of `entries` that holds the selection, or else `focus`. Returns which part that is.
    fn list(&self, entries: Range<usize>, focus: usize, area: Rect, buffer: &mut Buffer) -> String {
        let last_place =
            |selection: Selection| if let Zone::Frontier(index) = selection.zone { Some(index) } else { None };
        let places = self
            .selection
            .into_iter()
            .flat_map(|selection| [self.now.trace.index_of(selection.code), last_place(selection)]);
        let focus = places.flatten().find(|index| entries.contains(index)).unwrap_or(focus);
        let shown =
            Grid::new(area, self.now.puzzle().lock()).window(entries.len(), focus.saturating_sub(entries.start));
        let listed = &self.now.trace.entries()[entries];
        CodeList(listed[shown.clone()].iter().map(|entry| self.item(entry.code)).collect()).render(area, buffer);
        text::scrolled(&shown, listed.len())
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

    fn turns(&self) -> Vec<Line<'static>> {
        let row = |parent: Code, neighbour: Neighbour| {
            let (item, verdict) = match neighbour.verdict {
                Verdict::New => (self.item(neighbour.code), " is added"),
                Verdict::Visited => (Item::new(neighbour.code, self.theme.faint()), " already visited"),
                Verdict::Deadend => (Item::new(neighbour.code, self.theme.of(CodeState::Deadend)), " deadend"),
            };
            let from = [self.parent(parent), Span::raw(format!("  {}  →", neighbour.turn))];
            let verdict = Span::styled(format!(" {verdict}"), self.theme.verdict(neighbour.verdict));
            from.into_iter().chain(code_list::line(&[item])).chain([verdict]).collect()
        };
        parents(&self.now)
            .flat_map(|(parent, all)| all.into_iter().map(move |neighbour| row(parent, neighbour)))
            .collect()
    }

    fn families(&self) -> Vec<Line<'static>> {
        let row = |(parent, all): (Code, Vec<Neighbour>)| {
            let with = |verdict: Verdict| {
                all.iter().filter(move |neighbour| neighbour.verdict == verdict).map(|neighbour| neighbour.code)
            };
            let found = code_list::line(&with(Verdict::New).map(|code| self.item(code)).collect::<Vec<_>>());
            let hit =
                with(Verdict::Deadend).map(|code| Span::styled(format!(" ×{code}"), self.theme.of(CodeState::Deadend)));
            [self.parent(parent), Span::styled(" →", self.theme.faint())].into_iter().chain(found).chain(hit).collect()
        };
        parents(&self.now).map(row).collect()
    }

    fn parent(&self, code: Code) -> Span<'static> {
        Span::styled(format!(" {code}"), self.theme.of(CodeState::in_search(&self.now, code)))
    }

    /// `rows`, then `remark` if it fits whole.
    fn remarked(&self, rows: Vec<Line<'static>>, remark: &str, area: Rect, buffer: &mut Buffer) -> String {
        let [listed, _, rest] = area.layout(&Layout::vertical([Length(rows.len() as u16), Length(1), Fill(1)]));
        Paragraph::new(rows).render(if rest.is_empty() { area } else { listed }, buffer);
        let rest = rest.inner(Margin::new(1, 0));
        let remark = text::wrap(remark, PLAIN, rest.width);
        if self.has_remarks && remark.len() <= rest.height.into() {
            Paragraph::new(remark).render(rest, buffer);
        }
        String::new()
    }
}

impl Widget for Frontier<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let now = &self.now;
        let block = text::panel(self.theme, &self.titles(), area);
        let inside = block.inner(area);
        let note = match Arrangement::new(now, inside) {
            Arrangement::Turns => {
                let remark = "The new codes are called the frontier. They wait in a queue, and the search will \
                    explore them in this order.";
                self.remarked(self.turns(), remark, inside, buffer)
            }
            Arrangement::Families => {
                let remark = format!(
                    "Each row shows a code of layer {}, and then its new neighbours. × marks a deadend.",
                    now.layer() - 1
                );
                self.remarked(self.families(), &remark, inside, buffer)
            }
            Arrangement::Flat(_) => {
                let target = now.trace.index_of(now.puzzle().target()).filter(|_| now.outcome().is_some());
                self.list(listed(now), target.unwrap_or(now.dequeues), inside, buffer)
            }
            Arrangement::Split(grid) => self.split(grid, inside, buffer),
        };
        block.title_bottom(text::note(&note)).render(area, buffer);
    }
}
