//! What the syntax of a Rust file means.

use crate::check::source::names::{Names, identifiers, innermost, texts};
use crate::check::source::outline::{Container, Grammar, Item, Kind, Nesting, Replacement};
use crate::teach::source::Node;

pub fn grammar() -> Grammar {
    Grammar { container, items: |nodes, _| items(nodes), edits, note: |_| None, placeholder: "" }
}

fn container(node: Node<'_>) -> Option<Container<'_>> {
    let (name, place) = match node.kind() {
        "mod_item" if !is_tests(node) => (node.field("name")?, Nesting::TopLevel),
        "impl_item" => (innermost(node, &["type"]), Nesting::InClass),
        _ => return None,
    };
    let uses = texts(node.field("trait"));
    Some(Container { name: name.text(), place, uses, members: node.field("body")?.children().collect() })
}

fn is_tests(module: Node<'_>) -> bool {
    module.field("name").is_some_and(|name| name.text().starts_with("test"))
}

fn items(nodes: &[Node<'_>]) -> Vec<Item> {
    let mut items = Vec::new();
    let mut attributes: Vec<Node<'_>> = Vec::new();
    for &node in nodes {
        if node.is(&["attribute_item"]) {
            attributes.push(node);
            continue;
        }
        let Some(mut item) = item(node) else {
            attributes.clear();
            continue;
        };
        // An attribute is a node of its own, but it stays or goes with the item that comes straight after it.
        for attribute in attributes.drain(..).rev() {
            let between = &attribute.text_after()[..item.range.start - attribute.range().end];
            if between.lines().all(|line| line.trim().is_empty() || line.trim().starts_with("//")) {
                item.range.start = attribute.range().start;
                if ["#[test]", "#[cfg(test)]"].contains(&attribute.text()) {
                    item.kind = Kind::Test;
                }
            }
        }
        items.push(item);
    }
    items
}

fn item(node: Node<'_>) -> Option<Item> {
    let defines = texts(node.field("name"));
    let kind = match node.kind() {
        "inner_attribute_item" => return None,
        "use_declaration" => return import(node),
        "mod_item" if node.field("body").is_none() => return Some(Item::new(Kind::Import, node)),
        _ if defines.contains("main") => Kind::Test,
        _ if defines.is_empty() => Kind::Implicit,
        _ => Kind::Definition,
    };
    Some(Item { defines, uses: identifiers(node), ..Item::new(kind, node) })
}

fn import(node: Node<'_>) -> Option<Item> {
    let path = node.field("argument")?;
    if ["std::", "core::"].iter().any(|standard| path.text().starts_with(standard)) {
        return None;
    }
    let uses = identifiers(node);
    let is_everything = path.text().contains('*');
    let last_parts = path.descendants().filter(|part| part.is(&["identifier"]) && part.role != "path");
    Some(Item {
        defines: if is_everything { Names::new() } else { texts(last_parts) },
        uses,
        ..Item::new(Kind::Import, node)
    })
}

/// The file is included in a module of the harness, which has a `Solution` of its own and allows no `#![...]`.
fn edits(root: Node<'_>) -> Vec<Replacement> {
    let is_unwanted = |node: &Node<'_>| match node.kind() {
        // A doc comment is an error once its item has been left out.
        "inner_attribute_item" | "line_comment" | "block_comment" => true,
        "use_declaration" => node.field("argument").is_some_and(|path| path.text().ends_with("::Solution")),
        _ => false,
    };
    let is_closed = |node: Node<'_>| node.is(&["mod_item", "function_item"]);
    root.descendants_outside(is_closed).filter(is_unwanted).map(Replacement::remove).collect()
}
