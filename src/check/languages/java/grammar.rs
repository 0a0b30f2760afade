//! What the syntax of a Java file means.

use crate::check::source::names::{Names, identifiers, texts};
use crate::check::source::outline::{Container, Grammar, Item, Kind, Nesting, Replacement};
use crate::teach::source::Node;

const TYPES: [&str; 5] = [
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
    "annotation_type_declaration",
];

/// Any other annotation comes from a library, and is nearly always a test library's.
const STANDARD_ANNOTATIONS: [&str; 5] =
    ["Override", "SuppressWarnings", "Deprecated", "SafeVarargs", "FunctionalInterface"];

/// `Watch.java` has classes with these names, which an import by name would hide.
const WATCHED: [&str; 5] = ["LinkedList", "ArrayDeque", "PriorityQueue", "Stack", "ArrayList"];

/// What LeetCode has imported already.
const IMPLICIT_IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import javafx.util.*; ";

pub fn grammar() -> Grammar {
    Grammar {
        container,
        items: |nodes, _| nodes.iter().filter_map(|&node| item(node)).collect(),
        edits,
        note: |_| None,
        placeholder: "",
    }
}

fn container(node: Node<'_>) -> Option<Container<'_>> {
    let body = node.field("body").filter(|_| node.is(&["class_declaration"]))?;
    // These are items of their own, so that they can be left out of a class that stays.
    let heading = annotations(node).chain(node.field("superclass")).chain(node.field("interfaces"));
    Some(Container {
        name: node.field("name")?.text(),
        place: Nesting::InClass,
        uses: Names::new(),
        members: heading.chain(body.children()).collect(),
    })
}

fn item(node: Node<'_>) -> Option<Item> {
    let kind = match node.kind() {
        "package_declaration" => return None,
        "import_declaration" => return import(node),
        "annotation" | "marker_annotation" if is_from_a_library(node) => Kind::Test,
        "method_declaration" if is_test(node) => Kind::Test,
        "method_declaration" if annotations(node).any(|annotation| annotation.text() == "@Override") => Kind::Implicit,
        "method_declaration" | "field_declaration" => Kind::Definition,
        _ if node.is(&TYPES) => Kind::Definition,
        _ => Kind::Implicit,
    };
    let variables = node.children().filter(|child| child.is(&["variable_declarator"]));
    let defines = texts(variables.chain([node]).filter_map(|declared| declared.field("name")));
    let defines = if kind == Kind::Test { Names::new() } else { defines };
    Some(Item { defines, uses: uses(node), ..Item::new(kind, node) })
}

/// A parameter called `target` does not use a field of that name, whose initializer may read a test's input.
fn uses(item: Node<'_>) -> Names {
    let variables = item
        .descendants()
        .filter(|node| node.is(&["variable_declarator", "formal_parameter", "enhanced_for_statement"]));
    let mut uses = &identifiers(item) - &texts(variables.filter_map(|variable| variable.field("name")));
    // `this.visited` is a field even where a parameter has the same name.
    uses.extend(texts(item.descendants().filter(|name| name.role == "field")));
    uses
}

fn import(node: Node<'_>) -> Option<Item> {
    let path = node.children().next()?;
    if ["java.", "javafx.util"].iter().any(|standard| path.text().starts_with(standard)) {
        return None;
    }
    let is_everything = node.children().any(|child| child.is(&["asterisk"]));
    Some(Item { defines: texts(path.field("name").filter(|_| !is_everything)), ..Item::new(Kind::Import, node) })
}

fn is_test(method: Node<'_>) -> bool {
    let is_main = method.field("name").is_some_and(|name| name.text() == "main");
    is_main || annotations(method).any(is_from_a_library)
}

fn modifiers(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.children().filter(|child| child.is(&["modifiers"])).flat_map(Node::tokens_and_children)
}

fn annotations(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    modifiers(node).filter(|modifier| modifier.is(&["annotation", "marker_annotation"]))
}

fn is_from_a_library(annotation: Node<'_>) -> bool {
    annotation.field("name").is_some_and(|name| !STANDARD_ANNOTATIONS.contains(&name.text()))
}

/// The file is compiled as `solution.java`, in no package, and so can have no public class.
fn edits(root: Node<'_>) -> Vec<Replacement> {
    let mut edits = vec![Replacement { range: 0..0, text: IMPLICIT_IMPORTS.into() }];
    for node in root.descendants_outside(|node| node.is(&TYPES)) {
        let imported = node.children().next().and_then(|path| path.text().strip_prefix("java.util."));
        let hides_watched = node.is(&["import_declaration"]) && imported.is_some_and(|name| WATCHED.contains(&name));
        if node.is(&["package_declaration"]) || hides_watched {
            edits.push(Replacement::remove(node));
        } else if node.is(&TYPES) {
            edits.extend(modifiers(node).filter(|modifier| modifier.is(&["public"])).map(Replacement::remove));
        }
    }
    edits
}
