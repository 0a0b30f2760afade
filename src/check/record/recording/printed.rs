//! A value as the learner's language prints it.

use std::fmt;

use crate::text::{excerpt, regex};

const MOST_COLUMNS: usize = 48;

/// Such as `3`, `'0001'` or `deque([('0001', 1), ... 20 more, ('0900', 2)])`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed(pub String);

impl Printed {
    /// The numbers and strings in it, without their quotes.
    pub fn atoms(&self) -> Vec<&str> {
        self.quoted_atoms().map(|atom| atom.trim_matches(['\'', '"'])).collect()
    }

    fn quoted_atoms(&self) -> impl Iterator<Item = &str> {
        let token = regex!(
            r#"(?x)
            \.\.\.\ \d+\ more(?:\ items?)?     # what was left out
            | maxlen=\d+
            | [A-Za-z_][\w.]*(?:\(\d+\))?:?    # the name of a type or a field, as in Set(2)
            | ('[^']*' | "[^"]*" | [^\s,\[\](){}='">]+)"#
        );
        token.captures_iter(&self.0).filter_map(|found| Some(found.get(1)?.as_str())).filter(|&atom| atom != ":")
    }

    /// The parts of it that might each be a code: its strings, its numbers, and its lists of four digits. Double quotes
    /// are left out, since Java has them around a string only when it is not in a collection.
    pub fn parts(&self) -> Vec<Self> {
        let four_digits = regex!(r#"[\[({] ?(?:['"]?[^\s,'"\[\](){}]{1,2}['"]?(?:, | ?[\])}])){4}"#);
        let lists = four_digits.find_iter(&self.0).map(|found| found.as_str());
        lists.chain(self.quoted_atoms()).map(|part| Self(part.replace('"', ""))).collect()
    }

    /// Whether it is a string or a number, and so has no parts.
    pub fn is_plain(&self) -> bool {
        self.0.starts_with(['\'', '"']) || !self.0.contains(['[', '(', '{'])
    }

    /// Whether it is a collection, of which nothing has been left out.
    pub fn is_whole_collection(&self) -> bool {
        !self.is_plain() && !self.0.contains("...") && self.word().is_none()
    }

    /// As much of it as fits in a sentence.
    pub fn short(&self) -> String {
        excerpt(&self.0, MOST_COLUMNS)
    }

    pub fn number(&self) -> Option<i64> {
        self.0.parse().ok()
    }

    pub fn is_true(&self) -> bool {
        self.0.eq_ignore_ascii_case("true")
    }

    /// The one string or number that it stands for: itself, or its characters if it is a short list of them.
    pub fn word(&self) -> Option<String> {
        let atoms = self.atoms();
        let is_spelt_out = (3..=5).contains(&atoms.len()) && atoms.iter().all(|atom| atom.len() <= 2);
        (self.is_plain() && atoms.len() == 1 || is_spelt_out).then(|| atoms.concat())
    }
}

impl fmt::Display for Printed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_atoms_are_found_in_each_languages_notation() {
        for (text, atoms) in [
            ("deque([('0001', 1), ... 20 more, ('-100', 2)])", "0001 1 -100 2"),
            ("{'0000': 0, '1': 1}", "0000 0 1 1"),
            ("deque([], maxlen=0)", ""),
            ("Map(1) { '0000' => 0 }", "0000 0"),
            ("[ { code: '/000', steps: 3 } ]", "/000 3"),
            ("{0000=0, :000=1}", "0000 0 :000 1"),
            ("Node{code=\"0009\", steps=-1}", "0009 -1"),
        ] {
            assert_eq!(Printed(text.into()).atoms().join(" "), atoms);
        }
    }

    #[test]
    fn a_code_may_be_a_string_or_a_list_of_characters() {
        let word = |text: &str| Printed(text.into()).word();
        assert_eq!(word("\"0100\""), word("['0', '1', '0', '0']"));
        assert_eq!(word("('0100', 1)"), None);
    }

    #[test]
    fn a_part_keeps_its_kind() {
        let has = |text: &str, part: &str| Printed(text.into()).parts().contains(&Printed(part.into()));
        assert!(
            has("[((0, 9, 0, 0), 1)]", "(0, 9, 0, 0)") && has("[ [ '0', '9', '0', '0' ] ]", "[ '0', '9', '0', '0' ]")
        );
        assert!(has("{(0, 0, 0, 0)}", "(0, 0, 0, 0)"));
        assert!(has("{'1000'}", "'1000'") && !has("{'1000'}", "1000"));
        assert!(has("\"1000\"", "1000") && has("[1000]", "1000"));
    }
}
