//! Numbers and lists, as they are written in a sentence.

use std::fmt::Display;

/// `1506` as `1,506`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    for comma in (1..text.len()).rev().skip(2).step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// `58`, or for a number that is too long to read `about 4.4 × 10^19`. A count that stopped at the largest number that
/// its type holds is `over 10^38`.
pub fn readable(number: u128) -> String {
    const LARGEST_IN_FULL: u128 = 999_999_999;
    match number {
        ..=LARGEST_IN_FULL => grouped(number),
        u128::MAX => "over 10^38".into(),
        _ => format!("about {:.1e}", number as f64).replace('e', " × 10^"),
    }
}

/// `1 turn`, `2 turns`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_threes() {
        assert_eq!([0, 999, 1000, 354_666, 1_000_000].map(grouped), ["0", "999", "1,000", "354,666", "1,000,000"]);
    }

    #[test]
    fn a_huge_number_is_rounded() {
        assert_eq!(
            [58, 43_650_000_000_000_000_001, u128::MAX].map(readable),
            ["58", "about 4.4 × 10^19", "over 10^38"]
        );
    }

    #[test]
    fn lists_read_as_english() {
        assert_eq!(
            [1, 2, 3, 5].map(|n| listed(&[1, 2, 3, 4, 5][..n], 3)),
            ["1", "1 and 2", "1, 2 and 3", "1, 2, 3 and 2 more"]
        );
    }
}
