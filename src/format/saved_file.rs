//! An input in the saved format, kept so that a save can stand for it.

use super::Fingerprint;

#[derive(Debug)]
pub struct SavedFile {
    pub fingerprint: Fingerprint,
    /// It is valid TOML, and its lines end in LF.
    pub(super) text: String,
    pub(super) has_crlf: bool,
}

impl SavedFile {
    /// `text` is what `bytes` were read as.
    pub(super) fn new(bytes: &[u8], text: String) -> Self {
        Self { fingerprint: Fingerprint::of(bytes), text, has_crlf: bytes.contains(&b'\r') }
    }
}
