//! Puts on screen the puzzle, the view and the moment that a lesson needs.
//!
//! A function that opens a puzzle returns which opening that is, so that the lesson can tell when it has been left.

use crate::format::Handout;
use crate::puzzle::Puzzle;
use crate::search::{Algorithm, Moment, StepSize};
use crate::teach::View;
use crate::teach::lesson::LessonPage;
use crate::teach::listing::BuiltProgram;
use crate::teach::quiz::{Prediction, Topic};
use crate::tui::activity::explore::selecting;
use crate::tui::workspace::{Against, Workspace};

pub fn for_page(page: &LessonPage, workspace: &mut Workspace) -> u32 {
    let opening = open_puzzle(&page.handout, workspace);
    workspace.view = page.view;
    workspace.compare_with(page.against.map(Against::Algorithm));
    workspace.follows_other = page.view == View::Code || !page.is_about_the_correct_search();
    workspace.jump(page.moment);
    workspace.selection = page.selection.map(|code| selecting::of(code, workspace));
    opening
}

/// A program that fails is shown beside the correct search, on the puzzle that it fails.
pub fn for_built_program(
    program: BuiltProgram,
    failing: Option<&Puzzle>,
    page: &LessonPage,
    workspace: &mut Workspace,
) -> u32 {
    let failing = failing.cloned().map(Handout::from);
    let opening = open_puzzle(failing.as_ref().unwrap_or(&page.handout), workspace);
    workspace.compare_with(failing.as_ref().map(|_| Against::Algorithm(Algorithm::Built(program.mistakes()))));
    workspace.view = if failing.is_some() { View::Compare } else { View::Code };
    workspace.jump(workspace.last_stop());
    opening
}

/// Two searches that have not begun are played side by side. Otherwise it goes straight to the answer's moment.
pub fn for_answer(question: &Prediction, workspace: &mut Workspace) {
    match question.answered_at(workspace.trace()) {
        Some(moment) => workspace.jump(moment),
        None if workspace.view == View::Compare && workspace.moment() == Moment::START => {
            workspace.step(StepSize::Layer);
            workspace.player.is_playing = workspace.next_stop(StepSize::Layer).is_some();
        }
        None if matches!(question.topic, Topic::Returns(..)) => workspace.jump(workspace.last_stop()),
        None => {}
    }
}

fn open_puzzle(handout: &Handout, workspace: &mut Workspace) -> u32 {
    workspace.examples = &[];
    if handout != workspace.handout() {
        workspace.open(handout.clone());
        // A lesson's own puzzle is not the user's work, so it is not autosaved.
        workspace.history.take_change();
    }
    workspace.history.current().opening
}
