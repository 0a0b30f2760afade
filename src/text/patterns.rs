//! Regular expressions that are written in this source, and so always compile.

/// Compiles `$pattern` the first time that it is used.
macro_rules! regex {
    ($pattern:expr) => {{
        #[allow(clippy::expect_used, reason = "the pattern is a constant, and the tests use every one")]
        static REGEX: std::sync::LazyLock<::regex::Regex> =
            std::sync::LazyLock::new(|| ::regex::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

pub(crate) use regex;

/// The first group of each match.
pub fn groups<'a>(regex: &::regex::Regex, text: &'a str) -> Vec<&'a str> {
    regex.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).collect()
}
