//! What a lesson's page shows in place of a view: a few lines of Python, a maze, or those lines beside a drawing.
//!
//! ```text
//! ╭ the lines ─────────╮╭ the graph, or the maze ╮
//! ╰────────────────────╯╰────────────────────────╯
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::graph_picture::{GraphPicture, Marks};
use crate::search::Snapshot;
use crate::teach::lesson::MazeSize;
use crate::teach::source::ColouredSource;
use crate::tui::theme::Theme;
use crate::tui::widgets::graph::LastStep;
use crate::tui::widgets::maze::Maze;
use crate::tui::widgets::source::{Focus, SourcePanel, SourceRows};

/// With fewer columns than this, a drawing is left out.
const LEAST_DRAWING_WIDTH: u16 = 22;

pub struct FigurePicture<'a> {
    pub theme: Theme,
    pub source: Option<&'a ColouredSource>,
    /// The lines of the source to highlight, counted from 1.
    pub new_lines: &'a [u32],
    /// Its first line on screen, once the learner has scrolled it.
    pub source_top: Option<usize>,
    pub drawing: Option<Drawing>,
    pub now: Snapshot<'a>,
    pub marks: Marks<'a>,
}

#[derive(Clone, Copy)]
pub enum Drawing {
    Graph,
    /// The page is about its source, so the graph shows only if that would leave half the screen empty.
    GraphIfRoom,
    Maze(MazeSize),
}

impl FigurePicture<'_> {
    /// The part of the source that shows in `area`.
    pub fn source_rows(&self, area: Rect) -> Option<SourceRows> {
        let focus = self.source_top.map_or(Focus::Around, Focus::Top);
        Some(SourceRows::new(self.source?, self.new_lines, focus, self.sides(area)[0]))
    }

    fn sides(&self, area: Rect) -> [Rect; 2] {
        let wanted = self.source.map_or(0, |source| SourceRows::width(source, area.width));
        let least = if matches!(self.drawing, Some(Drawing::GraphIfRoom)) { wanted } else { LEAST_DRAWING_WIDTH };
        let has_drawing = self.drawing.is_some() && wanted + least <= area.width;
        let width = if has_drawing || self.source.is_none() { wanted } else { area.width };
        area.layout(&Layout::horizontal([Length(width), Fill(1)]))
    }

    pub(super) fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let now = self.now;
        let [left, right] = self.sides(area);
        if let Some(rows) = self.source_rows(area) {
            SourcePanel { rows: &rows, theme }.render(left, buffer);
        }
        match self.drawing.filter(|_| !right.is_empty()) {
            Some(Drawing::Graph | Drawing::GraphIfRoom) => {
                let step = LastStep::of_search(&now);
                let graph = GraphPicture { now, step, marks: &self.marks, hides_answers: true };
                let layout = graph.lay_out(right);
                graph.draw(&layout, theme, right, buffer);
            }
            Some(Drawing::Maze(size)) => {
                Maze { now, size, highlighted: &self.marks.highlighted, theme }.render(right, buffer)
            }
            None => {}
        }
    }
}
