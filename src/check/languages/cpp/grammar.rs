//! What the syntax of a C++ file means.

use crate::check::source::names::{Names, identifiers, texts};
use crate::check::source::outline::{Container, Grammar, Item, Kind, Nesting};
use crate::teach::source::Node;
use crate::text::{groups, regex};

const CLASSES: [&str; 4] = ["class_specifier", "struct_specifier", "union_specifier", "enum_specifier"];
const CONDITIONALS: [&str; 5] = ["preproc_if", "preproc_ifdef", "preproc_else", "preproc_elif", "preproc_elifdef"];

pub fn grammar() -> Grammar {
    Grammar { container, items, edits: |_| Vec::new(), note: |_| None, placeholder: "" }
}

fn container(node: Node<'_>) -> Option<Container<'_>> {
    if node.is(&CONDITIONALS) {
        return Some(Container { name: "", place: Nesting::TopLevel, uses: Names::new(), members: guarded(node) });
    }
    // In `class Solution { ... } solution;` the class is the type of a declaration.
    let node = node.field("type").filter(|_| node.is(&["declaration", "field_declaration"])).unwrap_or(node);
    let place = match node.kind() {
        "namespace_definition" => Nesting::TopLevel,
        "class_specifier" | "struct_specifier" => Nesting::InClass,
        _ => return None,
    };
    let bases = node.children().filter(|child| child.is(&["base_class_clause"]));
    Some(Container {
        name: node.field("name").map_or("", Node::text),
        place,
        uses: bases.flat_map(identifiers).collect(),
        members: node.field("body")?.children().collect(),
    })
}

/// What is between an `#if` and its `#endif`, in all of its branches.
fn guarded(conditional: Node<'_>) -> Vec<Node<'_>> {
    let branches = conditional.descendants_outside(|node| !node.is(&CONDITIONALS));
    let branches = branches.filter(|node| node.is(&CONDITIONALS));
    branches.flat_map(Node::children).filter(|node| node.role.is_empty() && !node.is(&CONDITIONALS)).collect()
}

fn items(nodes: &[Node<'_>], place: Nesting) -> Vec<Item> {
    let nodes = nodes.iter().flat_map(|&node| if node.is(&CONDITIONALS) { guarded(node) } else { vec![node] });
    let mut items: Vec<Item> = Vec::new();
    for item in nodes.filter_map(|node| Some((node, item(node, place)?))) {
        match (items.last_mut(), item) {
            // `TEST_CASE("name") { ... }` is parsed as a call with its semicolon missing, and then a block.
            (Some(test), (node, block)) if test.kind == Kind::Test && node.is(&["compound_statement"]) => {
                test.range.end = block.range.end;
                test.uses.extend(block.uses);
            }
            (_, (_, item)) => items.push(item),
        }
    }
    items
}

fn item(node: Node<'_>, place: Nesting) -> Option<Item> {
    match node.kind() {
        "access_specifier" | "preproc_call" => return None,
        "preproc_include" => return include(node),
        "using_declaration" if place == Nesting::TopLevel => return using(node),
        _ => {}
    }
    let defines = defined_names(node);
    let mut uses = &identifiers(node) - &locals(node);
    // A macro's body is not parsed.
    let bodies = node.descendants().filter(|node| node.is(&["preproc_arg"]));
    uses.extend(bodies.flat_map(|body| groups(regex!(r"(\w+)"), body.text())).map(String::from));

    // `TEST(Lock, opens)`, `TEST_CASE("opens")` and `REGISTER_TEST(opens)`, for example.
    let is_test_macro = regex!(r"^[A-Z_]*(TEST|SCENARIO|BENCHMARK)[A-Z_]*\s*\(").is_match(node.text());
    if is_test_macro {
        return Some(Item { uses, has_error: false, ..Item::new(Kind::Test, node) });
    }
    let is_constructor = node.is(&["function_definition"]) && node.field("type").is_none();
    // A namespace's members and an enumeration's values can be used without its own name.
    let has_loose_names = node.field("type").unwrap_or(node).is(&["namespace_definition", "enum_specifier"]);
    let kind = if defines.contains("main") && place == Nesting::TopLevel {
        Kind::Test
    } else if defines.is_empty() || is_constructor || has_loose_names || node.is(&["preproc_def"]) {
        Kind::Implicit
    } else {
        Kind::Definition
    };
    Some(Item { defines, uses, ..Item::new(kind, node) })
}

fn include(node: Node<'_>) -> Option<Item> {
    // A standard header has no extension, as in `<queue>`, or belongs to GCC, as in `<bits/stdc++.h>`.
    let standard =
        regex!(r#"^(<\w+>|[<"](bits|ext|sys)/.*|<(std\w+|assert|ctype|limits|math|string|time|unistd)\.h>)$"#);
    (!standard.is_match(node.field("path")?.text())).then(|| Item::new(Kind::Import, node))
}

/// `using namespace testing;` and `using testing::Eq;` go with the header that declares `testing`.
fn using(node: Node<'_>) -> Option<Item> {
    let words = groups(regex!(r"(\w+)"), node.text());
    if words.iter().any(|word| ["std", "chrono", "__gnu_pbds", "__gnu_cxx"].contains(word)) {
        return None;
    }
    let uses = identifiers(node);
    Some(match words[..] {
        [_, "namespace", ..] => Item { uses, ..Item::new(Kind::Import, node) },
        _ => Item {
            defines: words.last().map(|name| name.to_string()).into_iter().collect(),
            uses,
            ..Item::new(Kind::Definition, node)
        },
    })
}

/// Empty for an operator and for a template's specialisation, which are used without being named.
fn defined_names(node: Node<'_>) -> Names {
    let mut names = Names::new();
    let is_inside = |node: Node<'_>| {
        ["body", "parameters", "value", "default_value"].contains(&node.role) || node.is(&["template_argument_list"])
    };
    for part in node.descendants_outside(is_inside) {
        let is_named_definition = part.is(&CLASSES) && part.field("body").is_some()
            || part.is(&["alias_declaration", "namespace_definition", "preproc_def", "preproc_function_def"]);
        if is_named_definition {
            names.extend(texts(
                part.field("name").filter(|name| name.kind().ends_with("identifier") && !name.text().contains('<')),
            ));
        } else if part.role == "declarator" {
            names.extend(texts(declared_name(part)));
        }
    }
    names
}

/// From `*Solution::openLock(int a)` to `openLock`, for example.
fn declared_name(declarator: Node<'_>) -> Option<Node<'_>> {
    let inner = |node: &Node<'_>| node.field("declarator").is_some() || node.field("name").is_some();
    let mut node = declarator;
    while inner(&node) || node.is(&["reference_declarator"]) {
        node = node.field("declarator").or(node.field("name")).or(node.children().next())?;
    }
    node.is(&["identifier", "field_identifier", "type_identifier"]).then_some(node)
}

/// A parameter called `target` does not use a global of that name, whose initializer may read a test's input.
fn locals(item: Node<'_>) -> Names {
    let declarations =
        item.descendants().filter(|node| node.is(&["declaration", "parameter_declaration", "for_range_loop"]));
    let declarators = declarations.flat_map(Node::children).filter(|child| child.role == "declarator");
    // `visited` in `this->visited` is a member even where a parameter has the same name.
    let is_member = |name: &Node<'_>| item.text().contains(&format!("->{}", name.text()));
    texts(declarators.filter_map(declared_name).filter(|name| !is_member(name)))
}
