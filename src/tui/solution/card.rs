//! What the app says about the learner's file: its verdict, its bug, or why there is no run.

use super::state::Solution;
use crate::check::{self, Conclusion, Explanation, Reply, Trial};
use crate::teach::View;
use crate::text::{joined, printable};
use crate::tui::cards::{Height, TextCard};
use crate::tui::theme::Tone;
use crate::tui::workspace::{Notice, Workspace};

/// The most lines of a compiler's message that a card holds.
const MESSAGE_LINES: usize = 4;

/// There is one whenever there is more to say than what the last step did.
pub fn card<'a>(solution: &'a Solution, workspace: &Workspace, offers_keys: bool) -> Option<TextCard<'a>> {
    let explained = solution.explanation_on(workspace.puzzle());
    let has_run = solution.has_steps_on(workspace.puzzle());
    let is_at_bug = workspace.is_at_bug() && explained.is_some_and(has_a_bug);

    let mut paragraphs = match (problem(solution, workspace), explained) {
        (Some(problem), Some(explained)) if is_at_bug && !solution.is_shown_run_stale() => {
            [problem, reasons(explained)].concat()
        }
        (Some(problem), Some(explained))
            if has_run && has_a_bug(explained) && offers_keys && !solution.is_shown_run_stale() =>
        {
            [problem, vec![Notice::new(Tone::Info, what_f_does(explained, offers_keys).trim_start())]].concat()
        }
        (Some(problem), _) => problem,
        (None, None) => {
            vec![Notice::new(
                Tone::Plain,
                format!("Waiting for {}. You can use the keys while you wait.", solution.name),
            )]
        }
        (None, Some(explained)) if is_at_bug || !has_run => diagnosis(explained, solution, offers_keys),
        (None, Some(explained)) if is_summary_needed(explained, solution, workspace) => {
            let summary = facts(explained, solution, offers_keys) + what_f_does(explained, offers_keys);
            vec![Notice::new(tone(explained), summary)]
        }
        (None, Some(_)) => return None,
    };
    if solution.why_not_checked.is_none() && !is_at_bug {
        let notes = solution.report.iter().flat_map(|report| &report.notes);
        paragraphs.extend(notes.map(|note| Notice::new(Tone::Info, in_one_line(note))));
    }
    paragraphs.extend(what_is_shown(solution, workspace).map(|text| Notice::new(Tone::Plain, text)));
    let progress = match (solution.is_checking, solution.is_running()) {
        (true, _) => "checking…",
        (false, true) => "running…",
        (false, false) => "",
    };
    // How to install a missing tool matters more than the picture.
    let height = if solution.why_not_checked.is_some() { Height::AsNeeded } else { Height::AtMostHalf };
    Some(TextCard {
        title: &solution.name,
        progress: progress.into(),
        paragraphs,
        height,
        scroll: solution.scroll.card_top,
        ..TextCard::default()
    })
}

/// Why the file has no answer for the open puzzle, if something went wrong.
fn problem(solution: &Solution, workspace: &Workspace) -> Option<Vec<Notice>> {
    let name = &solution.name;
    let conclusion = solution.report.as_ref().map(|report| &report.conclusion);
    let reply = solution.explanation_on(workspace.puzzle()).map(|explained| &explained.trial.reply);
    let lines = match (&solution.why_not_checked, conclusion, reply) {
        (Some(why), ..) => {
            // A line may end in a command, which must not run on into the next sentence.
            format!("{name} cannot be checked: {}.", why.trim_end_matches('.')).lines().map(String::from).collect()
        }
        (_, Some(Conclusion::Broken(message)), _) | (.., Some(Reply::Crashed(message))) => {
            message.gist(MESSAGE_LINES).to_vec()
        }
        (_, Some(Conclusion::NeverLoads(_)), _) => vec!["The lines outside your function never finish.".into()],
        _ => {
            let why = check::why_unfit(workspace.puzzle())?;
            vec![format!("{name} cannot be run on this puzzle, because {why}. Press <key:undo> to go back.")]
        }
    };
    Some(lines.into_iter().map(|line| Notice::new(Tone::Bad, line)).collect())
}

/// The summary makes way for the picture once the learner is stepping.
fn is_summary_needed(explained: &Explanation, solution: &Solution, workspace: &Workspace) -> bool {
    // Without the card, a right run on the failing puzzle would seem to contradict the verdict.
    let is_failing_puzzle =
        solution.failure().is_some_and(|failure| failure.trial.puzzle() == explained.trial.puzzle());
    let is_changing = solution.is_shown_run_stale() || solution.has_unread_update || solution.is_checking;
    explained.trial.is_right() && is_failing_puzzle || is_changing || workspace.moment() == workspace.first_stop()
}

fn diagnosis(explained: &Explanation, solution: &Solution, offers_keys: bool) -> Vec<Notice> {
    let mut paragraphs = vec![Notice::new(tone(explained), facts(explained, solution, offers_keys))];
    if !explained.trial.is_right() {
        paragraphs.extend(reasons(explained));
    }
    paragraphs
}

fn has_a_bug(explained: &Explanation) -> bool {
    explained.finding.is_some() || !explained.suspects.is_empty()
}

/// The cause, the event beside BFS, what the first suspect did, and the hint.
fn reasons(explained: &Explanation) -> Vec<Notice> {
    let suspect = explained.suspects.first().and_then(|suspect| Some((suspect.line, suspect.note.as_ref()?)));
    let suspect = suspect.map(|(line, label)| format!("On line {line}, {label}."));
    let facts = explained.cause().into_iter().chain(explained.rows().to_vec()).chain(suspect);
    facts
        .map(|fact| Notice::new(Tone::Plain, printable(&fact)))
        .chain(explained.hint.iter().map(|hint| Notice::new(Tone::Info, format!("Hint: {hint}"))))
        .collect()
}

/// What the file made of the open puzzle.
fn facts(explained: &Explanation, solution: &Solution, offers_keys: bool) -> String {
    let facts = explained.trial.summary();
    match solution.failure().map(|failure| &failure.trial) {
        _ if !explained.trial.is_right() => facts,
        None => format!("It is right on every puzzle tried. {facts}"),
        Some(failure @ Trial { circumstance: Some(circumstance), .. }) if !failure.is_repeatable_alone() => {
            format!("{facts} {}", circumstance.text())
        }
        Some(_) if offers_keys => format!("{facts} Press <key:expose> for a puzzle that it fails on."),
        Some(_) => facts,
    }
}

fn what_f_does(explained: &Explanation, offers_keys: bool) -> &'static str {
    match has_a_bug(explained) {
        _ if explained.trial.is_right() || !offers_keys => "",
        false => " The cause is not known.",
        true => " Press <key:bug> for the step where it goes wrong.",
    }
}

/// `None` if the picture is of the file as it is now.
fn what_is_shown(solution: &Solution, workspace: &Workspace) -> Option<&'static str> {
    match workspace.other_run() {
        None => Some("The picture shows lockstep's own search, and not yours."),
        Some(run) if !run.has_search() && workspace.view != View::Code => {
            Some("lockstep saw no queue in this run, so this view shows the correct search.")
        }
        Some(_) => solution.is_shown_run_stale().then_some("The picture above shows the last version that ran."),
    }
}

fn in_one_line(text: &str) -> String {
    joined(text.lines().map(str::trim), " ")
}

fn tone(explained: &Explanation) -> Tone {
    if explained.trial.is_right() { Tone::Good } else { Tone::Bad }
}
