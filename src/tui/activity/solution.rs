//! Following the learner's own file: what its news does to the workspace, the keys for it, and its card.

use crate::format::Handout;
use crate::format::text::{answer, counted};
use crate::judge::{self, Reply, Report, Trial};
use crate::search::{Algorithm, Moment};
use crate::teach::View;
use crate::tui::action::Move;
use crate::tui::card::TextCard;
use crate::tui::scene::Scene;
use crate::tui::screen::Screen;
use crate::tui::theme::Tone;
use crate::tui::views;
use crate::tui::workspace::{News, Notice, Solution, Workspace};

/// The most lines of a compiler's message that a card holds.
const MESSAGE_LINES: usize = 4;

/// With `may_replace`, the open puzzle makes way for the one that the file fails on.
pub fn begin(name: String, may_replace: bool, workspace: &mut Workspace) {
    workspace.solution = Some(Solution::new(name, may_replace.then(|| workspace.puzzle().clone())));
    workspace.compare_with(Some(Algorithm::Watched));
}

pub fn receive(news: News, workspace: &mut Workspace) {
    let (puzzle, had_run) = (workspace.puzzle().clone(), workspace.recording().is_some());
    workspace.notice.take_if(|notice| notice.tone == Tone::Refusal);
    let Some(solution) = &mut workspace.solution else { return };
    let is_verdict = matches!(news, News::Checked(_));
    solution.receive(news);
    let may_move = is_verdict && solution.offered.as_ref() == Some(&puzzle);
    if may_move
        && solution.puzzle_to_offer().is_some_and(|failing| *failing != puzzle)
        && workspace.against() == Some(Algorithm::Watched)
    {
        open_failing_puzzle(workspace);
    } else if !had_run && workspace.recording().is_some() {
        workspace.find_place_again();
    }
}

/// After a lesson or another search.
pub fn come_back(workspace: &mut Workspace) {
    workspace.view = View::Code;
    if judge::why_unfit(workspace.puzzle()).is_some() {
        open_failing_puzzle(workspace);
    }
}

pub fn why_no_failing_puzzle(solution: &Solution, workspace: &Workspace) -> Option<&'static str> {
    match solution.report.as_ref().and_then(Report::failure) {
        None => Some("No puzzle is known that your solution fails on."),
        Some(failure) => (failure.puzzle == *workspace.puzzle()).then_some("This is the puzzle that it fails on."),
    }
}

pub fn open_failing_puzzle(workspace: &mut Workspace) {
    let Some(solution) = &mut workspace.solution else { return };
    if let Some(failure) = solution.report.as_ref().and_then(Report::failure) {
        let handout = Handout::from(failure.puzzle.clone());
        solution.offered = Some(failure.puzzle.clone());
        workspace.open(handout);
    }
}

pub fn why_no_fault(workspace: &Workspace) -> Option<&'static str> {
    match workspace.recording().map(|recording| recording.fault()) {
        None => Some("There is no run of your solution to step through."),
        Some(None) => Some("On this puzzle, no step is known to break a rule."),
        Some(Some(fault)) => workspace.is_at(fault).then_some("This is the step at which this run goes wrong."),
    }
}

pub fn go_to_fault(workspace: &mut Workspace) {
    if let Some(fault) = workspace.recording().and_then(|recording| recording.fault()) {
        workspace.view = if workspace.view == View::Search { View::Code } else { workspace.view };
        (workspace.follows_mistake, workspace.pick) = (true, None);
        workspace.jump(fault);
    }
}

/// The source's first line after half a page. `None` if that is the end, or the source is not on screen.
pub fn scrolled(way: Move, workspace: &Workspace, screen: &Screen) -> Option<usize> {
    let (shown, lines) =
        (views::source_lines(&screen.panels)?, workspace.followed_solution()?.source.text.lines().count());
    let by = shown.len().div_ceil(2);
    match way {
        Move::Up => (shown.start > 0).then(|| shown.start.saturating_sub(by)),
        _ => (shown.end < lines).then_some(shown.start + by),
    }
}

/// There is one whenever there is more to say than what the last step did.
pub fn card<'a>(scene: &Scene<'a>) -> Option<TextCard<'a>> {
    let solution = scene.solution.filter(|_| !scene.is_guided)?;
    let (puzzle, name) = (scene.puzzle(), &solution.name);
    let (trial, shown) = (solution.trial_on(puzzle), solution.shown_on(puzzle));
    let recording = shown.and_then(|shown| shown.recording.as_ref());
    let is_at_fault = scene.is_at_fault && trial.is_some_and(|trial| trial.finding.is_some());

    let (mut paragraphs, mut is_needed) = (Vec::new(), true);
    let mut say = |tone: Tone, text: String| paragraphs.push(Notice { tone, text });
    match (&solution.trouble, &solution.report, judge::why_unfit(puzzle), trial) {
        (Some(why), ..) => say(Tone::Bad, format!("{name} cannot be checked: {why}.")),
        (_, Some(Report::Broken(message)), ..) | (.., Some(Trial { reply: Reply::Crashed(message), .. })) => {
            message.gist(MESSAGE_LINES).iter().for_each(|line| say(Tone::Bad, line.clone()));
        }
        (_, Some(Report::NeverLoads(_)), ..) => say(Tone::Bad, "Its code outside the function never ends.".into()),
        (_, _, Some(why), _) => say(Tone::Bad, format!("{name} cannot take this puzzle: {why}. Press u to go back.")),
        (.., None) => say(Tone::Plain, format!("Waiting for {name}. The keys work meanwhile.")),
        (.., Some(trial)) if is_at_fault || recording.is_none() => {
            say(tone(trial), of_trial(trial, solution, scene, false));
            let diagnosis = trial.diagnosis().into_iter().zip([Tone::Plain, Tone::Info]);
            diagnosis.filter(|_| !trial.reply.is_right(puzzle)).for_each(|(text, tone)| say(tone, text));
        }
        (.., Some(trial)) => {
            say(tone(trial), of_trial(trial, solution, scene, scene.offers_keys));
            let is_setback = shown.is_some_and(|shown| !std::ptr::eq(&shown.trial, trial));
            is_needed = is_setback || solution.is_fresh || solution.is_checking || scene.moment == Moment::START;
        }
    }
    let is_old = trial.zip(shown).is_none_or(|(trial, shown)| !std::ptr::eq(&shown.trial, trial));
    match (recording, trial) {
        (Some(_), _) if is_old => say(Tone::Plain, "The last good run stays above.".into()),
        (None, Some(trial)) if trial.reply.has_returned() || trial.finding.is_some() => {
            say(Tone::Plain, "It has no queue that can be watched, so above is lockstep's own search.".into());
        }
        (None, _) => say(Tone::Plain, "Above is lockstep's own search, not yours.".into()),
        (Some(_), _) => {}
    }
    let progress = match () {
        () if solution.is_checking => "checking…",
        () if solution.is_running() => "running…",
        () => "",
    };
    is_needed.then(|| TextCard { title: name, progress: progress.into(), paragraphs, field: None })
}

fn tone(trial: &Trial) -> Tone {
    if trial.reply.is_right(&trial.puzzle) { Tone::Good } else { Tone::Bad }
}

/// What it made of the open puzzle, and what to do next.
fn of_trial(trial: &Trial, solution: &Solution, scene: &Scene<'_>, offers_fault: bool) -> String {
    let Trial { puzzle, reply, finding, .. } = trial;
    let deadends = match puzzle.deadends().collect::<Vec<_>>()[..] {
        [only] => format!("the deadend {only}"),
        ref all => counted(all.len(), "deadend"),
    };
    let right = answer(crate::search::fewest_turns(puzzle));
    let facts = format!("For {} with {deadends} the answer is {right}. Yours {}.", puzzle.target(), trial.ending());
    let failure = solution.report.as_ref().and_then(Report::failure);
    match (reply.is_right(puzzle), failure) {
        (true, None) => format!("It is right on every puzzle tried. {facts}"),
        (true, Some(Trial { remark: Some(remark), .. })) => format!("{facts} {remark}"),
        (true, Some(_)) if scene.offers_keys => format!("{facts} Press e for a puzzle that it fails on."),
        (false, _) if offers_fault && finding.is_none() => format!("{facts} The cause is not known."),
        (false, _) if offers_fault => format!("{facts} Press f for the step where it goes wrong."),
        _ => facts,
    }
}
