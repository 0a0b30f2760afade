//! A drawn screen as plain text, as ANSI, or as SVG.

mod ansi;
mod svg;
mod text;

pub use ansi::{ansi, changes};
pub use svg::svg;
pub use text::text;
