//! What a file is to a class's teacher, judged by what it defines and not by its name.

use super::names::{identifiers, is_open_lock};
use super::outline::{Grammar, Outline};
use crate::teach::source::{Source, SyntaxTree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// It defines LeetCode's function, or a syntax error may hide that it does.
    Solution,
    /// It uses that function, and does not define it.
    Test,
    /// It names that function at most in a comment or a string.
    Other,
}

impl Role {
    pub fn with_grammar(source: &Source, grammar: &Grammar) -> Self {
        let mut words = source.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        if !words.any(is_open_lock) {
            return Self::Other;
        }
        let Some(tree) = SyntaxTree::parse(&source.text, source.language) else { return Self::Solution };
        if tree.root().has_error() || Outline::of(tree.root(), grammar).function().is_some() {
            Self::Solution
        } else if identifiers(tree.root()).iter().any(|name| is_open_lock(name)) {
            Self::Test
        } else {
            Self::Other
        }
    }
}
