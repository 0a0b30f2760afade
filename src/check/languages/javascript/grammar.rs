//! What the syntax of a JavaScript file means.

use super::modules;
use crate::check::source::names::{Names, changed, innermost, is_open_lock, member, texts};
use crate::check::source::outline::{Container, Grammar, Item, Kind, Nesting};
use crate::teach::source::Node;

const FUNCTIONS: [&str; 8] = [
    "function_declaration",
    "generator_function_declaration",
    "function_expression",
    "generator_function",
    "arrow_function",
    "method_definition",
    "class_declaration",
    "class",
];

const INPUT_NAMES: [&str; 6] = ["prompt", "readline", ".stdin", ".argv", ".readFileSync", ".createInterface"];

/// What Jest and Mocha provide without an import.
const TEST_NAMES: [&str; 8] = ["describe", "test", "it", "expect", "beforeEach", "beforeAll", "afterEach", "afterAll"];

pub fn grammar() -> Grammar {
    Grammar {
        container,
        items: |nodes, place| nodes.iter().filter_map(|&node| item(node, place)).collect(),
        edits: modules::edits,
        note: |_| None,
        // The statements on either side must not run together.
        placeholder: ";",
    }
}

fn container(node: Node<'_>) -> Option<Container<'_>> {
    let class = unexported(node);
    let body = class.field("body").filter(|_| class.is(&["class_declaration"]))?;
    let bases = class.children().filter(|child| child.is(&["class_heritage"]));
    Some(Container {
        name: class.field("name")?.text(),
        place: Nesting::InClass,
        uses: bases.flat_map(|bases| uses(bases, &Names::new())).collect(),
        members: body.children().collect(),
    })
}

fn item(node: Node<'_>, place: Nesting) -> Option<Item> {
    let locals = texts(node.descendants().flat_map(declared));
    let uses = uses(node, &locals);
    let changes = changes(node, &locals);
    if place == Nesting::InClass {
        let defines: Names = node.field("name").or(node.field("property")).map(member).into_iter().collect();
        let kind = if defines.contains(".constructor") { Kind::Implicit } else { Kind::Definition };
        return Some(Item { defines, changes, uses, ..Item::new(kind, node) });
    }
    let defines = globals_defined(node);
    let callee = node.children().next().map(|expression| innermost(expression, &["function", "object"]).text());
    let is_test_call = node.is(&["expression_statement"]) && callee.is_some_and(|name| TEST_NAMES.contains(&name));
    let kind = if node.is(&["hash_bang_line"]) {
        return None;
    } else if modules::imports_a_missing_module(node) || is_test_call {
        Kind::Test
    } else if is_definition(unexported(node)) {
        Kind::Definition
    } else if INPUT_NAMES.iter().any(|&name| uses.contains(name)) {
        Kind::Input
    } else {
        Kind::Statement
    };
    Some(Item { defines, changes, uses, ..Item::new(kind, node) })
}

fn unexported(node: Node<'_>) -> Node<'_> {
    let exported = node.field("declaration").or(node.field("value"));
    exported.filter(|_| node.is(&["export_statement"])).unwrap_or(node)
}

/// `function f() {}` and `const f = () => {}`, for example.
fn is_definition(node: Node<'_>) -> bool {
    let is_function = |declarator: Node<'_>| declarator.field("value").is_some_and(|value| value.is(&FUNCTIONS));
    node.is(&FUNCTIONS) || node.is(&["lexical_declaration", "variable_declaration"]) && node.children().all(is_function)
}

/// The variables that `node` itself declares: for `[a, { b }] = f()`, these are `a` and `b`.
fn declared(node: Node<'_>) -> Vec<Node<'_>> {
    let pattern = match node.kind() {
        "variable_declarator" | "function_declaration" | "generator_function_declaration" | "class_declaration" => {
            node.field("name")
        }
        "for_in_statement" => node.field("left"),
        "arrow_function" | "catch_clause" => node.field("parameter"),
        "formal_parameters" | "import_clause" => Some(node),
        _ => None,
    };
    // What is on the right in a pattern is a default value.
    let parts = pattern.into_iter().flat_map(|pattern| pattern.descendants_outside(|part| part.role == "right"));
    parts
        .filter(|part| part.is(&["identifier", "shorthand_property_identifier_pattern"]) && part.role != "right")
        .collect()
}

fn globals_defined(statement: Node<'_>) -> Names {
    let mut names = texts(declared(statement));
    if !statement.is(&FUNCTIONS) {
        for node in statement.descendants_outside(|node| node.is(&FUNCTIONS)) {
            names.extend(texts(declared(node)));
            names.extend(assigned_name(node));
        }
    }
    // The function may also be put into an object, at any depth: `module.exports = { openLock() { ... } }`.
    let members = statement.descendants().filter_map(|node| match node.kind() {
        "method_definition" if !unexported(statement).is(&FUNCTIONS) => node.field("name").map(member),
        "pair" => node.field("key").map(member),
        _ => assigned_name(node),
    });
    names.extend(members.filter(|name| is_open_lock(name)));
    names.extend(modules::unnamed_export(statement).map(|_| "openLock".into()));
    names
}

fn assigned_name(node: Node<'_>) -> Option<String> {
    let target = node.field("left").filter(|_| node.is(&["assignment_expression"]))?;
    target.field("property").map(member).or(target.is(&["identifier"]).then(|| target.text().into()))
}

fn uses(item: Node<'_>, locals: &Names) -> Names {
    let name = |node: Node<'_>| match node.kind() {
        "property_identifier" | "private_property_identifier" if node.role == "property" => Some(member(node)),
        "identifier" | "shorthand_property_identifier" if !locals.contains(node.text()) => Some(node.text().into()),
        _ => None,
    };
    item.descendants().filter_map(name).collect()
}

fn changes(item: Node<'_>, locals: &Names) -> Names {
    let targets = item.descendants().filter_map(|node| match node.kind() {
        "assignment_expression" | "augmented_assignment_expression" => node.field("left"),
        "call_expression" => node.field("function").filter(|function| function.is(&["member_expression"])),
        _ => None,
    });
    changed(targets, &["object"], locals)
}
