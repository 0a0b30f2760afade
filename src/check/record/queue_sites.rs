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
    /// The place in the source where items are taken from the queue.
    take_site: String,
    /// The places where items are added to it, and those where only other containers are used.
    add_sites: BTreeSet<String>,
    others: Vec<String>,
    /// The atoms that are the code: one string or number, or four digits.
    atoms: Range<usize>,
    /// How many atoms follow the code, if it is four digits and nothing else in the item can grow.
    after: Option<usize>,
    /// The first code was a number such as 0, and not a string such as 0000.
    has_numbers: bool,
    /// The first code: the start, or the target if it searches backwards.
    origin: usize,
}

const START: usize = 0;
const TARGET: usize = 111;

/// How many uses are enough to tell.
pub const SAMPLE: usize = 3000;

pub fn easy_puzzle() -> Case {
    shapes::open(TARGET)
}

impl QueueSites {
    /// The queue is the container from which one end of the path is taken first, and to which its neighbours are added.
    pub fn find(uses: &[Use]) -> Option<Self> {
        let mut seen = BTreeSet::new();
        let firsts = uses.iter().filter(|used| used.kind == OperationKind::Take && seen.insert(&used.site));
        let candidates = firsts.flat_map(|first| {
            let places = (0..first.atoms.len()).flat_map(|index| [index..index + 4, index..index + 1]);
            places.filter(|atoms| atoms.end <= first.atoms.len()).filter_map(|atoms| Self::through(first, atoms, uses))
        });
        let readable = candidates.filter(|queue| !queue.add_sites.is_empty() && queue.is_read_right(uses));
        readable.min_by_key(|queue| Reverse(queue.neighbours_seen(uses))).filter(|queue| queue.is_plain(uses))
    }

    /// A number may be the turns, or pack the digits in another base in which 1 and 9 still look like neighbours. Four
    /// digits that follow other numbers may take in one of those.
    fn is_read_right(&self, uses: &[Use]) -> bool {
        let is_in_doubt = self.has_numbers || self.atoms.len() > 1 && self.atoms.start > 0;
        !is_in_doubt || self.neighbours_seen(uses) >= 4
    }

    /// `None` unless these atoms of `first` are the start or the target.
    fn through(first: &Use, atoms: Range<usize>, uses: &[Use]) -> Option<Self> {
        let text = text_of(first, &atoms);
        let origin = [START, TARGET].into_iter().find(|end| [format!("{end:04}"), end.to_string()].contains(&text))?;
        let take_site = first.site.clone();
        let add_sites = sites_that_add_for(&take_site, uses);
        let all_sites: BTreeSet<&String> = uses.iter().map(|used| &used.site).collect();
        let others = all_sites.into_iter().filter(|&site| *site != take_site && !add_sites.contains(site));
        Some(Self {
            others: others.cloned().collect(),
            take_site,
            add_sites,
            after: (atoms.len() == 4 && first.atoms.len() <= 6 && !first.atoms.contains(&"?".into()))
                .then(|| first.atoms.len() - atoms.end),
            atoms,
            has_numbers: text.len() < 4,
            origin,
        })
    }

    fn neighbours_seen(&self, uses: &[Use]) -> usize {
        let operations = self.operations(uses);
        let added: BTreeSet<&str> =
            operations.iter().filter(|used| used.kind == OperationKind::Add).map(|used| &used.item[..]).collect();
        let neighbours = shapes::around(shapes::code(self.origin));
        neighbours.filter(|neighbour| added.contains(neighbour.to_string().as_str())).count()
    }

    /// The rules know only a search from one end, which takes a code before it explores it.
    fn is_plain(&self, uses: &[Use]) -> bool {
        let [origin, other_end] = [self.origin, START + TARGET - self.origin].map(|end| format!("{end:04}"));
        let takes_first = self
            .operations(uses)
            .iter()
            .take_while(|used| used.kind == OperationKind::Add)
            .all(|used| used.item == origin);
        let mut takes =
            uses.iter().enumerate().filter(|(_, used)| used.kind == OperationKind::Take && used.site == self.take_site);
        let early = &uses[..takes.nth(2).map_or(uses.len(), |(index, _)| index)];
        takes_first && early.iter().all(|used| self.item(used) != other_end)
    }

    pub fn others(&self) -> &[String] {
        &self.others
    }

    pub fn log(&self, uses: &[Use]) -> QueueLog {
        QueueLog {
            operations: self.operations(uses),
            has_numbers: self.has_numbers,
            is_backwards: self.origin == TARGET,
            ..QueueLog::default()
        }
    }

    fn operations(&self, uses: &[Use]) -> Vec<Operation> {
        // Another puzzle may lead the program to lines that the easy one did not.
        let more_sites = sites_that_add_for(&self.take_site, uses);
        let is_own = |used: &&Use| match used.kind {
            OperationKind::Take => used.site == self.take_site,
            OperationKind::Add => self.add_sites.contains(&used.site) || more_sites.contains(&used.site),
        };
        // A correct search may put something such as None between its layers.
        let has_digits = |used: &&Use| used.atoms.iter().any(|atom| atom.contains(|c: char| c.is_ascii_digit()));
        let line = |site: &str| site.split(':').next().and_then(|line| line.parse().ok()).unwrap_or(0);
        let operation = |used: &Use| Operation {
            kind: used.kind,
            item: self.item(used),
            line: line(&used.site),
            executed: used.executed,
        };
        uses.iter().filter(is_own).filter(has_digits).map(operation).collect()
    }

    /// A number gets its leading zeros, but a string such as "1" stays as it is.
    fn item(&self, used: &Use) -> String {
        let end = self.after.map_or(self.atoms.end, |after| used.atoms.len().saturating_sub(after));
        let text = text_of(used, &(self.atoms.start..end));
        if self.has_numbers && text.parse::<u16>().is_ok() { format!("{text:0>4}") } else { text }
    }
}

/// The places that add to any container that `take_site` takes from.
fn sites_that_add_for(take_site: &str, uses: &[Use]) -> BTreeSet<String> {
    let takes = uses.iter().filter(|used| used.kind == OperationKind::Take && used.site == take_site);
    let containers: BTreeSet<&str> = takes.map(|used| used.container.as_str()).collect();
    let adds = uses.iter().filter(|used| used.kind == OperationKind::Add && containers.contains(&used.container[..]));
    adds.map(|used| used.site.clone()).collect()
}

/// An item that has fewer atoms than the first one had is given whole.
fn text_of(used: &Use, atoms: &Range<usize>) -> String {
    let atoms = used.atoms.get(atoms.clone()).unwrap_or(&used.atoms);
    if atoms.iter().all(|atom| atom.len() == 1) { atoms.concat() } else { shown(atoms) }
}

/// Such as `0001`, or `(10, 0, 0, 0)`.
pub fn shown(atoms: &[String]) -> String {
    if let [only] = atoms { only.clone() } else { format!("({})", atoms.join(", ")) }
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
    fn a_number_that_is_no_digit_does_not_run_into_its_neighbours() {
        assert_eq!(
            operations("- q 3 0 0 0 0, + q 6 1 0 0 0, + q 6 10 0 0 0").unwrap(),
            "0000@3 1000@6 (10, 0, 0, 0)@6 "
        );
        assert_eq!(operations("- q 3 0 0 0 0 0, + q 6 1 0 0 0 0 1").unwrap(), "0000@3 10000@6 ");
    }

    #[test]
    fn a_search_may_begin_at_the_target_and_may_mark_its_layers() {
        assert_eq!(
            operations("- q 3 0111, + q 6 1111, - q 3 ?, + q 4 ?, - q 3 1111").unwrap(),
            "0111@3 1111@6 1111@3 "
        );
    }

    #[test]
    fn a_search_that_the_rules_do_not_fit_is_not_watched() {
        assert_eq!(operations("- q 3 1 0 0 0 0 1, + q 6 1 1 0 0 0 1, + q 6 3 1 1 0 0 1"), None);
        assert_eq!(operations("- q 3 0000, + q 6 1000, + q 6 9000, - r 9 0111, - q 3 1000"), None);
        assert_eq!(operations("- q 3 0, + q 6 1, + q 6 9, + q 6 16, + q 6 144"), None);
        assert_eq!(operations("+ q 1 0000, + q 6 1000, + q 6 9000, - q 9 0000"), None);
    }
}
