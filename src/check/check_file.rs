//! A check, from the file to the report.

use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crate::check::case::Case;
use crate::check::error::Error;
use crate::check::explain::{Explainer, Explanation};
use crate::check::job::Job;
use crate::check::languages::{self, Gap};
use crate::check::message::Message;
use crate::check::record::Observers;
use crate::check::report::{Conclusion, Report};
use crate::check::run::{Allowance, FileVerdict, LOAD_LIMIT, Mode, Runner, Setups, Submission};
use crate::check::source::{Prepared, Role};
use crate::check::trial::Trial;
use crate::check::verdict::puzzles;
use crate::check::verdict::shrink::{Failure, find_smaller, shrink};
use crate::check::verdict::topics::Checklist;
use crate::check::verdict::tryout::{Tryout, try_everything};
use crate::teach::source::Source;
use crate::text::regex;

/// Shrinking is limited by a count of its work, so that it ends at the same puzzle on every run. This limit on its time
/// is only for a solution that is far slower than a usual one.
const SHRINKING: Duration = Duration::from_secs(7);

/// News from a check that is under way.
pub enum Progress<'a> {
    Doing(&'a str),
    /// The verdict and the puzzle that the report will have.
    Failed(&'a Trial),
}

pub fn role_of(source: &Source) -> Role {
    Role::with_grammar(source, &languages::support(source.language).grammar)
}

/// `own` are the user's puzzles, which are tried first. A file that loads comes back built, to be run again.
pub fn check(
    job: Job,
    own: &[Case],
    setups: &mut Setups,
    tell: &mut dyn FnMut(Progress<'_>),
) -> Result<(Report, Option<Explainer>), Error> {
    tell(Progress::Doing("building"));
    let language = job.source.language;
    let support = Arc::new(languages::support(language));
    let prepared = Arc::new(Prepared::new(&job.source.text, language, &support.grammar));
    // If a setup turns out not to work, the next one is tried.
    let (submission, observers, (Tryout { conclusion, tried, solved }, runner)) = loop {
        let setup = setups.setup(&job, &support)?;
        let submission = Submission { job: job.clone(), support: support.clone(), prepared: prepared.clone(), setup };
        let observers = Observers::new(&submission);
        let (tryout, runner) = build_and_try(&submission, own, tell)?;
        refuse_if_something_is_missing(&submission, &tryout.conclusion)?;
        if !may_be_the_computers(&tryout.conclusion) || setups.confirm(&submission)? {
            break (submission, observers, (tryout, runner));
        }
    };
    let mut explainer = runner.map(|runner| Explainer::new(runner, observers));
    let (conclusion, checklist) = match (conclusion, &mut explainer) {
        (Conclusion::Failed(failure), Some(explainer)) => {
            let (explanation, checklist) = look_into(failure.trial, solved, explainer, tell)?;
            (Conclusion::Failed(explanation.into()), checklist)
        }
        (right @ Conclusion::Right(_), _) => (right, Checklist::ALL_PASSED),
        (other, _) => (other, Checklist::default()),
    };
    Ok((Report { notes: notes(&submission, &conclusion), conclusion, checklist, tried }, explainer))
}

fn build_and_try(
    submission: &Submission,
    own: &[Case],
    tell: &mut dyn FnMut(Progress<'_>),
) -> Result<(Tryout, Option<Runner>), Error> {
    let tried = Runner::build(submission.clone(), Mode::Plain).and_then(|runner| {
        tell(Progress::Doing("trying puzzles"));
        Ok((try_everything(&runner, own)?, Some(runner)))
    });
    let conclusion = match tried {
        Err(Error::Broken(message)) => Conclusion::Broken(message),
        Err(Error::NeverLoads) => Conclusion::NeverLoads(LOAD_LIMIT),
        result => return result,
    };
    Ok((Tryout { conclusion, tried: 0, solved: 0 }, None))
}

/// Explains a failure, while another thread tries the topics. `solved` is as in [`Tryout`].
fn look_into(
    failure: Trial,
    solved: usize,
    explainer: &mut Explainer,
    tell: &mut dyn FnMut(Progress<'_>),
) -> Result<(Explanation, Checklist), Error> {
    let (solved, untried) = puzzles::for_the_rules().split_at(solved);
    let runner = explainer.runner().clone();
    let try_topics = || {
        if runner.submission.job.wants_topics {
            Checklist::after(&failure, untried, &runner)
        } else {
            Ok(Checklist::default())
        }
    };
    thread::scope(|scope| {
        let topics = scope.spawn(try_topics);
        tell(Progress::Doing("looking for a smaller puzzle"));
        let smallest = smallest_failure(&runner, failure.clone(), solved)?;
        tell(Progress::Failed(&smallest));
        tell(Progress::Doing("watching it fail"));
        let explanation = explainer.explain(smallest)?;
        tell(Progress::Doing("trying each topic"));
        let checklist = topics.join().unwrap_or_else(|panic| resume_unwind(panic))?;
        let checklist = checklist.with_failure(&explanation.trial);
        Ok((explanation, checklist))
    })
}

/// A failure that points at no line of the file might happen to any file on this computer.
fn may_be_the_computers(conclusion: &Conclusion) -> bool {
    matches!(conclusion, Conclusion::NeverLoads(_))
        || conclusion.message().is_some_and(|message| message.line.is_none())
}

/// A file gets no verdict if it fails for want of something that LeetCode has and this computer lacks.
fn refuse_if_something_is_missing(submission: &Submission, conclusion: &Conclusion) -> Result<(), Error> {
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
fn smallest_failure(runner: &Runner, trial: Trial, solved: &[Case]) -> Result<Trial, Error> {
    // Each try at a smaller slow puzzle would cost a whole time limit.
    if trial.verdict() == FileVerdict::Slow || !trial.is_repeatable_alone() {
        return Ok(trial);
    }
    let mut allowance = Allowance::new(runner, SHRINKING);
    let mut failure = Failure::new(trial.case.clone(), trial.verdict(), solved.to_vec());
    shrink(&mut allowance, &mut failure)?;
    let is_too_long = trial.reply.number() > Some(trial.answer);
    if find_smaller(&mut allowance, &mut failure, is_too_long)? {
        shrink(&mut allowance, &mut failure)?;
    }
    if failure.case == trial.case {
        return Ok(trial);
    }
    // It was found among other puzzles, and must fail alone too.
    let alone = Trial::at_end_of(runner.run_alone(&failure.case)?, &failure.case);
    Ok(if alone.verdict() == trial.verdict() { alone } else { trial })
}

fn notes(submission: &Submission, conclusion: &Conclusion) -> Vec<String> {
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
        notes.push(format!("Before you submit it, use the names that LeetCode expects.\n  {indented}"));
    }
    if let Conclusion::Right(passed) = conclusion
        && !passed.imports.is_empty()
    {
        notes.push(format!("To run it outside LeetCode, add \"{}\" at the top.", passed.imports.join("; ")));
    }
    if matches!(conclusion, Conclusion::Right(_) | Conclusion::Failed(_)) {
        notes.extend(setup.limitation.clone());
    }
    notes
}
