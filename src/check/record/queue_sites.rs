//! Tells the queue from a solution's other containers, and the code from the rest of an item.
//!
//! Both are learnt from a run on an easy puzzle, in which even a search with a bug gets going.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use crate::check::case::Case;
use crate::check::record::{Operation, OperationKind, QueueLog};
use crate::check::run::Use;
use crate::check::verdict::puzzles::shapes;

#[derive(Clone, Debug)]
pub struct QueueSites {
    /// The place in the source where items are taken from the queue, and the places where they are added to it.
    take_site: String,
    add_sites: BTreeSet<String>,
    /// The atoms that are the code: one string or number, or four digits.
    atoms: Range<usize>,
    /// The start was the number 0, and not the string 0000.
    has_numbers: bool,
}

const START: &str = "0000";
const TARGET: usize = 111;

/// How many uses are enough to tell.
pub const SAMPLE: usize = 3000;

pub fn easy_puzzle() -> Case {
    shapes::open(TARGET)
}

impl QueueSites {
    /// The queue is the container from which the start is taken first, and to which the start's neighbours are added.
    pub fn find(uses: &[Use]) -> Option<Self> {
        let mut seen = BTreeSet::new();
        let firsts = uses.iter().filter(|used| used.kind == OperationKind::Take && seen.insert(&used.site));
        let candidates = firsts.flat_map(|first| {
            let places = (0..first.atoms.len()).flat_map(|index| [index..index + 4, index..index + 1]);
            let is_start = |atoms: &Range<usize>| [START, "0"].contains(&text_of(first, atoms).as_str());
            places.filter(is_start).map(|atoms| Self::through(first, atoms, uses))
        });
        let readable = candidates.filter(|queue| !queue.add_sites.is_empty() && queue.is_read_right(uses));
        readable.min_by_key(|queue| Reverse(queue.neighbours_seen(uses))).filter(|queue| queue.is_plain(uses))
    }

    /// A number may be the turns, or pack the digits in another base in which 1 and 9 still look like neighbours.
    fn is_read_right(&self, uses: &[Use]) -> bool {
        !self.has_numbers || self.neighbours_seen(uses) >= 4
    }

    fn through(first: &Use, atoms: Range<usize>, uses: &[Use]) -> Self {
        let take_site = first.site.as_str();
        let has_numbers = text_of(first, &atoms) == "0";
        let takes = uses.iter().filter(|used| used.kind == OperationKind::Take && used.site == take_site);
        let containers: BTreeSet<&str> = takes.map(|used| used.container.as_str()).collect();
        let adds =
            uses.iter().filter(|used| used.kind == OperationKind::Add && containers.contains(used.container.as_str()));
        Self {
            take_site: take_site.into(),
            add_sites: adds.map(|used| used.site.clone()).collect(),
            atoms,
            has_numbers,
        }
    }

    fn neighbours_seen(&self, uses: &[Use]) -> usize {
        let operations = self.operations(uses);
        let joined: BTreeSet<&str> =
            operations.iter().filter(|used| used.kind == OperationKind::Add).map(|used| &used.item[..]).collect();
        shapes::around(shapes::code(0)).filter(|neighbour| joined.contains(neighbour.to_string().as_str())).count()
    }

    /// The rules know only a search from the start alone, which takes a code before it explores it.
    fn is_plain(&self, uses: &[Use]) -> bool {
        let takes_first = self
            .operations(uses)
            .iter()
            .take_while(|used| used.kind == OperationKind::Add)
            .all(|used| used.item == START);
        let mut takes =
            uses.iter().enumerate().filter(|(_, used)| used.kind == OperationKind::Take && used.site == self.take_site);
        let early = &uses[..takes.nth(2).map_or(uses.len(), |(index, _)| index)];
        takes_first && early.iter().all(|used| self.item(used) != shapes::code(TARGET).to_string())
    }

    pub fn sites(&self) -> Vec<String> {
        self.add_sites.iter().chain([&self.take_site]).cloned().collect()
    }

    pub fn log(&self, uses: &[Use]) -> QueueLog {
        QueueLog {
            operations: self.operations(uses),
            has_numbers: self.has_numbers,
            has_stalled: false,
            is_partial: false,
        }
    }

    fn operations(&self, uses: &[Use]) -> Vec<Operation> {
        let is_own = |used: &&Use| {
            if used.kind == OperationKind::Take {
                used.site == self.take_site
            } else {
                self.add_sites.contains(&used.site)
            }
        };
        let line = |site: &str| site.split(':').next().and_then(|line| line.parse().ok()).unwrap_or(0);
        let operation = |used: &Use| Operation {
            kind: used.kind,
            item: self.item(used),
            line: line(&used.site),
            executed: used.executed,
        };
        uses.iter().filter(is_own).map(operation).collect()
    }

    /// A number gets its leading zeros, but a string such as "1" stays as it is.
    fn item(&self, used: &Use) -> String {
        let text = text_of(used, &self.atoms);
        if self.has_numbers && text.parse::<u16>().is_ok() { format!("{text:0>4}") } else { text }
    }
}

fn text_of(used: &Use, atoms: &Range<usize>) -> String {
    used.atoms.get(atoms.clone()).unwrap_or_default().concat()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::run::Line;

    fn operations(lines: &str) -> Option<String> {
        let used = |line| if let Line::Use(used) = Line::parse(line) { used } else { panic!("{line}") };
        let uses: Vec<Use> = lines.split(", ").map(used).collect();
        Some(
            QueueSites::find(&uses)?
                .operations(&uses)
                .iter()
                .map(|operation| format!("{}@{} ", operation.item, operation.line))
                .collect(),
        )
    }

    #[test]
    fn the_queue_is_told_from_the_marks_and_the_code_from_its_turns() {
        let numbers =
            "- w 2 0, - q 5 0 0, + seen 8:1 10, + q 8:9 1 10, + seen 8:1 9, + q 8:9 1 9, + q 8:9 1 1, + q 8:9 1 90";
        assert_eq!(operations(numbers).unwrap(), "0000@5 0010@8 0009@8 0001@8 0090@8 ");
        let digits_in_layers = "- a 3 0 0 0 0, + b 6 1 0 0 0, + b 6 9 0 0 0, - b 3 1 0 0 0, + c 6 2 0 0 0";
        assert_eq!(operations(digits_in_layers).unwrap(), "0000@3 1000@6 9000@6 1000@3 2000@6 ");
    }

    #[test]
    fn a_string_that_has_lost_its_zeros_does_not_get_them_back() {
        assert_eq!(operations("- q 3 0000, + q 6 1, + q 6 10, + q 6 1000").unwrap(), "0000@3 1@6 10@6 1000@6 ");
    }

    #[test]
    fn a_search_that_the_rules_do_not_fit_is_not_watched() {
        assert_eq!(operations("- q 3 0000, + q 6 1000, + q 6 9000, - r 9 0111, - q 3 1000"), None);
        assert_eq!(operations("- q 3 0, + q 6 1, + q 6 9, + q 6 16, + q 6 144"), None);
        assert_eq!(operations("+ q 1 0000, + q 6 1000, + q 6 9000, - q 9 0000"), None);
    }
}
