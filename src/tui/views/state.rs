//! What a view draws from: the workspace, and what the activity wants pointed out or kept hidden.

use super::graph_panel::Marks;
use super::wheels;
use crate::search::Snapshot;
use crate::teach::View;
use crate::teach::quiz::Prediction;
use crate::tui::screen::Screen;
use crate::tui::widgets::lock::Face;
use crate::tui::workspace::Workspace;

pub struct ViewState<'a> {
    pub workspace: &'a Workspace,
    /// Always [`Workspace::now`].
    pub now: Snapshot<'a>,
    pub face: Face,
    pub marks: Marks<'a>,
    pub detail: Detail,
    /// A question is open, and nothing may hint at its answer.
    pub hides_answers: bool,
    /// The first line of a program of the user's own, if they have scrolled it.
    pub source_top: Option<usize>,
}

/// How much the views show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Nothing has happened yet, so the Search view explains the puzzle.
    Welcome,
    /// A lesson has not yet explained the search, so only the lock or the graph shows.
    Plain,
    Full,
    /// A card explains the other search, so the Compare view does not.
    BesideCard,
}

impl<'a> ViewState<'a> {
    pub fn new(workspace: &'a Workspace, detail: Detail, screen: &Screen<'_>) -> Self {
        let now = workspace.now();
        let deadend = wheels::face_of_deadend(screen.editing, workspace);
        let is_selecting = workspace.selection.is_some() || deadend.is_some();
        let face = deadend.unwrap_or_else(|| wheels::face(workspace));

        let mut marks = Marks::default();
        if is_selecting || face.turns && now.moment != now.trace.finish() {
            marks.cursor = face.code;
        }
        if workspace.view == View::Search {
            marks.shown = face.code;
        }
        if let Some(old) = workspace.old_answer()
            && workspace.bfs_now().is_finished()
            && old.path != workspace.trace().path()
        {
            marks.old_path = &old.path;
        }
        Self { workspace, now, face, marks, detail, hides_answers: false, source_top: None }
    }

    /// Highlights the code that `question` is about, and leaves out whatever would give its answer away.
    pub fn ask(&mut self, question: &Prediction) {
        self.hides_answers = true;
        if let Some(subject) = question.subject(self.workspace.trace()) {
            self.marks.highlighted.insert(0, subject);
        }
        if let Some(face) = wheels::face_at_question(question, &self.now) {
            self.face = face;
        }
    }

    pub fn is_selecting(&self) -> bool {
        self.workspace.selection.is_some()
    }

    /// Whether this is the finished screen, or one of the turns after it.
    pub fn explains_answer(&self) -> bool {
        self.has_layers() && self.now.is_finished() && !self.hides_answers
    }

    /// Only the correct search is sure to come in layers.
    pub fn has_layers(&self) -> bool {
        self.now.trace.is_bfs()
    }
}
