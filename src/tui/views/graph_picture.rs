//! The graph of a search, which several pictures have as a part: all of it on a small lock, and otherwise its tree.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::tui::theme::Theme;
use crate::tui::widgets::graph::{LastStep, Network, NodeGrid, Nodes, Tree, TreeLayout};
use crate::tui::widgets::map::Plane;

/// The codes that a picture points out.
#[derive(Default)]
pub struct Marks<'a> {
    /// It is kept in view, in brackets.
    pub cursor: Option<Code>,
    /// The code on the wheels, if they are on screen. The tree opens the branch that leads to it.
    pub shown: Option<Code>,
    /// Those that a lesson or a question names.
    pub highlighted: Vec<Code>,
    /// The path before the last edit, if that was another.
    pub old_path: &'a [Code],
}

pub struct GraphPicture<'a> {
    pub now: Snapshot<'a>,
    pub step: LastStep<'a>,
    pub marks: &'a Marks<'a>,
    pub hides_answers: bool,
}

/// Where each code is drawn.
pub enum GraphLayout {
    Network(NodeGrid),
    Tree(TreeLayout),
}

impl GraphPicture<'_> {
    pub fn lay_out(&self, area: Rect) -> GraphLayout {
        let puzzle = self.now.puzzle();
        if self.is_tree() {
            GraphLayout::Tree(TreeLayout::new(&self.now, self.focus(), area))
        } else {
            GraphLayout::Network(NodeGrid::new(Plane::new(puzzle, self.focus()), puzzle.start(), area))
        }
    }

    pub fn draw(self, layout: &GraphLayout, theme: Theme, area: Rect, buffer: &mut Buffer) {
        let Marks { cursor, highlighted, old_path, .. } = self.marks;
        let nodes = Nodes::new(self.now, self.step, *cursor, highlighted, old_path, theme);
        match layout {
            GraphLayout::Network(grid) => Network { grid, nodes }.render(area, buffer),
            GraphLayout::Tree(tree_layout) => Tree { tree_layout, nodes }.render(area, buffer),
        }
    }

    fn is_tree(&self) -> bool {
        self.now.puzzle().lock().wheels() > 2
    }

    /// The code that must be in view.
    fn focus(&self) -> Code {
        let now = &self.now;
        let is_tree = self.is_tree();
        let target = now.trace.path().last().copied().filter(|_| now.outcome().is_some());
        // An edit that moved the path is about the new path, which may be on another branch than the cursor.
        let rerouted = target.filter(|_| is_tree && !self.marks.old_path.is_empty());
        let walked_to = now.walked_back().first().copied().filter(|_| !is_tree && !now.is_finished());
        // Showing the front of the queue would answer the question of which code is taken next.
        let front = now.front().filter(|_| !self.hides_answers);
        let shown = self.marks.shown.filter(|&code| !self.hides_answers && now.entry_of(code).is_some());
        let busy = shown.or(front.or(now.current()).map(|entry| entry.code)).filter(|_| is_tree);
        let highlighted = self.marks.highlighted.first().copied();
        let by_importance = [rerouted, self.marks.cursor, highlighted, walked_to, now.exploring(), target, busy];
        by_importance.into_iter().flatten().next().unwrap_or(now.puzzle().start())
    }
}
