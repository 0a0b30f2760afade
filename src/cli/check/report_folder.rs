//! `--reports FOLDER`: each file's whole report as a text file, for a teacher to hand back.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use super::handed_in::HandedIn;
use crate::cli::report::bad_input;
use crate::terminal::files;
use crate::terminal::pending_file::{Existing, PendingFile};
use crate::text::joined;

/// A file may be replaced only if it begins with this.
const HEADING: &str = "This report was written by lockstep check.";

/// The file for each report. All of them are tried now, so that no class is checked in vain.
pub fn prepare(folder: &Path, class: &[HandedIn]) -> anyhow::Result<Vec<PathBuf>> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let mut taken: BTreeSet<String> = BTreeSet::new();
    let mut paths = Vec::new();
    for handed_in in class {
        let parts = handed_in.owner.components().filter(|part| matches!(part, Component::Normal(_)));
        let student = joined(parts.map(|part| part.as_os_str().display()), "-");
        let mut name = format!("{student}.report.txt");
        let mut copy = 1;
        // Windows and macOS take capitals and small letters for the same name.
        while !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{student}.report-{copy}.txt");
        }
        let path = folder.join(name);
        open(&path).map_err(|error| cannot_write(&path, &error))?;
        paths.push(path);
    }
    Ok(paths)
}

pub fn write(path: &Path, report: &str) -> anyhow::Result<()> {
    let write = || {
        let mut file = open(path)?;
        writeln!(file, "{HEADING}\n\n{report}")?;
        file.finish()
    };
    write().map_err(|error| cannot_write(path, &error))
}

fn open(path: &Path) -> io::Result<PendingFile> {
    let is_a_report = files::read_plain_file(path).is_ok_and(|bytes| bytes.starts_with(HEADING.as_bytes()));
    PendingFile::create(path, if is_a_report { Existing::Replace } else { Existing::Keep })
}

fn cannot_write(path: &Path, error: &io::Error) -> anyhow::Error {
    let why = match error.kind() {
        ErrorKind::AlreadyExists => "a file of that name exists, and is not a report. Choose another folder".into(),
        _ => files::plain(error),
    };
    bad_input(format!("cannot write {}: {why}", path.display()))
}
