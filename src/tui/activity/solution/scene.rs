//! The scene while the learner's file is chosen: the search, under the file's verdict.

use super::card;
use crate::judge::{Message, Reply, Report, Trial, Verdict};
use crate::search::{Snapshot, Statement};
use crate::teach::View;
use crate::teach::explain::narration;
use crate::teach::explain::recording::{Recording, describe};
use crate::teach::explain::rules::Replay;
use crate::text::{excerpt, printable};
use crate::tui::activity::search_scene::{self, Guidance};
use crate::tui::cards::Card;
use crate::tui::look::SizeClass;
use crate::tui::scene::{Scene, Setting};
use crate::tui::theme::Tone;
use crate::tui::views::Detail;
use crate::tui::workspace::{Notice, Solution, Workspace};

/// `guidance` is what exploring would use with no solution.
pub fn scene<'a>(
    solution: &'a Solution,
    workspace: &'a Workspace,
    setting: Setting,
    guidance: Guidance<'a>,
) -> Scene<'a> {
    let card = if workspace.follows_other { card::card(solution, workspace, setting.offers_keys) } else { None };
    let is_at_start = workspace.is_following_other() && workspace.moment() == workspace.first_stop();
    let card_says_all = is_at_start || workspace.is_at_bug() || setting.look.size == SizeClass::Projector;
    let has_sentence = card.is_none() || !card_says_all;
    let detail =
        if workspace.follows_other && workspace.view == View::Compare { Detail::BesideCard } else { guidance.detail };
    Scene {
        tab: workspace.view,
        title: search_scene::title(workspace),
        status: status(solution, workspace),
        picture: search_scene::picture(workspace, setting, Guidance { detail, ..guidance }),
        sentence: has_sentence.then(|| sentence(solution, workspace)),
        card: card.map(Card::Text),
    }
}

fn status(solution: &Solution, workspace: &Workspace) -> Notice {
    let verdict = solution.report.as_ref().filter(|_| solution.why_not_checked.is_none()).map(Report::verdict);
    let (tone, word) = match verdict {
        _ if solution.is_checking => (Tone::Info, "checking"),
        Some(Verdict::Right) => (Tone::Good, "right"),
        verdict => (Tone::Bad, verdict.map_or("not checked", Verdict::name)),
    };
    let whose = if workspace.is_following_other() || workspace.view == View::Compare { "" } else { "bfs · " };
    Notice::new(tone, format!("{whose}{}: {word}", excerpt(&solution.name, 16)))
}

fn sentence(solution: &Solution, workspace: &Workspace) -> String {
    let run = workspace.followed();
    let Some(shown) = solution.shown_on(workspace.puzzle()).filter(|_| workspace.is_following_other()) else {
        return search_scene::sentence(workspace);
    };
    let now = Snapshot::new(run.trace, workspace.moment());
    let line = run.line_at(now.moment);
    let recorded = run.recording.zip(run.execution_at(now.moment)).filter(|_| workspace.view == View::Code);
    if let Some((recording, at)) = recorded {
        let is_last = now.moment == run.trace.finish() && !(recording.is_complete && shown.trial.reply.has_returned());
        let end = if is_last { end_of_recording(&shown.trial, recording) } else { String::new() };
        return format!(
            "On line {}, {}.{}{end}",
            recording.site(at).line(),
            describe(recording, at),
            use_of_queue(&now)
        );
    }
    if !run.has_search() {
        return "This program could not be followed line by line.".into();
    }
    let last_step = narration::sentence_for_solution(&now, line);
    if now.moment == run.trace.finish() { at_the_end(&shown.trial, last_step) } else { last_step }
}

fn use_of_queue(now: &Snapshot<'_>) -> String {
    match (now.statement(), now.current(), now.neighbour()) {
        (Statement::Dequeue, Some(taken), _) => format!(" {} was taken from the queue.", taken.code),
        (Statement::Enqueue, _, Some(added)) => format!(" {} was added to the queue.", added.code),
        _ => String::new(),
    }
}

fn end_of_recording(trial: &Trial, recording: &Recording) -> String {
    match &trial.reply {
        Reply::Crashed(Message { line: Some(line), .. }) if recording.is_complete => {
            format!(" Then line {line} crashed.")
        }
        _ => format!(" The recording ends here. Yours {}.", trial.ending()),
    }
}

/// Why there are no more steps.
fn at_the_end(trial: &Trial, last_step: String) -> String {
    match trial.replay.as_ref().and_then(Replay::first_non_code) {
        Some(item) => format!(
            "Next it added {} to the queue. The lock cannot show that, so the picture stops here.",
            printable(item)
        ),
        None if trial.reply.has_returned() && trial.replay.as_ref().is_some_and(|replay| !replay.is_partial) => {
            format!("{last_step} Then it returned {}.", trial.reply.shown())
        }
        None => format!("Yours {}. This is only the first part of its run.", trial.ending()),
    }
}
