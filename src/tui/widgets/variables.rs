//! The listing's variables.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use crate::search::{Snapshot, Statement};
use crate::text::{counted, joined};
use crate::tui::theme::{PLAIN, Theme};

pub const HEIGHT: u16 = 5;

pub struct Variables<'a> {
    pub now: Snapshot<'a>,
    pub theme: Theme,
}

impl Variables<'_> {
    fn rows(&self) -> Vec<String> {
        let now = &self.now;
        let puzzle = self.now.puzzle();
        let given = [
            format!("target = {}", puzzle.target()),
            format!("deadends = {}", counted(puzzle.deadend_set().len(), "code")),
        ];
        let Some(current) = now.current() else {
            return [&[format!("start = {}", puzzle.start())][..], &given].concat();
        };
        let path = now.rebuilt_path();
        // The walk back reuses `code`.
        let mut rows = vec![format!("code = {}  distance = {}", path.first().unwrap_or(&current.code), current.depth)];
        if let Some(neighbour) = now.neighbour() {
            let parent = now.entry_of(neighbour.code).map(|entry| now.trace.parent(entry).map(|parent| parent.code));
            let parent = parent.or((now.statement() == Statement::Mark).then_some(Some(current.code)));
            rows.push(format!("neighbour = {}", neighbour.code));
            rows.push(match parent {
                None => "neighbour is not in visited".into(),
                Some(None) => "neighbour is the start".into(),
                Some(Some(parent)) => format!("parent[neighbour] = {parent}"),
            });
        } else if path.is_empty() {
            rows.extend(given);
        } else {
            // No panel holds more, and a depth-first path can have a million codes.
            rows.push(format!("path = [{}]", joined(path.iter().take(1000), " ")));
        }
        rows
    }
}

impl Widget for Variables<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &["Variables".into()], area).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let lines = self.rows().iter().flat_map(|row| text::wrap(row, PLAIN, inside.width)).collect();
        Paragraph::new(text::at_most(lines, inside.height)).block(block).render(area, buffer);
    }
}
