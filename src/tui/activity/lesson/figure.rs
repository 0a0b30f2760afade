//! The picture of a page that has its own source text or a maze.

use std::sync::Arc;

use crate::judge::Source;
use crate::puzzle::Code;
use crate::teach::lesson::{Bookmark, LessonPage};
use crate::teach::{Language, View};
use crate::tui::input::action::Direction;
use crate::tui::screen::Screen;
use crate::tui::theme::Theme;
use crate::tui::views::{Drawing, FigurePicture, Marks};
use crate::tui::workspace::{SourceFile, Workspace};

pub struct Figure {
    source: Option<SourceFile>,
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
        let source = page.source.as_ref().map(|text| SourceFile::new(Arc::new(file(text))));
        let new_lines = bookmark.moved(-1).map(|previous| new_lines(previous.page(), page)).unwrap_or_default();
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
            now: workspace.now(),
            marks: Marks { highlighted: highlighted.to_vec(), ..Marks::default() },
        }
    }

    /// `None` if the source scrolls no further that way.
    pub fn scrolled(&self, direction: Direction, workspace: &Workspace, screen: &Screen) -> Option<usize> {
        let area = Some(screen.picture).filter(|area| !area.is_empty())?;
        self.picture(workspace, screen.look.theme, &[]).source_rows(area)?.scrolled(direction == Direction::Down)
    }
}

/// The lines that a page adds to the program of the page before. There are none if most of it is new.
fn new_lines(previous: &LessonPage, page: &LessonPage) -> Vec<u32> {
    let [before, now] = [previous, page].map(|page| page.source.as_deref().unwrap_or_default());
    let mut old: Vec<&str> = before.lines().map(str::trim).collect();
    let mut is_old = |line: &str| old.iter().position(|&known| known == line).map(|index| old.remove(index)).is_some();
    let lines: Vec<(u32, &str)> = (1..).zip(now.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect();
    let new: Vec<u32> = lines.iter().filter(|(_, line)| !is_old(line)).map(|&(number, _)| number).collect();
    if 3 * new.len() <= 2 * lines.len() { new } else { Vec::new() }
}
