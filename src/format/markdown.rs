//! Users' text in Markdown, where it must stay text. It gets no more backslashes than it needs, since the same tables
//! are read in a terminal.

use crate::text::{printable, regex};

/// For a table's cell, or the middle of a line.
pub fn inline(text: &str) -> String {
    let characters: Vec<char> = printable(text).chars().collect();
    let mut escaped = String::new();
    for (index, &character) in characters.iter().enumerate() {
        let is_in_a_word =
            |at: Option<usize>| at.and_then(|at| characters.get(at)).is_some_and(|c| c.is_alphanumeric());
        let is_markup = match character {
            // As in my_file.py and in folder\file.py.
            '_' => !(is_in_a_word(index.checked_sub(1)) && is_in_a_word(Some(index + 1))),
            '\\' => !is_in_a_word(Some(index + 1)),
            other => "`*[]<>|&~$^".contains(other),
        };
        escaped.extend(is_markup.then_some('\\'));
        escaped.push(character);
    }
    escaped
}

/// At the beginning of a line, text could also begin a heading, a list or a block of source text.
pub fn paragraph(text: &str) -> String {
    regex!(r"^(\d*)([#+=:.)-])").replace(&inline(text.trim_start()), r"${1}\${2}").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_is_escaped_and_plain_names_are_not() {
        for (text, escaped) in [
            ("<img src=x>", r"\<img src=x\>"),
            ("__init__.py", r"\_\_init\_\_.py"),
            (r"a\|b [c](d) &lt;", r"a\\\|b \[c\](d) \&lt;"),
            (r"ann\open_lock.py -1", r"ann\open_lock.py -1"),
        ] {
            assert_eq!(inline(text), escaped);
        }
        assert_eq!(["# a", "12. a", "    a"].map(paragraph), [r"\# a", r"12\. a", "a"]);
    }
}
