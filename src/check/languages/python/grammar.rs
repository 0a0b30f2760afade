//! What the syntax of a Python file means.

use super::python2;
use crate::check::source::names::{Names, changed, member, texts};
use crate::check::source::outline::{Container, Grammar, Item, Kind, Nesting};
use crate::teach::source::Node;

/// Modules that solutions and their tests commonly share. Any other import is treated as one that may be missing.
const STANDARD_MODULES: &str = "array bisect builtins collections copy dataclasses datetime enum functools heapq io \
    itertools json math operator os queue random re statistics string sys threading time typing";

const INPUT_NAMES: [&str; 9] =
    ["input", "raw_input", "open", "fileinput", "stdin", ".stdin", "argv", ".argv", ".parse_args"];

const SCOPES: [&str; 7] = [
    "function_definition",
    "class_definition",
    "lambda",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "generator_expression",
];

pub fn grammar() -> Grammar {
    Grammar {
        container,
        items: |nodes, place| nodes.iter().filter_map(|&node| item(node, place)).collect(),
        edits: |_| Vec::new(),
        note: python2::note,
        placeholder: "",
    }
}

fn container(node: Node<'_>) -> Option<Container<'_>> {
    let class = undecorated(node);
    let body = class.field("body").filter(|_| class.is(&["class_definition"]))?;
    let heading = node.children().filter(|child| child.is(&["decorator"])).chain(class.field("superclasses"));
    Some(Container {
        name: class.field("name")?.text(),
        place: Nesting::InClass,
        uses: heading.flat_map(|part| uses(part, &Names::new())).collect(),
        members: body.children().collect(),
    })
}

fn item(node: Node<'_>, place: Nesting) -> Option<Item> {
    let mut item = match node.kind() {
        "future_import_statement" => return None,
        "import_statement" | "import_from_statement" => import(node)?,
        _ => definition_or_statement(node),
    };
    if place == Nesting::InClass {
        item.defines = item.defines.iter().map(|name| format!(".{name}")).collect();
        // Code in the class's body uses the other members by their plain names.
        item.uses.extend(item.uses.clone().iter().map(|name| format!(".{name}")));
        if item.defines.iter().any(|name| name.starts_with(".__") && name.ends_with("__")) {
            item.kind = Kind::Implicit;
        }
    }
    // A line cannot begin with a semicolon or a space, so those go with the statement before them.
    let after = node.text_after();
    if let Some(rest) = after.trim_start_matches(' ').strip_prefix(';').filter(|_| item.if_present.is_none()) {
        item.range.end += after.len() - rest.trim_start_matches(' ').len();
    }
    Some(item)
}

fn import(node: Node<'_>) -> Option<Item> {
    let imported: Vec<Node<'_>> = node.children().filter(|child| child.role == "name").collect();
    let first_word = |name: Node<'_>| name.text().split(['.', ' ']).next().unwrap_or_default().to_string();
    let modules = node.field("module_name").map_or(imported.clone(), |module| vec![module]);
    if modules.into_iter().all(|module| STANDARD_MODULES.split(' ').any(|name| name == first_word(module))) {
        return None;
    }
    Some(Item {
        defines: imported.into_iter().map(|name| first_word(name.field("alias").unwrap_or(name))).collect(),
        if_present: Some(format!("_lockstep_import_({})", serde_json::Value::from(node.text()))),
        ..Item::new(Kind::Import, node)
    })
}

fn definition_or_statement(node: Node<'_>) -> Item {
    let locals = locals(node);
    let uses = uses(node, &locals);
    let changes = changes(node, &locals);
    let definition = undecorated(node);
    if definition.is(&["function_definition", "class_definition"]) {
        return Item { defines: texts(definition.field("name")), changes, uses, ..Item::new(Kind::Definition, node) };
    }
    let is_main_guard = node.field("condition").is_some_and(|condition| {
        condition.text().contains("__main__") && condition.text().contains("==") && node.field("alternative").is_none()
    });
    let kind = if is_main_guard {
        Kind::Test
    } else if INPUT_NAMES.iter().any(|&name| uses.contains(name)) {
        Kind::Input
    } else {
        Kind::Statement
    };
    Item { defines: globals_defined(node), changes, uses, ..Item::new(kind, node) }
}

fn undecorated(node: Node<'_>) -> Node<'_> {
    node.field("definition").unwrap_or(node)
}

/// What `node` itself assigns to: for `a, b.c = f()`, these are `a` and `b.c`.
fn targets(node: Node<'_>) -> Vec<Node<'_>> {
    let target = match node.kind() {
        "assignment" | "for_statement" | "for_in_clause" => node.field("left"),
        "named_expression" | "function_definition" | "class_definition" => node.field("name"),
        "as_pattern" => node.field("alias"),
        "parameters" | "lambda_parameters" => Some(node),
        _ => None,
    };
    let is_whole = |node: Node<'_>| node.is(&["attribute", "subscript"]) || ["type", "value"].contains(&node.role);
    let parts = target.into_iter().flat_map(|target| {
        if is_whole(target) { vec![target] } else { target.descendants_outside(is_whole).collect() }
    });
    parts.filter(|part| part.is(&["identifier", "attribute", "subscript"]) && part.role != "value").collect()
}

fn globals_defined(statement: Node<'_>) -> Names {
    let mut names = Names::new();
    for node in statement.descendants_outside(|node| node.is(&SCOPES)) {
        for target in targets(node).into_iter().filter(|target| !target.is(&["subscript"])) {
            names.insert(target.field("attribute").map_or(target.text().into(), member));
        }
        // A class in an `if` or a `try` is not opened up, but its methods must still be found.
        for method in container(node).into_iter().flat_map(|class| class.members) {
            names.extend(undecorated(method).field("name").map(member));
        }
    }
    names
}

/// A statement has none: in `line = line.strip()`, the name on the right is an earlier statement's.
fn locals(item: Node<'_>) -> Names {
    let scopes = item.descendants_outside(|node| node.is(&SCOPES)).filter(|node| node.is(&SCOPES));
    // A function's own name is not local to it: it may call another function of that name.
    let own_name = undecorated(item).field("name").map(Node::range);
    let declared = scopes.flat_map(Node::descendants).flat_map(targets);
    let declared = declared.filter(|target| target.is(&["identifier"]) && Some(target.range()) != own_name);
    &texts(declared) - &texts(declared_global(item))
}

fn declared_global(item: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    item.descendants().filter(|node| node.is(&["global_statement"])).flat_map(Node::children)
}

fn uses(item: Node<'_>, locals: &Names) -> Names {
    let assigned: std::collections::BTreeSet<usize> = item
        .descendants()
        .flat_map(targets)
        .filter(|target| target.is(&["identifier"]))
        .map(|name| name.range().start)
        .collect();
    let name = |identifier: Node<'_>| match identifier.role {
        "attribute" => Some(member(identifier)),
        // The name of a keyword argument.
        "name" => None,
        _ if locals.contains(identifier.text()) || assigned.contains(&identifier.range().start) => None,
        _ => Some(identifier.text().into()),
    };
    item.descendants().filter(|node| node.is(&["identifier"])).filter_map(name).collect()
}

fn changes(item: Node<'_>, locals: &Names) -> Names {
    let targets = item.descendants().filter_map(|node| match node.kind() {
        "augmented_assignment" => node.field("left"),
        "assignment" => node.field("left").filter(|target| target.is(&["attribute", "subscript"])),
        "call" => node.field("function").filter(|function| function.is(&["attribute"])),
        _ => None,
    });
    changed(targets.chain(declared_global(item)), &["object", "value"], locals)
}
