//! Commands that the user can paste into a shell.

use std::env;
use std::path::{MAIN_SEPARATOR, Path};

use crate::puzzle::{Code, Lock, Pattern, Puzzle};
use crate::text::{joined, printable};

/// More deadends than this make a command too long to read.
const MOST_SPELT_OUT: usize = 40;

/// What starts this program from a shell, or `None` if that is just `lockstep`. `python -m lockstep` names itself.
pub fn own_command() -> Option<String> {
    if let Ok(command) = env::var("LOCKSTEP_COMMAND") {
        return Some(printable(&command));
    }
    let program = env::current_exe().ok()?;
    let is_it = |other: &Path| same_file::is_same_file(other, &program).unwrap_or(false);
    // In the current folder, Windows finds a program that PowerShell would not.
    if which::which_global("lockstep").is_ok_and(|on_the_path| is_it(&on_the_path)) {
        return None;
    }
    let path = match env::current_dir().ok().and_then(|folder| program.strip_prefix(folder).ok()) {
        Some(inside) => format!(".{MAIN_SEPARATOR}{}", inside.display()),
        None => program.display().to_string(),
    };
    let word = quoted(path.as_ref())?;
    // PowerShell takes a quoted word for text, unless & says to run it.
    Some(if cfg!(windows) && word != path { format!("& {word}") } else { word })
}

/// The options that describe `puzzle`, unless it has too many deadends.
pub fn options(puzzle: &Puzzle) -> Option<String> {
    options_with(puzzle, puzzle.deadends())
}

/// The same, with the deadends in this order and with these repeats.
pub fn options_with(puzzle: &Puzzle, deadends: impl Iterator<Item = Code>) -> Option<String> {
    let lock = puzzle.lock();
    let deadends = list(deadends.map(Pattern::from))?;
    let parts = [
        Some(format!("--target {}", puzzle.target())),
        (puzzle.start() != lock.zeros()).then(|| format!("--start {}", puzzle.start())),
        (lock.slots() != Lock::default().slots()).then(|| format!("--slots {}", lock.slots())),
        (!deadends.is_empty()).then(|| format!("--deadends {deadends}")),
    ];
    Some(joined(parts.into_iter().flatten(), " "))
}

/// One word, unless there are too many. Without quotes, PowerShell would turn `0201,0101` into `201,101`.
pub fn list(patterns: impl Iterator<Item = Pattern>) -> Option<String> {
    let patterns: Vec<Pattern> = patterns.take(MOST_SPELT_OUT + 1).collect();
    let word = joined(&patterns, ",");
    (patterns.len() <= MOST_SPELT_OUT).then(|| if word.contains([',', '?']) { format!("\"{word}\"") } else { word })
}

/// One word that a shell will not expand. `None` if it cannot be shown as it is.
pub fn quoted(path: &Path) -> Option<String> {
    let text = path.to_str().filter(|text| printable(text) == *text && !text.starts_with('-'))?;
    let harmless = if cfg!(windows) { r"/._-\:" } else { "/._-" };
    Some(match text {
        _ if text.chars().all(|c| c.is_ascii_alphanumeric() || harmless.contains(c)) => text.into(),
        _ if cfg!(windows) => for_windows(text),
        _ => format!("'{}'", text.replace('\'', r"'\''")),
    })
}

/// Double quotes suit both of its shells, unless PowerShell would expand something in them.
fn for_windows(text: &str) -> String {
    if !text.contains(['$', '`', '%', '“', '”', '„']) {
        return format!("\"{text}\"");
    }
    // PowerShell takes curly quotes as quotes too.
    let doubled = text.chars().flat_map(|c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 }));
    format!("'{}'", String::from_iter(doubled))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_path_stays_one_inert_word() {
        assert_eq!(quoted("a/b.toml".as_ref()).unwrap(), "a/b.toml");
        assert_eq!(quoted("it's $(x).toml".as_ref()).unwrap(), r"'it'\''s $(x).toml'");
        assert_eq!(quoted("a\u{1b}[2J".as_ref()), None);
    }

    #[test]
    fn powershell_gets_no_dollar_in_double_quotes() {
        assert_eq!(for_windows(r"C:\a b\c.toml"), r#""C:\a b\c.toml""#);
        assert_eq!(for_windows(r"C:\$x\it's.toml"), r"'C:\$x\it''s.toml'");
    }
}
