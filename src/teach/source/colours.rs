//! Which parts of a program are keywords, strings, numbers and comments, found from its syntax tree.

use std::sync::Arc;

use super::file::Source;
use super::syntax::{Node, SyntaxTree};
use crate::teach::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxKind {
    Plain,
    Keyword,
    Text,
    Number,
    Comment,
}

/// The kind of each character of a line that is not white space. So it still holds after the line has been wrapped.
pub type LineKinds = Vec<SyntaxKind>;

pub struct ColouredSource {
    pub file: Arc<Source>,
    pub kinds: Vec<LineKinds>,
}

impl ColouredSource {
    pub fn new(file: Arc<Source>) -> Self {
        Self { kinds: kinds_by_line(&file.text, file.language), file }
    }
}

pub fn kinds_by_line(text: &str, language: Language) -> Vec<LineKinds> {
    let mut by_byte = vec![SyntaxKind::Plain; text.len()];
    if let Some(tree) = SyntaxTree::parse(text, language) {
        for node in tree.root().descendants() {
            if let Some((kind, bytes)) = kind_of(node).zip(by_byte.get_mut(node.range())) {
                bytes.fill(kind);
            }
        }
    }
    let mut lines = vec![LineKinds::new()];
    let mut line = 0;
    for (at, character) in text.char_indices() {
        if character == '\n' {
            lines.push(LineKinds::new());
            line += 1;
        } else if !character.is_whitespace() {
            lines[line].push(by_byte[at]);
        }
    }
    lines
}

/// The five grammars name these kinds of node alike.
fn kind_of(node: Node<'_>) -> Option<SyntaxKind> {
    let name = node.kind();
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    if name.eq_ignore_ascii_case(node.text()) && name.len() > 1 && name.chars().all(|c| c.is_ascii_alphabetic()) {
        // A keyword's kind is its own text. An identifier that happens to be called `identifier` is not one.
        (name != "identifier").then_some(SyntaxKind::Keyword)
    } else if has(&["comment"]) {
        Some(SyntaxKind::Comment)
    } else if has(&["string", "char_literal", "character_literal"]) {
        Some(SyntaxKind::Text)
    } else if has(&["integer", "number", "float"]) {
        Some(SyntaxKind::Number)
    } else {
        node.is(&["primitive_type", "null_literal", "mutable_specifier"]).then_some(SyntaxKind::Keyword)
    }
}

#[cfg(test)]
mod tests {
    use super::SyntaxKind::*;
    use super::*;

    #[test]
    fn a_keyword_inside_a_string_or_a_comment_is_not_one() {
        let kinds = kinds_by_line("if é:\r\n  x = 'if', 7 #if", Language::Python);
        assert_eq!(kinds[0], [Keyword, Keyword, Plain, Plain]);
        assert_eq!(kinds[1], [Plain, Plain, Text, Text, Text, Text, Plain, Number, Comment, Comment, Comment]);
    }
}
