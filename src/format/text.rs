//! Numbers, lists and users' text, as they are shown.

use std::fmt::Display;

use crate::search::Outcome;

/// `1506` as `1,506`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    for comma in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// `1 turn`, `2 turns`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a`, `a and b`, `a, b and c`; past `most` items, `a, b and 7 more`.
pub fn listed(items: &[impl Display], most: usize) -> String {
    match items {
        [] => "none".into(),
        [only] => only.to_string(),
        _ if items.len() > most => {
            format!("{} and {} more", joined(&items[..most], ", "), grouped(items.len() - most))
        }
        [rest @ .., last] => format!("{} and {last}", joined(rest, ", ")),
    }
}

/// The one place where "no path" becomes -1.
pub fn answer(turns: Option<u32>) -> i64 {
    turns.map_or(-1, i64::from)
}

/// What a search returned, or `None` if it gave up.
pub fn returned(outcome: Outcome) -> Option<i64> {
    match outcome {
        Outcome::Opened(turns) => Some(answer(Some(turns))),
        Outcome::StuckStart | Outcome::Exhausted => Some(answer(None)),
        Outcome::GaveUp | Outcome::Unanswered => None,
    }
}

/// Text with nothing in it that a terminal or an XML parser would obey or choke on.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(safe).collect()
}

/// At most `most` characters of users' text, made printable.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// The one of `known` that `name` may be a misspelling of.
pub fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = excerpt(name, 40).to_lowercase();
    let likeness = |other: &str| strsim::jaro_winkler(&name, other);
    known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|other| likeness(other) > 0.8)
}

pub fn unknown_name(kind: &str, name: &str, known: &[&str]) -> String {
    let guess = nearest(name, known).map(|other| format!(" Did you mean \"{other}\"?")).unwrap_or_default();
    format!("no {kind} is called \"{}\".{guess} Expected one of: {}", excerpt(name, 40), known.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([0, 999, 1000, 354_666, 1_000_000].map(grouped), ["0", "999", "1,000", "354,666", "1,000,000"]);
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(
            [1, 2, 3, 5].map(|n| listed(&[1, 2, 3, 4, 5][..n], 3)),
            ["1", "1 and 2", "1, 2 and 3", "1, 2, 3 and 2 more"]
        );
    }

    #[test]
    fn only_a_near_name_is_suggested() {
        assert!(unknown_name("preset", "Clasic", &["classic", "maze"]).contains("Did you mean \"classic\"?"));
        assert!(!unknown_name("preset", "qq", &["classic", "maze"]).contains("Did you mean"));
    }
}
