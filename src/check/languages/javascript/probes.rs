//! Where probes go in a JavaScript file.

use crate::check::record::probes::{Insertion, Spelling, Syntax};

pub const SYNTAX: Syntax = Syntax {
    functions: &[
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_definition",
        "generator_function",
        "generator_function_declaration",
    ],
    block: "statement_block",
    has_block_scope: true,
    simple_statements: &["expression_statement", "lexical_declaration", "variable_declaration"],
    for_each: "for_in_statement",
    declarations: &[
        ("variable_declarator", "name"),
        ("for_in_statement", "left"),
        ("formal_parameters", ""),
        ("arrow_function", "parameter"),
    ],
    assignments: &[
        ("assignment_expression", "left"),
        ("augmented_assignment_expression", "left"),
        ("update_expression", "argument"),
    ],
    insertion: Insertion::AsText(Spelling {
        prefix: "lockstep_record.",
        constant: "const",
        to_value: "",
        to_boolean: "!!",
    }),
};
