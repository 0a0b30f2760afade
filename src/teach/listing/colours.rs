//! Which parts of a listing's row are keywords, strings, numbers and comments.
//!
//! A learner's file needs a real parser for this. The listings are our own simple text, so a list of keywords is
//! enough, and the app does not have to load a grammar, which would take about a megabyte.

use super::asset::Asset;
use super::language::Language;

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

pub fn kinds_of_row(language: Language, row: &str) -> LineKinds {
    let keywords = &Asset::of(language).keywords;
    let mut kinds = LineKinds::new();
    let mut rest = row;
    while let Some((piece, kind)) = first_piece(rest, keywords) {
        kinds.extend(piece.chars().filter(|character| !character.is_whitespace()).map(|_| kind));
        rest = &rest[piece.len()..];
    }
    kinds
}

/// The comment, string, word or single character that the text begins with.
fn first_piece<'a>(text: &'a str, keywords: &str) -> Option<(&'a str, SyntaxKind)> {
    let first = text.chars().next()?;
    if text.starts_with("# ") || text.starts_with("// ") {
        return Some((text, SyntaxKind::Comment));
    }
    if matches!(first, '"' | '\'') {
        let end = text[1..].find(first).map_or(text.len(), |inside| inside + 2);
        return Some((&text[..end], SyntaxKind::Text));
    }
    let word = text.split(|character: char| !character.is_alphanumeric() && character != '_').next()?;
    Some(match word {
        "" => (&text[..first.len_utf8()], SyntaxKind::Plain),
        _ if first.is_ascii_digit() => (word, SyntaxKind::Number),
        _ if keywords.split_whitespace().any(|keyword| keyword == word) => (word, SyntaxKind::Keyword),
        _ => (word, SyntaxKind::Plain),
    })
}
