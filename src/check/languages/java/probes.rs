//! Where probes go in a Java file.

use crate::check::record::probes::{Insertion, Spelling, Syntax};

pub const SYNTAX: Syntax = Syntax {
    functions: &["method_declaration", "lambda_expression"],
    block: "block",
    has_block_scope: true,
    simple_statements: &["expression_statement", "local_variable_declaration", "field_declaration"],
    for_each: "enhanced_for_statement",
    declarations: &[
        ("variable_declarator", "name"),
        ("formal_parameter", "name"),
        ("enhanced_for_statement", "name"),
        ("inferred_parameters", ""),
    ],
    assignments: &[("assignment_expression", "left"), ("update_expression", "")],
    insertion: Insertion::AsText(Spelling {
        prefix: "lockstep.Probes.",
        constant: "final int",
        to_value: "(Object) ",
        to_boolean: "",
    }),
};
