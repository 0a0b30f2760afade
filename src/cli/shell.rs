//! Commands that the user can paste into a shell.

use crate::format::text::{joined, printable};
use crate::puzzle::{Lock, Puzzle};

/// More deadends than this make a command too long to read.
const MOST_SPELT_OUT: usize = 40;

/// The options that describe `puzzle`, unless it has too many deadends.
pub fn short_options(puzzle: &Puzzle) -> Option<String> {
    (puzzle.deadend_set().len() <= MOST_SPELT_OUT).then(|| options(puzzle))
}

pub fn options(puzzle: &Puzzle) -> String {
    let lock = puzzle.lock();
    let parts = [
        Some(format!("--target {}", puzzle.target())),
        (puzzle.start() != lock.zeros()).then(|| format!("--start {}", puzzle.start())),
        (lock.slots() != Lock::default().slots()).then(|| format!("--slots {}", lock.slots())),
        puzzle.deadends().next().map(|_| format!("--deadends {}", joined(puzzle.deadends(), ","))),
    ];
    joined(parts.into_iter().flatten(), " ")
}

/// One word that a shell will not expand. `None` if it cannot be shown as it is.
pub fn quoted(path: &std::path::Path) -> Option<String> {
    let text = path.to_str().filter(|text| printable(text) == *text && !text.starts_with('-'))?;
    Some(match text {
        _ if text.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c)) => text.into(),
        _ if cfg!(windows) => format!("\"{text}\""),
        _ => format!("'{}'", text.replace('\'', r"'\''")),
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_one_inert_word() {
        assert_eq!(quoted("a/b.toml".as_ref()).unwrap(), "a/b.toml");
        assert_eq!(quoted("it's $(x).toml".as_ref()).unwrap(), r"'it'\''s $(x).toml'");
        assert_eq!(quoted("a\u{1b}[2J".as_ref()), None);
    }
}
