//! What a view draws from: the workspace, and what the activity wants pointed out or kept hidden.

use super::graph_panel::Marks;
use super::wheels;
use crate::format::read_changes_for;
use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::View;
use crate::teach::quiz::Prediction;
use crate::tui::screen::{Editing, Screen};
use crate::tui::widgets::lock::Face;
use crate::tui::workspace::Workspace;

pub struct ViewState<'a> {
    pub workspace: &'a Workspace,
    /// Always [`Workspace::now`].
    pub now: Snapshot<'a>,
    pub face: Face,
    /// As much of the search's path as is known, or the shortest path that the user has chosen in its place.
    pub path: &'a [Code],
    pub marks: Marks<'a>,
    /// The selected code, or the deadends that are being typed or moved.
    pub in_focus: Vec<Code>,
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
            && !workspace.is_selecting_paths()
            && old.path != workspace.trace().path()
        {
            marks.old_path = &old.path;
        }
        let in_focus = match screen.editing {
            Some(editing) => edited_codes(editing, workspace),
            None => Vec::from_iter(marks.cursor),
        };
        let path = if workspace.chosen_path.is_empty() { now.walked_back() } else { &workspace.chosen_path };
        Self { workspace, now, face, path, marks, in_focus, detail, hides_answers: false, source_top: None }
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

/// The codes in the editor's field, or else the entry that is selected or was edited last. A pattern has no one box.
fn edited_codes(editing: Editing<'_>, workspace: &Workspace) -> Vec<Code> {
    const LONGEST_TYPED: usize = 200;
    let list = workspace.deadends();
    match editing.field.text() {
        "" => Vec::from_iter(editing.focus.near().and_then(|index| list.entries().get(index)?.code())),
        // A long paste would be read again for every frame.
        text if text.len() > LONGEST_TYPED => Vec::new(),
        text => {
            let changes = read_changes_for(list.lock(), text).unwrap_or_default();
            changes.into_iter().filter_map(|change| change.pattern.code()).collect()
        }
    }
}
