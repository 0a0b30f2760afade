//! A text is blanked out as bytes, so that every character keeps its offset.

use crate::format::read::plain::SOFT_BREAK;

pub fn blank(bytes: &mut [u8]) {
    bytes.iter_mut().filter(|byte| !matches!(**byte as char, '\n' | SOFT_BREAK)).for_each(|byte| *byte = b' ');
}

/// Only whole characters are ever blanked, so this cannot fail.
pub fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_default()
}
