//! Lists of codes in brackets.

use crate::format::error::Problem;
use crate::format::read::list::damaged;
use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::{CODES, TokenSlice, Tokens};

/// What a list may hold: `["0201".to_string(), String::from("0101")]`.
const ANY_CODES: &[Token] = &[BareCode, QuotedCode, WrappedCode, Comma, Separator, LineEnd, Syntax, Filler];
const UNWRAPPED_CODES: &[Token] = &[BareCode, QuotedCode, Comma, Separator, LineEnd, Syntax, Filler];
const WRAPPED_CODES: &[Token] = &[WrappedCode, Comma, LineEnd, Syntax, Filler];

/// The list, with its brackets, that begins at the first token.
pub fn at_start_of(tokens: &[Token]) -> Option<&[Token]> {
    let holding = |allowed: &[Token]| {
        let end = 1 + tokens[1..].leading(allowed).len();
        matches!(tokens[end..], [CloseRound | CloseSquare | CloseCurly, ..]).then(|| &tokens[..=end])
    };
    match tokens[0] {
        OpenSquare => holding(ANY_CODES),
        // A mixture, as in `(listOf("0201"), "0202")`, is the arguments of a call.
        _ => holding(UNWRAPPED_CODES).or_else(|| holding(WRAPPED_CODES)),
    }
}

/// What is left of a cut list can look like a whole one, so `["0201", ...]` and `["0201", more]` are refused.
/// The token at `open` is a bracket that begins no sound list.
pub fn refuse_if_broken(tokens: &Tokens<'_>, open: usize) -> Result<(), Problem> {
    let inside = &tokens.all[open + 1..];
    let sound = inside.leading(ANY_CODES);
    if !sound.has_any(CODES) && !inside.starts_with(&[QuotedWord, Comma]) {
        return Ok(());
    }
    let end = open + 1 + sound.len();
    match tokens.all.get(end) {
        Some(Ellipsis) => {
            Err(Problem::at(tokens.offset(end), "this list has \"...\" in place of some codes; give every code"))
        }
        None | Some(DeadendsLabel | TargetLabel | StartLabel | OutputLabel | OtherLabel) => Err(Problem::at(
            tokens.offset(open),
            format!("the list that opens here with {} is never closed: is the end missing?", tokens.text_of(open)),
        )),
        Some(OtherWord | QuotedWord | NoCodes) => Err(damaged(tokens.offset(end), tokens.spelling(end))),
        Some(_) => Ok(()),
    }
}
