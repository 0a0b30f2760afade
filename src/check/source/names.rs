//! The names that a part of a file defines and uses.
//!
//! In Python and JavaScript, a member's name is written with its dot, as in `.append`, so that it is not confused
//! with a variable of the same name.

use std::collections::BTreeSet;

use crate::teach::source::Node;

pub type Names = BTreeSet<String>;

/// Whether it is `openLock`, in any spelling that we accept.
pub fn is_open_lock(name: &str) -> bool {
    name.replace(['_', '.'], "").eq_ignore_ascii_case("openlock")
}

pub fn identifiers(node: Node<'_>) -> Names {
    texts(node.descendants().filter(|node| node.kind().ends_with("identifier")))
}

/// The variables that are changed through `targets`, apart from `locals`. `roles` lead from `table[code]` to `table`.
pub fn changed<'t>(targets: impl Iterator<Item = Node<'t>>, roles: &[&'static str], locals: &Names) -> Names {
    let variables = targets.map(|target| innermost(target, roles)).filter(|variable| variable.is(&["identifier"]));
    &texts(variables) - locals
}

pub fn texts<'t>(nodes: impl IntoIterator<Item = Node<'t>>) -> Names {
    nodes.into_iter().map(|node| node.text().to_string()).collect()
}

pub fn member(name: Node<'_>) -> String {
    format!(".{}", name.text())
}

/// Follows the children with these roles as far as they go: from `table[code].append` to `table`, for example.
pub fn innermost<'t>(node: Node<'t>, roles: &[&'static str]) -> Node<'t> {
    let inner = |node: &Node<'t>| roles.iter().find_map(|role| node.field(role));
    std::iter::successors(Some(node), inner).last().unwrap_or(node)
}
