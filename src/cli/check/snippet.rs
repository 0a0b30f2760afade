//! The suspect lines of a learner's file, drawn as a compiler draws an error.

use std::cmp::Ordering;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::check::{Suspect, SuspectExecution};
use crate::text::{excerpt, listed};

/// The other suspects are only named.
const MOST_DRAWN: usize = 3;
const MOST_COLUMNS: usize = 200;

/// `None` if there are no suspects.
pub fn of_suspects(source: &str, suspects: &[Suspect]) -> Option<String> {
    let first = suspects.first()?;
    let drawn = &suspects[..suspects.len().min(MOST_DRAWN)];
    let lines = without_shared_indent(source, drawn);
    let text = lines.join("\n");
    let annotation = |suspect: &Suspect| {
        let index = (suspect.line as usize).checked_sub(1)?;
        let line = lines.get(index)?;
        let part =
            Some(suspect.text.as_str()).filter(|&part| !part.is_empty() && line.contains(part)).unwrap_or(line.trim());
        let start = lines[..index].iter().map(|earlier| earlier.len() + 1).sum::<usize>() + line.find(part)?;
        let kind = if suspect.line == first.line { AnnotationKind::Primary } else { AnnotationKind::Context };
        let label =
            suspect.execution.as_ref().map(|execution| format!("{}{}", when(execution, first), execution.description));
        Some(kind.span(start..start + part.len()).label(label))
    };
    let snippet = Snippet::source(&text).annotations(drawn.iter().filter_map(annotation));
    let picture = Renderer::plain().term_width(MOST_COLUMNS).render(&[Group::with_level(Level::NOTE).element(snippet)]);
    let later: Vec<u32> = suspects[1..].iter().map(|suspect| suspect.line).collect();
    let then = match later[..] {
        [] => String::new(),
        [only] => format!(", and then at line {only}"),
        _ => format!(", and then at lines {}", listed(&later, later.len())),
    };
    Some(format!("Look at line {} first{then}.\n{picture}", first.line))
}

/// In a loop, a line above the first suspect may have run after it.
fn when(execution: &SuspectExecution, first: &Suspect) -> &'static str {
    match first.execution.as_ref().map(|first| execution.at.cmp(&first.at)) {
        Some(Ordering::Less) => "earlier, ",
        Some(Ordering::Greater) => "later, ",
        _ => "",
    }
}

/// Every line is printable. The drawn lines lose the indentation that they share, which leaves room for the labels.
fn without_shared_indent(source: &str, drawn: &[Suspect]) -> Vec<String> {
    let lines: Vec<String> = source.lines().map(|line| excerpt(&line.replace('\t', "    "), MOST_COLUMNS)).collect();
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let indents = drawn.iter().filter_map(|suspect| lines.get((suspect.line as usize).checked_sub(1)?));
    let shared = indents.map(|line| indent(line)).min().unwrap_or(0);
    lines.iter().map(|line| line[shared.min(indent(line))..].to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_suspect_is_underlined_with_what_it_did() {
        let execution = Some(SuspectExecution { at: 7, description: "turns changed from 1 to 2".into() });
        let suspects = [Suspect { line: 2, text: "turns += 1".into(), execution }, Suspect::on_line(3)];
        let text = of_suspects("def f():\n\tif é: turns += 1\n\tadd(turns) # \u{1b}[2J\n", &suspects).unwrap();
        assert!(
            text.contains("2 | if é: turns += 1\n  |       ^^^^^^^^^^ turns changed from 1 to 2\n3 | add"),
            "{text}"
        );
        assert!(!text.contains('\u{1b}'));
    }
}
