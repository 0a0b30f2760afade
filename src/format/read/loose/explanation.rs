//! Where an explanation ends. The codes in one are prose, and not parts of a puzzle.

use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::TokenSlice;

/// How many of these tokens belong to the explanation that they begin with. Its heading may have a line to itself.
pub fn length(tokens: &[Token]) -> usize {
    let heading = 1 + tokens[1..].leading(&[Assign]).len();
    let heading = heading + tokens[heading..].leading(&[LineEnd]).len().saturating_sub(1);
    tokens[heading..].first_place(ends_an_explanation).map_or(tokens.len(), |end| heading + end)
}

fn ends_an_explanation(tokens: &[Token]) -> bool {
    matches!(
        tokens,
        [Example | Input, ..]
            | [Syntax, OpenRound, ..]
            | [DeadendsLabel | TargetLabel | StartLabel, Assign, ..]
            | [LineEnd, LineEnd | OpenSquare | DeadendsLabel | TargetLabel | StartLabel | OutputLabel, ..]
    )
}
