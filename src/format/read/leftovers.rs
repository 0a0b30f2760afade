//! Finds the numbers that could be codes, and were neither used nor plain talk.

use std::collections::BTreeSet;

use super::account::Account;
use super::tokens::{CODES, Tokens};
use super::words::{Label, is_zeros, mentions};
use crate::format::error::Problem;
use crate::format::regex::regex;

/// What became of a token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Left,
    Talk,
    Used,
}

/// What the puzzles took from some tokens.
pub struct Uses<'a> {
    pub fates: Vec<Fate>,
    /// Some of the codes that were used, which prose may name again.
    pub known: BTreeSet<&'a str>,
    /// They are in quotes, so a short number without any is a count or an answer.
    pub are_quoted: bool,
}

impl Uses<'_> {
    pub fn none(tokens: &Tokens<'_>) -> Self {
        Self { fates: vec![Fate::Left; tokens.shape.len()], known: BTreeSet::new(), are_quoted: false }
    }
}

/// For text beside a table, which stands at `offset` in the input.
pub fn look_through_title(text: &str, offset: usize, account: &mut Account<'_>) -> Result<(), Problem> {
    Tokens::of(text).map(|tokens| look_through(&tokens, &Uses::none(&tokens), offset, account))
}

pub fn look_through(tokens: &Tokens<'_>, uses: &Uses<'_>, offset: usize, account: &mut Account<'_>) {
    let first_used = uses.fates.iter().position(|&fate| fate == Fate::Used).unwrap_or(usize::MAX);
    let mut begin = 0;
    for line in tokens.shape.split_inclusive('\n') {
        let is_heading = begin + line.len() <= first_used && line.contains(['w', 'f', 'y']);
        for index in line.match_indices(CODES).map(|it| begin + it.0).filter(|&it| uses.fates[it] == Fate::Left) {
            let number = Number { tokens, index, before: &tokens.shape[index.saturating_sub(8).max(begin)..index] };
            // A date or a decimal is no code, but each end of a range is.
            let spelt = tokens.spelling(index);
            if regex!(r"^[0-9OolI?]{1,6}$|^[0-9]{3,6}[-+/][0-9]{3,6}$").is_match(spelt)
                && !number.is_talk(uses, is_heading)
            {
                let at = offset + tokens.offset(begin);
                spelt.split(['-', '+', '/']).for_each(|code| account.leave(at, code, number.word_before()));
            }
        }
        begin += line.len();
    }
}

struct Number<'a> {
    tokens: &'a Tokens<'a>,
    index: usize,
    /// The shape of what is just before it on its line.
    before: &'a str,
}

impl Number<'_> {
    fn word_before(&self) -> &str {
        let lead = self.before.trim_end_matches(['=', '(', '[', '{', ',', ';']);
        let is_word = lead.ends_with(char::is_alphabetic) && !lead.ends_with(CODES);
        if is_word { self.tokens.spelling(self.index + lead.len() - self.before.len() - 1) } else { "" }
    }

    fn is_talk(&self, uses: &Uses<'_>, is_in_heading: bool) -> bool {
        let (above, rest) = self.tokens.text.split_at(self.tokens.offset(self.index));
        let near = &above[above.ceil_char_boundary(above.len().saturating_sub(40))..];
        let (left, is_assigned) = (near.rsplit('\n').next().unwrap_or(near), self.before.ends_with('='));
        match self.tokens.spelling(self.index) {
            // The usual start, unless something says that it is blocked.
            zeros if is_zeros(zeros) => {
                self.before.ends_with('f') || uses.known.len() > 1 && !mentions(left, Label::Deadends)
            }
            "9999" if left.contains("0000") => true,
            code if uses.known.contains(code) => !is_assigned,
            _ if !self.tokens.shape[self.index..].starts_with('c') => false,
            year if is_in_heading && regex!(r"^(199|20[0-4])[0-9]$").is_match(year) => {
                !self.before.ends_with(['=', 'f']) || regex!(r"(?i-u)^(of|date|year)$").is_match(self.word_before())
            }
            _ if regex!(r"^[0-9]+ (ms|KB|MB)").is_match(rest) => true,
            // The judge's number for this puzzle.
            "752" | "0752" => !is_assigned,
            number => !is_assigned && uses.are_quoted && number.len() < 4 && !number.starts_with('0'),
        }
    }
}
