//! Everything that is wrong with a lesson's file, so that one run reports it all.

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use crate::format::{Problem, line_of};
use crate::text::printable;

/// Past this many, the file is no lesson at all.
const MOST: usize = 500;

pub struct Errors<'a> {
    pub text: &'a str,
    problems: Vec<Problem>,
}

impl<'a> Errors<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, problems: Vec::new() }
    }

    pub fn add(&mut self, at: usize, message: impl Into<String>) {
        self.keep::<()>(Err(Problem::at(at, message.into())));
    }

    pub fn keep<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    /// What `read` makes of a key's value. `None` if there is no such key, or if it is wrong.
    pub fn check<T>(
        &mut self,
        value: Option<&Spanned<String>>,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let value = value?;
        self.keep(read(value.get_ref()).map_err(|why| Problem::at(value.span().start, why)))
    }

    /// As much of the document as is TOML.
    pub fn parse(&mut self) -> Spanned<DeTable<'a>> {
        let (table, errors) = DeTable::parse_recoverable(self.text);
        self.problems.extend(errors.iter().take(MOST).map(|error| Problem::of_toml(error, self.text)));
        table
    }

    /// The keys of `table` that are right. Each is tried alone, since serde stops at the first that is wrong.
    pub fn fields<T: DeserializeOwned + Default>(&mut self, table: &Spanned<DeTable<'_>>) -> T {
        let text = self.text;
        let read = |keys: DeTable<'_>| {
            T::deserialize(Deserializer::from(Spanned::new(table.span(), keys)))
                .map_err(|error| Problem::of_toml(&error, text))
        };
        let keys = table.get_ref().clone().into_iter();
        let right = keys.filter(|key| self.keep(read([key.clone()].into_iter().collect())).is_some());
        read(right.collect()).unwrap_or_default()
    }

    /// In the order of the file. One mistake in the syntax upsets the rest of its line, so a line has one error.
    pub fn into_messages(mut self) -> Vec<String> {
        self.problems.truncate(MOST);
        let located =
            |problem: Problem| (problem.at.map(|at| line_of(self.text, at)), printable(problem.message.trim()));
        let mut all: Vec<_> = self.problems.into_iter().map(located).collect();
        all.sort_by_key(|&(line, _)| line);
        all.dedup_by_key(|&mut (line, _)| line);
        let steps_before =
            |line: usize| self.text.lines().take(line).filter(|text| text.trim_start().starts_with("[[step]]")).count();
        let told = |(line, message): (Option<usize>, String)| match line.map(|line| (steps_before(line), line)) {
            None => message,
            Some((0, line)) => format!("line {line}: {message}"),
            Some((step, line)) => format!("step {step}, line {line}: {message}"),
        };
        all.into_iter().map(told).collect()
    }
}
