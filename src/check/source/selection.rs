//! Decides which items of a file are left out: its own tests, and what is outside an editor plugin's markers.
//!
//! Everything else stays, so that an error which LeetCode would report is reported here too. In this file, the
//! class and `STEPS` are needed, the last three lines are tests, and `1 / 0` stays and fails:
//!
//! ```python
//! STEPS = (1, 9)
//! class Solution: ...              # uses STEPS
//! 1 / 0
//! import my_checks
//! answer = Solution().openLock(["8888"], "0001")
//! my_checks.equal(answer, 1)
//! ```

use std::collections::{BTreeMap, BTreeSet};

use super::names::{Names, is_open_lock};
use super::outline::{Item, Kind};

/// Positions in the list of items.
type Indices = BTreeSet<usize>;

pub struct Selection<'a> {
    /// The items to remove from the text.
    pub left_out: Vec<&'a Item>,
    /// The function, and all that it uses. Some of these may be left out all the same.
    pub needed: Vec<&'a Item>,
}

pub fn select(items: &[Item]) -> Selection<'_> {
    let graph = Graph::new(items);
    let callers = graph.callers();
    let needed = graph.needed(&callers);
    let tests = graph.tests(&callers, &needed);
    let is_left_out = |&(index, item): &(usize, &Item)| match item.kind {
        Kind::Heading => false,
        Kind::Import if !item.is_submitted => true,
        _ if !item.is_submitted && !needed.contains(&index) => true,
        // Its extent may be misjudged, and LeetCode would report the error too.
        _ if item.has_error => false,
        Kind::Test | Kind::Input => true,
        // Nothing says who uses its names, but LeetCode has no such module, so the function cannot depend on it.
        Kind::Import if item.defines.is_empty() => !tests.is_empty(),
        _ => tests.contains(&index),
    };
    Selection {
        left_out: items.iter().enumerate().filter(is_left_out).map(|(_, item)| item).collect(),
        needed: needed.iter().map(|&index| &items[index]).collect(),
    }
}

/// Which items define, change and use each name.
struct Graph<'a> {
    items: &'a [Item],
    definers: ByName<'a>,
    changers: ByName<'a>,
    users: ByName<'a>,
}

struct ByName<'a>(BTreeMap<&'a str, Vec<usize>>);

impl<'a> ByName<'a> {
    fn new(items: &'a [Item], names_of: fn(&Item) -> &Names) -> Self {
        let mut by_name = BTreeMap::<&str, Vec<usize>>::new();
        for (index, item) in items.iter().enumerate() {
            for name in names_of(item) {
                by_name.entry(name).or_default().push(index);
            }
        }
        Self(by_name)
    }

    fn of(&self, name: &str) -> impl Iterator<Item = usize> {
        self.0.get(name).into_iter().flatten().copied()
    }
}

impl<'a> Graph<'a> {
    fn new(items: &'a [Item]) -> Self {
        Self {
            items,
            definers: ByName::new(items, |item| &item.defines),
            changers: ByName::new(items, |item| &item.changes),
            users: ByName::new(items, |item| &item.uses),
        }
    }

    /// The items that call the function or read input, and those that depend on them.
    fn callers(&self) -> Indices {
        let may_call = |index: &usize| !is_the_function(&self.items[*index]);
        let calls_directly = |item: &Item| {
            matches!(item.kind, Kind::Test | Kind::Input) || item.uses.iter().any(|name| is_open_lock(name))
        };
        let direct = self.indices_where(calls_directly).filter(may_call);
        self.reach(
            direct,
            |item| item.defines.iter().collect(),
            |name, callers| {
                // A name that is also defined in some other way does not show that its users depend on a test.
                let is_from_callers = self.definers.of(name).all(|definer| callers.contains(&definer));
                self.users.of(name).filter(|user| is_from_callers && may_call(user)).collect()
            },
        )
    }

    /// The function, and the items that define or change anything that it uses.
    fn needed(&self, callers: &Indices) -> Indices {
        let is_implicit = |item: &Item| item.kind == Kind::Implicit && item.is_submitted;
        let implicit = self.indices_where(is_implicit).filter(|index| !callers.contains(index));
        let roots = self.indices_where(is_the_function).chain(implicit);
        let names_of = |item: &'a Item| match item.kind {
            Kind::Test | Kind::Input => Vec::new(),
            _ => item.uses.iter().chain(&item.defines).collect(),
        };
        self.reach(roots, names_of, |name, _| {
            // The best definitions of a name are those that are submitted, and that are no part of a test.
            let rank = |&index: &usize| {
                let item = &self.items[index];
                (!item.is_submitted, item.kind != Kind::Definition && callers.contains(&index))
            };
            let best = self.definers.of(name).map(|definer| rank(&definer)).min().unwrap_or_default();
            let changers = self.changers.of(name).filter(|changer| !callers.contains(changer));
            self.definers.of(name).chain(changers).filter(|index| rank(index) <= best).collect()
        })
    }

    /// The callers that the function does not need, and the other unneeded items that share a name with them.
    fn tests(&self, callers: &Indices, needed: &Indices) -> Indices {
        let names_of = |item: &'a Item| item.uses.iter().chain(&item.defines).collect();
        self.reach(callers.difference(needed).copied(), names_of, |name, _| {
            let is_spare = |index: &usize| !needed.contains(index);
            let is_defined = self.definers.of(name).next().is_some();
            let is_tests_own = is_defined && self.definers.of(name).all(|definer| is_spare(&definer));
            self.definers.of(name).chain(self.users.of(name)).filter(|index| is_tests_own && is_spare(index)).collect()
        })
    }

    fn indices_where(&self, holds: impl Fn(&Item) -> bool) -> impl Iterator<Item = usize> {
        (0..self.items.len()).filter(move |&index| holds(&self.items[index]))
    }

    /// A breadth-first search from `first`, in which an item leads to names, and a name leads to more items.
    fn reach(
        &self,
        first: impl Iterator<Item = usize>,
        names_of: impl Fn(&'a Item) -> Vec<&'a String>,
        items_of: impl Fn(&str, &Indices) -> Vec<usize>,
    ) -> Indices {
        let mut reached: Indices = first.collect();
        let mut layer: Vec<usize> = reached.iter().copied().collect();
        let mut followed = BTreeSet::new();
        while !layer.is_empty() {
            let names = layer.iter().flat_map(|&index| names_of(&self.items[index]));
            let new_names = names.filter(|&name| followed.insert(name));
            layer = new_names.flat_map(|name| items_of(name, &reached)).collect();
            layer.retain(|&index| reached.insert(index));
        }
        reached
    }
}

/// The function itself, or the heading of a container that holds it.
fn is_the_function(item: &Item) -> bool {
    item.kind == Kind::Heading || item.function_name().is_some()
}
