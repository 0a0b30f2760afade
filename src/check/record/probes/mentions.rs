//! The variables that a statement or a condition declares, reads and changes.

use std::collections::BTreeSet;

use super::operands;
use super::scopes::Scopes;
use super::syntax::{CALLS, Child, OWNER_ROLES, SUBSCRIPTS, Syntax};
use crate::check::record::recording::{Operands, VariableId};
use crate::check::source::names::innermost;
use crate::teach::source::Node;

const NAMES: &[&str] = &["identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern"];
const MEMBER_ACCESS: &[&str] = &["attribute", "field_expression", "field_access", "member_expression"];
const MEMBER_ROLES: &[&str] = &["attribute", "field", "property"];

/// The methods that put something into a collection, in any of the languages.
const ADDING_METHODS: &str = "add addAll addFirst addLast append appendleft emplace emplace_back emplace_front enqueue \
    extend insert offer offerFirst offerLast push pushBack pushFront push_back push_front put putIfAbsent put_nowait \
    set setCharAt splice unshift update";

#[derive(Default)]
pub struct Mentions {
    pub reads: Vec<VariableId>,
    pub assigns: Vec<VariableId>,
    pub alters: Vec<VariableId>,
    /// Every name in it, since any of them may be a function that is defined further on.
    pub names: BTreeSet<String>,
    /// Each variable that has a value afterwards, with an expression that gives that value.
    pub reports: Vec<(VariableId, String)>,
    pub operands: Operands,
}

pub struct MentionFinder<'a> {
    pub syntax: &'a Syntax,
    pub scopes: &'a mut Scopes,
    /// Where the site begins.
    pub offset: usize,
    pub mentions: Mentions,
    /// Where the names are that get a value without being read.
    pub only_written: BTreeSet<usize>,
}

impl MentionFinder<'_> {
    /// Reads a node, but none of the descendants that `is_skipped`.
    pub fn read(&mut self, root: Node<'_>, is_skipped: impl Fn(Node<'_>) -> bool) {
        let is_closed = |node: Node<'_>| is_skipped(node) || node.is(self.syntax.functions);
        let nodes: Vec<Node<'_>> = root
            .descendants_outside(is_closed)
            .filter(|&node| node.range() == root.range() || !is_closed(node))
            .collect();
        for &node in &nodes {
            for pattern in children_listed(node, self.syntax.declarations) {
                self.declare(node, pattern);
            }
            for target in children_listed(node, self.syntax.assignments) {
                self.assign(node, target);
            }
            if let Some(variable) = collection_added_to(node).and_then(|collection| self.variable_at_root(collection)) {
                add_new(&mut self.mentions.alters, variable);
            }
        }
        for &node in &nodes {
            self.mention(node);
        }
        self.mentions.operands = operands::of(&nodes, &mut |node| self.variable(node));
    }

    fn declare(&mut self, declaration: Node<'_>, pattern: Node<'_>) {
        let value = declaration.field("value").or(declaration.field("right")).or(pattern.field("value"));
        let is_function = value.is_some_and(|value| value.is(self.syntax.functions));
        let has_value = !is_function && (value.is_some() || gets_a_value_anyway(declaration));
        for name in names_bound_by(pattern) {
            let variable = self.scopes.declare(name.text(), self.offset);
            self.only_written.insert(name.range().start);
            add_new(&mut self.mentions.assigns, variable);
            if has_value {
                self.report(variable, name);
            }
        }
    }

    fn assign(&mut self, assignment: Node<'_>, target: Node<'_>) {
        let is_plain = assignment.tokens_and_children().any(|token| token.kind() == "=");
        let is_a_part = |node: Node<'_>| node.is(MEMBER_ACCESS) || node.is(SUBSCRIPTS);
        let targets: Vec<Node<'_>> = if is_a_part(target) {
            vec![target]
        } else {
            target.descendants_outside(is_a_part).filter(|&node| is_a_part(node) || node.is(NAMES)).collect()
        };
        for target in targets {
            // JavaScript makes a global variable of a name that was never declared.
            let known = self.variable(target);
            match known.or_else(|| target.is(NAMES).then(|| self.scopes.shared(target.text()))) {
                Some(variable) => {
                    add_new(&mut self.mentions.assigns, variable);
                    self.report(variable, target);
                    if is_plain {
                        self.only_written.insert(target.range().start);
                    }
                }
                None => {
                    if let Some(variable) = self.variable_at_root(target) {
                        add_new(&mut self.mentions.alters, variable);
                    }
                }
            }
        }
    }

    fn mention(&mut self, node: Node<'_>) {
        if node.kind().ends_with("identifier") {
            self.mentions.names.insert(node.text().into());
        }
        if let Some(variable) = self.variable(node).filter(|_| !self.only_written.contains(&node.range().start)) {
            add_new(&mut self.mentions.reads, variable);
            if node.role != "function" {
                self.report(variable, node);
            }
        }
    }

    fn report(&mut self, variable: VariableId, expression: Node<'_>) {
        if self.mentions.reports.iter().all(|(reported, _)| *reported != variable) {
            self.mentions.reports.push((variable, expression.text().split_whitespace().collect()));
        }
    }

    /// The variable that a name means, or a field such as `self.queue`.
    fn variable(&mut self, node: Node<'_>) -> Option<VariableId> {
        if node.is(MEMBER_ACCESS) && node.role != "function" {
            let owner = OWNER_ROLES.iter().find_map(|role| node.field(role))?;
            let member = MEMBER_ROLES.iter().find_map(|role| node.field(role))?;
            return is_own_object(owner).then(|| self.scopes.shared(member.text()));
        }
        // C++ cannot tell `string next(code);` from a function's declaration, in which `code` would be a type.
        let is_name = node.is(NAMES) || node.is(&["type_identifier"]);
        let is_member = MEMBER_ROLES.contains(&node.role) || node.role == "name";
        self.scopes.find(node.text()).filter(|_| is_name && !is_member)
    }

    /// `table` in `table[code].turns`.
    fn variable_at_root(&mut self, node: Node<'_>) -> Option<VariableId> {
        let mut parts = std::iter::successors(Some(node), |part| OWNER_ROLES.iter().find_map(|role| part.field(role)));
        parts.find_map(|part| self.variable(part))
    }
}

fn is_own_object(node: Node<'_>) -> bool {
    ["self", "this"].contains(&node.text())
}

fn add_new(list: &mut Vec<VariableId>, variable: VariableId) {
    if !list.contains(&variable) {
        list.push(variable);
    }
}

fn children_listed<'t>(node: Node<'t>, list: &[Child]) -> Vec<Node<'t>> {
    let roles = list.iter().filter(|(kind, _)| *kind == node.kind());
    roles.flat_map(|(_, role)| node.children().filter(move |child| child.role == *role)).collect()
}

/// A parameter or a loop's variable has a value, and so has a C++ object. A number such as `int turns;` has none yet.
fn gets_a_value_anyway(declaration: Node<'_>) -> bool {
    match declaration.kind() {
        "variable_declarator" | "assignment" => false,
        "declaration" => declaration.field("type").is_some_and(|kind| !kind.is(&["primitive_type"])),
        _ => true,
    }
}

/// The new names in a pattern such as `[code, turns]`, without any in its type, its size or its value.
fn names_bound_by(pattern: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_not_a_name = |node: Node<'_>| {
        ["type", "size", "right", "parameters"].contains(&node.role)
            || node.role == "value" && !node.is(NAMES)
            || node.is(MEMBER_ACCESS)
            || node.is(SUBSCRIPTS)
    };
    let is_initial_value = move |node: Node<'_>| node.role == "value" && !pattern.kind().ends_with("pattern");
    let is_a_part = pattern.is(MEMBER_ACCESS) || pattern.is(SUBSCRIPTS);
    pattern.descendants_outside(is_not_a_name).filter(move |&node| {
        let is_name = node.is(NAMES) || node.is(&["field_identifier"]);
        let is_the_pattern = node.range() == pattern.range();
        is_name
            && !is_a_part
            && !is_own_object(node)
            && (is_the_pattern || !is_not_a_name(node) && !is_initial_value(node))
    })
}

/// `queue` in `queue.append(code)` or in `heappush(queue, code)`.
fn collection_added_to(call: Node<'_>) -> Option<Node<'_>> {
    let function = call.field("function").unwrap_or(call);
    let method = call.field("name").unwrap_or(innermost(function, &["attribute", "field", "property"]));
    match method.text() {
        _ if !call.is(CALLS) => None,
        "heappush" => call.field("arguments")?.children().next(),
        name if ADDING_METHODS.split(' ').any(|adding| adding == name) => {
            OWNER_ROLES.iter().find_map(|role| function.field(role))
        }
        _ => None,
    }
}
