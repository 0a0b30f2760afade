//! Codes and lists of them, where nothing else can stand: in a field, an option or a quoted string.

use super::cursor::{Cursor, fold_char};
use crate::format::draft::Mention;
use crate::format::error::Problem;
use crate::format::text::excerpt;
use crate::puzzle::{Code, Lock, Pattern};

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

/// Deadends to add (`true`) or to remove, in order. A `-` removes the codes after it, up to any `+`.
pub fn read_changes_for(lock: Lock, text: &str) -> Result<Vec<(Pattern, bool)>, String> {
    let folded: String = Cursor::new(text, 0..text.len()).collect();
    let (mut changes, mut adds) = (Vec::new(), true);
    for part in folded.split_inclusive(['-', '+']) {
        let codes = part.trim_end_matches(['-', '+']);
        if codes.len() < part.len() && codes.ends_with(|c: char| c.is_ascii_digit() || c == '?') {
            return Err("a - or a + goes in front of a code, after a comma; for a range, use ? as any digit".into());
        }
        changes.extend(read_list_for(lock, codes)?.into_iter().map(|pattern| (pattern, adds)));
        adds = !part.ends_with('-');
    }
    Ok(changes)
}

pub fn mention(at: usize, text: &str) -> Result<Mention, Problem> {
    let folded: String = text.trim().chars().take(64).filter_map(fold_char).collect();
    match Pattern::from_ascii(folded.as_bytes()) {
        Some(pattern) => Ok(Mention { at: at as u32, pattern }),
        None => Err(damaged(at, &folded)),
    }
}

/// The refusal of something that stands where a code should.
pub fn damaged(at: usize, text: &str) -> Problem {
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
