//! The text that is run in place of a learner's file. Every line that stays has its old number.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::check::source::names::Names;
use crate::check::source::outline::{Function, Grammar, Item, Kind, Outline, Replacement};
use crate::check::source::selection::{Selection, select};
use crate::teach::Language;
use crate::teach::source::SyntaxTree;
use crate::text::excerpt;

pub struct Prepared {
    pub text: String,
    pub function: Option<Function>,
    /// If it has none, a missing function is really missing, and not just hidden by an error.
    pub has_syntax_error: bool,
    /// What the learner should know about the file, whatever its verdict.
    pub notes: Vec<String>,
    /// What was left out although the function may depend on it.
    withheld: Vec<Withheld>,
}

struct Withheld {
    kind: Kind,
    line: usize,
    /// Empty if it is not known which names it defines.
    names: Names,
}

impl Prepared {
    pub fn new(text: &str, language: Language, grammar: &Grammar) -> Self {
        let as_it_is =
            Self { text: text.into(), function: None, has_syntax_error: true, notes: Vec::new(), withheld: Vec::new() };
        let Some(tree) = SyntaxTree::parse(text, language) else { return as_it_is };
        let root = tree.root();
        let outline = Outline::of(root, grammar);
        let Selection { mut left_out, needed } = select(&outline.items);
        // With no function to go by, nothing is known to be spare.
        left_out.retain(|_| outline.function().is_some());

        let needed_starts: BTreeSet<usize> = needed.iter().map(|item| item.range.start).collect();
        let may_be_needed = |item: &Item| {
            needed_starts.contains(&item.range.start) || (item.kind == Kind::Import && item.defines.is_empty())
        };
        let removal = |item: &&Item| {
            let stand_in = item.if_present.clone().filter(|_| may_be_needed(item));
            Replacement { range: item.range.clone(), text: stand_in.unwrap_or(grammar.placeholder.into()) }
        };
        let withheld = |item: &&Item| Withheld { kind: item.kind, line: item.line, names: item.defines.clone() };
        Self {
            text: edited(text, left_out.iter().map(removal).chain((grammar.edits)(root)).collect()),
            function: outline.function().cloned(),
            has_syntax_error: root.has_error(),
            notes: (grammar.note)(root).into_iter().chain(note_on_markers(&needed)).collect(),
            withheld: left_out.iter().filter(|item| may_be_needed(item)).map(withheld).collect(),
        }
    }

    /// Whether the function has the name that it has in LeetCode's template, and is in a `Solution` only if that is.
    pub fn is_named_as_in(&self, template: &str) -> bool {
        self.function.as_ref().is_none_or(|function| {
            template.contains(&function.name) && function.is_in_solution() == template.contains("Solution")
        })
    }

    /// Explains an error message about an unknown name, if leaving something out may have caused it.
    pub fn note_on_unknown_name(&self, error: &str) -> Option<String> {
        let is_in_error =
            |name: &String| error.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
        let by_name = self.withheld.iter().find(|withheld| withheld.names.iter().any(is_in_error));
        let Withheld { kind, line, .. } =
            by_name.or(self.withheld.iter().find(|withheld| withheld.names.is_empty()))?;
        Some(match kind {
            Kind::Input => format!(
                "Line {line} was not run, because it reads input. LeetCode gives the deadends and the target to your \
                 function as its arguments, so use those."
            ),
            _ => format!(
                "Line {line} was left out, because LeetCode does not have the file or library that it imports. If \
                 your function needs a part of that, copy it into this file."
            ),
        })
    }
}

/// It works here, but an editor plugin would submit the function without something that it needs.
fn note_on_markers(needed: &[&Item]) -> Option<String> {
    let is_left_behind = |item: &&&Item| !item.is_submitted && matches!(item.kind, Kind::Definition | Kind::Statement);
    let (item, name) = needed.iter().filter(is_left_behind).find_map(|item| Some((item, item.defines.first()?)))?;
    Some(format!(
        "Your function uses {} from line {}, but your editor submits only the lines between its \"start\" and \"end\" \
         comments. Move it between those comments.",
        excerpt(name.trim_start_matches('.'), 40),
        item.line
    ))
}

/// An edit that is inside an earlier one is dropped. An insertion comes before any other edit at its place.
fn edited(text: &str, mut edits: Vec<Replacement>) -> String {
    edits.sort_by_key(|edit| (edit.range.start, !edit.range.is_empty(), Reverse(edit.range.end)));
    let mut result = String::new();
    let mut copied = 0;
    for edit in edits {
        if let (Some(before), Some(old)) = (text.get(copied..edit.range.start), text.get(edit.range.clone())) {
            result.push_str(before);
            result.push_str(&edit.text);
            result.extend(old.matches('\n'));
            copied = edit.range.end;
        }
    }
    result + &text[copied..]
}
