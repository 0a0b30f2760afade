//! Choosing another search, and moving between it and the correct one.

use crate::search::{Algorithm, Moment};
use crate::teach::View;
use crate::teach::explain::{catalogue, contrast};
use crate::tui::input::action::unless;
use crate::tui::theme::Tone;
use crate::tui::workspace::{Against, Workspace};

const NO_MISTAKE: &str = "Press <key:searches> and choose a mistake first.";

/// Shows `algorithm` beside the correct search, or in its place if the view can show it alone.
pub fn compare_with(algorithm: Algorithm, workspace: &mut Workspace) {
    workspace.compare_with(Some(Against::Algorithm(algorithm)));
    if !workspace.is_following_other() {
        workspace.view = View::Compare;
    }
    // What it will return is a question for the class, so it must not have returned yet.
    if workspace.comparison().at(workspace.moment()).1.is_finished() || workspace.bfs_now().outcome().is_some() {
        workspace.jump(Moment::START);
    }
    if workspace.moment() != Moment::START || workspace.view != View::Compare {
        workspace.tell(Tone::Info, format!("{algorithm}: {}.", catalogue::describe(algorithm).summary));
    }
}

pub fn go_to_difference(workspace: &mut Workspace) {
    let was_here = (workspace.view, workspace.moment());
    if !workspace.is_following_other() {
        workspace.view = View::Compare;
    }
    match workspace.comparison().first_difference() {
        Some((moment, _)) if (workspace.view, moment) == was_here => {
            workspace.tell(Tone::Info, contrast::sentence(workspace.comparison(), moment))
        }
        Some((moment, _)) => workspace.jump(moment),
        None => {
            workspace.tell(Tone::Info, "There is no difference. On this puzzle, both searches do exactly the same.")
        }
    }
}

pub fn expose(workspace: &mut Workspace) {
    if let Some(Against::Algorithm(algorithm @ Algorithm::Mistaken(mistake))) = workspace.against()
        && let Some(handout) = catalogue::exposing(mistake)
    {
        workspace.tell(Tone::Info, format!("Opened {}.", handout.summary()));
        workspace.open(handout);
        compare_with(algorithm, workspace);
    }
}

pub fn why_no_other_search(workspace: &Workspace) -> Option<&'static str> {
    match workspace.against() {
        Some(Against::Program) => unless(workspace.other_run().is_some(), "There is no run of your solution to show."),
        None | Some(Against::Algorithm(Algorithm::Bfs)) => {
            Some("Press <key:searches> and choose another search first.")
        }
        Some(Against::Algorithm(against)) => unless(
            against.is_mistaken() || workspace.view != View::Code,
            "That search has no program here. The Graph and Map views show it.",
        ),
    }
}

/// A view that cannot show the other search alone gives way to its program, or to its graph if it has none.
pub fn switch_search(workspace: &mut Workspace) {
    if View::SWITCHABLE.contains(&workspace.view) {
        let was_at_the_end = workspace.moment() == workspace.last_stop();
        workspace.follows_other = !workspace.follows_other;
        if was_at_the_end {
            workspace.jump(workspace.last_stop());
        }
        return;
    }
    let has_program = match workspace.against() {
        Some(Against::Algorithm(other)) => other.is_mistaken(),
        against => against.is_some(),
    };
    workspace.follows_other = true;
    workspace.view = if has_program { View::Code } else { View::Graph };
}

pub fn why_nothing_to_expose(workspace: &Workspace) -> Option<&'static str> {
    unless(matches!(workspace.against(), Some(Against::Algorithm(Algorithm::Mistaken(_)))), NO_MISTAKE)
}
