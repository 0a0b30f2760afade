//! Sorts the values into puzzles, one value at a time.

use super::blanking::blank;
use super::boundaries::{self, NewPart};
use super::guesses;
use super::parts::Parts;
use super::plan::Plan;
use super::roles::Roles;
use super::scanner::Scanner;
use super::value::{InContext, Spacing, Value};
use crate::format::draft::{Draft, Mention};
use crate::format::error::Problem;
use crate::format::read::account::Account;
use crate::format::read::tokens::{Token, TokenSlice, Tokens};
use crate::format::read::words::{Label, Word};
use crate::format::{Claim, Overrides};

struct Assembler<'t> {
    tokens: &'t Tokens<'t>,
    plan: Plan,
    parts: Parts<'t>,
    account: Account<'t>,
    /// The text, with spaces in place of what has been used.
    unused: Vec<u8>,
    /// How far the value in hand is from the last one that was part of a puzzle.
    spacing: Spacing,
    has_found_deadends: bool,
    /// The first part that may be meant for more puzzles than the one that got it.
    maybe_shared: Option<NewPart<'t>>,
}

/// Returns the puzzles, and the part of `whole` that they did not use.
pub fn assemble<'t>(
    tokens: &'t Tokens<'t>,
    whole: &str,
    plan: Plan,
    overrides: &'t Overrides,
) -> Result<(Account<'t>, Vec<u8>), Problem> {
    let mut assembler = Assembler {
        tokens,
        plan,
        parts: Parts::default(),
        account: Account::new(tokens.text, overrides),
        unused: whole.into(),
        spacing: Spacing::SameLine,
        has_found_deadends: false,
        maybe_shared: None,
    };
    let roles = Roles::new(tokens, whole, plan);
    let mut scanner = Scanner::new(tokens);
    let mut before = None;
    let mut after = scanner.next()?;
    while let Some(value) = after {
        after = scanner.next()?;
        assembler.pass(value.gap)?;
        assembler.take(InContext { before, value, after }, &roles)?;
        before = Some(value);
    }
    assembler.pass(before.map_or(&[], |last| &tokens.all[last.end()..]))?;
    assembler.finish_puzzle(assembler.account.puzzles.is_empty())?;
    assembler.note_doubts();
    Ok((assembler.account, assembler.unused))
}

impl<'t> Assembler<'t> {
    /// Goes over the tokens between two values.
    fn pass(&mut self, gap: &[Token]) -> Result<(), Problem> {
        if boundaries::is_ended_by(gap, &self.parts) { self.finish_puzzle(true) } else { Ok(()) }
    }

    fn take(&mut self, context: InContext<'t>, roles: &Roles) -> Result<(), Problem> {
        let InContext { value, after: next, .. } = context;
        self.spacing = self.spacing.plus(value.spacing());
        let Some(label) = roles.of(context, &self.parts) else { return Ok(()) };
        if matches!(label, Label::Other | Label::Output) {
            self.take_as_prose(label, value);
            return Ok(());
        }
        if roles.is_too_short(value) {
            self.account.guess(self.tokens.offset(value.index), || {
                format!("{} was not used as the {}, because the codes in quotes are longer", value.first, label.name())
            });
            return Ok(());
        }
        let spacing = std::mem::replace(&mut self.spacing, Spacing::SameLine);
        let above = if self.parts.has_begun() { spacing } else { Spacing::BlankLineBetween };
        let part = NewPart { label, value, above, next };
        if self.names_a_deadend_again(part) {
            self.strike(value);
            return Ok(());
        }
        if self.maybe_shared.is_none() && part.may_be_shared() {
            self.maybe_shared = Some(part);
        }
        if part.begins_another(&self.parts, self.plan) {
            self.finish_puzzle(false)?;
        }
        if label == Label::Deadends && guesses::runs_into_words(context, self.tokens) {
            self.account.guess(self.tokens.offset(value.end() - 1), || {
                let last = self.tokens.spelling(value.end() - 1);
                format!("the words after {last} were not used, and every code up to there was read as a deadend")
            });
        }
        self.take_as_part(label, value)
    }

    /// `It would be stuck at the dead end 0102.`, after a puzzle that has this code.
    fn names_a_deadend_again(&self, NewPart { label, value, next, .. }: NewPart<'_>) -> bool {
        // A longer list is not from LeetCode, and going through it at every value would be slow.
        const MOST_SEARCHED: usize = 500;
        let is_known = || {
            let mut known = self.parts.draft.deadends.iter().take(MOST_SEARCHED);
            value.first.parse().is_ok_and(|pattern| known.any(|deadend| deadend.pattern == pattern))
        };
        let has_own_target = next.is_some_and(|next| next.label == Some(Label::Target));
        label == Label::Deadends && self.parts.is_whole() && !value.is_list() && !has_own_target && is_known()
    }

    /// LeetCode's statement has an output after each puzzle, and then an explanation that quotes its codes.
    fn take_as_prose(&mut self, label: Label, value: Value<'t>) {
        let claim = &mut self.parts.draft.claim;
        if label == Label::Output && claim.is_none() && !value.is_list() {
            *claim = value.first.parse().ok().map(Claim::Returned);
            self.strike(value);
        } else if claim.is_some() && value.is_in_explanation && value.is_quoted() {
            self.strike(value);
        }
    }

    fn take_as_part(&mut self, label: Label, value: Value<'t>) -> Result<(), Problem> {
        let tokens = self.tokens;
        self.parts.put(label, value, tokens)?;
        self.has_found_deadends |= label == Label::Deadends;
        if label == Label::Title {
            self.strike_text(tokens.offset(value.index), tokens.text_of(value.index).len());
        }
        if self.parts.last == Some(label)
            && let Some((index, guess)) = guesses::about(label, value, &self.parts, tokens, self.account.overrides)
        {
            let code = if index == value.index { value.first } else { tokens.spelling(index) };
            self.account.guess(tokens.offset(index), || format!("{code} was read as {guess}"));
        }
        Ok(())
    }

    fn strike(&mut self, value: Value<'t>) {
        for index in value.codes() {
            self.strike_text(self.tokens.offset(index), self.tokens.text_of(index).len());
        }
    }

    fn strike_text(&mut self, at: usize, length: usize) {
        blank(&mut self.unused[at..at + length]);
    }

    /// Ends the puzzle, if one has begun. Only one that `stands_alone` may leave its deadends out.
    fn finish_puzzle(&mut self, stands_alone: bool) -> Result<(), Problem> {
        let needs_target = self.plan != Plan::TargetGiven;
        // With no target, `dead = set()` and `blocked = {"0000"}` are a solution's own.
        if needs_target
            && self.parts.target.is_none()
            && self.parts.draft.deadends.iter().all(|deadend| deadend.pattern.is_zeros())
        {
            self.parts.list = None;
            self.parts.draft.deadends.clear();
        }
        let Some(first) = self.parts.list.or(self.parts.target) else { return Ok(()) };
        let at = self.tokens.offset(first.index);
        let parts = std::mem::take(&mut self.parts);
        if let Some(why) = parts.why_unsound(needs_target, stands_alone) {
            return Err(Problem::at(at, why));
        }
        // A part counts as used only now, since a later one may have replaced it.
        let Draft { start, target, slots, deadends, .. } = &parts.draft;
        for Mention { at, pattern } in deadends.iter().chain(start).chain(target) {
            self.strike_text(*at as usize, pattern.wheels());
        }
        slots.iter().for_each(|&(at, slots)| self.strike_text(at, slots.to_string().len()));
        self.account.add(Draft { at, ..parts.draft })
    }

    /// These can be told only when all the puzzles are known.
    fn note_doubts(&mut self) {
        let tokens = self.tokens;
        let puzzles = self.account.puzzles.len();
        if let Some(NewPart { label, value, .. }) = self.maybe_shared
            && tokens.all.places_of(&[Word::Label(label).into()]).count() < puzzles
        {
            self.account.guess(tokens.offset(value.index), || {
                let part = label.name();
                format!("this line gave the {part} for only one puzzle; repeat it in each puzzle that needs it")
            });
        }
        if puzzles > 0
            && !self.has_found_deadends
            && let Some(index) = tokens.all.places_of(&[Token::DeadendsLabel]).next()
        {
            self.account
                .guess(tokens.offset(index), || "no codes follow this label directly, so there are no deadends".into());
        }
    }
}
