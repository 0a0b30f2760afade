//! The part of a learner's file in which the event happened, as unbroken as its room allows.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::check::Suspect;
use crate::text::excerpt;

const MOST_COLUMNS: usize = 200;

/// This many of the suspects are shown even if the lines between them cannot be.
const SURE: usize = 4;

/// The numbers of some lines.
type Shown = BTreeSet<u32>;

pub struct Snippet<'a> {
    lines: Vec<&'a str>,
    suspects: &'a [Suspect],
    width: usize,
}

impl<'a> Snippet<'a> {
    pub fn new(source: &'a str, suspects: &'a [Suspect], width: usize) -> Self {
        Self { lines: source.lines().collect(), suspects, width }
    }

    /// At most `height` rows, unless the first suspect alone needs more.
    pub fn text(&self, height: usize) -> String {
        let Some(first) = self.suspects.first() else { return String::new() };
        let mut shown = Shown::from([first.line]);
        let try_adding = |shown: &mut Shown, lines: RangeInclusive<u32>| {
            let more: Shown = shown.iter().copied().chain(lines.filter(|&line| self.says_something(line))).collect();
            if self.rows(&more).len() <= height {
                *shown = more;
            }
        };
        let (sure, others) = self.suspects.split_at(SURE.min(self.suspects.len()));
        for suspect in sure {
            try_adding(&mut shown, suspect.line..=suspect.line);
        }
        let grow = |shown: &mut Shown, distance: u32| {
            try_adding(shown, first.line.saturating_sub(distance).max(*first.surroundings.start())..=first.line);
            try_adding(shown, first.line..=(first.line + distance).min(*first.surroundings.end()));
        };
        grow(&mut shown, 1);
        for suspect in sure.iter().chain(others) {
            let is_beside = |line: &&u32| suspect.surroundings.contains(line) && **line != suspect.line;
            let before = shown.range(..suspect.line).rev().find(is_beside).copied();
            let after = shown.range(suspect.line..).find(is_beside).copied();
            try_adding(&mut shown, suspect.statement.clone());
            try_adding(&mut shown, before.unwrap_or(suspect.line)..=suspect.line);
            try_adding(&mut shown, suspect.line..=after.unwrap_or(suspect.line));
        }
        for distance in 2..height as u32 {
            grow(&mut shown, distance);
        }
        self.rows(&shown).join("\n")
    }

    fn line(&self, number: u32) -> &'a str {
        self.lines.get((number as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }

    /// A line that is empty, or has only brackets or a comment, is passed over without a mark.
    fn says_something(&self, number: u32) -> bool {
        let text = self.line(number).trim_start();
        text.contains(char::is_alphanumeric) && !text.starts_with("//") && !text.starts_with("# ")
    }

    /// Each level of indentation becomes two spaces, which leaves room for the notes.
    fn rows(&self, shown: &Shown) -> Vec<String> {
        let indent_of = |number: u32| self.line(number).len() - self.line(number).trim_start().len();
        let indents: BTreeSet<usize> = shown.iter().map(|&number| indent_of(number)).collect();
        let noted = self.suspects.iter().take(SURE).find(|suspect| suspect.note.is_some());
        let mut rows = Vec::new();
        for &number in shown {
            let previous = shown.range(..number).next_back();
            if previous.is_some_and(|&previous| (previous + 1..number).any(|left_out| self.says_something(left_out))) {
                rows.push(" ... |".into());
            }
            let indent = "  ".repeat(indents.range(..indent_of(number)).count());
            let text = excerpt(&self.line(number).trim().replace('\t', " "), MOST_COLUMNS);
            rows.push(format!("{number:4} | {indent}{text}"));

            let note = noted.filter(|suspect| suspect.line == number).and_then(|suspect| suspect.note.as_ref());
            let Some(note) = note else { continue };
            let [first, others] = ['^', ' '].map(|sign| format!("     | {indent}{sign} "));
            let options = textwrap::Options::new(self.width).initial_indent(&first).subsequent_indent(&others);
            rows.extend(textwrap::wrap(note, options).into_iter().map(String::from));
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_between_suspects_are_shown_if_there_is_room() {
        let suspect = |line, note: Option<&str>| Suspect {
            line,
            at: None,
            note: note.map(String::from),
            is_odd: false,
            statement: line..=line,
            surroundings: 2..=6,
        };
        let source = "def f():\n\tif é:\n\t\ta()\n\n\t\tb()\n\t\tturns += 1 # \u{1b}[2J\n";
        let suspects = [suspect(6, Some("turns became 2")), suspect(2, None)];
        let last = "   6 |   turns += 1 # \u{fffd}[2J\n     |   ^ turns became 2";
        let text = |height| Snippet::new(source, &suspects, 80).text(height);
        assert_eq!(text(9), format!("   2 | if é:\n   3 |   a()\n   5 |   b()\n{last}"));
        assert_eq!(text(4), format!("   2 | if é:\n ... |\n{last}"));
    }
}
