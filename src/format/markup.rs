//! Text inside HTML or SVG.

/// For the text of an element. It is not enough for an attribute's value.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
