//! The one reader, for files, pipes and pastes.
//!
//! The saved format and UVa 10067 have grammars of their own. Everything else, JSON included, goes
//! through four stages:
//!
//! 1. `cursor` folds escapes, HTML and typographic characters into plain ones;
//! 2. `lexer` makes tokens of them, and passes over comments;
//! 3. `scanner` groups codes into `values`, lists and single codes, each under the label that precedes it;
//! 4. `assemble` sorts the values into puzzles, and `parts` refuses whatever is left in doubt.
//!
//! The rules are stated for users in `docs/formats.md`.

mod assemble;
mod columns;
mod cursor;
mod decode;
mod lexer;
mod parts;
mod scanner;
mod uva;
mod values;
mod words;

#[cfg(test)]
mod tests;

pub use cursor::fold_char;
pub use decode::decode;

use super::draft::Mention;
use super::error::Problem;
use super::text::excerpt;
use super::{Claim, Fingerprint, Found, Overrides, ReadError, saved};
use crate::puzzle::{Code, Lock, Pattern};
use cursor::Cursor;
use lexer::Comments;
use values::{Shape, Values};

/// The most bytes that one input may have.
pub const MAX_INPUT: usize = 64 << 20;

/// Everything that an input held.
#[derive(Debug)]
pub struct Reading {
    /// At least one.
    pub puzzles: Vec<Found>,
    /// Whether it is a judge's result panel, so that its output is a learner's answer.
    pub is_judged: bool,
    /// A choice that the reader made and the user should hear of.
    pub note: Option<String>,
    /// Set if the input was in the saved format and nothing overrode it, so that a save can stand for it.
    pub saved: Option<Fingerprint>,
}

impl From<Found> for Reading {
    fn from(found: Found) -> Self {
        Self { puzzles: vec![found], is_judged: false, note: None, saved: None }
    }
}

pub fn read(bytes: &[u8], overrides: &Overrides) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_INPUT {
        return Err(Problem::nowhere("the input is larger than the limit of 64 MiB").locate(""));
    }
    let text = decode(bytes);
    let reading = match saved::read(&text) {
        Some(draft) => draft
            .and_then(|draft| draft.resolve(overrides))
            .map(|found| Reading { saved: overrides.is_empty().then(|| Fingerprint::of(bytes)), ..found.into() }),
        None => read_text(&text, overrides),
    };
    reading.map_err(|problem| problem.locate(&text))
}

fn read_text(text: &str, overrides: &Overrides) -> Result<Reading, Problem> {
    if let Some(drafts) = uva::read(text) {
        let puzzles = drafts?.into_iter().map(|draft| draft.resolve(overrides)).collect::<Result<_, _>>()?;
        return Ok(Reading { puzzles, is_judged: false, note: None, saved: None });
    }
    if is_json_lines(text) {
        return read_json_lines(text, overrides);
    }
    let scan = |comments: Comments| columns::scan(text).unwrap_or_else(|| Values::of(text, 0..text.len(), comments));
    let mut reading = assemble::assemble(text, &with_comments_if_need_be(scan)?, overrides)?;
    let head = text[..text.floor_char_boundary(4096)].to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| head.contains(phrase));
    if says(&words::TIMED_OUT) {
        reading.puzzles[0].claim = Some(Claim::TimedOut);
    }
    reading.is_judged = says(&words::TIMED_OUT) || says(&words::JUDGED);
    Ok(reading)
}

/// Comments count only if there is no puzzle outside them.
fn with_comments_if_need_be(scan: impl Fn(Comments) -> Result<Values, Problem>) -> Result<Values, Problem> {
    let values = scan(Comments::Skip)?;
    if values.has_comments && !values.might_hold_a_puzzle() { scan(Comments::Read) } else { Ok(values) }
}

fn is_json_lines(text: &str) -> bool {
    let first = text.trim_start().split(['\n', '\r']).next().unwrap_or_default().trim_end();
    first.starts_with("{\"") && first.contains("\":") && first.ends_with('}')
}

/// Each line is read alone and must hold a puzzle, since answers are matched to lines by their order.
fn read_json_lines(text: &str, overrides: &Overrides) -> Result<Reading, Problem> {
    let is_idle =
        |line: &str| line.trim().is_empty() || ["#", "//"].iter().any(|mark| line.trim_start().starts_with(mark));
    let mut puzzles = Vec::new();
    for line in columns::lines(text).filter(|line| !is_idle(&text[line.clone()])) {
        let values = with_comments_if_need_be(|comments| Values::of(text, line.clone(), comments))?;
        let reading = assemble::assemble(text, &values, overrides);
        puzzles.extend(reading.map_err(|problem| Problem { at: problem.at.or(Some(line.start)), ..problem })?.puzzles);
    }
    Ok(Reading { puzzles, is_judged: false, note: None, saved: None })
}

/// The deadends, if from offset `from` on `text` is one sound list of them and nothing else.
pub(super) fn only_deadends(text: &str, from: usize) -> Option<Vec<Mention>> {
    let values = Values::of(text, from..text.len(), Comments::Skip).ok()?;
    let [list] = &values.values[..] else { return None };
    (list.shape == Shape::Bracketed && list.damage.is_empty()).then(|| values.mentions(list).to_vec())
}

/// A LIST, as typed in a field or an option: codes and patterns, with anything list-like between.
pub fn read_list(text: &str) -> Result<Vec<Pattern>, String> {
    let folded: String = Cursor::new(text, 0..text.len()).collect();
    let items = folded.split(|c: char| " \n,;|\"'[]{}()".contains(c)).filter(|item| !item.is_empty());
    items.map(|item| mention(0, item).map(|mention| mention.pattern).map_err(|problem| problem.message)).collect()
}

/// One code, as typed in a field or an option.
pub fn read_code(text: &str) -> Result<Code, String> {
    match read_list(text)?[..] {
        [pattern] => pattern.code().ok_or_else(|| format!("{pattern} is not one code; ? is only for deadends")),
        _ => Err(format!("\"{}\" is not one code; expected 1 to 6 digits", excerpt(text, 24))),
    }
}

/// The same two, where the lock is known.
pub fn read_code_for(lock: Lock, text: &str) -> Result<Code, String> {
    lock.check(read_code(text)?).map_err(|error| error.to_string())
}

pub fn read_list_for(lock: Lock, text: &str) -> Result<Vec<Pattern>, String> {
    read_list(text)?.into_iter().map(|pattern| pattern.check(lock).map_err(|error| error.to_string())).collect()
}

pub(super) fn mention(at: usize, text: &str) -> Result<Mention, Problem> {
    let folded: String = text.trim().chars().take(64).filter_map(fold_char).collect();
    match Pattern::from_ascii(folded.as_bytes()) {
        Some(pattern) => Ok(Mention { at: at as u32, pattern }),
        None => Err(damaged(at, &folded)),
    }
}

/// The refusal of something that stands where a code should.
fn damaged(at: usize, text: &str) -> Problem {
    let is_made_of = |others: &str| text.chars().all(|c| c.is_ascii_digit() || others.contains(c));
    let cause = match () {
        () if text.is_empty() => "",
        () if is_made_of("?") => ": it is too long; was a comma left out?",
        () if is_made_of("Oo") => ": is that a letter O in place of a zero?",
        () if is_made_of("OolI") => ": is that a letter in place of a 1?",
        () if is_made_of(".Ee+") => ": did a spreadsheet turn it into a number?",
        () => "",
    };
    Problem::at(at, format!("\"{}\" is not a code; expected 1 to 6 digits{cause}", excerpt(text, 24)))
}
