//! The keys that work only while the learner's file is chosen.

use super::state::Solution;
use super::updates::open_failing_puzzle;
use crate::teach::View;
use crate::tui::hits::Hits;
use crate::tui::input::action::{SolutionAction, unless};
use crate::tui::workspace::Workspace;

pub fn refusal(
    action: SolutionAction,
    solution: &Solution,
    workspace: &Workspace,
    hits: &Hits,
) -> Option<&'static str> {
    match action {
        SolutionAction::GoToBug => match workspace.other_run().map(|_| workspace.bug()) {
            None if solution.is_checking || solution.is_running() => {
                Some("Your solution is still running. Wait a moment, and press it again.")
            }
            None => Some("There is no run of your solution to step through."),
            Some(None) => Some("On this puzzle, lockstep found no step that goes wrong."),
            Some(Some(_)) => unless(!workspace.is_at_bug(), "This is the step at which this run goes wrong."),
        },
        SolutionAction::OpenFailing => match solution.failure() {
            None => Some("No puzzle is known that your solution fails on."),
            Some(failure) => unless(
                solution.open_case(workspace).as_ref() != Some(&failure.trial.case),
                "This is the puzzle that it fails on.",
            ),
        },
        SolutionAction::Scroll(direction) => {
            unless(solution.scroll.moved(direction, hits).is_some(), "Your file has no more lines in that direction.")
        }
    }
}

pub fn act(action: SolutionAction, solution: &mut Solution, workspace: &mut Workspace, hits: &Hits) {
    match action {
        SolutionAction::GoToBug => go_to_bug(workspace),
        SolutionAction::OpenFailing => open_failing_puzzle(solution, workspace),
        SolutionAction::Scroll(direction) => {
            solution.scroll = solution.scroll.moved(direction, hits).unwrap_or(solution.scroll)
        }
    }
}

fn go_to_bug(workspace: &mut Workspace) {
    let Some(bug) = workspace.bug() else { return };
    if workspace.view == View::Search || workspace.other_run().is_some_and(|run| run.is_recorded()) {
        workspace.view = View::Code;
    }
    workspace.follows_other = true;
    workspace.selection = None;
    workspace.jump(bug);
}
