//! The body of a function that solves puzzles. Its `"0000"` and its `deadends` are not a puzzle themselves.
//!
//! A body is known by its indentation, which works in any language.

use std::ops::Range;

use crate::format::read::plain::lines;
use crate::format::read::words::{Label, mentions};
use crate::format::regex::regex;

/// No function's first line is indented by more than this, or longer.
const DEEPEST: usize = 16;
const LONGEST_HEAD: usize = 400;

/// A docstring is passed over, for its examples.
pub fn each_line_of_a_body(text: &str, mut found: impl FnMut(Range<usize>)) {
    let is_head = |&(at, line): &(usize, &str)| {
        indent(line) <= DEEPEST && takes_arguments(line, &text[at..text.floor_char_boundary(at + LONGEST_HEAD)])
    };
    let mut lines = lines(text).filter(|(_, line)| !matches!(line.trim(), "" | "{"));
    while let Some((_, head)) = lines.find(is_head) {
        let body = lines.clone().take_while(|(_, line)| indent(line) > indent(head));
        if !is_a_solver(head, body.clone().map(|(_, line)| line)) {
            continue;
        }
        let mut is_in_docstring = false;
        for (at, line) in body {
            lines.next();
            let quotes = line.matches("\"\"\"").count() + line.matches("'''").count();
            if !is_in_docstring && quotes == 0 {
                found(at..at + line.len());
            }
            is_in_docstring ^= quotes % 2 == 1;
        }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// It is if its arguments are a puzzle, or if it spells out no code but zeros. It must not set a target of its own.
fn is_a_solver<'a>(head: &str, mut body: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_given_a_puzzle = mentions(head, Label::Deadends) && mentions(head, Label::Target);
    let is_a_helper = || !body.clone().any(spells_a_code) && body.clone().any(|line| line.contains(['(', ';', '=']));
    (is_given_a_puzzle || is_a_helper()) && !body.any(sets_a_target)
}

/// `"0202"`, or `], "0000"`: a quoted code that is not zeros, or any code after a list.
fn spells_a_code(line: &str) -> bool {
    regex!(r#"["']0*([1-9][0-9]{1,5}|0[1-9])["' ,]|[\]}], *["'][0-9]+["']"#).is_match(line)
}

/// `target = "0202"` or `target: 202`
fn sets_a_target(line: &str) -> bool {
    regex!(r#"(?i-u:target) *(:?= *["'][0-9]|[:=] *["']?0*[1-9][0-9])"#).is_match(line)
}

/// `rest` begins with the `line`, and goes on after it.
fn takes_arguments(line: &str, rest: &str) -> bool {
    line.contains(')') && opens_a_body(rest) && !is_no_solvers_head(line)
}

/// `f(x):`, `f(x) {` with the brace on either line, `f(x) =>`, `f(x) do` or `function f(x)`.
fn opens_a_body(text: &str) -> bool {
    regex!(r"^(.*\)(.*[:{=>]|.* do|[ \t]*\n[ \t]*\{)|[ \t]*(local )?(def|function) .*\))[ \t]*\n").is_match(text)
}

fn is_no_solvers_head(line: &str) -> bool {
    let is_a_test = regex!(r#"(?i-u:test|main)|["']"#).is_match(line);
    // `run(self):`
    let has_no_arguments = regex!(r"\((self|void)?\)[^)]*$").is_match(line);
    // `Deadends (four digits):`
    let is_a_heading = regex!(r"^[^a-z]*[A-Z][^(]* \([^{]*$").is_match(line);
    is_a_test || has_no_arguments || is_a_heading
}
