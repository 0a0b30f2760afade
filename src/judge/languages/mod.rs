//! All that is particular to one language: how its files are read, built and run.
//!
//! Each has a folder here, and another in `assets/languages` with its harness.

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;
#[cfg(test)]
mod tests;
mod toolchain;

pub use toolchain::{Gap, Setup, Toolchain};

use super::source::colours;
use crate::teach::Language;
use crate::teach::listing::LineKinds;

/// For syntax colours. It needs only the language's parser, which is quicker to get than its whole toolchain.
pub fn syntax_kinds(language: Language, text: &str) -> Vec<LineKinds> {
    let parser = match language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        Language::Rust => tree_sitter_rust::LANGUAGE,
    };
    colours::kinds_by_line(text, &parser.into())
}

pub fn toolchain(language: Language) -> Toolchain {
    match language {
        Language::Python => python::toolchain(),
        Language::Cpp => cpp::toolchain(),
        Language::Java => java::toolchain(),
        Language::JavaScript => javascript::toolchain(),
        Language::Rust => rust::toolchain(),
    }
}
