//! One language's `listing.toml`.
//!
//! It is indented by two spaces, to fit the screen. A line that ends in `@tag` belongs to that step of the
//! search, and a mistake's change replaces all the lines of one tag. Words in capitals are filled in;
//! `SAME` is the lines that are being replaced, so that two mistakes can change one step.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;

use super::language::Language;
use crate::search::{Mistakes, Statement};

#[derive(Default, Deserialize)]
pub struct Asset {
    pub search: String,
    pub neighbours: String,
    /// The function that LeetCode and `check` call.
    pub entry: String,
    /// What the program and the solution share.
    #[serde(default)]
    pub prelude: String,
    pub program: String,
    pub solution: String,
    pub starter: String,
    /// By the mistake's name: tags and their new lines, the most telling first.
    changes: BTreeMap<String, Vec<(String, String)>>,
}

/// The tag of a change that adds helpers to the printed forms.
pub const EXTRA: &str = "extra";

impl Asset {
    pub fn of(language: Language) -> &'static Self {
        static PARSED: [OnceLock<Asset>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        // A test parses every one.
        PARSED[language as usize].get_or_init(|| toml::from_str(language.facts().listing).unwrap_or_default())
    }

    /// A change that keeps the `SAME` lines comes after any that replaces them.
    pub fn changes(&self, mistakes: Mistakes) -> impl Iterator<Item = &(String, String)> {
        mistakes.iter().rev().filter_map(|mistake| self.changes.get(mistake.name())).flatten()
    }
}

pub fn tag(statement: Statement) -> &'static str {
    match statement {
        Statement::CheckStart => "check-start",
        Statement::MakeQueue => "make-queue",
        Statement::MarkStart => "mark-start",
        Statement::WhileQueue => "while-queue",
        Statement::Dequeue => "dequeue",
        Statement::CheckTarget => "check-target",
        Statement::BeginPath => "begin-path",
        Statement::FollowParent => "follow-parent",
        Statement::ExtendPath => "extend-path",
        Statement::ReturnPath => "return-path",
        Statement::NextNeighbour => "next-neighbour",
        Statement::CheckDeadend => "check-deadend",
        Statement::CheckVisited => "check-marked",
        Statement::Mark => "mark",
        Statement::Enqueue => "enqueue",
        Statement::ReturnNoPath => "return-no-path",
        Statement::Other => "other",
    }
}
