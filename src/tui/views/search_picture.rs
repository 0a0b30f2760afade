//! What the five views of the search draw from.

use super::graph_picture::{GraphPicture, Marks};
use crate::puzzle::{Code, DeadendList, Puzzle};
use crate::search::{Comparison, Moment, Snapshot};
use crate::teach::{Language, View};
use crate::tui::look::Look;
use crate::tui::widgets::deadends;
use crate::tui::widgets::graph::LastStep;
use crate::tui::widgets::lock::Face;
use crate::tui::widgets::source::Focus;
use crate::tui::workspace::{Listings, ProgramRun, Selection};

pub struct SearchPicture<'a> {
    pub look: Look,
    pub view: View,
    pub moment: Moment,
    /// The search that the lists, the map and the graph show.
    pub now: Snapshot<'a>,
    /// The search that the program is running.
    pub followed: Snapshot<'a>,
    pub program: ShownProgram<'a>,
    pub listings: &'a Listings,
    /// In the Compare view.
    pub comparison: Option<Comparison<'a>>,
    pub face: Face,
    pub selection: Option<Selection>,
    pub marks: Marks<'a>,
    /// The puzzle's own question, if it has one.
    pub puzzle_question: &'a str,
    pub detail: Detail,
    /// A question is open, and nothing may hint at its answer.
    pub hides_answers: bool,
    pub deadends: &'a DeadendList,
    /// Set while the deadends are being edited.
    pub deadend_focus: Option<deadends::Focus>,
}

/// The program that the Program view shows.
#[derive(Clone, Copy)]
pub enum ShownProgram<'a> {
    Listing(Language),
    File(&'a dyn ProgramRun, Focus),
}

/// How much the views show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Nothing has happened yet, so the Search view explains the puzzle.
    Welcome {
        offers_keys: bool,
        next_lesson: Option<usize>,
    },
    /// A lesson has not yet explained the search, so only the lock or the graph shows.
    Plain,
    Full,
    /// A card explains the other search, so the Compare view does not.
    BesideCard,
}

/// Which of two searches a panel shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Correct,
    Other,
}

impl Side {
    pub fn opposite(self) -> Self {
        if self == Self::Correct { Self::Other } else { Self::Correct }
    }
}

impl<'a> SearchPicture<'a> {
    pub fn puzzle(&self) -> &'a Puzzle {
        self.now.puzzle()
    }

    pub fn search(&self, side: Side) -> Snapshot<'a> {
        match (side, self.comparison) {
            (Side::Correct, _) => self.now,
            (Side::Other, Some(comparison)) => comparison.at(self.moment).1,
            (Side::Other, None) => self.followed,
        }
    }

    pub fn is_welcome(&self) -> bool {
        matches!(self.detail, Detail::Welcome { .. })
    }

    /// Whether this is the finished screen, or one of the turns after it.
    pub fn explains_answer(&self) -> bool {
        self.has_layers() && self.moment >= self.now.trace.finish() && !self.hides_answers
    }

    pub fn has_own_file(&self) -> bool {
        matches!(self.program, ShownProgram::File(..))
    }

    /// Only the correct search is sure to come in layers.
    pub fn has_layers(&self) -> bool {
        self.now.trace.is_bfs()
    }

    pub fn language(&self) -> Language {
        match self.program {
            ShownProgram::Listing(language) => language,
            ShownProgram::File(program, _) => program.source().file.language,
        }
    }

    pub fn selected(&self) -> Option<Code> {
        self.selection.map(|selection| selection.code)
    }

    pub fn graph(&self) -> GraphPicture<'_> {
        let step = LastStep::of_search(&self.now);
        GraphPicture { now: self.now, step, marks: &self.marks, hides_answers: self.hides_answers }
    }
}
