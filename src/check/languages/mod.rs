//! All that is particular to one language: how its files are read, built and run.
//!
//! Each has a folder here, and another in `assets/languages` with its harness.

mod cpp;
mod java;
mod javascript;
mod python;
mod rust;
mod support;
#[cfg(test)]
mod tests;

pub use support::{Gap, Setup, Support};

use crate::teach::Language;

pub fn support(language: Language) -> Support {
    match language {
        Language::Python => python::support(),
        Language::Cpp => cpp::support(),
        Language::Java => java::support(),
        Language::JavaScript => javascript::support(),
        Language::Rust => rust::support(),
    }
}
