//! JSON, and JSON Lines. An object that names a target is a puzzle, however deep it lies, and it
//! shares the parts that the objects round it name.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::account::Account;
use super::list::{self, damaged, put};
use super::loose;
use super::plain::fold;
use super::reading::Reading;
use super::words::{Label, Word, classify};
use crate::format::draft::{Draft, Mention};
use crate::format::error::Problem;
use crate::format::{Claim, Overrides, ReadError};
use crate::puzzle::Pattern;
use crate::text::{excerpt, regex};

const DEEPEST: usize = 16;

/// What `solve --json` works out from a puzzle, and prints beside it.
const OWN_RESULTS: [&str; 5] = ["turns", "path", "layers", "direct", "blocking"];

/// `None` unless `text` is one JSON document, objects one after another, or such a text cut short.
pub fn read(text: &str, overrides: &Overrides) -> Option<Result<Reading, ReadError>> {
    let begin = past_comments(text);
    let read = || Document { text, account: Account::new(text, overrides) }.read();
    let first = first_value(begin).map(|first| (first, past_comments(&begin[first.len()..])));
    match first {
        Ok((first, "")) => first.starts_with(['{', '[']).then(read),
        Ok((first, rest)) => (first.starts_with('{') && has_more_records(rest)).then(read),
        Err(error) if error.is_eof() => begin.trim_start_matches(['[', ' ', '\n']).starts_with('{').then(read),
        // It may be JSON Lines, or else part of a program.
        Err(_) => {
            let line = record_on_one_line(begin).filter(|line| has_trailing_comma(line))?;
            has_more_records(past_comments(&begin[line.len()..])).then(read).filter(Result::is_ok)
        }
    }
}

/// `rest` follows the first record. With a comma between them, they would be items of a list in some program.
fn has_more_records(rest: &str) -> bool {
    rest.lines().any(|line| line.starts_with('{')) && !rest.starts_with(',')
}

/// The first line, if it looks like a whole object.
fn record_on_one_line(text: &str) -> Option<&str> {
    text.lines().next().map(str::trim_end).filter(|line| line.starts_with('{') && line.ends_with('}'))
}

/// A line that has lost some of its text seldom does.
fn has_matching_brackets(line: &str) -> bool {
    [('{', '}'), ('[', ']')].into_iter().all(|(open, close)| line.matches(open).count() == line.matches(close).count())
}

/// `["0201",]`
fn has_trailing_comma(line: &str) -> bool {
    regex!(r",\s*[\]}]").is_match(line)
}

fn past_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}');
        if !text.starts_with('#') && !text.starts_with("//") {
            return text;
        }
        text = &text[text.find('\n').unwrap_or(text.len())..];
    }
}

/// Values stay as the slices that spell them, since a tree of 64 MiB of JSON would not fit in memory.
fn first_value(text: &str) -> serde_json::Result<&str> {
    <&RawValue>::deserialize(&mut Deserializer::from_str(text)).map(RawValue::get)
}

/// The items of a valid array, or the keys and values of a valid object in turn.
fn inside(container: &str) -> impl Iterator<Item = &str> {
    let mut rest = &container[1..];
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([',', ':', ' ', '\t', '\n']);
        let value = Some(rest).filter(|rest| rest.len() > 1).and_then(|rest| first_value(rest).ok())?;
        rest = &rest[value.len()..];
        Some(value)
    })
}

fn entries(object: &str) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let mut inside = inside(object);
    std::iter::from_fn(move || Some((unquoted(inside.next()?), inside.next()?)))
}

fn unquoted(value: &str) -> Cow<'_, str> {
    let unescaped = value.contains('\\').then(|| serde_json::from_str::<String>(value).ok()).flatten();
    unescaped.map_or(value.trim_matches('"').into(), Cow::Owned)
}

struct Document<'a> {
    text: &'a str,
    account: Account<'a>,
}

impl<'a> Document<'a> {
    fn read(mut self) -> Result<Reading, ReadError> {
        let mut rest = self.past_comments(self.text);
        while !rest.is_empty() {
            let record = match first_value(rest) {
                Ok(record) => self.read_record(record).map(|()| record)?,
                Err(error) => self.read_invalid_line(rest, &error)?,
            };
            rest = self.past_comments(&rest[record.len()..]);
        }
        self.account.close().map_err(|problem| problem.locate(self.text))
    }

    fn past_comments(&mut self, text: &'a str) -> &'a str {
        let rest = past_comments(text);
        text[..text.len() - rest.len()].trim().lines().for_each(|comment| self.leave("", comment));
        rest
    }

    /// Each record must hold a puzzle, since answers are matched to lines by their order.
    fn read_record(&mut self, record: &str) -> Result<(), ReadError> {
        let before = self.account.puzzles.len();
        if record.contains('{') {
            self.visit("", record, &Draft::default(), 0).map_err(|problem| problem.locate(self.text))?;
        }
        // With no key to go by, it is a call's arguments, or a statement in a string.
        if self.account.puzzles.len() == before {
            let begin = self.offset(record);
            self.account.leftovers.retain(|at, _| at < begin);
            self.read_as_loose_text(record)?;
        }
        Ok(())
    }

    /// A line that was typed by hand, with a comma too many for example, is still read. Returns that line.
    fn read_invalid_line(&mut self, rest: &'a str, error: &serde_json::Error) -> Result<&'a str, ReadError> {
        let at = self.offset(rest);
        let line = record_on_one_line(rest);
        let cause = match line {
            Some(line) if has_trailing_comma(line) => "a comma stands before a closing bracket".into(),
            _ if error.is_eof() => "it is never closed; is the end missing?".into(),
            _ => error.to_string().split(" at line").next().unwrap_or_default().to_string(),
        };
        let Some(line) = line.filter(|line| has_matching_brackets(line)) else {
            return Err(Problem::at(at, format!("this is not valid JSON: {cause}")).locate(self.text));
        };
        self.account.guess(at, || format!("this line was read, although it is not valid JSON: {cause}"));
        self.read_as_loose_text(line).map(|()| line)
    }

    fn read_as_loose_text(&mut self, record: &str) -> Result<(), ReadError> {
        let at = self.offset(record);
        let reading = loose::read(fold(record), self.account.overrides).map_err(|error| error.within(self.text, at))?;
        self.account.add_reading(at, reading).map_err(|problem| problem.locate(self.text))
    }

    fn offset(&self, value: &str) -> usize {
        value.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// Adds the puzzles in a value that stands alone, or under a `key` that is no label.
    fn visit(&mut self, key: &str, value: &str, outer: &Draft, depth: usize) -> Result<(), Problem> {
        match value.as_bytes()[0] {
            b'[' | b'{' if depth > DEEPEST => {
                return Err(Problem::at(self.offset(value), "this JSON is nested too deeply"));
            }
            b'[' if !value.contains('{') => self.leave(key, value),
            b'[' => inside(value).try_for_each(|item| self.visit(key, item, outer, depth + 1))?,
            b'{' => {
                let before = self.account.puzzles.len();
                let mut draft = Draft { at: self.offset(value), ..Draft::default() };
                let mut others = Vec::new();
                self.gather(value, &mut draft, &mut others, depth)?;
                let is_puzzle = draft.target.is_some() || !draft.deadends.is_empty();
                self.take_unnamed_list(&mut draft, &mut others)?;
                let draft = draft.inheriting(outer);
                others.into_iter().try_for_each(|(key, value)| self.visit(&unquoted(key), value, &draft, depth + 1))?;
                let has_cases = self.account.puzzles.len() > before;
                if is_puzzle && !has_cases {
                    self.account.add(draft)?;
                }
            }
            _ => self.leave(key, value),
        }
        Ok(())
    }

    /// Takes the parts that an object names, with those of any object in it that has no target of its own.
    fn gather<'v>(
        &mut self,
        object: &'v str,
        draft: &mut Draft,
        others: &mut Vec<(&'v str, &'v str)>,
        depth: usize,
    ) -> Result<(), Problem> {
        let mut inside = inside(object);
        while let Some((key, value)) = inside.next().zip(inside.next()) {
            let has_target = || entries(value).any(|(key, _)| classify(&key) == Word::Label(Label::Target));
            let is_own_result = || OWN_RESULTS.contains(&key.trim_matches('"')) && object.contains("],\"layers\":[");
            if key.contains(char::is_numeric) {
                self.leave("", key);
            }
            match classify(key) {
                _ if is_own_result() => {}
                // A set, as a map from each code.
                Word::Label(Label::Deadends) if regex!(r#"^\{\s*"[0-9]"#).is_match(value) => {
                    self::inside(value).step_by(2).try_for_each(|code| self.put(draft, Label::Deadends, code))?;
                }
                _ if value.starts_with('{') && depth < DEEPEST && !has_target() => {
                    self.gather(value, draft, others, depth + 1)?
                }
                Word::Label(Label::Title) if value.starts_with('"') => draft.title = unquoted(value).into(),
                Word::Label(Label::Output) if let Ok(returned) = unquoted(value).trim().parse() => {
                    draft.claim = Some(Claim::Returned(returned));
                }
                Word::Label(Label::Title | Label::Output | Label::Other) => others.push((key, value)),
                Word::Label(label) if !value.contains('{') => self.put(draft, label, value)?,
                _ => others.push((key, value)),
            }
        }
        Ok(())
    }

    fn put(&mut self, draft: &mut Draft, label: Label, value: &str) -> Result<(), Problem> {
        let mut put_one = |draft: &mut Draft, item: &str| match unquoted(item) {
            code if label == Label::Deadends
                && let Some(pattern) = Pattern::from_ascii(code.as_bytes()) =>
            {
                draft.deadends.push(Mention { at: self.offset(item) as u32, pattern });
                Ok(())
            }
            text if item.len() < value.len() && !text.contains(char::is_numeric) => {
                Err(damaged(self.offset(item), &text))
            }
            text => put(draft, label, self.offset(item), &fold(&text), &mut self.account),
        };
        if value.starts_with('[') {
            inside(value).try_for_each(|item| put_one(draft, item))
        } else {
            put_one(draft, value)
        }
    }

    /// A target with no deadends, beside one list of codes.
    fn take_unnamed_list(&mut self, draft: &mut Draft, others: &mut Vec<(&str, &str)>) -> Result<(), Problem> {
        let Some(target) = draft.target.filter(|_| draft.deadends.is_empty()) else { return Ok(()) };
        let is_alike = |item: &str| item.len() == target.pattern.wheels() && item.parse::<Pattern>().is_ok();
        let is_list = |value: &str| value.starts_with('[') && value.len() > 3 && list::items(value).all(is_alike);
        if let Some(index) = others.iter().position(|(key, value)| {
            is_list(value) && classify(key) == Word::Unknown && self.offset(key) < target.at as usize
        }) {
            let (key, value) = others.remove(index);
            self.account
                .guess(self.offset(key), || format!("the list under {} was taken as the deadends", excerpt(key, 24)));
            self.put(draft, Label::Deadends, value)?;
        }
        Ok(())
    }

    fn leave(&mut self, key: &str, value: &str) {
        let at = self.offset(value);
        let is_plain = value.is_ascii() && !value.contains('\\');
        self.account.leftovers.look_through(at, &if is_plain { Cow::Borrowed(value) } else { fold(value).into() }, key);
    }
}
