//! Sorts the values into puzzles, one value at a time.

use super::boundaries::{self, NewPart};
use super::guesses;
use super::parts::Parts;
use super::plan::Plan;
use super::roles::Roles;
use super::scanner::Scanner;
use super::value::{Form, InContext, Spacing, Value};
use crate::format::draft::Draft;
use crate::format::error::Problem;
use crate::format::read::account::Account;
use crate::format::read::leftovers::{TokenUse, Uses};
use crate::format::read::tokens::{Token, TokenSlice, Tokens};
use crate::format::read::words::{Label, Word};
use crate::format::{Claim, Overrides};

struct Assembler<'t> {
    tokens: &'t Tokens<'t>,
    plan: Plan,
    parts: Parts<'t>,
    account: Account<'t>,
    uses: Uses<'t>,
    /// How far the value in hand is from the last one that was part of a puzzle.
    spacing: Spacing,
    has_found_deadends: bool,
    /// The first part that may be meant for more puzzles than the one that got it.
    maybe_shared: Option<NewPart<'t>>,
}

pub fn assemble<'t>(
    tokens: &'t Tokens<'t>,
    plan: Plan,
    overrides: &'t Overrides,
) -> Result<(Account<'t>, Uses<'t>), Problem> {
    let mut assembler = Assembler {
        tokens,
        plan,
        parts: Parts::default(),
        account: Account::new(tokens.text, overrides),
        uses: Uses::none(tokens),
        spacing: Spacing::SameLine,
        has_found_deadends: false,
        maybe_shared: None,
    };
    let roles = Roles::new(tokens, plan);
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
    if let Some(misfits) = roles.misfits.get() {
        misfits.note(tokens, &mut assembler.account);
    }
    Ok((assembler.account, assembler.uses))
}

impl<'t> Assembler<'t> {
    /// Goes over the tokens between two values.
    fn pass(&mut self, gap: &[Token]) -> Result<(), Problem> {
        if boundaries::is_ended_by(gap, &self.parts) { self.finish_puzzle(true) } else { Ok(()) }
    }

    fn take(&mut self, context: InContext<'t>, roles: &Roles<'t>) -> Result<(), Problem> {
        let InContext { value, after: next, .. } = context;
        self.spacing = self.spacing.plus(value.spacing());
        let Some(label) = roles.of(context, &self.parts) else { return Ok(()) };
        if matches!(label, Label::Other | Label::Output) {
            self.take_as_prose(label, value);
            return Ok(());
        }
        let spacing = std::mem::replace(&mut self.spacing, Spacing::SameLine);
        let above = if self.parts.has_begun() { spacing } else { Spacing::BlankLineBetween };
        let part = NewPart { label, value, above, next };
        if self.names_a_deadend_again(part) {
            self.take_as_prose(label, value);
            return Ok(());
        }
        if self.maybe_shared.is_none() && part.may_be_shared(&self.parts) {
            self.maybe_shared = Some(part);
        }
        if part.begins_another(&self.parts, self.plan) {
            self.finish_puzzle(false)?;
        }
        self.take_as_part(label, value)
    }

    /// `It would be stuck at the dead end 0102.`, after a puzzle that has this code.
    fn names_a_deadend_again(&self, NewPart { label, value, next, .. }: NewPart<'_>) -> bool {
        let is_known = !value.is_list() && self.uses.known.contains(value.first);
        let has_own_target = next.is_some_and(|next| next.label == Some(Label::Target));
        label == Label::Deadends && self.parts.is_whole() && is_known && !has_own_target
    }

    /// An answer is one number, and a path is codes of one length. Anything else stays to be accounted for.
    fn take_as_prose(&mut self, label: Label, value: Value<'t>) {
        if label == Label::Output && self.parts.draft.claim.is_none() {
            self.parts.draft.claim = value.first.parse().ok().map(Claim::Returned);
        }
        let have_one_length = || value.codes().all(|index| self.tokens.spelling(index).len() == value.first.len());
        if value.form == Form::List || have_one_length() {
            self.uses.mark(value.codes(), TokenUse::Prose);
        }
    }

    fn take_as_part(&mut self, label: Label, value: Value<'t>) -> Result<(), Problem> {
        self.parts.put(label, value, self.tokens)?;
        self.has_found_deadends |= label == Label::Deadends;
        self.uses.mark(value.codes(), TokenUse::Data);
        if label != Label::Slots {
            self.uses.remember(value.codes().map(|index| self.tokens.spelling(index)));
        }
        if self.parts.last == Some(label)
            && let Some(guess) = guesses::about(label, value, &self.parts, self.account.overrides)
        {
            self.account.guess(self.tokens.offset(value.index), || format!("{} was read as {guess}", value.first));
        }
        Ok(())
    }

    /// Ends the puzzle, if one has begun. Only one that `stands_alone` may leave its deadends out.
    fn finish_puzzle(&mut self, stands_alone: bool) -> Result<(), Problem> {
        let needs_target = self.plan != Plan::TargetGiven;
        // An empty list with no target is a solution's own `dead = set()`.
        if needs_target && self.parts.target.is_none() {
            self.parts.list.take_if(|list| list.codes().next().is_none());
        }
        let Some(first) = self.parts.list.or(self.parts.target) else { return Ok(()) };
        let at = self.tokens.offset(first.index);
        let parts = std::mem::take(&mut self.parts);
        if let Some(why) = parts.why_unsound(needs_target, stands_alone) {
            return Err(Problem::at(at, why));
        }
        self.uses.are_quoted = parts.target.is_some_and(Value::is_quoted);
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
                format!("the {part} on this line was used for only one puzzle; repeat it in each puzzle that needs it")
            });
        }
        if puzzles > 0
            && !self.has_found_deadends
            && let Some(index) = guesses::computed_deadends(&tokens.all)
        {
            self.account.guess(tokens.offset(index), || "no codes follow this label, so there are no deadends".into());
        }
    }
}
