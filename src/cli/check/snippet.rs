//! The suspect lines of a learner's file, with what the first few of them did.

use std::collections::BTreeSet;

use crate::check::Suspect;
use crate::text::excerpt;

/// The other suspects are drawn without their labels, so that a report fits on one screen.
const MOST_LABELS: usize = 3;
const MOST_COLUMNS: usize = 200;

/// In the order of the file. Each level of their indentation becomes two spaces, which leaves room for the labels.
pub fn of_suspects(source: &str, suspects: &[Suspect], width: usize) -> String {
    let line_of = |suspect: &Suspect| source.lines().nth((suspect.line as usize).saturating_sub(1)).unwrap_or_default();
    let indent_of = |suspect: &Suspect| line_of(suspect).len() - line_of(suspect).trim_start().len();
    let indents: BTreeSet<usize> = suspects.iter().map(indent_of).collect();
    let most_labels = if suspects.iter().any(|suspect| suspect.is_odd) { 1 } else { MOST_LABELS };
    let mut ranked: Vec<(usize, &Suspect)> = suspects.iter().enumerate().collect();
    ranked.sort_by_key(|(_, suspect)| suspect.line);

    let mut rows = Vec::new();
    for (rank, suspect) in ranked {
        let indent = "  ".repeat(indents.range(..indent_of(suspect)).count());
        let text = excerpt(&line_of(suspect).trim().replace('\t', " "), MOST_COLUMNS);
        rows.push(format!("{:4} | {indent}{text}", suspect.line));

        let Some(label) = suspect.label.as_ref().filter(|_| rank < most_labels) else { continue };
        let [first, others] = ['^', ' '].map(|sign| format!("     | {indent}{sign} "));
        let label =
            textwrap::wrap(label, textwrap::Options::new(width).initial_indent(&first).subsequent_indent(&others));
        if rank == 0 || label.len() == 1 {
            rows.extend(label.into_iter().map(String::from));
        }
    }
    rows.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_suspect_is_drawn_and_only_they_are() {
        let suspect =
            |line, label: Option<&str>| Suspect { line, at: None, label: label.map(String::from), is_odd: false };
        let source = "def f():\n\tif é:\n\t\tpass\n\t\tturns += 1 # \u{1b}[2J\n";
        assert_eq!(
            of_suspects(source, &[suspect(4, Some("turns changed from 1 to 2")), suspect(2, None)], 80),
            "   2 | if é:\n   4 |   turns += 1 # \u{fffd}[2J\n     |   ^ turns changed from 1 to 2"
        );
    }
}
