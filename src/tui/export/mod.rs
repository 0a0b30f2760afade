//! A drawn screen as plain text, as ANSI, or as SVG.

mod ansi;
mod svg;
mod svg_row;
mod text;

pub use ansi::ansi;
pub use svg::Svg;
pub use svg_row::Paper;
#[cfg(test)]
pub use svg_row::rgb;
pub use text::text;
