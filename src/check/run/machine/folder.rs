//! A temporary folder in which programs are run. It is removed when it is dropped.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use tempfile::TempDir;

use super::process::{CommandLine, Process};
use crate::check::error::Error;
use crate::check::stop::Stop;

/// For a compiler, or any other tool that is run to its end.
const TOOL_TIME: Duration = Duration::from_secs(20);
const TOOL_MEMORY: u64 = 4 << 30;

/// The variable that chooses the temporary folder.
const TEMPORARY: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

pub struct Folder {
    folder: TempDir,
    stop: Stop,
}

pub struct Finished {
    pub status: ExitStatus,
    /// Its standard output, and then its standard error.
    pub text: String,
}

impl Folder {
    pub fn new(stop: Stop) -> Result<Self, Error> {
        let mut builder = tempfile::Builder::new();
        // On a shared computer, nobody else may read the solution.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("lockstep").tempdir().map_err(|error| {
            Error::Machine(format!(
                "no temporary folder could be made in {}: {}.\nSet {TEMPORARY} to a folder that you can write to.",
                std::env::temp_dir().display(),
                error.kind()
            ))
        })?;
        Ok(Self { folder, stop })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// `name` may begin with a folder of its own, which is then made.
    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
        Ok(fs::write(path, text)?)
    }

    pub fn start(&self, line: &CommandLine) -> Result<Process, Error> {
        Process::start(line, self.path()).map_err(|error| {
            let mut why = format!("{} could not be started: {error}.", self.path().join(&line.program).display());
            if line.program.is_relative() && error.kind() == ErrorKind::PermissionDenied {
                why +=
                    &format!("\nThe temporary folder may not allow programs. Set {TEMPORARY} to a folder that does.");
            }
            Error::Machine(why)
        })
    }

    /// Waits a moment for a process to do more, and measures it.
    pub fn pause(&self, process: &mut Process) -> Result<(), Error> {
        std::thread::sleep(Duration::from_millis(2));
        process.meter.update();
        if self.stop.is_due() { Err(Error::Interrupted) } else { Ok(()) }
    }

    /// A tool that does not finish is a problem with the computer: it says nothing about the learner's file.
    pub fn run_tool(&self, line: &CommandLine) -> Result<Finished, Error> {
        self.run_within(TOOL_TIME, line)
    }

    /// For finding out whether something works on this computer. It does not if it cannot start or finish.
    pub fn succeeds_within(&self, limit: Duration, line: &CommandLine) -> Result<bool, Error> {
        match self.run_within(limit, line) {
            Err(Error::Machine(_)) => Ok(false),
            finished => Ok(finished?.status.success()),
        }
    }

    fn run_within(&self, limit: Duration, line: &CommandLine) -> Result<Finished, Error> {
        let mut process = self.start(line)?;
        let name = line.program.file_name().unwrap_or_default().display();
        loop {
            if let Some(status) = process.status()? {
                let output = process.output();
                return Ok(Finished { status, text: output.printed + &output.errors });
            }
            if process.meter.usage().is_over(limit) {
                return Err(Error::Machine(format!(
                    "{name} had not finished after {} seconds.\nClose some other programs, and try again.",
                    limit.as_secs()
                )));
            }
            if process.meter.memory() > TOOL_MEMORY {
                return Err(Error::Machine(format!("{name} needed more than {} GiB of memory.", TOOL_MEMORY >> 30)));
            }
            self.pause(&mut process)?;
        }
    }
}
