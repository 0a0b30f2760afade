//! Edits are never lost: each edited puzzle is written to the user's state folder as it changes.
//!
//! Every run has files of its own, so two windows, or a later run, cannot overwrite each other's.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use super::{files, pending_file, state_folder};
use crate::format::saved;
use crate::tui::Version;

/// How the file of an edited puzzle begins, and that of one that was only opened.
const EDITED: &str = "edit-";
const OPENED: &str = "opened-";

#[derive(Default)]
pub struct Autosave {
    latest: Option<Version>,
    is_unwritten: bool,
    /// One for each opening of a puzzle that has been edited. Undo and redo go back to the same file.
    files: HashMap<u32, PathBuf>,
    has_complained: bool,
}

impl Autosave {
    pub fn keep(&mut self, version: Version) {
        // Opening another puzzle must not lose the edits made to the last one.
        if self.latest.as_ref().is_some_and(|last| last.opening != version.opening) {
            let _ = self.write_edits();
        }
        self.is_unwritten = version.is_edited || self.files.contains_key(&version.opening);
        self.latest = Some(version);
    }

    /// Writes what is unwritten. Only the first failure is reported, so that it does not nag.
    pub fn flush(&mut self) -> Result<(), String> {
        match self.write_edits() {
            Err(error) if !std::mem::replace(&mut self.has_complained, true) => Err(files::plain(&error)),
            _ => Ok(()),
        }
    }

    /// The puzzle on screen, unless it is still the one that the app began with.
    pub fn latest(&self) -> Option<&Version> {
        self.latest.as_ref()
    }

    /// A file that holds [`Self::latest`], edited or not.
    pub fn file(&mut self) -> io::Result<PathBuf> {
        self.write(if self.is_unwritten { EDITED } else { OPENED })
    }

    fn write_edits(&mut self) -> io::Result<()> {
        if self.is_unwritten { self.write(EDITED).map(drop) } else { Ok(()) }
    }

    fn write(&mut self, prefix: &str) -> io::Result<PathBuf> {
        let version = self.latest.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let folder = state_folder::made()?;
        let file = self.files.entry(version.opening).or_insert_with(|| {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            folder.join(format!("{prefix}{}.toml", now.as_micros()))
        });
        pending_file::replace(file, &saved::write(&version.handout))?;
        self.is_unwritten = false;
        Ok(file.clone())
    }
}

/// Quitting, or a panic, must not lose the edit that came just before.
impl Drop for Autosave {
    fn drop(&mut self) {
        let _ = self.write_edits();
    }
}

/// The puzzle that was edited last.
pub fn newest() -> Option<PathBuf> {
    let is_edit = |file: &fs::DirEntry| {
        file.file_name().to_str().is_some_and(|name| name.starts_with(EDITED) && name.ends_with(".toml"))
    };
    let edits = fs::read_dir(state_folder::path().ok()?).ok()?.flatten().filter(is_edit);
    edits
        .max_by_key(|file| (file.metadata().and_then(|metadata| metadata.modified()).ok(), file.file_name()))
        .map(|file| file.path())
}
