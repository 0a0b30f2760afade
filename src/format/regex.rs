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
