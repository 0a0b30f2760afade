//! Text in no data format: a statement, a test, LeetCode's result panel, a sentence.
//!
//! 1. `blanking` takes out what is not data, and the rest becomes tokens.
//! 2. `scanner` finds each `value`: a list or a code, and its label. Its rules are in `labels`, `lists`, `rows` and
//!    `explanation`.
//! 3. `roles` says what a value without a label is, by the rules in `pairs` and `misfits`.
//! 4. `assemble` puts the values into the `parts` of a puzzle, and `boundaries` says where the next one begins.
//! 5. The `guesses` go in notes, and so does any number that is left over and could be a code.

mod assemble;
mod blanking;
mod boundaries;
mod explanation;
mod guesses;
mod labels;
mod lists;
mod misfits;
mod pairs;
mod parts;
mod plan;
mod roles;
mod rows;
mod scanner;
mod value;

use super::account::Account;
use super::leftovers::{TokenUse, Uses, look_through};
use super::reading::{PanelVerdict, Reading};
use super::tokens::{CODES, Token, TokenSlice, Tokens};
use super::words::is_solution;
use crate::format::error::Problem;
use crate::format::regex::regex;
use crate::format::{Claim, Overrides, ReadError};
use assemble::assemble;
use blanking::{Blanked, Versions};
use plan::Plan;

pub fn read(plain: String, overrides: &Overrides) -> Result<Reading, ReadError> {
    let is_source = is_solution(&plain) || plain.contains("Runtime Error");
    let versions = blanking::versions(plain, is_source);
    first_reading(&versions, overrides).map_err(|mut problem| {
        // Whoever gives a solver's source, or its crash, most likely wants it checked.
        if is_source {
            let cause = problem.message.split(';').next().unwrap_or_default();
            problem.message = format!("{cause}. This looks like a solution: to test it, run lockstep check FILE");
        }
        problem.locate(&versions.without_comments.text)
    })
}

fn first_reading(versions: &Versions, overrides: &Overrides) -> Result<Reading, Problem> {
    let Versions { without_comments, with_comments } = versions;
    let plans = [Some(Plan::Whole), Some(Plan::Unnamed), overrides.target.map(|_| Plan::TargetGiven)];
    for plan in plans.into_iter().flatten() {
        // Comments count only if there is no puzzle outside them.
        for Blanked { text, verdict } in [without_comments].into_iter().chain(with_comments) {
            match attempt(text, &without_comments.text, plan, overrides) {
                Ok(Some(reading)) => return Ok(with_verdict(reading, *verdict)),
                // Codes under unknown names that make no sound puzzle were probably never meant as one.
                Err(problem) if plan != Plan::Unnamed => return Err(problem),
                Ok(None) | Err(_) => {}
            }
        }
    }
    Err(Account::no_puzzle())
}

fn attempt(text: &str, without_comments: &str, plan: Plan, overrides: &Overrides) -> Result<Option<Reading>, Problem> {
    let tokens = Tokens::of(text)?;
    refuse_if_cut_short(&tokens)?;
    let (mut account, mut uses) = match assemble(&tokens, plan, overrides) {
        Err(_) if plan == Plan::Whole && overrides.target.is_some() => assemble(&tokens, Plan::TargetGiven, overrides)?,
        assembled => assembled?,
    };
    if account.puzzles.is_empty() {
        return Ok(None);
    }
    mark_other_comments_as_prose(&tokens, without_comments, &mut uses);
    if overrides.slots.is_none() && !tokens.all.contains(&Token::SlotsLabel) {
        note_words_about_slots(without_comments, &mut account);
    }
    look_through(&tokens, &uses, 0, &mut account);
    account.close().map(Some)
}

/// What is left of a cut input can look like a whole puzzle, but a different one.
fn refuse_if_cut_short(tokens: &Tokens<'_>) -> Result<(), Problem> {
    let text = tokens.text.trim_end();
    let last_tokens = tokens.all.trim_end(&[Token::LineEnd]);
    if last_tokens.ends_with(&[Token::DeadendsLabel, Token::Assign]) && text.ends_with('=') {
        return Err(Problem::at(text.len(), "the deadends have no value: is the end of the input missing?"));
    }
    // `target = "02`
    if let Some(cut) = regex!(r#"[=:,] *"([0-9]+)\z"#).captures(text)
        && text.matches('"').count() % 2 == 1
    {
        let why = format!("the quote before {:.24} is never closed: is the end missing?", &cut[1]);
        return Err(Problem::at(text.len(), why));
    }
    Ok(())
}

/// When a puzzle came from a comment, only the lines beside its codes are searched for more of them.
fn mark_other_comments_as_prose(tokens: &Tokens<'_>, without_comments: &str, uses: &mut Uses<'_>) {
    let is_in_comment = |&index: &usize| without_comments.as_bytes().get(tokens.offset(index)) == Some(&b' ');
    for index in tokens.all.places_of(CODES).filter(is_in_comment) {
        if uses.of[index] == TokenUse::Unused && !uses.of[lines_around(&tokens.all, index)].contains(&TokenUse::Data) {
            uses.of[index] = TokenUse::Prose;
        }
    }
}

/// The token's line, the one above and the one below, as far as they are near the token.
fn lines_around(tokens: &[Token], index: usize) -> std::ops::Range<usize> {
    const NEAR: usize = 32;
    let is_line_end = |&place: &usize| tokens[place] == Token::LineEnd;
    let above = index.saturating_sub(NEAR)..index;
    let below = index..tokens.len().min(index + NEAR);
    let start = above.clone().rev().filter(is_line_end).nth(1).unwrap_or(above.start);
    let end = below.clone().filter(is_line_end).nth(1).unwrap_or(below.end);
    start..end
}

/// `digits 0 to 5` or `base = 6`
fn note_words_about_slots(text: &str, account: &mut Account<'_>) {
    let words = regex!(r"(?i-u)digits (from )?0 ?(-|to) ?[1-8]\b|(per wheel|base|radix) *[:=] *[2-9]\b");
    if let Some(found) = words.find(text) {
        account.guess(found.start(), || {
            format!("\"{}\" was not used; write slots = N if a wheel has N digits", found.as_str())
        });
    }
}

fn with_verdict(mut reading: Reading, verdict: Option<PanelVerdict>) -> Reading {
    match verdict {
        Some(PanelVerdict::OverALimit) => reading.puzzles[0].claim = Some(Claim::TimedOut),
        Some(PanelVerdict::Crashed) => reading.puzzles[0].claim = None,
        Some(PanelVerdict::Answered) | None => {}
    }
    Reading { verdict, is_from_loose_text: true, ..reading }
}
