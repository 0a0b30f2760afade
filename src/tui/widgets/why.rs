//! The reasons for the answer. A small panel closes the gaps or shortens the lists, and then leaves out a point.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use crate::teach::explain::CodeState;
use crate::teach::explain::why::{Item, List, Point, Why};
use crate::text::{grouped, joined};
use crate::tui::theme::{BOLD, PLAIN, Theme};

const INDENT: &str = "  ";

pub struct WhyPanel<'a> {
    pub why: Why<'a>,
    pub theme: Theme,
}

impl WhyPanel<'_> {
    fn lines(&self, room: Rect) -> Vec<Line<'static>> {
        let fits = |lines: &Vec<Line<'static>>| lines.len() <= room.height.into();
        let gaps = [vec![Line::default()], Vec::new()];
        let fewer_and_fewer = (1..=self.why.points.len()).rev().map(|count| &self.why.points[..count]);
        let layouts = fewer_and_fewer.flat_map(|points| gaps.iter().map(move |gap| (points, gap)));
        let set_out = |points: &[Point<'_>], gap: &[Line<'static>], rows: usize| {
            points.iter().map(|point| self.point(point, rows, room.width)).collect::<Vec<_>>().join(gap)
        };
        if let Some(whole) = gaps.iter().map(|gap| set_out(&self.why.points, gap, room.height.into())).find(fits) {
            return whole;
        }
        let longest_lists_that_fit = |(points, gap): (&[Point<'_>], &Vec<Line<'static>>)| {
            let set_out = |rows: usize| set_out(points, gap, rows);
            let mut best = Some(set_out(1)).filter(fits)?;
            for longer in (2..).map(set_out) {
                if longer.len() == best.len() || !fits(&longer) {
                    break;
                }
                best = longer;
            }
            Some(best)
        };
        let first_alone = || text::at_most(self.point(&self.why.points[0], 1, room.width), room.height);
        layouts.filter_map(longest_lists_that_fit).next().unwrap_or_else(first_alone)
    }

    fn point(&self, point: &Point<'_>, list_rows: usize, width: u16) -> Vec<Line<'static>> {
        let list = self.list(&point.list, list_rows, width.saturating_sub(text::width(INDENT)));
        let indented = list.into_iter().map(|row| [Span::raw(INDENT)].into_iter().chain(row).collect());
        text::wrap(&point.sentence, PLAIN, width).into_iter().chain(indented).collect()
    }

    /// As many items as `rows` hold, and then how many more there are. A sum is always whole.
    fn list(&self, list: &List<'_>, rows: usize, width: u16) -> Vec<Line<'static>> {
        let gap = match list {
            List::Sum(_) => return list.items().map(|item| self.item(item)).collect(),
            List::Blocking(_) if list.count() <= rows => return list.items().map(|item| self.item(item)).collect(),
            List::Blocking(_) => 3,
            List::Deadends(_) | List::Nothing => 1,
        };
        let narrowest = list.items().next().map_or(1, |item| self.item(item).width());
        let in_a_row = (usize::from(width) + gap) / (narrowest + gap);
        let mut items: Vec<Line<'static>> = list.items().take(rows * in_a_row).map(|item| self.item(item)).collect();
        loop {
            let hidden = list.count() - items.len();
            let more = (hidden > 0).then(|| Line::styled(format!("… {} more", grouped(hidden)), self.theme.faint()));
            let lines = text::flow(items.iter().cloned().chain(more), gap, width);
            if lines.len() <= rows || items.pop().is_none() {
                return lines;
            }
        }
    }

    fn item(&self, Item { before, deadend, after }: Item<'_>) -> Line<'static> {
        let deadend = Span::styled(joined(deadend, ""), self.theme.of(CodeState::Deadend).patch(BOLD));
        Line::from(vec![Span::raw(before.to_owned()), deadend, Span::raw(after)])
    }
}

impl Widget for WhyPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block =
            text::panel(self.theme, std::slice::from_ref(&self.why.title), area).padding(Padding::horizontal(1));
        Paragraph::new(self.lines(block.inner(area))).block(block).render(area, buffer);
    }
}
