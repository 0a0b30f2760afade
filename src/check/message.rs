//! A compiler's or a crash's own words, less all that is about the harness.

use crate::text::{excerpt, groups, regex};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    /// Each is printable.
    pub lines: Vec<String>,
    /// In the learner's file.
    pub line: Option<u32>,
}

pub const FAILED_CHECK: &str = "A safety check stopped it, such as the check that an index is inside its container.";

const MOST_LINES: usize = 10;
const MOST_COLUMNS: usize = 200;

/// How the languages cite a line of the learner's file.
const CITED: &str = r#"solution\.\w+(?:", line |:)(\d+)"#;

/// The harness's places, and the compilers' own asides.
const PLACE: &str = r"(?m)^(?:\./)?(harness\.\w+|entry)(?::\d+)+: (?:fatal )?(error)";
const HELP: &str = r"(?m)^[ \d]* \|.* (help: .*)";
const NOISE: &str = r"(?im)^(.*(harness|lockstep_|: warning: |: In (member )?function|: In lambda|warnings being treated|For more information|Some errors have|= note:|from entry|aborting due to|compilation terminated|Picked up \w+:|only showing the first).*|\d+ (errors?|warnings?)( .*generated\.)?|Note: .*|entry:.*|\.\.\..*|[ \d]* \|.*|)(\r?\n|\z)";

impl Message {
    pub fn of_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let lines = lines.into_iter().take(MOST_LINES).map(|line| excerpt(line.as_ref().trim_end(), MOST_COLUMNS));
        Self { lines: lines.collect(), line: None }
    }

    /// `name` is what the learner calls the file.
    pub fn new(text: &str, name: &str) -> Self {
        let text = regex!(PLACE).replace_all(text, "$2");
        let text = regex!(HELP).replace_all(&text, "$1");
        let text = regex!(NOISE).replace_all(&text, "");
        let cited = groups(regex!(CITED), &text);
        // Python alone puts the innermost call last.
        let line = if text.starts_with("Traceback") { cited.last() } else { cited.first() };
        let text = regex!(r"(\.[/\\])?solution\.(py|cpp|java|js|rs)\b").replace_all(&text, regex::NoExpand(name));
        Self { line: line.and_then(|line| line.parse().ok()), ..Self::of_lines(text.lines()) }
    }

    /// Adds the line that it cites, unless it shows that already.
    pub fn quoting(mut self, source: &str) -> Self {
        // The end of the input is cited as a line after the last.
        self.line = self.line.map(|line| line.min(source.lines().count().max(1) as u32));
        let cited =
            self.line.and_then(|line| Some((line, source.lines().nth((line as usize).checked_sub(1)?)?.trim())));
        if let Some((line, text)) = cited.filter(|(_, text)| !self.lines.iter().any(|line| line.contains(text))) {
            self.lines.push(format!("{line:5} | {}", excerpt(text, MOST_COLUMNS)));
        }
        self
    }

    /// The few lines that matter most. Python's come last, and the others' first.
    pub fn gist(&self, most: usize) -> &[String] {
        let spare = self.lines.len().saturating_sub(most);
        let is_python = self.lines.first().is_some_and(|line| line.starts_with("Traceback"));
        if is_python { &self.lines[spare.max(1)..] } else { &self.lines[..self.lines.len() - spare] }
    }

    /// What went wrong, without the lines that only say or show where.
    pub fn without_places(&self) -> Vec<&str> {
        let place = regex!(r"^(\s|Traceback)|\.\w+:\d+$");
        self.lines.iter().map(String::as_str).filter(|line| !place.is_match(line)).collect()
    }

    /// The line that names the error, or else the first.
    pub fn headline(&self) -> &str {
        let error = self.lines.iter().find(|line| line.to_lowercase().contains("error"));
        error.or(self.lines.first()).map_or("", |line| line.trim())
    }

    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    /// The exception's name, if it has one.
    pub fn kind(&self) -> String {
        let text = self.text();
        let names = groups(regex!(r"(?m)^(?:[\w.]+\.)?(\w*(?:Error|Exception|Exit))\b"), &text);
        names.first().unwrap_or(&"crash").to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_learners_lines_are_left() {
        let gcc = "In file included from harness.cpp:67:\nsolution.cpp:2:3: error: 'x' was not declared\n    2 |   \
            x++;\n      |   ^\n\
                   compilation terminated due to -Wfatal-errors.\n";
        let message = Message::new(gcc, "$1.cpp").quoting("{\n  x++;\n}");
        assert_eq!(message.lines, ["$1.cpp:2:3: error: 'x' was not declared", "    2 | x++;"]);

        let python = "Traceback\n  File \"solution.py\", line 9\n  File \"solution.py\", line 4\nKeyError: '\u{1b}[2J'";
        let message = Message::new(python, "a.py");
        assert_eq!((message.line, message.kind().as_str()), (Some(4), "KeyError"));
        assert!(!message.lines.concat().contains('\u{1b}'));
    }
}
