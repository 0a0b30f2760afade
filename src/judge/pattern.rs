//! Regular expressions that are written in this source, and so always compile.

use regex::Regex;

fn compiled(pattern: &str) -> Option<Regex> {
    let regex = Regex::new(pattern);
    debug_assert!(regex.is_ok(), "{pattern}");
    regex.ok()
}

/// The first group of each match.
pub fn groups<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let groups = |regex: Regex| regex.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).collect();
    compiled(pattern).map_or(Vec::new(), groups)
}

pub fn replaced(pattern: &str, text: &str, with: &str) -> String {
    compiled(pattern).map_or(text.into(), |regex| regex.replace_all(text, with).into())
}
