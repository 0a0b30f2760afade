//! What happens to the workspace when the learner's file is opened, checked and run.

use super::state::{Solution, StandIn};
use crate::check::{self, Update};
use crate::format::Handout;
use crate::teach::View;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Against, OwnProgram, Workspace};

/// What the thread that checks the file sends. The rest of the app only passes it on.
pub struct SolutionUpdate(pub Update);

/// With a `stand_in`, the open puzzle makes way for one that the file fails on.
pub fn begin(name: String, stand_in: Option<StandIn>, workspace: &mut Workspace) -> Solution {
    workspace.program = OwnProgram::NotRunYet;
    workspace.compare_with(Some(Against::Program));
    Solution::new(name, stand_in.map(|kind| (workspace.puzzle().clone(), kind)))
}

pub fn receive(SolutionUpdate(update): SolutionUpdate, solution: &mut Solution, workspace: &mut Workspace) {
    let had_run = solution.has_steps_on(workspace.puzzle());
    let is_verdict = matches!(update, Update::Checked(_));
    workspace.notice.take_if(|notice| notice.tone == Tone::Refusal);
    solution.receive(update);
    if let Some(run) = &solution.shown {
        workspace.program = OwnProgram::Ran(run.clone());
    }
    if !workspace.is_against_program() {
        return;
    }
    if is_verdict && should_open_failing_puzzle(solution, workspace) {
        open_failing_puzzle(solution, workspace);
    } else if !had_run && solution.has_steps_on(workspace.puzzle()) {
        // Any steps that were taken while waiting were steps of lockstep's own search.
        workspace.jump(workspace.first_stop());
    }
}

fn should_open_failing_puzzle(solution: &Solution, workspace: &Workspace) -> bool {
    let failing = solution.case_to_offer();
    open_stand_in(solution, workspace).is_some()
        && failing.is_some()
        && failing != solution.open_case(workspace).as_ref()
}

fn open_stand_in(solution: &Solution, workspace: &Workspace) -> Option<StandIn> {
    let (puzzle, kind) = solution.stand_in.as_ref()?;
    (puzzle == workspace.puzzle()).then_some(*kind)
}

/// After a lesson or another search.
pub fn come_back(solution: &mut Solution, workspace: &mut Workspace) {
    workspace.compare_with(Some(Against::Program));
    workspace.view = View::Code;
    if check::why_unfit(workspace.puzzle()).is_some() {
        open_failing_puzzle(solution, workspace);
    }
}

pub(super) fn open_failing_puzzle(solution: &mut Solution, workspace: &mut Workspace) {
    let replaces_placeholder = open_stand_in(solution, workspace) == Some(StandIn::Placeholder);
    let Some(case) = solution.failure().map(|failure| failure.trial.case.clone()) else { return };
    solution.stand_in = Some((case.puzzle().clone(), StandIn::Shown));
    workspace.open(Handout::from(case.puzzle().clone()));
    solution.opened_failure = Some(case);
    if replaces_placeholder {
        workspace.history.forget_previous();
    }
}
