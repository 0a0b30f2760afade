//! Finds a way to run each language on this computer, and tells a problem with it from a problem with a file.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::reply::Reply;
use super::runner::Runner;
use super::submission::{Mode, Submission};
use crate::check::error::Error;
use crate::check::job::Job;
use crate::check::languages::{Setup, Support};
use crate::check::run::machine::{Folder, Tool, on_the_path};
use crate::check::source::Prepared;
use crate::check::verdict::puzzles::shapes;
use crate::search::Mistakes;
use crate::teach::source::Source;
use crate::teach::{Language, listing};

/// How many unusable tools a message lists.
const MOST_PROBLEMS: usize = 4;

/// It remembers the setup that works, so that checking many files finds it only once.
#[derive(Default)]
pub struct Setups {
    languages: [Option<Candidates>; Language::ALL.len()],
}

/// What is left to try for one language.
struct Candidates {
    /// The tools that have not been tried yet.
    tools: VecDeque<PathBuf>,
    /// The ways to use the current tool. The first is the one in use.
    setups: VecDeque<Setup>,
    /// A sentence for each tool that was rejected.
    problems: Vec<String>,
}

impl Setups {
    /// The best setup that has not been rejected. If none is left, the error says what to install.
    pub fn setup(&mut self, job: &Job, support: &Support) -> Result<Setup, Error> {
        let slot = &mut self.languages[job.source.language as usize];
        let mut candidates = slot.take().unwrap_or_else(|| Candidates {
            tools: on_the_path(support.requirement.programs).into(),
            setups: VecDeque::new(),
            problems: Vec::new(),
        });
        // A failure is forgotten, since the user may install something and try again.
        let setup = candidates.next_setup(job, support)?;
        *slot = Some(candidates);
        Ok(setup)
    }

    /// Tries the submission's setup on a solution that is known to be correct. If that fails, the setup is rejected.
    pub fn confirm(&mut self, submission: &Submission) -> Result<bool, Error> {
        let Some(problem) = problem_with(submission)? else { return Ok(true) };
        if let Some(candidates) = &mut self.languages[submission.job.source.language as usize] {
            candidates.setups.pop_front();
            if candidates.setups.is_empty() {
                candidates.problems.push(cannot_run(&submission.setup.tool, &problem));
            }
        }
        Ok(false)
    }
}

impl Candidates {
    fn next_setup(&mut self, job: &Job, support: &Support) -> Result<Setup, Error> {
        let requirement = &support.requirement;
        loop {
            if let Some(setup) = self.setups.front() {
                return Ok(setup.clone());
            }
            let Some(path) = self.tools.pop_front() else { return Err(self.failure(support)) };
            let folder = Folder::new(job.stop.clone())?;
            let tool = Tool::ask(&path, requirement.version_option, &folder);
            let setups = tool.and_then(|tool| {
                let setups = (support.setups)(&tool.clone().at_least(&requirement.oldest)?, &folder)?;
                if setups.is_empty() { Err(Error::Machine(cannot_run(&tool, ""))) } else { Ok(setups) }
            });
            match setups {
                Ok(setups) => self.setups = setups.into(),
                Err(Error::Machine(problem)) => self.problems.push(problem),
                Err(other) => return Err(other),
            }
        }
    }

    fn failure(&self, support: &Support) -> Error {
        let requirement = &support.requirement;
        let mut lines: Vec<String> = self.problems.iter().take(MOST_PROBLEMS).cloned().collect();
        if lines.is_empty() {
            lines.push(format!("{} was not found on the PATH.", requirement.programs[0]));
        }
        lines.push(format!("This is not a problem with your file. lockstep needs {}.", requirement.description));
        lines.push(requirement.install.here().into());
        lines.push("If you have it already, add its folder to the PATH. Then open a new terminal.".into());
        Error::Machine(lines.join("\n"))
    }
}

fn cannot_run(tool: &Tool, problem: &str) -> String {
    let said = if problem.is_empty() { String::new() } else { format!(" It says: {problem}") };
    format!("{} is version {}, but it cannot run even a correct solution.{said}", tool.path.display(), tool.version)
}

/// What goes wrong when lockstep's own listing takes the place of the learner's file, if anything does.
fn problem_with(submission: &Submission) -> Result<Option<String>, Error> {
    let language = submission.job.source.language;
    let text = listing::solution(language, Mistakes::NONE);
    let prepared = Arc::new(Prepared::new(&text, language, &submission.support.grammar));
    let source = Arc::new(Source { name: submission.support.file.into(), language, text });
    let known_good =
        Submission { job: Job { source, time_limit: None, ..submission.job.clone() }, prepared, ..submission.clone() };
    let case = shapes::open(11);
    match Runner::build(known_good, Mode::Plain).and_then(|runner| Ok(runner.run_alone(&case)?.last_reply())) {
        Ok(reply) if reply.is_right(&case) => Ok(None),
        Ok(Reply::Crashed(message)) | Err(Error::Broken(message)) => Ok(Some(message.headline().into())),
        Ok(_) | Err(Error::NeverLoads) => Ok(Some(String::new())),
        Err(other) => Err(other),
    }
}
