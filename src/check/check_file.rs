//! A check, from the file to the report.

use std::rc::Rc;
use std::time::Duration;

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::explain::{Explainer, Explanation};
use crate::check::job::Job;
use crate::check::languages::{self, Gap};
use crate::check::message::Message;
use crate::check::report::{Conclusion, Report};
use crate::check::run::{Allowance, FileVerdict, LOAD_LIMIT, Mode, Runner, Setups, Submission};
use crate::check::source::Prepared;
use crate::check::trial::Trial;
use crate::check::verdict::puzzles;
use crate::check::verdict::shrink::{Failure, find_smaller, shrink};
use crate::check::verdict::tryout::{Tryout, try_everything};
use crate::text::regex;

/// Shrinking is limited by a count of its work, so that it ends at the same puzzle on every run. These limits on
/// its time are only for a solution that is far slower than a usual one.
const SHRINKING: Duration = Duration::from_secs(7);
const FINDING_SMALLER: Duration = Duration::from_secs(3);

/// `own` are the user's puzzles, which are tried first. A file that loads comes back built, to be run again.
pub fn check<'a>(job: Job<'a>, own: &[Case], setups: &mut Setups) -> Result<(Report, Option<Explainer<'a>>), Error> {
    (job.progress)("building");
    let language = job.source.language;
    let support = Rc::new(languages::support(language));
    let prepared = Rc::new(Prepared::new(&job.source.text, language, &support.grammar));
    // If a setup turns out not to work, the next one is tried.
    let (submission, Tryout { conclusion, tried }, runner) = loop {
        let setup = setups.setup(&job, &support)?;
        let submission = Submission { job: job.clone(), support: support.clone(), prepared: prepared.clone(), setup };
        let (tryout, runner) = build_and_try(&submission, own)?;
        refuse_if_something_is_missing(&submission, &tryout.conclusion)?;
        if !may_be_the_computers(&tryout.conclusion) || setups.confirm(&submission)? {
            break (submission, tryout, runner);
        }
    };
    let mut explainer = runner.map(Explainer::new);
    let conclusion = match (conclusion, &mut explainer) {
        (Conclusion::Failed(failure), Some(explainer)) => {
            // These were tried after the user's own, and all passed but the last.
            let mut solved = puzzles::for_the_rules();
            solved.truncate(tried.saturating_sub(own.len() + 1));
            let smallest = smallest_failure(explainer, failure.trial, solved)?;
            (job.progress)("watching it fail");
            Conclusion::Failed(explainer.explain(smallest)?.into())
        }
        (other, _) => other,
    };
    Ok((Report { notes: notes(&submission, &conclusion), conclusion, tried }, explainer))
}

fn build_and_try<'a>(submission: &Submission<'a>, own: &[Case]) -> Result<(Tryout, Option<Runner<'a>>), Error> {
    let tried = Runner::build(submission.clone(), Mode::Plain)
        .and_then(|runner| Ok((try_everything(&runner, own)?, Some(runner))));
    let conclusion = match tried {
        Err(Error::Broken(message)) => Conclusion::Broken(message),
        Err(Error::NeverLoads) => Conclusion::NeverLoads(LOAD_LIMIT),
        result => return result,
    };
    Ok((Tryout { conclusion, tried: 0 }, None))
}

/// A failure that points at no line of the file might happen to any file on this computer.
fn may_be_the_computers(conclusion: &Conclusion) -> bool {
    matches!(conclusion, Conclusion::NeverLoads(_))
        || conclusion.message().is_some_and(|message| message.line.is_none())
}

/// A file gets no verdict if it fails for want of something that LeetCode has and this computer lacks.
fn refuse_if_something_is_missing(submission: &Submission<'_>, conclusion: &Conclusion) -> Result<(), Error> {
    let Some(message) = conclusion.message() else { return Ok(()) };
    let text = message.text();
    let setup = &submission.setup;
    let tool = setup.tool.path.display().to_string();
    for (_, gap) in submission.support.gaps.iter().filter(|(pattern, _)| pattern.is_match(&text)) {
        let why = match gap {
            Gap::Library { name, install } => {
                let tool = if tool.contains(' ') { format!("\"{tool}\"") } else { tool };
                format!(
                    "it uses {name}, which LeetCode has but this computer does not.\n{}",
                    install.replace("TOOL", &tool)
                )
            }
            Gap::Feature { since } if setup.version < *since => format!(
                "it seems to need version {since} of {}, which LeetCode has.\n\
                 But {tool} has only version {}, and says: {}\n{}",
                submission.job.source.language.facts().title,
                setup.version,
                message.headline(),
                submission.support.requirement.install.here()
            ),
            Gap::Feature { .. } => continue,
        };
        return Err(Error::Machine(why));
    }
    Ok(())
}

/// `solved` are puzzles that it is known to get right.
fn smallest_failure(explainer: &Explainer<'_>, trial: Trial, solved: Vec<Case>) -> Result<Trial, Error> {
    // Each try at a smaller slow puzzle would cost a whole time limit.
    if trial.verdict() == FileVerdict::Slow || !trial.is_repeatable_alone() {
        return Ok(trial);
    }
    let runner = explainer.runner();
    (runner.submission.job.progress)("looking for a smaller puzzle");
    let mut failure = Failure::new(trial.case.clone(), trial.verdict(), solved);
    shrink(&mut Allowance::new(runner, SHRINKING), &mut failure)?;
    let is_too_long = trial.reply.number() > Some(trial.answer);
    if find_smaller(&mut Allowance::new(runner, FINDING_SMALLER), &mut failure, is_too_long)? {
        shrink(&mut Allowance::new(runner, SHRINKING), &mut failure)?;
    }
    if failure.case == trial.case {
        return Ok(trial);
    }
    // It was found among other puzzles, and must fail alone too.
    let alone = explainer.try_alone(&failure.case)?;
    Ok(if alone.verdict() == trial.verdict() { alone } else { trial })
}

fn notes(submission: &Submission<'_>, conclusion: &Conclusion) -> Vec<String> {
    let Submission { prepared, support, setup, .. } = submission;
    let unknown_name = regex!(r"(?i)not (defined|declared)|undeclared|cannot find|does not name|unknown type");
    let missing_file =
        regex!("No module named|Cannot find module|file not found|: No such file|package .* does not exist");
    let error = conclusion.message().map(Message::text).unwrap_or_default();

    let mut notes = Vec::new();
    if unknown_name.is_match(&error) {
        notes.extend(prepared.note_on_unknown_name(&error));
    } else if missing_file.is_match(&error) && prepared.notes.is_empty() {
        notes.push("Like LeetCode, lockstep gets only this one file. Copy into it what your function needs.".into());
    }
    notes.extend(prepared.notes.iter().cloned());
    if support.watching.is_some() && conclusion.failure().is_some_and(Explanation::has_lost_its_lines) {
        notes.push("lockstep could not follow the lines of this run.".into());
    }
    if matches!(conclusion, Conclusion::Right(_)) && !prepared.is_named_as_in(support.template) {
        let indented = support.template.replace('\n', "\n  ");
        notes.push(format!("Before you submit it, use the names that LeetCode expects:\n  {indented}"));
    }
    if matches!(conclusion, Conclusion::Right(_) | Conclusion::Failed(_)) {
        notes.extend(setup.limitation.clone());
    }
    notes
}
