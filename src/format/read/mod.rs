//! The one reader, for files, pipes and pastes.
//!
//! An input is read exactly, read with a note of what was left over or guessed, or refused. What is
//! plainly a data format goes to its own parser, whose errors are final. The rest is `loose` text.
//! `docs/formats.md` shows users the forms.

mod account;
mod json;
pub(super) mod leftovers;
pub(super) mod list;
mod loose;
pub(super) mod plain;
mod reading;
mod table;
mod tokens;
mod uva;
mod words;

#[cfg(test)]
mod tests;

pub use list::{read_changes_for, read_code, read_code_for, read_list, read_list_for};
pub use plain::{bad_bytes, decode, fold_char};
pub use reading::{PanelVerdict, Reading};

use super::error::Problem;
use super::{Found, Overrides, ReadError, saved};
pub use words::is_solution;

/// The most bytes that one input may have.
pub const MAX_INPUT: usize = 64 << 20;

pub fn read(bytes: &[u8], overrides: &Overrides) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_INPUT {
        return Err(Problem::nowhere("the input is larger than the limit of 64 MiB").locate(""));
    }
    let Some(damage) = bad_bytes(bytes) else { return read_text(bytes, overrides) };
    let mut reading = read_text(bytes, overrides).map_err(|error| error.and(&damage))?;
    // Only a saved file's comments, a title and a question are shown or kept.
    if reading.saved.take().is_some() || reading.puzzles.iter().any(Found::has_words) {
        reading.notes.insert(0, damage);
    }
    Ok(reading)
}

fn read_text(bytes: &[u8], overrides: &Overrides) -> Result<Reading, ReadError> {
    let text = decode(bytes);
    if saved::is_saved(&text) {
        return saved::read(bytes, &text, overrides);
    }
    if let Some(reading) = json::read(&text, overrides) {
        return reading;
    }
    let plain = plain::fold(&text);
    drop(text);
    let data = uva::read(&plain, overrides).or_else(|| table::read(&plain, overrides));
    data.map(|reading| reading.map_err(|problem| problem.locate(&plain)))
        .unwrap_or_else(|| loose::read(plain, overrides))
}
