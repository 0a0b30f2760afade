//! Puzzles read from text and written to it; searches as tables, JSON and DOT.

pub mod answer_key;
pub mod dot;
mod draft;
mod error;
mod fingerprint;
mod handout;
pub mod json;
pub mod markdown;
pub mod markup;
pub mod presets;
mod read;
mod rewrite;
pub mod saved;
mod saved_file;
pub mod table;
pub mod worksheet;

pub use draft::{Claim, Found, Overrides};
pub use error::{Problem, ReadError, line_of};
pub use fingerprint::Fingerprint;
pub use handout::Handout;
pub use read::{
    MAX_INPUT, PanelVerdict, Reading, bad_bytes, decode, fold_char, is_solution, read, read_changes_for, read_code,
    read_code_for, read_list, read_list_for,
};
pub use rewrite::rewritten;
pub use saved_file::SavedFile;
