//! What the terminal can do, judged from the environment. It is never asked: its reply could
//! arrive as keystrokes.

use std::io::IsTerminal;

use crate::tui::{Palette, Symbols, Theme};

fn variable(name: &str) -> Option<String> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().to_lowercase())
}

pub fn theme(ascii: bool) -> Theme {
    theme_from(variable, ascii)
}

fn theme_from(variable: impl Fn(&str) -> Option<String>, ascii: bool) -> Theme {
    // Windows sets no locale, and macOS may not. The terminals of both have UTF-8 and 256 colours.
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
    let is_utf8 =
        locale.map_or(cfg!(any(windows, target_os = "macos")), |locale| locale.replace('-', "").contains("utf8"));
    let is_rich = |term: &str| {
        ["256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"].iter().any(|name| term.contains(name))
    };
    let palette = match variable("TERM") {
        _ if variable("NO_COLOR").is_some() => Palette::Mono,
        Some(term) if term.starts_with("vt") && !term.starts_with("vte") => Palette::Mono,
        Some(term) if term == "linux" || term.contains("16color") => Palette::Sixteen,
        Some(term) if !is_rich(&term) && variable("COLORTERM").is_none() => Palette::Sixteen,
        _ => Palette::Full,
    };
    // The old console cannot be told from Windows Terminal, which does not always announce itself.
    let is_windows = variable("OS").is_some_and(|system| system == "windows_nt");
    let symbols = match (ascii || !is_utf8, is_windows) {
        (true, _) => Symbols::Ascii,
        (false, true) => Symbols::Windows,
        (false, false) => Symbols::All,
    };
    Theme { palette, symbols }
}

/// Why the app cannot run here, if it cannot.
pub fn why_unusable() -> Option<&'static str> {
    if !std::io::stdout().is_terminal() {
        Some("standard output is not a terminal")
    } else if variable("TERM").is_some_and(|term| term == "dumb") {
        Some("this terminal cannot move its cursor (TERM=dumb)")
    } else if cfg!(unix) && !std::io::stdin().is_terminal() && std::fs::File::open("/dev/tty").is_err() {
        Some("there is no terminal to read keys from")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_chooses_the_fallback() {
        for (environment, palette, symbols) in [
            ("TERM=xterm-256color LANG=en_us.utf-8", Palette::Full, Symbols::All),
            ("TERM=xterm COLORTERM=truecolor LANG=c.utf8", Palette::Full, Symbols::All),
            ("TERM=xterm-256color TERM_PROGRAM=apple_terminal LC_CTYPE=utf-8", Palette::Full, Symbols::All),
            ("OS=windows_nt LANG=c.utf8", Palette::Full, Symbols::Windows),
            ("OS=windows_nt LANG=c.utf8 WT_SESSION=1", Palette::Full, Symbols::Windows),
            ("TERM=xterm LANG=c", Palette::Sixteen, Symbols::Ascii),
            ("TERM=xterm-256color NO_COLOR=1 LC_ALL=c LANG=c.utf-8", Palette::Mono, Symbols::Ascii),
        ] {
            let variable = |name: &str| {
                environment.split(' ').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into()))
            };
            assert_eq!(theme_from(variable, false), Theme { palette, symbols }, "{environment}");
        }
    }
}
