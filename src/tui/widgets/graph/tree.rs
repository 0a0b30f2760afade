//! The tree of parents, drawn.
//!
//! ```text
//! layer 0   1          2
//!                    ╭─2000(220)
//!   0000 ─┬─1000 ────┼─1100
//!         ╰─9000(444)╰─1900(83)
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::nodes::{Edge, Nodes};
use super::tree_layout::{Column, JOINT, TreeItem, TreeLayout};
use crate::tui::widgets::text;

/// By its arms: 1 is up, 2 down, 4 left and 8 right.
const JOINTS: [char; 16] = [' ', '│', '│', '│', '─', '╯', '╮', '┤', '─', '╰', '╭', '├', '─', '┴', '┬', '┼'];

pub struct Tree<'a> {
    pub tree_layout: &'a TreeLayout,
    pub nodes: Nodes<'a>,
}

impl Tree<'_> {
    fn edge(&self, column: &Column, item: &TreeItem) -> Edge {
        column.parent.zip(item.turn).map_or(Edge::Other, |(parent, turn)| self.nodes.edge(parent, turn, item.code))
    }

    /// The line from the parent, the trunk, and a twig to each item. A deadend's twig is dotted.
    fn lines(&self, column: &Column, buffer: &mut Buffer) {
        let (Some(first), Some(last), Some(_)) = (column.items.first(), column.items.last(), column.parent) else {
            return;
        };
        let from = column.from;
        let trunk = first.at.x - JOINT;
        let highlighted = column.items.iter().map(|item| (item.at.y, self.edge(column, item)));
        let highlighted = highlighted.into_iter().find(|(_, edge)| matches!(edge, Edge::Path | Edge::Tried(_)));
        let mut put = |x: u16, y: u16, symbol: char, edge: Edge| {
            let symbol = if edge == Edge::Path && symbol == '─' { '━' } else { symbol };
            buffer[(x, y)].set_char(symbol).set_style(self.nodes.edge_style(edge));
        };
        // The line to the item that is being tried is not yet an edge of the tree, so only its twig is highlighted.
        let direction = |y: u16| match highlighted {
            Some((end, Edge::Path)) if (end.min(from.y)..=end.max(from.y)).contains(&y) => Edge::Path,
            _ => Edge::Tree,
        };
        (from.x + 1..trunk).for_each(|x| put(x, from.y, '─', direction(from.y)));
        let top = first.at.y.min(from.y);
        let bottom = last.at.y.max(from.y);
        for y in top..=bottom {
            let arms = [y > top, y < bottom, y == from.y, column.items.iter().any(|item| item.at.y == y)];
            put(
                trunk,
                y,
                JOINTS[arms.into_iter().rev().fold(0, |index, arm| 2 * index + usize::from(arm))],
                direction(y),
            );
        }
        for item in &column.items {
            let edge = self.edge(column, item);
            let twig = edge.sign('→').unwrap_or(if edge == Edge::Other { '·' } else { '─' });
            (trunk + 1..item.at.x).for_each(|x| put(x, item.at.y, twig, edge));
        }
    }
}

impl Widget for Tree<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let TreeLayout { columns, heading } = self.tree_layout;
        let theme = self.nodes.theme;
        let titles = ["The tree: each code is joined to its parent, on its left".into(), "The tree of parents".into()];
        let hidden: usize = columns.iter().map(|column| column.hidden).sum();
        let note = text::note(&if hidden > 0 { format!("{hidden} more are hidden") } else { String::new() });
        text::panel(theme, &titles, area).title_bottom(note).render(area, buffer);
        for (nth, column) in columns.iter().enumerate() {
            self.lines(column, buffer);
            for item in &column.items {
                self.nodes.draw(item.code, item.at, buffer);
                if item.folded > 0 {
                    buffer.set_string(
                        item.at.x + item.code.wheels() as u16,
                        item.at.y,
                        format!("({})", item.folded),
                        theme.faint(),
                    );
                }
            }
            // Only a queue finds each code at its distance from the start.
            let word = if self.nodes.now.trace.is_fifo() { "layer" } else { "depth" };
            let (indent, words) = match (nth, column.layer) {
                (0, 1..) => (2, format!("… {word} ")),
                (0, 0) => (0, format!("{word} ")),
                _ => (0, String::new()),
            };
            if let Some(first) = column.items.first() {
                buffer.set_string(first.at.x - indent, heading.y, format!("{words}{}", column.layer), theme.faint());
            }
        }
    }
}
