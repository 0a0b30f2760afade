//! A line of a program, in its syntax colours.

use ratatui::text::Span;

use crate::teach::source::SyntaxKind;
use crate::tui::theme::Theme;

/// `kinds` has one entry for each character of `text` that is not white space.
pub fn spans(text: &str, kinds: &[SyntaxKind], theme: Theme) -> Vec<Span<'static>> {
    let mut kinds = kinds.iter().copied();
    let mut pieces: Vec<(SyntaxKind, String)> = Vec::new();
    for character in text.chars() {
        let kind = if character.is_whitespace() { None } else { Some(kinds.next().unwrap_or(SyntaxKind::Plain)) };
        match pieces.last_mut() {
            Some((last, piece)) if kind.is_none_or(|kind| kind == *last) => piece.push(character),
            _ => pieces.push((kind.unwrap_or(SyntaxKind::Plain), character.into())),
        }
    }
    pieces.into_iter().map(|(kind, piece)| Span::styled(piece, theme.syntax(kind))).collect()
}
