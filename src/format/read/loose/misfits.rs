//! Pairs without labels that are not puzzles, because they are for another lock than the rest of the input.
//!
//! The usual one is a solution's lookup table, in which `"0": ("9", "1")` looks like a puzzle of one wheel.

use std::collections::{BTreeMap, BTreeSet};

use super::pairs::Pair;
use super::scanner::Scanner;
use super::value::{Form, Value};
use crate::format::read::account::Account;
use crate::format::read::tokens::{Token, Tokens};
use crate::format::read::words::Label;
use crate::format::text::counted;

/// The pairs without labels whose codes have one length.
#[derive(Clone, Copy)]
struct Group<'t> {
    first: Pair<'t>,
    /// How many have the code before the list, as a table's entries do, and how many of those list its neighbours.
    entries: usize,
    entries_of_neighbours: usize,
    /// One is written like `"00": ["01", "10"]`.
    has_key: bool,
}

impl<'t> Group<'t> {
    fn beginning_with(first: Pair<'t>) -> Self {
        Self { first, entries: 0, entries_of_neighbours: 0, has_key: false }
    }

    fn add(&mut self, pair: Pair<'t>, tokens: &Tokens<'_>) {
        if !pair.has_list_first() {
            self.entries += 1;
            self.entries_of_neighbours += usize::from(lists_the_neighbours(pair, tokens));
            self.has_key |= pair.gap().contains(&Token::Assign);
        }
    }

    fn may_be_a_table(&self) -> bool {
        self.has_key || self.first.code.first.len() == 1
    }

    fn is_a_table_of_neighbours(&self) -> bool {
        self.entries > 1 && self.entries_of_neighbours == self.entries
    }
}

/// The lengths of an input's codes, by what they were found as.
#[derive(Default)]
struct Survey<'t> {
    labelled_deadends: BTreeSet<usize>,
    labelled_targets: BTreeSet<usize>,
    unlabelled: BTreeMap<usize, Group<'t>>,
}

impl<'t> Survey<'t> {
    fn of(tokens: &'t Tokens<'t>) -> Self {
        let mut survey = Self::default();
        let mut scanner = Scanner::new(tokens);
        let mut before = None;
        // A problem is reported when the puzzles are put together.
        while let Ok(Some(value)) = scanner.next() {
            let length = value.first.len();
            if value.label == Some(Label::Deadends) && length > 0 {
                survey.labelled_deadends.insert(length);
            } else if value.label == Some(Label::Target) && length > 0 {
                survey.labelled_targets.insert(length);
            } else if let Some(pair) = before.and_then(|before| unlabelled_pair(before, value)) {
                survey.unlabelled.entry(length).or_insert(Group::beginning_with(pair)).add(pair, tokens);
            }
            before = Some(value);
        }
        survey
    }

    fn is_misfit(&self, length: usize, group: &Group<'_>) -> bool {
        let labelled = || self.labelled_deadends.union(&self.labelled_targets);
        if labelled().any(|&labelled| labelled == length) {
            return false;
        }
        if group.may_be_a_table() {
            let has_other_pairs = self.unlabelled.values().any(|other| !other.may_be_a_table());
            return labelled().next().is_some() || has_other_pairs || group.is_a_table_of_neighbours();
        }
        // One label may be only a word in some sentence, and lines with nothing but codes are plainly data.
        let has_labelled_puzzle = !self.labelled_deadends.is_disjoint(&self.labelled_targets);
        has_labelled_puzzle && !group.first.list.is_bare
    }
}

/// By the length of their codes.
pub struct Misfits<'t>(BTreeMap<usize, Group<'t>>);

impl<'t> Misfits<'t> {
    pub fn among(tokens: &'t Tokens<'t>) -> Self {
        let survey = Survey::of(tokens);
        let misfits = survey.unlabelled.iter().filter(|&(&length, group)| survey.is_misfit(length, group));
        Self(misfits.map(|(&length, &group)| (length, group)).collect())
    }

    pub fn has(&self, value: Value<'_>) -> bool {
        value.label.is_none() && self.0.contains_key(&value.first.len())
    }

    /// A table is left out in silence, but the user hears of anything that is written as a puzzle would be.
    pub fn note(&self, tokens: &Tokens<'_>, account: &mut Account<'_>) {
        let is_a_table = |group: &Group<'_>| group.may_be_a_table() && group.entries > 0;
        for Group { first: Pair { list, code }, .. } in self.0.values().filter(|group| !is_a_table(group)) {
            account.guess(tokens.offset(list.index), || {
                format!(
                    "{} and the list beside it were not used, because the other puzzles do not have {}; \
                     label them as the target and the deadends if they are a puzzle",
                    code.first,
                    counted(code.first.len(), "wheel")
                )
            });
        }
    }
}

/// The two values as a pair, if they would make a puzzle although neither has a label.
fn unlabelled_pair<'t>(first: Value<'t>, second: Value<'t>) -> Option<Pair<'t>> {
    let are_unlabelled = first.label.is_none() && second.label.is_none();
    if !are_unlabelled || first.first.len() != second.first.len() {
        return None;
    }
    let are_bare = first.is_bare && second.is_bare;
    [Pair { list: first, code: second }, Pair { list: second, code: first }]
        .into_iter()
        .find(|pair| pair.is_a_puzzle() || are_bare && pair.list.form == Form::List && pair.code.is_one_code())
}

/// `"0": ("9", "1")`
fn lists_the_neighbours(Pair { list, code }: Pair<'_>, tokens: &Tokens<'_>) -> bool {
    let is_one_turn_away = |index: usize| match (code.first.as_bytes(), tokens.spelling(index).as_bytes()) {
        ([digit], [other]) => matches!(digit.abs_diff(*other), 1 | 9),
        _ => false,
    };
    list.codes().count() == 2 && list.codes().all(is_one_turn_away)
}
