//! Comments, in any language.

use super::bytes::{blank, into_text};
use crate::format::read::tokens::TITLE;
use crate::format::read::words::{Word, classify};
use crate::text::regex;

/// Python's `"""text"""` or Ruby's `=begin`, at the start of a line.
const DOCSTRING: &str = r#"(?ms:^[ \t]*(""".*?"""|'''.*?'''|=begin.*?(=end|\z)))"#;

/// `"text"`. It is matched so that no comment can begin inside it.
const STRING: &str = r#""[^"\n]*""#;

/// `// text`, or the rest of a web address from its `://` on.
const AFTER_SLASHES: &str = r#"://[^\s"]*|//.*"#;

/// `/* text */` or `<!-- text -->`
const BLOCK: &str = r"(?s:(?-u:\B)/\*.*?(\*/|\z)|<!--.*?(-->|\z))";

/// `# text` or `-- text`, on a line of its own.
const WHOLE_LINE: &str = r"(?m:^[ \t]*(-- |#).*)";

/// `# text` after something else, but not the `#2` of `Case #2`.
const END_OF_LINE: &str = r"(?-u:\B)#[^0-9\n].*";

const PATTERNS: [&str; 7] = [DOCSTRING, TITLE, STRING, AFTER_SLASHES, BLOCK, WHOLE_LINE, END_OF_LINE];

pub fn blanked(text: &str) -> String {
    let mut kept = text.as_bytes().to_vec();
    for found in regex!(&PATTERNS.join("|")).find_iter(text).filter(|found| is_comment(found.as_str())) {
        // A string keeps its quote and two letters, so that one in a list of codes is still refused.
        let is_string = found.as_str().starts_with('"') && !found.as_str().starts_with("\"\"");
        let from = if is_string { found.start() + 3 } else { found.start() };
        blank(&mut kept[from..found.end()]);
    }
    into_text(kept)
}

fn is_comment(found: &str) -> bool {
    match found.trim_start().as_bytes() {
        // A docstring is a comment if it is LeetCode's statement. Otherwise it may hold tests.
        [b'"', b'"', b'"', ..] | [b'\'', ..] => found.contains("Input") || found.contains("输入"),
        [b'"', ..] => is_a_sentence_with_a_number(found) && !found.contains("], target"),
        // A title.
        [b't' | b'T', ..] => false,
        // Markdown's `## Anything`, or `# Deadends` with no more on its line.
        [b'#', b'#', ..] => false,
        [b'#', ..] => found.contains(char::is_numeric) || !matches!(classify(found), Word::Label(_)),
        _ => true,
    }
}

/// `"should take 6 turns"`, such as a test's name.
fn is_a_sentence_with_a_number(string: &str) -> bool {
    regex!(r"^.[A-Za-z]{2}.*( .*[0-9]|[0-9].* )").is_match(string)
}
