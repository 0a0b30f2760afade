//! The graph of a search, which several views have as a part: all of it on a small lock, and otherwise its tree.

use ratatui::layout::Rect;

use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::tui::hits::Surface;
use crate::tui::screen::Screen;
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

pub struct GraphPanel<'a> {
    pub now: Snapshot<'a>,
    pub step: LastStep<'a>,
    pub marks: &'a Marks<'a>,
    pub hides_answers: bool,
}

impl GraphPanel<'_> {
    /// Returns where it has put each code.
    pub fn draw(self, area: Rect, screen: &mut Screen<'_>) -> Option<Surface> {
        if area.is_empty() {
            return None;
        }
        let now = self.now;
        let focus = self.focus();
        let is_tree = self.is_tree();
        let Marks { cursor, highlighted, old_path, .. } = self.marks;
        let nodes = Nodes::new(now, self.step, *cursor, highlighted, old_path, screen.theme);
        if is_tree {
            let tree_layout = TreeLayout::new(&now, focus, area);
            screen.render(Tree { tree_layout: &tree_layout, nodes }, area);
            Some(Surface::Tree(tree_layout))
        } else {
            let grid = NodeGrid::new(Plane::new(now.puzzle(), focus), now.puzzle().start(), area);
            screen.render(Network { grid: &grid, nodes }, area);
            Some(Surface::Network(grid))
        }
    }

    fn is_tree(&self) -> bool {
        self.now.puzzle().lock().wheels() > 2
    }

    /// The code that must be in view.
    fn focus(&self) -> Code {
        let now = &self.now;
        let target = if now.outcome().is_some() { now.trace.path().last().copied() } else { None };
        // An edit that moved the path is about the new path, which may be on another branch than the cursor.
        if self.is_tree()
            && !self.marks.old_path.is_empty()
            && let Some(target) = target
        {
            return target;
        }
        let mut by_importance = vec![self.marks.cursor, self.marks.highlighted.first().copied()];
        if !self.is_tree() && !now.is_finished() {
            by_importance.push(now.walked_back().first().copied());
        }
        by_importance.extend([now.exploring(), target]);
        if self.is_tree() {
            // Showing the front of the queue would answer the question of which code is taken next.
            if !self.hides_answers {
                by_importance.push(self.marks.shown.filter(|&code| now.entry_of(code).is_some()));
                by_importance.push(now.front().map(|entry| entry.code));
            }
            by_importance.push(now.current().map(|entry| entry.code));
        }
        by_importance.into_iter().flatten().next().unwrap_or(now.puzzle().start())
    }
}
