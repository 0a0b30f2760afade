//! Overwrites with spaces what a puzzle is not read from: comments, and parts of LeetCode's result panel.
//!
//! Every offset stays as it is, so a message can still name its line.

mod bytes;
mod comments;
mod panel;

pub use bytes::{blank, into_text};
pub use panel::Blanked;

pub struct Versions {
    pub without_comments: Blanked,
    pub with_comments: Blanked,
}

/// `is_source` says that the text is a program, in which a verdict may be only a remark.
pub fn versions(text: String, is_source: bool) -> Versions {
    let without_comments = panel::blanked(comments::blanked(&text), is_source);
    let Blanked { text, verdict } = panel::blanked(text, true);
    Versions { with_comments: Blanked { text, verdict: without_comments.verdict.or(verdict) }, without_comments }
}
