//! Text in no data format: a statement, a test, LeetCode's result panel, a sentence.
//!
//! 1. `blanking` takes out the comments, and the rest becomes tokens.
//! 2. `scanner` finds each `value`: a list or a code, and its label. Its rules are in `labels`, `lists`, `rows` and
//!    `explanation`.
//! 3. `roles` says what a value without a label is, by the rules in `pairs`.
//! 4. `assemble` puts the values into the `parts` of a puzzle, and `boundaries` says where the next one begins.
//! 5. The `guesses` go in notes. What the puzzles used is struck out of the text, and the rest is left over.

mod assemble;
mod blanking;
mod boundaries;
mod explanation;
mod guesses;
mod labels;
mod lists;
mod pairs;
mod parts;
mod plan;
mod roles;
mod rows;
mod scanner;
mod value;

use super::account::Account;
use super::reading::{PanelVerdict, Reading};
use super::tokens::{Token, TokenSlice, Tokens};
use super::words::is_solution;
use crate::format::error::Problem;
use crate::format::{Claim, Overrides, ReadError};
use crate::text::{command, regex};
use assemble::assemble;
use blanking::{Blanked, Versions, blank, into_text};
use plan::Plan;

/// The fields and the fixed words of LeetCode's statement and result panel that have a number which is not data.
const LEETCODES_OWN: &str = r"(?xim) ^ [\s*>\#-]* ( expected (\ answer|\ output)? | 预期结果 ) [\s*:]* -?[0-9]+ [\ \t*]* $
    | ^ \s* submitted\ at\ [a-z]+\ [0-9]+,\ [0-9]{4} | ^ \s* (runtime|memory) [\s:]* [0-9.]+ \s* (ms|MB)
    | ^ [\s\#*]* 0?752\.\  | '0000'\ to\ '9999'
    | \b (example|case|示例) \ ? [0-9] \b | \b 4\ (circular\ )? wheels | \.length\ ==\ 4
    | ('[0-8]',\s*)+ '9' | '9'\ to\ be\ '0' | '0'\ to\ be\ '9'";

pub fn read(plain: String, overrides: &Overrides) -> Result<Reading, ReadError> {
    let is_source = is_solution(&plain) || plain.contains("Runtime Error");
    let versions = blanking::versions(plain, is_source);
    first_reading(&versions, overrides).map_err(|mut problem| {
        // Whoever gives a solver's source, or its crash, most likely wants it checked.
        if is_source {
            let cause = problem.message.split(';').next().unwrap_or_default();
            problem.message = format!("{cause}. This looks like a solution: to test it, run {} check FILE", command());
        }
        problem.locate(&versions.without_comments.text)
    })
}

fn first_reading(versions: &Versions, overrides: &Overrides) -> Result<Reading, Problem> {
    let Versions { without_comments, with_comments } = versions;
    let plans = [Some(Plan::Whole), Some(Plan::Unnamed), overrides.target.map(|_| Plan::TargetGiven)];
    // Comments count only if there is no puzzle outside them. Most texts never need their tokens.
    let if_different = (with_comments.text != without_comments.text).then_some(with_comments);
    let mut texts: Vec<_> = [without_comments].into_iter().chain(if_different).map(|text| (text, None)).collect();
    for plan in plans.into_iter().flatten() {
        for (Blanked { text, verdict }, tokens) in &mut texts {
            let tokens = match tokens {
                Some(tokens) => tokens,
                None => tokens.insert(Tokens::of(text)?),
            };
            match attempt(tokens, &with_comments.text, plan, overrides) {
                Ok(Some(reading)) => return Ok(with_verdict(reading, *verdict)),
                // Codes under unknown names that make no sound puzzle were probably never meant as one.
                Err(problem) if plan != Plan::Unnamed => return Err(problem),
                Ok(None) | Err(_) => {}
            }
        }
    }
    Err(Account::no_puzzle())
}

/// The puzzles are read from `tokens`, but they must account for `whole`, which has its comments.
fn attempt(tokens: &Tokens<'_>, whole: &str, plan: Plan, overrides: &Overrides) -> Result<Option<Reading>, Problem> {
    refuse_if_cut_short(tokens)?;
    let (mut account, mut unused) = match assemble(tokens, whole, plan, overrides) {
        Err(_) if plan == Plan::Whole && overrides.target.is_some() => {
            assemble(tokens, whole, Plan::TargetGiven, overrides)?
        }
        assembled => assembled?,
    };
    if account.puzzles.is_empty() {
        return Ok(None);
    }
    regex!(LEETCODES_OWN).find_iter(whole).for_each(|field| blank(&mut unused[field.range()]));
    account.leftovers.look_through(0, &into_text(unused), "");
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

fn with_verdict(mut reading: Reading, verdict: Option<PanelVerdict>) -> Reading {
    match verdict {
        Some(PanelVerdict::OverALimit) => reading.puzzles[0].claim = Some(Claim::TimedOut),
        Some(PanelVerdict::Crashed) => reading.puzzles[0].claim = None,
        Some(PanelVerdict::Answered) | None => {}
    }
    Reading { verdict, ..reading }
}
