//! Turns a JavaScript module into a plain script, which is what LeetCode and the harness run.

use crate::check::source::outline::Replacement;
use crate::teach::source::Node;

/// The beginnings of the names of the modules that the harness can load: LeetCode's libraries, and parts of Node.js.
const AVAILABLE: [&str; 12] = [
    "@datastructures-js/",
    "lodash",
    "node:",
    "assert",
    "events",
    "fs",
    "os",
    "path",
    "perf_hooks",
    "process",
    "readline",
    "util",
];

/// Whether a statement imports one of the learner's other files, or a package that LeetCode does not have.
pub fn imports_a_missing_module(statement: Node<'_>) -> bool {
    let is_closed = |node: Node<'_>| node.role == "body";
    let mut modules = statement.descendants_outside(is_closed).filter_map(|node| match node.field("function") {
        Some(function) if function.text() == "require" => node.field("arguments")?.children().next(),
        _ => node.field("source"),
    });
    modules.any(|module| {
        let name = module.text().trim_matches(['"', '\'', '`']);
        let package = name.split_inclusive([':', '/']).next().unwrap_or_default();
        !AVAILABLE.iter().any(|&available| [package, package.trim_end_matches('/')].contains(&available))
    })
}

/// The function in `export default function (deadends, target) { ... }`, or in `module.exports = ...`.
pub fn unnamed_export(statement: Node<'_>) -> Option<Node<'_>> {
    let value = match statement.kind() {
        "export_statement" => statement.field("value")?,
        "expression_statement" => {
            let assignment = statement.children().next()?;
            assignment
                .field("right")
                .filter(|_| assignment.field("left").is_some_and(|left| left.text() == "module.exports"))?
        }
        _ => return None,
    };
    value.is(&["function_expression", "arrow_function"]).then_some(value)
}

pub fn edits(root: Node<'_>) -> Vec<Replacement> {
    let edit = |statement: Node<'_>| {
        let before = |part: Node<'_>| statement.range().start..part.range().start;
        if let Some(function) = unnamed_export(statement) {
            return Some(Replacement { range: before(function), text: "module.exports.openLock = ".into() });
        }
        match (statement.kind(), statement.field("declaration")) {
            ("import_statement", _) => Some(Replacement { range: statement.range(), text: as_require(statement)? }),
            ("export_statement", Some(declaration)) => {
                Some(Replacement { range: before(declaration), text: ";".into() })
            }
            ("export_statement", None) => Some(match statement.field("value") {
                Some(value) => Replacement { range: before(value), text: "module.exports = ".into() },
                None => Replacement { range: statement.range(), text: ";".into() },
            }),
            _ => None,
        }
    };
    root.children().filter_map(edit).collect()
}

/// `import fs, { a as b } from "fs"` becomes `const fs = require("fs"); const b = require("fs").a;`.
fn as_require(import: Node<'_>) -> Option<String> {
    let module = import.field("source")?.text();
    let mut text = String::from(";");
    for part in import.descendants_outside(|node| node.is(&["import_specifier"])) {
        match (part.kind(), part.field("name")) {
            ("identifier", _) => text += &format!("const {} = require({module});", part.text()),
            ("import_specifier", Some(name)) => {
                let variable = part.field("alias").unwrap_or(name).text();
                let member = if name.text() == "default" { String::new() } else { format!(".{}", name.text()) };
                text += &format!("const {variable} = require({module}){member};");
            }
            _ => {}
        }
    }
    Some(text)
}
