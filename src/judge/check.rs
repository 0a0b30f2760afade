//! A check, from the file to the report.

use std::rc::Rc;
use std::time::Duration;

use super::case::Case;
use super::error::Error;
use super::explain::Built;
use super::job::Job;
use super::languages::{self, Gap};
use super::message::Message;
use super::puzzles;
use super::report::{Conclusion, Report};
use super::run::{LOAD_LIMIT, Mode, Recipe, Runner, Toolbox, Verdict};
use super::shrink::{Failure, find_smaller, shrink};
use super::source::Prepared;
use super::trial::Trial;
use super::tryout::try_everything;
use crate::teach::explain::rules::Cause;
use crate::teach::explain::suspects::mentions_a_heap;
use crate::text::regex;

/// Shrinking is limited by a count of its work, so that it ends at the same puzzle on every run. These limits on
/// its time are only for a solution that is far slower than a usual one.
const SHRINKING: Duration = Duration::from_secs(7);
const FINDING_SMALLER: Duration = Duration::from_secs(3);

/// `own` are the user's puzzles, which are tried first. A file that loads comes back built, to be run again.
pub fn check<'a>(job: Job<'a>, own: &[Case], toolbox: &mut Toolbox) -> Result<(Report, Option<Built<'a>>), Error> {
    (job.progress)("building");
    let toolchain = Rc::new(languages::toolchain(job.source.language));
    let prepared = Rc::new(Prepared::new(&job.source.text, &toolchain.grammar));
    let (recipe, mut report, mut built) = loop {
        let setup = toolbox.setup(&job, &toolchain)?;
        let recipe = Recipe { job: job.clone(), toolchain: toolchain.clone(), prepared: prepared.clone(), setup };
        let (report, built) = build_and_try(&recipe, own)?;
        refuse_if_something_is_missing(&recipe, &report.conclusion)?;
        if !may_be_the_computers(&report.conclusion) || toolbox.confirm(&recipe)? {
            break (recipe, report, built);
        }
    };
    if let (Conclusion::Failed(failure), Some(built)) = (&mut report.conclusion, &mut built) {
        let mut solved = puzzles::for_the_rules();
        solved.truncate(report.tried.saturating_sub(own.len() + 1));
        look_into(built, failure, solved)?;
    }
    Ok((Report { notes: notes(&recipe, &report.conclusion), ..report }, built))
}

fn build_and_try<'a>(recipe: &Recipe<'a>, own: &[Case]) -> Result<(Report, Option<Built<'a>>), Error> {
    let tried = Runner::build(recipe.clone(), Mode::Plain)
        .and_then(|mut runner| Ok((try_everything(&mut runner, own)?, Some(Built::new(runner)))));
    match tried {
        Err(Error::Broken(message)) => Ok((Conclusion::Broken(message).into(), None)),
        Err(Error::NeverLoads) => Ok((Conclusion::NeverLoads(LOAD_LIMIT).into(), None)),
        result => result,
    }
}

/// A failure that points at no line of the file might happen to any file on this computer.
fn may_be_the_computers(conclusion: &Conclusion) -> bool {
    matches!(conclusion, Conclusion::NeverLoads(_))
        || conclusion.message().is_some_and(|message| message.line.is_none())
}

/// A file gets no verdict if it fails for want of something that LeetCode has and this computer lacks.
fn refuse_if_something_is_missing(recipe: &Recipe<'_>, conclusion: &Conclusion) -> Result<(), Error> {
    let Some(message) = conclusion.message() else { return Ok(()) };
    let text = message.text();
    let setup = &recipe.setup;
    let tool = setup.tool.path.display().to_string();
    for (_, gap) in recipe.toolchain.gaps.iter().filter(|(pattern, _)| pattern.is_match(&text)) {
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
                recipe.job.source.language.facts().title,
                setup.version,
                message.headline(),
                recipe.toolchain.requirement.install.here()
            ),
            Gap::Feature { .. } => continue,
        };
        return Err(Error::Machine(why));
    }
    Ok(())
}

fn look_into(built: &mut Built<'_>, failure: &mut Trial, solved: Vec<Case>) -> Result<(), Error> {
    let progress = built.plain.recipe.job.progress;
    // Each try at a smaller slow puzzle would cost a whole time limit.
    if failure.verdict() != Verdict::Slow && failure.is_repeatable_alone() {
        progress("looking for a smaller puzzle");
        let smallest =
            smallest_failure(&mut built.plain, Failure::new(failure.case.clone(), failure.verdict(), solved))?;
        if smallest != failure.case {
            // It was found among other puzzles, and must fail alone too.
            let alone = Trial::alone(&mut built.plain, &smallest)?;
            if alone.verdict() == failure.verdict() {
                *failure = alone;
            }
        }
    }
    progress("watching it fail");
    built.explain(failure)?;
    // A false turn shows that the bug is there in a new process too. Without one, earlier puzzles may be to blame.
    if !failure.was_alone && failure.is_repeatable_alone() && !failure.has_cause(Cause::FalseTurn) {
        let alone = Trial::alone(&mut built.plain, &failure.case)?;
        if alone.reply != failure.reply {
            *failure = if alone.is_right() { failure.blamed_on_state() } else { alone };
            built.explain(failure)?;
        }
    }
    Ok(())
}

fn smallest_failure(runner: &mut Runner<'_>, mut failure: Failure) -> Result<Case, Error> {
    runner.allowance = Some(SHRINKING);
    shrink(runner, &mut failure)?;
    runner.allowance = Some(FINDING_SMALLER);
    let text = &runner.recipe.job.source.text;
    let has_priorities = mentions_a_heap(text) || regex!("(?i)sort").is_match(text);
    if find_smaller(runner, &mut failure, has_priorities)? {
        runner.allowance = Some(SHRINKING);
        shrink(runner, &mut failure)?;
    }
    Ok(failure.case)
}

fn notes(recipe: &Recipe<'_>, conclusion: &Conclusion) -> Vec<String> {
    let Recipe { prepared, toolchain, setup, .. } = recipe;
    let unknown_name = regex!(r"(?i)not (defined|declared)|undeclared|cannot find|does not name|unknown type");
    let missing_file =
        regex!("No module named|Cannot find module|file not found|: No such file|package .* does not exist");
    let error = conclusion.message().map(Message::text).unwrap_or_default();

    let mut notes = Vec::new();
    if unknown_name.is_match(&error) {
        notes.extend(prepared.note_on_unknown_name(&error));
    } else if missing_file.is_match(&error) {
        notes.push("Like LeetCode, lockstep gets only this one file. Copy into it what your function needs.".into());
    }
    notes.extend(prepared.notes.iter().cloned());
    if matches!(conclusion, Conclusion::Right(_)) && !prepared.is_named_as_in(toolchain.template) {
        let indented = toolchain.template.replace('\n', "\n  ");
        notes.push(format!("Before you submit it, use the names that LeetCode expects:\n  {indented}"));
    }
    if matches!(conclusion, Conclusion::Right(_) | Conclusion::Failed(_)) {
        notes.extend(setup.limitation.clone());
    }
    notes
}
