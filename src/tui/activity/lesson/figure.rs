//! The picture of a page that has its own source text or a maze.

use std::sync::Arc;

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};

use crate::puzzle::Code;
use crate::teach::lesson::Bookmark;
use crate::teach::source::{ColouredSource, Source};
use crate::teach::{Language, View};
use crate::tui::input::action::Direction;
use crate::tui::screen::Screen;
use crate::tui::theme::Theme;
use crate::tui::views::{Drawing, FigurePicture, Marks};
use crate::tui::workspace::Workspace;

pub struct Figure {
    source: Option<ColouredSource>,
    new_lines: Vec<u32>,
    pub source_top: Option<usize>,
    drawing: Option<Drawing>,
}

impl Figure {
    /// `None` if the page shows one of the usual views.
    pub fn of(bookmark: &Bookmark) -> Option<Self> {
        let page = bookmark.page();
        let drawing = match page.view {
            View::Code => page.maze.is_none().then_some(Drawing::GraphIfRoom),
            _ if let Some(size) = page.maze => Some(Drawing::Maze(size)),
            _ => Some(Drawing::Graph),
        };
        let file = |text: &String| Source { name: "Python".into(), language: Language::Python, text: text.clone() };
        let source = page.source.as_ref().map(|text| ColouredSource::new(Arc::new(file(text))));
        let before = bookmark.moved(-1).and_then(|previous| previous.page().source.clone());
        let new_lines = new_lines(before.as_deref().unwrap_or_default(), page.source.as_deref().unwrap_or_default());
        (source.is_some() || matches!(drawing, Some(Drawing::Maze(_)))).then_some(Self {
            source,
            new_lines,
            source_top: None,
            drawing,
        })
    }

    pub fn picture<'a>(&'a self, workspace: &'a Workspace, theme: Theme, highlighted: &[Code]) -> FigurePicture<'a> {
        FigurePicture {
            theme,
            source: self.source.as_ref(),
            new_lines: &self.new_lines,
            source_top: self.source_top,
            drawing: self.drawing,
            now: workspace.bfs_now(),
            marks: Marks { highlighted: highlighted.to_vec(), ..Marks::default() },
        }
    }

    /// `None` if the source scrolls no further that way.
    pub fn scrolled(&self, direction: Direction, workspace: &Workspace, screen: &Screen) -> Option<usize> {
        let area = Some(screen.picture).filter(|area| !area.is_empty())?;
        self.picture(workspace, screen.look.theme, &[]).source_rows(area)?.scrolled(direction == Direction::Down)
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
