//! What the probes need to know about one language. The grammars agree on the rest, such as `while_statement`.

/// A kind of node, and the role of one of its children. An empty role means every child that has none.
pub type Child = (&'static str, &'static str);

pub struct Syntax {
    /// Functions, methods and lambdas. Only those whose body is a block get probes.
    pub functions: &'static [&'static str],
    pub block: &'static str,
    /// Whether a variable ends with its block. If not, it lasts as long as its function.
    pub has_block_scope: bool,
    /// Statements that contain no others, apart from `return`, `break` and `continue`.
    pub simple_statements: &'static [&'static str],
    /// The loop that takes each item of a collection.
    pub for_each: &'static str,
    /// Where new variables are named.
    pub declarations: &'static [Child],
    /// Where the target of `=`, `+=` or `++` is.
    pub assignments: &'static [Child],
    pub insertion: Insertion,
}

pub enum Insertion {
    AsText(Spelling),
    /// Python cannot have a statement and an `if` on one line, so its harness puts the probes into the syntax tree.
    ByHarness,
}

/// How a probe is written.
pub struct Spelling {
    /// What comes before the name of each of the harness's functions.
    pub prefix: &'static str,
    /// What comes before the name of a new constant that holds a number.
    pub constant: &'static str,
    /// What comes before a value. Java would take a lone array for the whole list of values.
    pub to_value: &'static str,
    /// What comes before a condition in parentheses, to make it true or false.
    pub to_boolean: &'static str,
}

// What the grammars of all the languages call these.
pub const SUBSCRIPTS: &[&str] = &["subscript", "subscript_expression", "array_access"];
pub const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
pub const OWNER_ROLES: &[&str] = &["object", "argument", "array", "value"];
