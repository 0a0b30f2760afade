//! What a lesson's page shows in place of a view: a few lines of Python, a maze, or those lines beside a drawing.
//!
//! ```text
//! ╭ the lines ─────────╮╭ the graph, or the maze ╮
//! ╰────────────────────╯╰────────────────────────╯
//! ```

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use crate::teach::lesson::{Bookmark, MazeSize};
use crate::teach::source::{ColouredSource, Source};
use crate::teach::{Language, View};
use crate::tui::screen::Screen;
use crate::tui::views::{GraphPanel, Marks, ViewState, panels};
use crate::tui::widgets::graph::LastStep;
use crate::tui::widgets::maze::Maze;
use crate::tui::widgets::source::{Anchor, SourceRows};

/// With fewer columns than this, a drawing is left out.
const LEAST_DRAWING_WIDTH: u16 = 22;

pub struct Figure {
    source: Option<ColouredSource>,
    /// The lines of the source to highlight, counted from 1.
    new_lines: Vec<u32>,
    drawing: Option<Drawing>,
}

#[derive(Clone, Copy)]
enum Drawing {
    Graph,
    /// The page is about its source, so the graph shows only if that would leave half the screen empty.
    GraphIfRoom,
    Maze(MazeSize),
}

impl Figure {
    /// `None` if the page shows one of the usual views.
    pub fn of(bookmark: &Bookmark) -> Option<Self> {
        let page = bookmark.page();
        let drawing = match (page.view, page.maze) {
            (View::Code, None) => Some(Drawing::GraphIfRoom),
            (View::Code, Some(_)) => None,
            (_, Some(size)) => Some(Drawing::Maze(size)),
            (_, None) => Some(Drawing::Graph),
        };
        if page.source.is_none() && !matches!(drawing, Some(Drawing::Maze(_))) {
            return None;
        }
        let file = |text: &String| Source { name: "Python".into(), language: Language::Python, text: text.clone() };
        let source = page.source.as_ref().map(|text| ColouredSource::new(Arc::new(file(text))));
        let before = bookmark.moved(-1).and_then(|previous| previous.page().source.clone());
        let new_lines = new_lines(before.as_deref().unwrap_or_default(), page.source.as_deref().unwrap_or_default());
        Some(Self { source, new_lines, drawing })
    }

    pub fn draw(&self, state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
        let area = panels::draw_editor_under(state, area, screen);
        let [left, right] = area.layout(&Layout::horizontal([Length(self.source_width(area)), Fill(1)]));
        if let Some(source) = &self.source {
            let anchor = state.source_top.map_or(Anchor::Around, Anchor::Top);
            panels::source(&SourceRows::new(source, &self.new_lines, anchor, left), left, screen);
        }
        let now = state.workspace.bfs_now();
        let highlighted = &state.marks.highlighted;
        match self.drawing {
            Some(Drawing::Graph | Drawing::GraphIfRoom) => {
                let cursor = state.workspace.selection.map(|selection| selection.code);
                let marks = &Marks { cursor, highlighted: highlighted.clone(), ..Marks::default() };
                GraphPanel { now, step: LastStep::of_search(&now), marks, hides_answers: true }.draw(right, screen);
            }
            Some(Drawing::Maze(size)) => screen.render(Maze { now, size, highlighted, theme: screen.theme }, right),
            None => {}
        }
    }

    fn source_width(&self, area: Rect) -> u16 {
        let Some(source) = &self.source else { return 0 };
        let wanted = SourceRows::width(source, area.width);
        let for_drawing = match self.drawing {
            None => return area.width,
            Some(Drawing::GraphIfRoom) => wanted,
            Some(_) => LEAST_DRAWING_WIDTH,
        };
        if wanted + for_drawing <= area.width { wanted } else { area.width }
    }
}

/// The numbers of the lines that `now` adds to the program `before`. There are none if most of it is new.
fn new_lines(before: &str, now: &str) -> Vec<u32> {
    // A line that is only indented further is not new.
    let old: Vec<&str> = before.lines().map(str::trim).collect();
    let lines: Vec<&str> = now.lines().map(str::trim).collect();
    let changes = capture_diff_slices(Algorithm::Myers, &old, &lines);
    let added = changes.iter().filter(|change| change.tag() != DiffTag::Equal).flat_map(DiffOp::new_range);
    let new: Vec<u32> = added.filter(|&index| !lines[index].is_empty()).map(|index| index as u32 + 1).collect();
    let total = lines.iter().filter(|line| !line.is_empty()).count();
    if 3 * new.len() <= 2 * total { new } else { Vec::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_two_identical_lines_the_one_that_was_added_is_new() {
        let before = "def f():\n  a = 1\n  b = 2\n  return -1\n";
        let now = "def f():\n  if stuck:\n    return -1\n  a = 1\n  b = 2\n  return -1\n";
        assert_eq!(new_lines(before, now), [2, 3]);
    }
}
