//! Puzzles coming in from pastes and files. Each closes the dialog, or opens a diagnosis.

use super::interface::Response;
use super::reader::Reader;
use crate::format::{Overrides, PanelVerdict, ReadError, Reading, bad_bytes, decode, read, read_list};
use crate::teach::explain::Diagnosis;
use crate::teach::lesson::{self, Bookmark};
use crate::text::{capitalised, command, counted, excerpt, grouped};
use crate::tui::theme::Tone;
use crate::tui::workspace::Workspace;

/// How many puzzles of one input are listed.
const MOST_LISTED: usize = 1000;

pub fn paste(text: &str, workspace: &mut Workspace) -> Response {
    match read(text.as_bytes(), &Overrides::default()) {
        Ok(reading) => open(reading, workspace),
        Err(error) => {
            let is_list = read_list(text).is_ok_and(|list| !list.is_empty());
            let hint = if is_list { " To add codes as deadends, press <key:deadends> and paste again." } else { "" };
            let error = error.to_string();
            let stop = if error.ends_with('?') { "" } else { "." };
            Response::Reject(format!("The puzzle has not changed. In the pasted text, {error}{stop}{hint}"))
        }
    }
}

/// Opens `text` if it is a whole puzzle that names its parts, and so cannot be a field's value.
pub fn if_puzzle(text: &str, workspace: &mut Workspace) -> Option<Response> {
    let is_labelled = text.contains(char::is_alphabetic) || text.contains(']');
    // `target-0342.toml` has a label and a code, but names a file.
    let extension = text.trim_end().trim_end_matches(['\'', '"']).rsplit_once('.').map(|(_, extension)| extension);
    let is_file = extension.is_some_and(|ending| !ending.is_empty() && ending.chars().all(|c| c.is_ascii_alphabetic()))
        || text.contains(['/', '\\']) && !text.contains(['\n', '[', '=', ',']);
    if !is_labelled || is_file {
        return None;
    }
    let reading = read(text.as_bytes(), &Overrides::default()).ok()?;
    Some(open(reading, workspace))
}

pub fn file(path: String, bytes: Result<Vec<u8>, String>, workspace: &mut Workspace) -> Response {
    let opened = bytes.and_then(|bytes| {
        let text = decode(&bytes);
        if lesson::is_lesson(&text) {
            let first_of = |errors: Vec<String>| match errors.len() {
                1 => errors.concat(),
                count => format!("{}. {} learn FILE --check lists all {count} errors.", errors[0], command()),
            };
            let damage = bad_bytes(&bytes).map(|damage| damage.to_string());
            let lesson = lesson::parse(&text).map_err(|errors| damage.clone().unwrap_or_else(|| first_of(errors)))?;
            if let Some(damage) = damage {
                workspace.tell(Tone::Bad, sentence(&damage));
            }
            return Ok(Response::BeginLesson(Bookmark::new(lesson)));
        }
        let reading = read(&bytes, &Overrides::default()).map_err(|error| error.to_string())?;
        Ok(open_from(Some(&path), reading, workspace))
    });
    opened.unwrap_or_else(|why| Response::Reject(format!("{}: {why}", excerpt(&path, 60))))
}

/// Takes in the rest of the input whose first puzzle is open: its other puzzles, or its verdict.
pub fn rest_of(mut reading: Reading, workspace: &mut Workspace) -> Response {
    let claim = if reading.verdict.is_some() { reading.puzzles[0].claim } else { None };
    let count = reading.puzzles.len();
    let mut report = format!("Read {}.", workspace.handout().summary());
    if count > 1 {
        let listed = if count > MOST_LISTED { format!("the first {}", grouped(MOST_LISTED)) } else { "them".into() };
        report += &format!(" It is the first of {}. Press <key:open> to list {listed}.", counted(count, "puzzle"));
        reading.puzzles.truncate(MOST_LISTED);
        workspace.batch = reading.puzzles.into();
    }
    // What may have been misread comes first, so that it is in sight.
    let crash = (reading.verdict == Some(PanelVerdict::Crashed)).then(PanelVerdict::after_a_crash);
    let notes: String =
        reading.notes.iter().map(ReadError::to_string).chain(crash).map(|note| sentence(&note)).collect();
    workspace.tell(if notes.is_empty() { Tone::Info } else { Tone::Bad }, format!("{notes}{report}"));
    let Some(claim) = claim else { return Response::Close };
    Response::Open(Box::new(Reader::diagnosis(&Diagnosis::new(workspace.trace(), claim), notes)))
}

fn sentence(note: &str) -> String {
    format!("{}. ", capitalised(note))
}

pub fn open(reading: Reading, workspace: &mut Workspace) -> Response {
    open_from(None, reading, workspace)
}

fn open_from(path: Option<&str>, mut reading: Reading, workspace: &mut Workspace) -> Response {
    workspace.open_as_written(&reading.puzzles[0]);
    workspace.history.set_original(reading.saved.take(), path);
    rest_of(reading, workspace)
}
