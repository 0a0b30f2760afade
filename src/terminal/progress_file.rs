//! The learner's progress, in the state folder. A file that cannot be read is never overwritten.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::{files, pending_file, state_folder};
use crate::format::decode;
use crate::teach::lesson::{Progress, Unreadable};

const NAME: &str = "progress.toml";

#[derive(Default)]
pub struct ProgressFile {
    /// As this run last read or wrote it.
    known: Progress,
    /// What the user has yet to be told.
    warning: Option<String>,
    has_failed: bool,
}

impl ProgressFile {
    pub fn load(&mut self) -> Progress {
        // An error is not reported here. It matters only once there is some progress to save.
        self.known = state_folder::path().ok().and_then(|folder| self.read(&folder).ok()).unwrap_or_default();
        self.known.clone()
    }

    /// Only the first failure is reported, so that it does not nag.
    pub fn keep(&mut self, progress: &Progress) {
        if *progress != self.known {
            if let Err(why) = self.write(progress)
                && !std::mem::replace(&mut self.has_failed, true)
            {
                self.warning = Some(format!("Your progress cannot be saved: {why}."));
            }
            self.known = progress.clone();
        }
    }

    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    fn write(&mut self, progress: &Progress) -> Result<(), String> {
        let folder = state_folder::made().map_err(|error| files::plain(&error))?;
        let mut kept = self.read(&folder)?;
        kept.merge(&self.known, progress);
        let text = kept.write().map_err(|error| error.to_string())?;
        pending_file::replace(&folder.join(NAME), &text).map_err(|error| files::plain(&error))
    }

    fn read(&mut self, folder: &Path) -> Result<Progress, String> {
        let path = folder.join(NAME);
        if path.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            return Ok(Progress::default());
        }
        match Progress::read(&decode(&files::read_plain_file(&path)?)) {
            Ok(progress) => Ok(progress),
            Err(Unreadable::Newer) => Err(format!("{NAME} is from a newer lockstep")),
            Err(Unreadable::Damaged(why)) => {
                let mut names = (1..).map(|number: u32| folder.join(format!("progress-damaged-{number}.toml")));
                let aside = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
                fs::rename(&path, &aside).map_err(|error| files::plain(&error))?;
                self.warning = Some(format!("{NAME} was damaged ({why}), so it was renamed to {}.", aside.display()));
                Ok(self.known.clone())
            }
        }
    }
}
