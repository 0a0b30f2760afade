//! What happens to the workspace when the learner's file is opened, checked and run.

use crate::format::Handout;
use crate::judge;
use crate::search::Algorithm;
use crate::teach::View;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Solution, SolutionUpdate, StandIn, Workspace};

/// With a `stand_in`, the open puzzle makes way for one that the file fails on.
pub fn begin(name: String, stand_in: Option<StandIn>, workspace: &mut Workspace) {
    let stand_in = stand_in.map(|kind| (workspace.puzzle().clone(), kind));
    workspace.solution = Some(Solution::new(name, stand_in));
    workspace.compare_with(Some(Algorithm::Watched));
}

pub fn receive(update: SolutionUpdate, workspace: &mut Workspace) {
    let had_run = has_run(workspace);
    let is_verdict = matches!(update, SolutionUpdate::Checked(_));
    workspace.notice.take_if(|notice| notice.tone == Tone::Refusal);
    if let Some(solution) = &mut workspace.solution {
        solution.receive(update);
    }
    if is_verdict && should_open_failing_puzzle(workspace) {
        open_failing_puzzle(workspace);
    } else if !had_run && has_run(workspace) {
        workspace.find_place_again();
    }
}

fn has_run(workspace: &Workspace) -> bool {
    workspace.chosen_solution().is_some_and(|solution| solution.has_steps_on(workspace.puzzle()))
}

fn should_open_failing_puzzle(workspace: &Workspace) -> bool {
    let failing = workspace.chosen_solution().and_then(Solution::case_to_offer);
    open_stand_in(workspace).is_some() && failing.is_some() && failing != workspace.case().as_ref()
}

fn open_stand_in(workspace: &Workspace) -> Option<StandIn> {
    let (puzzle, kind) = workspace.solution.as_ref()?.stand_in.as_ref()?;
    (puzzle == workspace.puzzle()).then_some(*kind)
}

/// After a lesson or another search.
pub fn come_back(workspace: &mut Workspace) {
    workspace.view = View::Code;
    if judge::why_unfit(workspace.puzzle()).is_some() {
        open_failing_puzzle(workspace);
    }
}

pub(super) fn open_failing_puzzle(workspace: &mut Workspace) {
    let replaces_placeholder = open_stand_in(workspace) == Some(StandIn::Placeholder);
    let Some(solution) = &mut workspace.solution else { return };
    let Some(case) = solution.failure().map(|failure| failure.case.clone()) else { return };
    solution.stand_in = Some((case.puzzle().clone(), StandIn::Shown));
    workspace.open(Handout::from(case.puzzle().clone()));
    workspace.as_given = Some(case);
    if replaces_placeholder {
        workspace.history.forget_previous();
    }
}
