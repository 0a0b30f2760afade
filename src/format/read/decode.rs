//! Bytes to text, however an editor or a shell saved them.

use std::borrow::Cow;

/// Reads UTF-8 and UTF-16, with or without a byte-order mark. A stray byte is read as Windows-1252
/// if it is one of that code page's quotes, dashes or spaces.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if has_zeros(bytes, 1) => utf16(bytes, u16::from_le_bytes),
        _ if has_zeros(bytes, 0) => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }
}

/// Whether most of the first pairs of bytes have a zero at `side`, as ASCII in UTF-16 does.
fn has_zeros(bytes: &[u8], side: usize) -> bool {
    let pairs = bytes.chunks_exact(2).take(32);
    2 * pairs.clone().filter(|pair| pair[side] == 0).count() > pairs.count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf8(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let stray = |byte: &u8| match byte {
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        0xa0 => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(stray))).collect()
}
