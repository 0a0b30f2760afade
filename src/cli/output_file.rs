//! `--output FILE`, which works in every shell. Windows PowerShell's `>` would change the text's encoding.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;

use same_file::Handle;

use super::args::Command;
use super::report::{bad_input, say};
use crate::format::{decode, saved};
use crate::teach::lesson;
use crate::terminal::files;
use crate::terminal::pending_file::{Existing, PendingFile};

/// A file with one of these endings would not open, since every output is text.
const OTHER_FORMATS: [&str; 8] = ["png", "jpg", "jpeg", "gif", "pdf", "docx", "xlsx", "pptx"];

/// The kinds of file that the commands write. No other kind is ever replaced.
const OWN_FORMATS: [&str; 11] = ["txt", "md", "markdown", "svg", "html", "htm", "csv", "json", "jsonl", "dot", "ansi"];

/// A file that receives a command's output. It changes only if the command finishes.
pub struct OutputFile {
    name: String,
    is_replacing: bool,
    writer: BufWriter<PendingFile>,
}

impl OutputFile {
    /// Returns `None` if the command writes to standard output. A bad name is refused before any work is done.
    pub fn of(command: &Command) -> anyhow::Result<Option<Self>> {
        let Some(output) = command.output() else { return Ok(None) };
        let Some(path) = output.file() else { return Ok(None) };
        let name = path.display().to_string();
        if let Some(ending) = OTHER_FORMATS.into_iter().find(|ending| output.has_ending(ending)) {
            return Err(bad_input(format!(
                "cannot write {name}: lockstep does not make .{ending} files. Use .svg for a picture, .md for text, \
                 .html for a worksheet or .csv for a gradebook."
            )));
        }
        let protection = why_protected(path, command);
        let existing = if protection.is_some() { Existing::Keep } else { Existing::Replace };
        match (PendingFile::create(path, existing), protection) {
            (Ok(file), _) => Ok(Some(Self { name, is_replacing: path.exists(), writer: BufWriter::new(file) })),
            (Err(error), Some(why)) if error.kind() == ErrorKind::AlreadyExists => Err(bad_input(format!(
                "{name} already exists, and {why}. Give --output another name, or delete that file first."
            ))),
            (Err(error), _) if error.kind() == ErrorKind::NotFound => {
                Err(bad_input(format!("cannot write {name}: its folder does not exist")))
            }
            (Err(error), _) => Err(bad_input(format!("cannot write {name}: {}", files::plain(&error)))),
        }
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        &mut self.writer
    }

    pub fn finish(self) -> anyhow::Result<()> {
        let file = self.writer.into_inner().map_err(io::IntoInnerError::into_error);
        if let Err(error) = file.and_then(PendingFile::finish_on_disk) {
            anyhow::bail!("cannot write {}: {}", self.name, files::plain(&error));
        }
        if io::stderr().is_terminal() {
            say(format!("{} {}", if self.is_replacing { "replaced" } else { "wrote" }, self.name));
        }
        Ok(())
    }
}

/// Why a file at `path` must not be replaced. Any other file is taken to be an earlier output.
fn why_protected(path: &Path, command: &Command) -> Option<&'static str> {
    if matches!(command, Command::Listing(_)) {
        return Some("it may hold your own program");
    }
    // A link may have another ending than the file that it leads to.
    let ending = path.canonicalize().ok()?.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let bytes = files::read_plain_file(path).unwrap_or_default();
    let text = decode(&bytes);
    let file = path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let named = command.inputs().into_iter().filter(|input| input.is_file()).map(Handle::from_path);
    if named.chain([Handle::stdin()]).flatten().any(|input| Some(input) == file) {
        Some("this command reads it")
    } else if lesson::is_lesson(&text) && saved::is_saved(&text) {
        Some("it is a lesson")
    } else if saved::is_saved(&text) {
        Some("it is a saved puzzle")
    } else if !OWN_FORMATS.contains(&ending.as_str()) {
        Some("lockstep does not write that kind of file, so it may hold your own program")
    } else {
        None
    }
}
