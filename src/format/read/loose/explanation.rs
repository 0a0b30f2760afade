//! Where an explanation ends. The codes in one are prose, and not parts of a puzzle.

use crate::format::read::tokens::Token::{self, *};
use crate::format::read::tokens::TokenSlice;

/// What ends the codes and punctuation that follow a label in a sentence.
const ENDS_A_CLAUSE: &[Token] = &[DeadendsLabel, TargetLabel, OtherWord];

/// How many of these tokens belong to the explanation that they begin with.
pub fn length(tokens: &[Token]) -> usize {
    tokens.first_place(ends_an_explanation).unwrap_or(tokens.len())
}

fn ends_an_explanation(tokens: &[Token]) -> bool {
    match tokens {
        [Example | Input, ..] => true,
        // `solve(`
        [Syntax, OpenRound, ..] => true,
        // `target =` or `target of ours:`
        [DeadendsLabel | TargetLabel | StartLabel, rest @ ..] => {
            matches!(after_at_most(2, &[OtherWord, Filler, Syntax], rest), [Assign, ..])
        }
        [LineEnd, line @ ..] => begins_with_data(line) || is_one_assignment(line) || states_a_puzzle(line),
        _ => false,
    }
}

fn begins_with_data(line: &[Token]) -> bool {
    match line {
        [OutputLabel | OpenSquare, ..] => true,
        // `Target 0202`
        [DeadendsLabel | TargetLabel, BareCode | QuotedCode | OpenSquare, ..] => true,
        // `Dead ends`, as a heading.
        [DeadendsLabel | TargetLabel | StartLabel, rest @ ..] => rest.trim_start(&[Filler]).starts_with(&[LineEnd]),
        // A line of codes under a blank line.
        [LineEnd, BareCode | QuotedCode, rest @ ..] => {
            rest.trim_start(&[BareCode, QuotedCode, Comma]).starts_with(&[LineEnd])
        }
        _ => false,
    }
}

/// `origin: 1111`, alone on its line.
fn is_one_assignment(line: &[Token]) -> bool {
    let [OtherWord | Filler, rest @ ..] = line else { return false };
    matches!(after_at_most(1, &[OtherWord, Filler], rest), [Assign, BareCode | QuotedCode, LineEnd, ..])
}

/// `Case 2: start 1111, dead ends are 0020 0021; goal is 0030`
fn states_a_puzzle(line: &[Token]) -> bool {
    match after_the_start(after_at_most(3, &[OtherWord, Filler, BareCode, Assign], line)) {
        [DeadendsLabel, rest @ ..] => {
            rest.until(ENDS_A_CLAUSE).has_any(&[BareCode, QuotedCode, WrappedCode, CloseSquare])
                && after_the_clause(rest).starts_with(&[TargetLabel])
        }
        [TargetLabel, rest @ ..] => {
            rest.until(ENDS_A_CLAUSE).has_any(&[BareCode, QuotedCode])
                && after_the_clause(rest).starts_with(&[DeadendsLabel])
        }
        _ => false,
    }
}

/// Passes over `start 1111,` if it is there.
fn after_the_start(tokens: &[Token]) -> &[Token] {
    // Without a limit, a column of starts would be gone through again for each of its lines.
    const LONGEST: usize = 64;
    match tokens {
        [StartLabel, rest @ ..]
            if (1..LONGEST).contains(&rest[..rest.len().min(LONGEST)].until(ENDS_A_CLAUSE).len()) =>
        {
            after_the_clause(rest)
        }
        _ => tokens,
    }
}

/// Passes over what follows a label, and over one word such as `with` after that.
fn after_the_clause(tokens: &[Token]) -> &[Token] {
    after_at_most(1, &[OtherWord], &tokens[tokens.until(ENDS_A_CLAUSE).len()..])
}

fn after_at_most<'t>(most: usize, set: &[Token], tokens: &'t [Token]) -> &'t [Token] {
    &tokens[tokens[..tokens.len().min(most)].leading(set).len()..]
}
