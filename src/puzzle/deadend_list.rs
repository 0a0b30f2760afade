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

    pub fn to_set(&self) -> CodeSet {
        let mut set = CodeSet::new(self.lock);
        for &entry in &self.entries {
            set.set_matching(self.lock, entry, true);
        }
        set
    }

    /// The list with `patterns` in place of one entry. The others stay, even if they match the same codes.
    pub fn replacing(&self, index: usize, patterns: &[Pattern]) -> Self {
        let entries = [&self.entries[..index], patterns, &self.entries[index + 1..]].concat();
        Self { entries, ..*self }
    }

    /// The list after `changes`, and whether each of them made a difference.
    ///
    /// New entries go at the end, or where an entry was removed, so that a deadend that is moved keeps its place.
    pub fn after(&self, changes: &[Change]) -> (Self, Vec<bool>) {
        let mut set = self.to_set();
        let mut effects = Vec::new();
        let mut added = Vec::new();
        let mut freed = BTreeSet::new();
        for &Change { pattern, blocks } in changes {
            let has_effect = set.set_matching(self.lock, pattern, blocks);
            effects.push(has_effect);
            if !blocks {
                freed.insert(pattern);
            } else if has_effect {
                added.push(pattern);
            }
        }
        let place = self.entries.iter().position(|entry| freed.contains(entry)).unwrap_or(self.entries.len());
        let (before, after) = self.entries.split_at(place);
        let mut entries = Vec::new();
        for &entry in before.iter().chain(&added).chain(after) {
            self.keep_what_is_in(&set, entry, &mut entries);
        }
        (Self::new(self.lock, entries), effects)
    }

    /// A pattern that has lost some of its codes is split, until each part is wholly in `set` or wholly out of it.
    fn keep_what_is_in(&self, set: &CodeSet, entry: Pattern, kept: &mut Vec<Pattern>) {
        let is_in = |code| set.contains(code);
        if entry.codes(self.lock).all(is_in) {
            kept.push(entry);
        } else if entry.codes(self.lock).any(is_in) {
            entry.split(self.lock).for_each(|part| self.keep_what_is_in(set, part, kept));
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
    fn a_pattern_is_split_only_as_far_as_it_must_be() {
        assert_eq!(after("??", "-12").0, list("0? 10 11 2?"));
        assert_eq!(after("21 1? ?0", "-1?").0, list("21 00 20"));
    }
}
