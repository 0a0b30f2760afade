//! A lesson's text as it was typed, made ready for a screen of any width.

use crate::text::{command, printable};

/// A line that begins so opens or closes a block of code.
pub const FENCE: &str = "```";

/// A line longer than the narrowest screen was broken for the editor's sake, if its sentence goes on.
const NARROWEST: usize = 58;

/// Line breaks and indents are kept. A command for lockstep is shown as this user must type it.
pub fn tidy(text: &str) -> String {
    let text = textwrap::dedent(&text.replace('\t', "    "));
    let mut tidied = String::new();
    let mut is_code = false;
    let mut runs_on = false;
    for line in text.lines().map(|line| printable(line.trim_end())) {
        let is_fence = line.trim_start().starts_with(FENCE);
        let is_item = line.trim_start().split_once(' ').is_some_and(|(mark, _)| ["-", "*", "1."].contains(&mark));
        if runs_on && !is_fence && !is_item && !line.is_empty() {
            tidied = tidied + " " + line.trim_start();
        } else if let Some(arguments) = line.strip_prefix("lockstep ").filter(|_| is_code) {
            tidied = format!("{tidied}\n{} {arguments}", command());
        } else {
            tidied = tidied + "\n" + &line;
        }
        is_code ^= is_fence;
        runs_on = !is_code && line.chars().count() > NARROWEST && !line.ends_with(['.', ':', '?', '!']);
    }
    tidied.trim_matches('\n').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breaks_and_code_are_kept_but_a_wrapped_sentence_is_joined() {
        let long = "word ".repeat(12) + "and";
        assert_eq!(tidy("  one\n\n  two\r\n    three\u{1b}\n"), "one\n\ntwo\n  three\u{fffd}");
        assert_eq!(tidy(&format!("{long}\n   more.\nNext")), format!("{long} more.\nNext"));
        let code = format!("{long}\n```\n{long}\n    b\n```");
        assert_eq!(tidy(&code), code);
    }
}
