//! A drawn screen as plain text, as ANSI, or as SVG.

mod ansi;
mod svg;
mod text;

pub use ansi::{ansi, changes};
#[cfg(test)]
pub use svg::rgb;
pub use svg::svg;
pub use text::text;
