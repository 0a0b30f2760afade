//! The outline of a learner's program, in the same terms for every language.

use std::collections::BTreeSet;
use std::ops::{Index, Range, RangeInclusive};

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// Those of one function are in the order of the text.
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SiteId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct VariableId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    /// A function's heading. It runs when the function is called.
    Function,
    /// A declaration, an assignment or a call.
    Statement,
    If,
    While,
    /// A `for` loop that has a condition.
    For,
    ForEach,
    Return,
    Yield,
    Break,
    Continue,
}

#[derive(Clone, Debug)]
pub struct Site {
    pub kind: SiteKind,
    pub lines: RangeInclusive<u32>,
    /// A function's name. It is empty if it has none, and for any other site.
    pub name: String,
    /// Where it begins, in bytes.
    pub offset: usize,
    /// The function that it is in. A function's heading is in that function.
    pub function: Option<SiteId>,
    /// The innermost `if` or loop that it is in.
    pub guard: Option<SiteId>,
    pub reads: Vec<VariableId>,
    /// The variables that get a new value.
    pub assigns: Vec<VariableId>,
    /// The collections and objects that it adds to or alters.
    pub alters: Vec<VariableId>,
    /// The program's own functions that it calls.
    pub calls: Vec<SiteId>,
    /// The variables whose values are recorded when it runs, in the order in which they are reported.
    pub reports: Vec<VariableId>,
    pub operands: Operands,
}

/// The variables that a site compares or adds just as they are.
#[derive(Clone, Debug, Default)]
pub struct Operands {
    /// Its whole condition is one `==`, or its language's like.
    pub is_one_equality: bool,
    /// The text of each part of a condition that is a chain of `and`s, or of `or`s.
    pub parts: Vec<String>,
    /// Two that are compared, or of which one is looked for in the other.
    pub compared: Vec<[VariableId; 2]>,
    /// The left of a `+` is this variable or an item of it. The right is that one, or else a number as it is written.
    pub added: Vec<(VariableId, Option<VariableId>)>,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    /// `None` for a global variable or a field.
    pub function: Option<SiteId>,
    /// Where in the text it can be used, in bytes.
    pub scope: Range<usize>,
}

impl Variable {
    pub fn new(name: &str, function: Option<SiteId>, scope: Range<usize>) -> Self {
        Self { name: name.into(), function, scope }
    }
}

impl SiteKind {
    pub fn is_loop(self) -> bool {
        matches!(self, Self::While | Self::For | Self::ForEach)
    }

    pub fn is_jump(self) -> bool {
        matches!(self, Self::Return | Self::Break | Self::Continue)
    }

    pub fn gives_a_result(self) -> bool {
        matches!(self, Self::Return | Self::Yield)
    }
}

impl Site {
    pub fn line(&self) -> u32 {
        *self.lines.start()
    }

    /// What a function is called in a sentence.
    pub fn title(&self) -> &str {
        if self.name.is_empty() { "a function" } else { &self.name }
    }

    pub fn writes(&self) -> impl Iterator<Item = VariableId> + '_ {
        self.assigns.iter().chain(&self.alters).copied()
    }
}

impl Program {
    pub fn site_ids(&self) -> impl DoubleEndedIterator<Item = SiteId> + use<> {
        (0..self.sites.len()).map(SiteId)
    }

    pub fn writers_of(&self, variable: VariableId) -> impl Iterator<Item = SiteId> + '_ {
        self.site_ids().filter(move |&site| self[site].writes().any(|written| written == variable))
    }

    /// The `if`s and loops around a site, from the innermost.
    pub fn guards_of(&self, site: SiteId) -> impl Iterator<Item = SiteId> + '_ {
        std::iter::successors(self[site].guard, |&guard| self[guard].guard)
    }

    /// From the innermost.
    pub fn loops_around(&self, site: SiteId) -> impl Iterator<Item = SiteId> + '_ {
        self.guards_of(site).filter(|&guard| self[guard].kind.is_loop())
    }

    /// The `if` that a site is directly inside.
    pub fn choice_of(&self, site: SiteId) -> Option<SiteId> {
        self[site].guard.filter(|&guard| self[guard].kind == SiteKind::If)
    }

    /// The lines from a site to the last one inside it.
    pub fn lines_of(&self, site: SiteId) -> RangeInclusive<u32> {
        let inside = self.body_of(site).chain(self.sites_in(site)).chain([site]);
        self[site].line()..=inside.map(|inner| *self[inner].lines.end()).max().unwrap_or_default()
    }

    pub fn is_in_a_loop(&self, site: SiteId) -> bool {
        self.loops_around(site).next().is_some()
    }

    /// The sites inside an `if` or a loop, at any depth.
    pub fn body_of(&self, guard: SiteId) -> impl Iterator<Item = SiteId> + '_ {
        self.site_ids().filter(move |&site| self.guards_of(site).any(|outer| outer == guard))
    }

    pub fn sites_in(&self, function: SiteId) -> impl Iterator<Item = SiteId> + '_ {
        self.site_ids().filter(move |&site| self[site].function == Some(function))
    }

    pub fn callers_of(&self, function: SiteId) -> impl Iterator<Item = SiteId> + '_ {
        self.site_ids().filter(move |&site| self[site].calls.contains(&function))
    }

    /// The functions that a function calls, and those that they call, and so on.
    pub fn called_from(&self, function: SiteId) -> BTreeSet<SiteId> {
        let mut called = BTreeSet::new();
        let mut waiting = vec![function];
        while let Some(caller) = waiting.pop() {
            let calls = self.sites_in(caller).flat_map(|site| self[site].calls.iter().copied());
            waiting.extend(calls.filter(|&callee| called.insert(callee)));
        }
        called
    }
}

impl Index<SiteId> for Program {
    type Output = Site;

    fn index(&self, site: SiteId) -> &Site {
        &self.sites[site.0]
    }
}

impl Index<VariableId> for Program {
    type Output = Variable;

    fn index(&self, variable: VariableId) -> &Variable {
        &self.variables[variable.0]
    }
}
