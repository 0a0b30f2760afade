//! Where probes go in a C++ file.

use crate::check::record::probes::{Insertion, Spelling, Syntax};

pub const SYNTAX: Syntax = Syntax {
    functions: &["function_definition", "lambda_expression"],
    block: "compound_statement",
    has_block_scope: true,
    simple_statements: &["expression_statement", "declaration", "field_declaration"],
    for_each: "for_range_loop",
    declarations: &[
        ("declaration", "declarator"),
        ("field_declaration", "declarator"),
        ("for_range_loop", "declarator"),
        ("parameter_declaration", "declarator"),
        ("optional_parameter_declaration", "declarator"),
    ],
    assignments: &[("assignment_expression", "left"), ("update_expression", "argument")],
    insertion: Insertion::AsText(Spelling {
        prefix: "::lockstep::",
        constant: "const int",
        to_value: "",
        to_boolean: "(bool)",
    }),
};
