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
pub(super) mod list;
mod parts;
mod reading;
pub(super) mod scanner;
mod uva;
mod values;
mod words;

#[cfg(test)]
mod tests;

pub use cursor::fold_char;
pub use decode::decode;
pub use list::{read_changes_for, read_code, read_code_for, read_list, read_list_for};
pub use reading::Reading;

use super::error::Problem;
use super::{Claim, Fingerprint, Overrides, ReadError, saved};
use lexer::Comments;
use values::Values;

/// The most bytes that one input may have.
pub const MAX_INPUT: usize = 64 << 20;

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
    reading.map_err(|problem| with_pointer_for_source(problem, &text).locate(&text))
}

pub fn is_solution(text: &str) -> bool {
    text.contains("return") && ["openLock", "open_lock", "openlock"].iter().any(|name| text.contains(name))
}

/// Whoever gives a solver's source most likely wants it checked.
fn with_pointer_for_source(problem: Problem, text: &str) -> Problem {
    const POINTER: &str = "This looks like a solution: to test it, run lockstep check FILE";
    let cause = problem.message.split(';').next().unwrap_or_default();
    if is_solution(text) { Problem { message: format!("{cause}. {POINTER}"), ..problem } } else { problem }
}

fn read_text(text: &str, overrides: &Overrides) -> Result<Reading, Problem> {
    if let Some(drafts) = uva::read(text) {
        let puzzles = drafts?.into_iter().map(|draft| draft.resolve(overrides)).collect::<Result<_, _>>()?;
        return Ok(Reading { puzzles, is_judged: false, note: None, saved: None });
    }
    if is_json_lines(text) {
        return read_json_lines(text, overrides);
    }
    let scan = |comments: Comments| columns::scan(text).unwrap_or_else(|| scanner::scan(text, 0..text.len(), comments));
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
        let values = with_comments_if_need_be(|comments| scanner::scan(text, line.clone(), comments))?;
        let reading = assemble::assemble(text, &values, overrides);
        puzzles.extend(reading.map_err(|problem| Problem { at: problem.at.or(Some(line.start)), ..problem })?.puzzles);
    }
    Ok(Reading { puzzles, is_judged: false, note: None, saved: None })
}
