//! Blanks out comments and a solver's own body. Every offset stays as it is.

use std::ops::Range;

use regex::Regex;

use crate::format::read::plain::{SOFT_BREAK, lines};
use crate::format::read::words::{Label, Word, classify, mentions};
use crate::format::regex::regex;

/// A string is matched too, so that no comment can begin inside one.
const COMMENT: &str = r#"(?xm) ^[\ \t]* ("""(?s:.*?)""" | '''(?s:.*?)''' | =begin(?s:.*?)(=end|\z))
    | (?i-u:title) "? \ * [:=] \ * "[^"\n]*"  |  "[^"\n]*"  |  ://[^\s"]*  |  //.*
    | (?-u:\B) /\* (?s:.*?) (\*/|\z)  |  <!-- (?s:.*?) (-->|\z)  |  ^[\ \t]* (--\ |\#) .*  |  (?-u:\B) \#[^0-9\n].*"#;

/// A quoted code that is not zeros, or a code after a list.
const A_CODE: &str = r#"["']0*([1-9][0-9]{1,5}|0[1-9])["' ,]|[\]}], *["'][0-9]+["']"#;
const A_TARGET: &str = r#"(?i-u:target) *(:?= *["'][0-9]|[:=] *["']?0*[1-9][0-9])"#;

/// Returns the text without any solver's body, and the same without its comments too.
pub fn take_out(text: String) -> (String, String) {
    let mut live = text.clone().into_bytes();
    for found in regex!(COMMENT).find_iter(&text).filter(|it| is_comment(it.as_str())) {
        // A string keeps two letters, so that one in a list of codes is still refused.
        let kept = if regex!(r#"^"[^"]"#).is_match(found.as_str()) { 3 } else { 0 };
        blank(&mut live[found.start() + kept..found.end()]);
    }
    let code = into_text(live.clone());
    let mut commented = text.into_bytes();
    solver_lines(&code, |line| {
        line.clone().filter(|&at| live[at] > b' ').for_each(|at| commented[at] = b' ');
        blank(&mut live[line]);
    });
    (into_text(commented), into_text(live))
}

pub fn blank(bytes: &mut [u8]) {
    bytes.iter_mut().filter(|byte| !matches!(**byte as char, '\n' | SOFT_BREAK)).for_each(|byte| *byte = b' ');
}

/// Only whole characters are ever blanked.
pub fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_default()
}

fn is_comment(found: &str) -> bool {
    match found.trim_start().as_bytes() {
        // A docstring is a comment if it is the judge's statement. Otherwise it may hold tests.
        [b'"', b'"', b'"', ..] | [b'\'', ..] => found.contains("Input") || found.contains("输入"),
        // A quoted sentence, such as a test's name.
        [b'"', ..] => regex!(r"^.[A-Za-z]{2}.*( .*[0-9]|[0-9].* )").is_match(found) && !found.contains("], target"),
        // Markdown's `## Anything`, or `# Deadends` with no more on its line.
        [b'#', b'#', ..] | [b't' | b'T', ..] => false,
        [b'#', ..] => found.contains(char::is_numeric) || !matches!(classify(found), Word::Label(_)),
        _ => true,
    }
}

/// A function that takes arguments is a solver's, if they are a puzzle or if it spells out no code but zeros.
/// Its body is known by its indentation, which works in any language. A docstring is left, for its examples.
fn solver_lines(text: &str, mut found: impl FnMut(Range<usize>)) {
    const DEEPEST: usize = 16;
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = lines(text).filter(|(_, line)| !matches!(line.trim(), "" | "{"));
    while let Some((_, head)) = lines.find(|&(at, line)| {
        indent(line) <= DEEPEST && takes_arguments(line, &text[at..text.floor_char_boundary(at + 400)])
    }) {
        let body = lines.clone().take_while(|(_, line)| indent(line) > indent(head));
        let spells = |code: &Regex| body.clone().any(|(_, line)| code.is_match(line));
        let is_given_a_puzzle = mentions(head, Label::Deadends) && mentions(head, Label::Target);
        let is_code = || body.clone().any(|(_, line)| line.contains(['(', ';', '=']));
        if (is_given_a_puzzle || !spells(regex!(A_CODE)) && is_code()) && !spells(regex!(A_TARGET)) {
            let mut in_docstring = false;
            for ((at, line), _) in body.zip(lines.by_ref()) {
                let marks = line.matches("\"\"\"").count() + line.matches("'''").count();
                if !in_docstring && marks == 0 {
                    found(at..at + line.len());
                }
                in_docstring ^= marks % 2 == 1;
            }
        }
    }
}

/// `rest` begins with the `line`. Not a test, a main, or a heading with a remark in parentheses.
fn takes_arguments(line: &str, rest: &str) -> bool {
    line.contains(')')
        && regex!(r"^(.*\)(.*[:{=>]|.* do|[ \t]*\n[ \t]*\{)|[ \t]*(local )?(def|function) .*\))[ \t]*\n").is_match(rest)
        && !regex!(r#"(?i-u:test|main)|["']|\((self|void)?\)[^)]*$|^[^a-z]*[A-Z][^(]* \([^{]*$"#).is_match(line)
}
