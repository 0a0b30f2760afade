//! Tells a paste from typing, where it arrives as plain keys: on Windows, or through some multiplexers.
//!
//! Both can come in one rush, since a slow link or a held key bunches keys too. So what the keys spell
//! decides: commands, and then perhaps what the last one's field takes, are typing.

use std::collections::BTreeSet;

use super::action::DialogKind::{Help, Lessons, Puzzles, Searches};
use super::action::{Action, ActivityKind};

/// Nobody types this far ahead of the screen.
const MOST_TYPED: usize = 200;

/// Text with fewer kinds of letter and digit than this is a key that was held, or a slip of the fingers.
const LEAST_KINDS: usize = 3;

/// So many letters in a row are a word, and not a command and its code.
const LEAST_WORD: usize = 3;

/// `in_field` says whether a field is open, and `action_of` what a key would do if none is.
pub fn is_paste(text: &str, in_field: bool, action_of: impl Fn(char) -> Option<Action>) -> bool {
    let has_quotes = text.contains(['"', '[']);
    let is_prose = has_quotes || text.trim().contains(' ');
    if in_field {
        // One line is harmless as keys, and its Enter then accepts it.
        return is_prose && text.trim().contains('\n');
    }
    let words = text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '/');
    let kinds: BTreeSet<char> = words.chars().filter(|c| c.is_alphanumeric()).take(MOST_TYPED).collect();
    let is_varied = kinds.len() >= LEAST_KINDS;
    if !words.is_empty() && has_quotes || is_varied && text.len() > MOST_TYPED {
        return true;
    }

    let rest = words.trim_start_matches(|c: char| action_of(c).is_some_and(|action| !opens_a_field(action)));
    let Some(first) = rest.chars().next() else { return false };
    let letters_in_line = rest.chars().take_while(|&c| c != '\n').filter(|c| c.is_alphabetic()).count();
    match action_of(first) {
        Some(Action::OpenDialog(Puzzles | Lessons | Searches)) => is_varied && is_prose,
        Some(_) => is_varied && letters_in_line >= LEAST_WORD,
        None => is_varied || rest.len() > LEAST_WORD,
    }
}

fn opens_a_field(action: Action) -> bool {
    match action {
        Action::OpenDialog(kind) => kind != Help,
        _ => action == Action::Begin(ActivityKind::Guess),
    }
}
