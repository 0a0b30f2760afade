//! A syntax tree whose nodes know their own text.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use tree_sitter::{ParseOptions, ParseState, Parser, TreeCursor};

use crate::teach::Language;

/// A program takes milliseconds to parse, but a megabyte of some other text can take minutes.
const PARSING_LIMIT: Duration = Duration::from_secs(3);

pub struct SyntaxTree<'t> {
    tree: tree_sitter::Tree,
    source: &'t str,
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    node: tree_sitter::Node<'t>,
    source: &'t str,
    /// What its parent calls it, such as `name` or `body`. Empty if the grammar gives it no such name.
    pub role: &'t str,
}

impl<'t> SyntaxTree<'t> {
    /// A file with syntax errors still has a tree. Returns `None` only if parsing takes too long.
    pub fn parse(source: &'t str, language: Language) -> Option<Self> {
        let grammar = match language {
            Language::Python => tree_sitter_python::LANGUAGE,
            Language::Cpp => tree_sitter_cpp::LANGUAGE,
            Language::Java => tree_sitter_java::LANGUAGE,
            Language::JavaScript => tree_sitter_javascript::LANGUAGE,
            Language::Rust => tree_sitter_rust::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let began = Instant::now();
        let mut is_in_time = |_: &ParseState| {
            if began.elapsed() < PARSING_LIMIT { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let options = ParseOptions::new().progress_callback(&mut is_in_time);
        let mut read = |offset: usize, _| source.as_bytes().get(offset..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut read, None, Some(options))?;
        Some(Self { tree, source })
    }

    pub fn root(&self) -> Node<'_> {
        Node { node: self.tree.root_node(), source: self.source, role: "" }
    }
}

impl<'t> Node<'t> {
    /// The grammar's name for it, such as `function_definition`. A keyword's or an operator's kind is its text.
    pub fn kind(self) -> &'t str {
        self.node.kind()
    }

    pub fn is(self, kinds: &[&str]) -> bool {
        kinds.contains(&self.kind())
    }

    pub fn text(self) -> &'t str {
        self.source.get(self.range()).unwrap_or_default()
    }

    /// In bytes.
    pub fn range(self) -> Range<usize> {
        self.node.byte_range()
    }

    /// The line on which it starts, counted from 1.
    pub fn line(self) -> usize {
        self.node.start_position().row + 1
    }

    pub fn last_line(self) -> usize {
        self.node.end_position().row + 1
    }

    /// The number of bytes before it on its first line.
    pub fn column(self) -> usize {
        self.node.start_position().column
    }

    /// The text between its end and the end of the file.
    pub fn text_after(self) -> &'t str {
        self.source.get(self.range().end..).unwrap_or_default()
    }

    pub fn has_error(self) -> bool {
        self.node.has_error()
    }

    /// The first child that has this role.
    pub fn field(self, role: &'t str) -> Option<Self> {
        Some(Self { node: self.node.child_by_field_name(role)?, role, ..self })
    }

    /// Its children, with keywords and punctuation.
    pub fn tokens_and_children(self) -> impl Iterator<Item = Self> {
        self.descendants_outside(|_| true).skip(1)
    }

    /// Its children, without keywords, punctuation and comments.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.tokens_and_children().filter(|child| child.node.is_named() && !child.kind().ends_with("comment"))
    }

    /// This node and everything in it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        self.descendants_outside(|_| false)
    }

    /// The same, without the insides of any descendant that `is_closed`.
    pub fn descendants_outside(self, is_closed: impl Fn(Self) -> bool) -> impl Iterator<Item = Self> {
        // A cursor walks without recursion, so deep nesting cannot overflow the stack.
        let mut cursor = self.node.walk();
        std::iter::successors(Some(self), move |&current| {
            let may_enter = current.node == self.node || !is_closed(current);
            let has_moved = (may_enter && cursor.goto_first_child()) || goto_next(&mut cursor);
            has_moved.then(|| Self { node: cursor.node(), role: cursor.field_name().unwrap_or_default(), ..self })
        })
    }
}

/// Moves to the next sibling of the node, or of its nearest ancestor that has one.
fn goto_next(cursor: &mut TreeCursor<'_>) -> bool {
    while !cursor.goto_next_sibling() {
        if !cursor.goto_parent() {
            return false;
        }
    }
    true
}
