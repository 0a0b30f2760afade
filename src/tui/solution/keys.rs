//! The keys that work only while the learner's file is chosen.

use super::card;
use super::state::Solution;
use super::updates::open_failing_puzzle;
use crate::teach::View;
use crate::tui::input::action::{Direction, SolutionAction, unless};
use crate::tui::screen::Screen;
use crate::tui::views;
use crate::tui::workspace::Workspace;

pub fn refusal(
    action: SolutionAction,
    solution: &Solution,
    workspace: &Workspace,
    screen: &Screen,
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
            let can_scroll =
                scrolled_card(direction, solution, workspace, screen).or(scrolled(direction, screen)).is_some();
            unless(can_scroll, "Your file has no more lines in that direction.")
        }
    }
}

pub fn act(action: SolutionAction, solution: &mut Solution, workspace: &mut Workspace, screen: &Screen) {
    match action {
        SolutionAction::GoToBug => go_to_bug(workspace),
        SolutionAction::OpenFailing => open_failing_puzzle(solution, workspace),
        SolutionAction::Scroll(direction) => match scrolled_card(direction, solution, workspace, screen) {
            Some(top) => solution.scroll.card_top = top,
            None => solution.scroll.source_top = scrolled(direction, screen),
        },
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

/// A card that does not fit scrolls first, so that none of its advice is out of reach.
fn scrolled_card(direction: Direction, solution: &Solution, workspace: &Workspace, screen: &Screen) -> Option<usize> {
    let inside = Some(screen.top_card).filter(|inside| !inside.is_empty())?;
    card::card(solution, workspace, true)?.scrolled(direction, screen.look.theme, inside)
}

/// The source's first line after half a page. `None` if that is the end, or the source is not on screen.
fn scrolled(direction: Direction, screen: &Screen) -> Option<usize> {
    views::source_rows(&screen.panels)?.scrolled(direction == Direction::Down)
}
