//! The deadends as a person lists them: in their own order, and with each pattern as one entry.

use std::collections::BTreeSet;

use super::{CodeSet, Lock, Pattern};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadendList {
    lock: Lock,
    entries: Vec<Pattern>,
}

/// Blocking every code of a pattern, or freeing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub pattern: Pattern,
    pub blocks: bool,
}

impl DeadendList {
    /// An entry that is repeated keeps its first place.
    pub fn new(lock: Lock, entries: impl IntoIterator<Item = Pattern>) -> Self {
        let mut codes = CodeSet::new(lock);
        let mut patterns = BTreeSet::new();
        let is_new = |&entry: &Pattern| match entry.code() {
            Some(_) => codes.set_matching(lock, entry, true),
            None => patterns.insert(entry),
        };
        Self { lock, entries: entries.into_iter().filter(is_new).collect() }
    }

    pub fn lock(&self) -> Lock {
        self.lock
    }

    pub fn entries(&self) -> &[Pattern] {
        &self.entries
    }

    /// The list with `patterns` in place of one entry. The others stay, even if they match the same codes.
    pub fn replacing(&self, index: usize, patterns: &[Pattern]) -> Self {
        let entries = [&self.entries[..index], patterns, &self.entries[index + 1..]].concat();
        Self { entries, ..*self }
    }

    /// The list after `changes`, and whether each of them made a difference.
    ///
    /// New entries go at the end, or where an entry was removed, so that a deadend that is moved keeps its place.
    /// Removing a pattern that is in the list leaves the other entries as they are.
    pub fn after(&self, changes: &[Change]) -> (Self, Vec<bool>) {
        let freed: BTreeSet<Pattern> =
            changes.iter().filter(|change| !change.blocks).map(|change| change.pattern).collect();
        let place = self.entries.iter().position(|entry| freed.contains(entry)).unwrap_or(self.entries.len());
        let (removed, mut entries): (Vec<Pattern>, Vec<Pattern>) =
            self.entries.iter().partition(|entry| entry.code().is_none() && freed.contains(entry));

        let mut set = CodeSet::matching(self.lock, &entries);
        let mut effects = Vec::new();
        let mut added = Vec::new();
        for &Change { pattern, blocks } in changes {
            let has_effect = !blocks && removed.contains(&pattern) || set.set_matching(self.lock, pattern, blocks);
            effects.push(has_effect);
            added.extend((blocks && has_effect).then_some(pattern));
        }
        entries.splice(place..place, added);
        let mut kept = Vec::new();
        for entry in entries {
            self.keep_what_is_in(&set, entry, changes, &mut kept);
        }
        (Self::new(self.lock, kept), effects)
    }

    /// A pattern that has lost some of its codes is split, until each part is wholly in `set` or wholly out of it.
    /// Only the wheels on which the `changes` have digits can make that difference.
    fn keep_what_is_in(&self, set: &CodeSet, entry: Pattern, changes: &[Change], kept: &mut Vec<Pattern>) {
        let is_in = |code| set.contains(code);
        if entry.codes(self.lock).all(is_in) {
            kept.push(entry);
        } else if entry.codes(self.lock).any(is_in)
            && let Some(wheel) = changes.iter().find_map(|change| entry.wheel_narrowed_by(change.pattern))
        {
            entry.split(self.lock, wheel).for_each(|part| self.keep_what_is_in(set, part, changes, kept));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(entries: &str) -> DeadendList {
        DeadendList::new(Lock::new(2, 3).unwrap(), entries.split_whitespace().map(|entry| entry.parse().unwrap()))
    }

    fn after(entries: &str, changes: &str) -> (DeadendList, Vec<bool>) {
        let change = |text: &str| Change { pattern: text[1..].parse().unwrap(), blocks: text.starts_with('+') };
        list(entries).after(&changes.split(' ').map(change).collect::<Vec<_>>())
    }

    #[test]
    fn a_moved_deadend_keeps_its_place_and_a_new_one_goes_last() {
        assert_eq!(after("21 01 11", "-01 +02"), (list("21 02 11"), vec![true, true]));
        assert_eq!(after("21 1?", "+00 +12"), (list("21 1? 00"), vec![true, false]));
    }

    #[test]
    fn removing_a_listed_pattern_leaves_the_codes_that_were_listed_beside_it() {
        assert_eq!(after("11 1? 21", "-1?"), (list("11 21"), vec![true]));
    }

    #[test]
    fn a_pattern_is_split_only_as_far_as_it_must_be() {
        assert_eq!(after("??", "-12").0, list("0? 10 11 2?"));
        assert_eq!(after("21 11 ?0", "-1?").0, list("21 00 20"));
        assert_eq!(after("??", "-?2").0, list("?0 ?1"));
    }
}
