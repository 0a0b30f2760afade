//! A program, as it was read from a file or a lesson.

use crate::teach::Language;

#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call the file.
    pub name: String,
    pub language: Language,
    pub text: String,
}
