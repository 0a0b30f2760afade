//! Where probes go in a Python file.

use crate::check::record::probes::{Insertion, Syntax};

pub const SYNTAX: Syntax = Syntax {
    functions: &["function_definition", "lambda"],
    block: "block",
    has_block_scope: false,
    simple_statements: &["expression_statement", "delete_statement", "pass_statement"],
    for_each: "for_statement",
    declarations: &[
        ("assignment", "left"),
        ("for_statement", "left"),
        ("named_expression", "name"),
        ("parameters", ""),
    ],
    assignments: &[("assignment", "left"), ("augmented_assignment", "left")],
    insertion: Insertion::ByHarness,
};
