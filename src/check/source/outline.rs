//! A file as a list of items, in the same terms for every language.
//!
//! An item is an import, a definition or a statement at the top of the file. A class or a namespace that holds the
//! learner's function is opened up, so that each of its members is an item too.

use std::ops::Range;

use crate::check::source::markers::Submitted;
use crate::check::source::names::{Names, is_open_lock};
use crate::teach::source::Node;

/// Containers that are nested more deeply than this are not opened up.
const DEEPEST: usize = 16;

/// What one language's syntax means.
pub struct Grammar {
    pub container: for<'t> fn(Node<'t>) -> Option<Container<'t>>,
    /// The items among the children of the file, or among the members of a container.
    pub items: fn(&[Node<'_>], Nesting) -> Vec<Item>,
    /// The changes that let the file be built together with the harness.
    pub edits: fn(Node<'_>) -> Vec<Replacement>,
    /// What the learner should know about the file, whatever its verdict.
    pub note: fn(Node<'_>) -> Option<String>,
    /// Takes the place of an item that is left out.
    pub placeholder: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Nesting {
    TopLevel,
    InClass,
}

/// A class, a namespace or a module.
pub struct Container<'t> {
    /// Empty if it has none.
    pub name: &'t str,
    /// The place that its members are in.
    pub place: Nesting,
    /// The names in its heading, such as its base classes.
    pub uses: Names,
    pub members: Vec<Node<'t>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// An import of something that LeetCode does not have. Other imports are not items, since they always stay.
    Import,
    /// A function or a class, or anything else that does nothing until it is used.
    Definition,
    /// It runs when the file loads.
    Statement,
    /// A statement that reads the keyboard, a file or the command line.
    Input,
    /// A `main` function, or a test that a test library would run.
    Test,
    /// The language may use it without naming it, as it does a constructor or an operator.
    Implicit,
    /// The heading of a container that was opened up.
    Heading,
}

#[derive(Debug)]
pub struct Item {
    pub kind: Kind,
    pub range: Range<usize>,
    pub line: usize,
    pub has_error: bool,
    pub is_submitted: bool,
    /// An import of everything in a module defines no name that we can know.
    pub defines: Names,
    /// The variables that it changes but does not define, as `table.append(code)` changes `table`.
    pub changes: Names,
    pub uses: Names,
    /// For an import: a form of it that does nothing if the module is missing, where the language has one.
    pub if_present: Option<String>,
}

/// Replaces some of the text, and keeps its line breaks, so that every line keeps its number.
pub struct Replacement {
    pub range: Range<usize>,
    pub text: String,
}

/// The function that LeetCode calls.
#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    /// The names of the containers that it is in, from the outermost.
    pub scopes: Vec<String>,
    pub name: String,
    pub is_method: bool,
}

#[derive(Default)]
pub struct Outline {
    pub items: Vec<Item>,
    /// A file may have several versions of the function.
    functions: Vec<Function>,
}

impl Item {
    pub fn new(kind: Kind, node: Node<'_>) -> Self {
        Self {
            kind,
            range: node.range(),
            line: node.line(),
            has_error: node.has_error(),
            is_submitted: true,
            defines: Names::new(),
            changes: Names::new(),
            uses: Names::new(),
            if_present: None,
        }
    }

    /// The name under which it defines LeetCode's function, if it does.
    pub fn function_name(&self) -> Option<&str> {
        let may_define = self.is_submitted && matches!(self.kind, Kind::Definition | Kind::Statement | Kind::Implicit);
        self.defines.iter().find(|name| may_define && is_open_lock(name)).map(|name| name.trim_start_matches('.'))
    }
}

impl Replacement {
    pub fn remove(node: Node<'_>) -> Self {
        Self { range: node.range(), text: String::new() }
    }
}

impl Function {
    /// As C++ and Rust write it: `Solution::openLock`.
    pub fn path(&self) -> String {
        [&self.scopes[..], std::slice::from_ref(&self.name)].concat().join("::")
    }

    pub fn is_in_solution(&self) -> bool {
        self.scopes.last().is_some_and(|scope| scope == "Solution")
    }
}

impl Outline {
    pub fn of(root: Node<'_>, grammar: &Grammar) -> Self {
        let children: Vec<Node<'_>> = root.children().collect();
        let read = |submitted: &Submitted| Self::read(&children, Nesting::TopLevel, &[], grammar, submitted);
        let mut outline = read(&Submitted::find(root));
        if outline.functions.is_empty() {
            // The function is not between the markers, so they say nothing about what belongs to it.
            outline = read(&Submitted::default());
        }
        outline.keep_own_imports();
        outline
    }

    /// `use Direction::*` and `using namespace helpers` need no other file if this one defines that name.
    fn keep_own_imports(&mut self) {
        let definitions = self.items.iter().filter(|item| item.kind != Kind::Import);
        let own: Names = definitions.flat_map(|item| item.defines.iter().cloned()).collect();
        for item in &mut self.items {
            if item.kind == Kind::Import && !item.uses.is_disjoint(&own) {
                item.kind = Kind::Implicit;
            }
        }
    }

    /// The one in a class called `Solution`, if there is one.
    pub fn function(&self) -> Option<&Function> {
        self.functions.iter().min_by_key(|function| !function.is_in_solution())
    }

    fn read(nodes: &[Node<'_>], place: Nesting, scopes: &[&str], grammar: &Grammar, submitted: &Submitted) -> Self {
        let mut outline = Self::default();
        let mut closed = Vec::new();
        for &node in nodes {
            match Self::open_up(node, scopes, grammar, submitted) {
                Some(inner) => {
                    outline.items.extend(inner.items);
                    outline.functions.extend(inner.functions);
                }
                None => closed.push(node),
            }
        }
        for mut item in (grammar.items)(&closed, place) {
            item.is_submitted = submitted.overlaps(&item.range);
            outline.functions.extend(item.function_name().map(|name| Function {
                scopes: scopes.iter().filter(|scope| !scope.is_empty()).map(|scope| scope.to_string()).collect(),
                name: name.into(),
                is_method: place == Nesting::InClass,
            }));
            outline.items.push(item);
        }
        outline
    }

    /// Returns `None` unless `node` is a container that holds the function.
    fn open_up(node: Node<'_>, scopes: &[&str], grammar: &Grammar, submitted: &Submitted) -> Option<Self> {
        let container = (grammar.container)(node).filter(|_| scopes.len() < DEEPEST)?;
        let scopes = [scopes, &[container.name]].concat();
        let mut inner = Self::read(&container.members, container.place, &scopes, grammar, submitted);
        let defines = Names::from([container.name.to_string()]);
        inner.items.push(Item { defines, uses: container.uses, ..Item::new(Kind::Heading, node) });
        (!inner.functions.is_empty()).then_some(inner)
    }
}
