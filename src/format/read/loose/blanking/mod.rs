//! Overwrites what is not data with spaces: comments, a solver's body, and parts of LeetCode's result panel.
//!
//! Every offset stays as it is, so a message can still name its line.

mod bytes;
mod comments;
mod panel;
mod solver;

pub use panel::Blanked;

use bytes::{blank, into_text};

pub struct Versions {
    pub without_comments: Blanked,
    /// `None` if there are no comments.
    pub with_comments: Option<Blanked>,
}

/// `is_source` says that the text is a program, in which a verdict may be only a remark.
pub fn versions(text: String, is_source: bool) -> Versions {
    let program = comments::blanked(&text);
    let mut with_comments = text.into_bytes();
    let mut without_comments = program.clone().into_bytes();
    solver::each_line_of_a_body(&program, |line| {
        // The comments in a solver's body are kept, since they may hold an example.
        for at in line.clone().filter(|&at| without_comments[at] > b' ') {
            with_comments[at] = b' ';
        }
        blank(&mut without_comments[line]);
    });
    drop(program);

    let without_comments = panel::blanked(&into_text(without_comments), is_source);
    let Blanked { text, verdict } = panel::blanked(&into_text(with_comments), true);
    let verdict = without_comments.verdict.or(verdict);
    Versions { with_comments: (text != without_comments.text).then_some(Blanked { text, verdict }), without_comments }
}
