//! A learner's file, built together with its harness in a folder of its own.

use std::sync::Arc;

use crate::check::error::Error;
use crate::check::job::Job;
use crate::check::languages::{Setup, Support};
use crate::check::message::Message;
use crate::check::record::probes::Probes;
use crate::check::run::machine::{CommandLine, Finished, Folder};
use crate::check::source::Prepared;
use crate::check::source::outline::Function;

/// A job's file as it will be built.
#[derive(Clone)]
pub struct Submission {
    pub job: Job,
    pub support: Arc<Support>,
    pub prepared: Arc<Prepared>,
    pub setup: Setup,
}

#[derive(Clone, Copy)]
pub enum Mode<'p> {
    Plain,
    /// The harness also reports what is added to each container, and what is taken from it.
    Watched,
    /// It is watched, and it also reports each line that it runs.
    Recorded(&'p Probes),
}

pub struct Executable {
    pub folder: Folder,
    pub run: CommandLine,
    /// The compiler's warning about a missing `return`, which may explain a crash that says nothing.
    pub warning: Option<Message>,
}

impl Submission {
    pub fn build(&self, mode: Mode<'_>) -> Result<Executable, Error> {
        if self.prepared.function.is_none() && !self.prepared.has_syntax_error {
            return Err(self.no_function());
        }
        let folder = Folder::new(self.job.stop.clone())?;
        self.write_files(&folder, mode)?;
        let watching = self.support.watching.as_ref().filter(|_| !matches!(mode, Mode::Plain));
        let more = watching.map_or("", |watching| watching.arguments);
        let run = self.setup.run.clone();
        let Some(compile) = self.setup.compile.clone() else {
            return Ok(Executable { folder, run: run.with(more), warning: None });
        };
        let finished = self.compile(compile.with(more), &folder)?;
        if !finished.status.success() {
            return Err(self.compile_error(&finished.text));
        }
        let warning = finished.text.lines().find(|line| line.contains("return-type]"));
        Ok(Executable { folder, run, warning: warning.map(|line| self.message(&line.replace(": warning: ", ": "))) })
    }

    /// `None` if the language or this file cannot be recorded.
    pub fn probes(&self) -> Option<Probes> {
        let syntax = &self.support.watching.as_ref()?.probes;
        Probes::new(&self.prepared.text, self.job.source.language, syntax)
    }

    /// A compiler's or an interpreter's words, in terms of the learner's own file.
    pub fn message(&self, text: &str) -> Message {
        let source = &self.job.source;
        Message::new(text, &source.name).quoting(&source.text)
    }

    pub fn no_function(&self) -> Error {
        let name = self.support.function_name;
        let mut message = Message::of_lines([
            format!("The file has no function called {name}."),
            "LeetCode does not run a whole program. It calls this function, and uses the".into(),
            "number that it returns. Write it like this:".into(),
        ]);
        message.lines.extend(self.template());
        Error::Broken(message)
    }

    fn write_files(&self, folder: &Folder, mode: Mode<'_>) -> Result<(), Error> {
        for (name, text) in self.support.harness {
            folder.write(name, text)?;
        }
        if let Some(call) = self.support.call {
            // A syntax error may hide the function. The compiler must still run, to report that error.
            let name = self.support.function_name.into();
            let usual = Function { scopes: vec!["Solution".into()], name, is_method: true };
            folder.write("entry", &call(self.prepared.function.as_ref().unwrap_or(&usual)))?;
        }
        let (text, table) = match mode {
            Mode::Recorded(probes) => (&probes.text, probes.table.as_str()),
            Mode::Plain | Mode::Watched => (&self.prepared.text, ""),
        };
        folder.write("probes", table)?;
        folder.write(self.support.file, text.trim_end())
    }

    fn compile(&self, line: CommandLine, folder: &Folder) -> Result<Finished, Error> {
        let finished = folder.run_tool(&line)?;
        match self.support.second_try {
            Some((pattern, more)) if !finished.status.success() && pattern.is_match(&finished.text) => {
                folder.run_tool(&line.with(more))
            }
            _ => Ok(finished),
        }
    }

    fn compile_error(&self, text: &str) -> Error {
        let mut message = self.message(text);
        // An error outside the learner's file is nearly always in our call of their function.
        if message.line.is_none() {
            message.lines.push("LeetCode calls a function that begins like this:".into());
            message.lines.extend(self.template());
        }
        Error::Broken(message)
    }

    fn template(&self) -> impl Iterator<Item = String> {
        self.support.template.lines().map(|line| format!("  {line}"))
    }
}
