//! Codes and lists of them, where nothing else can stand: in a field, an option, a cell or a quoted string.

use std::collections::BTreeSet;

use super::account::{Account, MOST_CODES, within_limit};
use super::plain::{fold, fold_char};
use super::words::{Label, Word, classify, looks_like_a_code};
use crate::format::draft::{Draft, Mention};
use crate::format::error::Problem;
use crate::puzzle::{Change, Code, Lock, Pattern};
use crate::text::excerpt;

/// A LIST, as typed in a field or an option: codes and patterns, with anything list-like between.
pub fn read_list(text: &str) -> Result<Vec<Pattern>, String> {
    items(&fold(text))
        .map(|item| mention(0, item).map(|found| found.pattern).map_err(|problem| problem.message))
        .collect()
}

pub fn items(plain: &str) -> impl Iterator<Item = &str> {
    plain.split(|c: char| c.is_whitespace() || ",;|\"'[]{}()".contains(c)).filter(|item| !item.is_empty())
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

/// Deadends to add or to remove, in order. A `-` removes the codes after it, up to any `+`.
pub fn read_changes_for(lock: Lock, text: &str) -> Result<Vec<Change>, String> {
    let mut changes = Vec::new();
    let mut blocks = true;
    for part in fold(text).split_inclusive(['-', '+']) {
        let codes = part.trim_end_matches(['-', '+']);
        if part.ends_with('-') && codes.ends_with(|c: char| c.is_ascii_digit() || c == '?') {
            return Err("For a range of codes, use ? to match any digit. To add one code and remove another, put a space before the -.".into());
        }
        changes.extend(read_list_for(lock, codes)?.into_iter().map(|pattern| Change { pattern, blocks }));
        blocks = !part.ends_with('-');
    }
    // A pattern can stand for a million codes, and only its last change counts.
    let mut later = BTreeSet::new();
    changes.reverse();
    changes.retain(|change| later.insert(change.pattern));
    changes.reverse();
    Ok(changes)
}

/// Puts a table's cell, or the value of a JSON key, into the puzzle. Words beside its codes are not used.
pub fn put(draft: &mut Draft, label: Label, at: usize, plain: &str, account: &mut Account<'_>) -> Result<(), Problem> {
    let undecorated = |item| str::trim_matches(item, ['*', '_', '=', '.', ':', '-', '~']);
    let words = || items(plain).map(undecorated).filter(|item| !item.is_empty());
    let has_codes = words().any(looks_like_a_code);
    let remarks = || words().filter(|word| has_codes && !looks_like_a_code(word));
    remarks().for_each(|word| account.leftovers.look_through(at, word, ""));
    // As in `0201 (not 0101)`, a word may change what the list means.
    if let Some(word) = remarks().next().filter(|_| label == Label::Deadends) {
        account.guess(at, || {
            format!("\"{}\" was not used, and every code beside it was read as a deadend", excerpt(word, 24))
        });
    }
    for word in
        words().filter(|&word| if has_codes { looks_like_a_code(word) } else { classify(word) != Word::Nothing })
    {
        let was_given = match label {
            Label::Deadends => {
                draft.deadends.push(mention(at, word)?);
                within_limit(at, draft.deadends.len(), MOST_CODES, "codes")?;
                false
            }
            Label::Target => draft.target.replace(mention(at, word)?).is_some(),
            Label::Start => draft.start.replace(mention(at, word)?).is_some(),
            Label::Slots => draft.slots.replace(slots(at, word)?).is_some(),
            Label::Title | Label::Output | Label::Other => false,
        };
        if was_given {
            return Err(Problem::at(at, format!("{} is a second {} in one puzzle", excerpt(word, 24), label.name())));
        }
    }
    Ok(())
}

pub fn slots(at: usize, text: &str) -> Result<(usize, u8), Problem> {
    let refusal = |_| Problem::at(at, format!("a wheel has 2 to 10 slots, not {}", excerpt(text, 24)));
    Ok((at, text.parse().map_err(refusal)?))
}

pub fn mention(at: usize, text: &str) -> Result<Mention, Problem> {
    let folded = || text.trim().chars().take(64).filter_map(fold_char).collect::<String>();
    let pattern = Pattern::from_ascii(text.as_bytes()).or_else(|| Pattern::from_ascii(folded().as_bytes()));
    pattern.map(|pattern| Mention { at: at as u32, pattern }).ok_or_else(|| damaged(at, &folded()))
}

/// The refusal of something that stands where a code should.
pub fn damaged(at: usize, text: &str) -> Problem {
    let is_made_of = |others: &str| text.chars().all(|c| c.is_ascii_digit() || others.contains(c));
    let cause = match text {
        "" => "",
        _ if is_made_of("?") => ": it is too long; was a comma left out?",
        _ if is_made_of("Oo") => ": is that a letter O in place of a zero?",
        _ if is_made_of("OolI") => ": is that a letter in place of a 1?",
        _ if is_made_of("-") && !text.starts_with('-') || text.contains("..") => {
            ": for a range, list its codes, or use ? as any digit"
        }
        _ if is_made_of(".Ee+") => ": did a spreadsheet turn it into a number?",
        _ => "",
    };
    Problem::at(at, format!("\"{}\" is not a code; expected 1 to 6 digits{cause}", excerpt(text, 24)))
}
