//! Edits are never lost: each edited puzzle is written to the user's state folder as it changes.
//!
//! Every run has files of its own, so two windows, or a later run, cannot overwrite each other's.

use std::path::PathBuf;
use std::time::SystemTime;
use std::{env, fs, io};

use super::files;
use crate::format::saved;
use crate::tui::Version;

#[derive(Default)]
pub struct Autosave {
    latest: Option<Version>,
    is_written: bool,
    file: Option<PathBuf>,
    has_complained: bool,
}

impl Autosave {
    pub fn keep(&mut self, version: Version) {
        // Opening another puzzle must not overwrite the edits made to the last one.
        if self.latest.as_ref().is_some_and(|last| last.is_edited && last.opening != version.opening) {
            let _ = self.write();
            self.file = None;
        }
        (self.latest, self.is_written) = (Some(version), false);
    }

    /// Writes what is unwritten. Only the first failure is reported, so that it does not nag.
    pub fn flush(&mut self) -> Result<(), String> {
        match self.write() {
            Err(error) if !std::mem::replace(&mut self.has_complained, true) => Err(files::plain(&error)),
            _ => Ok(()),
        }
    }

    /// The last puzzle kept, if anything changed, and the file that has it.
    pub fn finish(mut self) -> Option<(Version, io::Result<PathBuf>)> {
        let written = self.write();
        Some((self.latest.take()?, written.and_then(|()| self.file.take().ok_or(io::ErrorKind::NotFound.into()))))
    }

    fn write(&mut self) -> io::Result<()> {
        let Some(version) = self.latest.as_ref().filter(|_| !self.is_written) else {
            return Ok(());
        };
        let folder = folder()?;
        fs::create_dir_all(&folder)?;
        let file = self.file.get_or_insert_with(|| {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            folder.join(format!("edit-{}.toml", now.as_micros()))
        });
        files::write_atomically(file, &saved::write(&version.handout), true, false)?;
        self.is_written = true;
        Ok(())
    }
}

/// A panic must not lose the edit that led to it.
impl Drop for Autosave {
    fn drop(&mut self) {
        let _ = self.write();
    }
}

/// The puzzle that was changed last.
pub fn newest() -> Option<PathBuf> {
    let files = fs::read_dir(folder().ok()?)
        .ok()?
        .flatten()
        .filter(|file| file.path().extension().is_some_and(|it| it == "toml"));
    files
        .max_by_key(|file| (file.metadata().and_then(|it| it.modified()).ok(), file.file_name()))
        .map(|file| file.path())
}

fn folder() -> io::Result<PathBuf> {
    let absolute = |name: &str| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/state" };
    let state = absolute("XDG_STATE_HOME")
        .or_else(|| absolute("LOCALAPPDATA").filter(|_| cfg!(windows)))
        .or_else(|| Some(env::home_dir()?.join(in_home)));
    state.map(|state| state.join("lockstep")).ok_or(io::Error::other("there is no home folder"))
}
