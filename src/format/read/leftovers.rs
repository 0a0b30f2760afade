//! Finds the numbers that could be codes, but were neither used nor plainly prose.

use std::collections::BTreeSet;

use super::account::Account;
use super::tokens::Token::{self, *};
use super::tokens::{CODES, TokenSlice, Tokens};
use super::words::{Label, is_zeros, mentions};
use crate::format::error::Problem;
use crate::format::regex::regex;

/// What a token was taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TokenUse {
    Unused,
    Prose,
    /// Part of a puzzle.
    Data,
}

/// What the puzzles took from some tokens.
pub struct Uses<'a> {
    /// By the token's index.
    pub of: Vec<TokenUse>,
    /// The first of the codes that were used, which prose may name again.
    pub known: BTreeSet<&'a str>,
    /// They are in quotes, so a short number without any is a count or an answer.
    pub are_quoted: bool,
}

impl<'a> Uses<'a> {
    pub fn none(tokens: &Tokens<'_>) -> Self {
        Self { of: vec![TokenUse::Unused; tokens.all.len()], known: BTreeSet::new(), are_quoted: false }
    }

    pub fn mark(&mut self, indexes: impl Iterator<Item = usize>, usage: TokenUse) {
        indexes.for_each(|index| self.of[index] = usage);
    }

    pub fn remember(&mut self, codes: impl Iterator<Item = &'a str>) {
        const MOST_KNOWN: usize = 1000;
        self.known.extend(codes.take(MOST_KNOWN.saturating_sub(self.known.len())));
    }
}

/// For text beside a table, which stands at `offset` in the input.
pub fn look_through_title(text: &str, offset: usize, account: &mut Account<'_>) -> Result<(), Problem> {
    Tokens::of(text).map(|tokens| look_through(&tokens, &Uses::none(&tokens), offset, account))
}

pub fn look_through(tokens: &Tokens<'_>, uses: &Uses<'_>, offset: usize, account: &mut Account<'_>) {
    const TOKENS_BEFORE: usize = 8;
    let first_used = uses.of.iter().position(|&usage| usage == TokenUse::Data).unwrap_or(usize::MAX);
    let mut begin = 0;
    for line in tokens.all.split_inclusive(|&token| token == LineEnd) {
        let is_in_heading = begin + line.len() <= first_used && line.has_any(&[OtherWord, Filler, Syntax]);
        for place in line.places_of(CODES).filter(|place| uses.of[begin + place] == TokenUse::Unused) {
            let before = &line[place.saturating_sub(TOKENS_BEFORE)..place];
            let number = Number { tokens, index: begin + place, before, is_in_heading };
            let spelling = tokens.spelling(number.index);
            if could_be_codes(spelling) && !number.is_prose(spelling, uses) {
                for code in spelling.split(['-', '+', '/']) {
                    account.leave(offset + tokens.offset(begin), code, number.word_before());
                }
            }
        }
        begin += line.len();
    }
}

/// `0202`, `O2O2`, or both ends of `0310-0320`. A date or a decimal could not.
fn could_be_codes(spelling: &str) -> bool {
    regex!(r"^[0-9OolI?]{1,6}$|^[0-9]{3,6}[-+/][0-9]{3,6}$").is_match(spelling)
}

struct Number<'a> {
    tokens: &'a Tokens<'a>,
    index: usize,
    /// What is just before it on its line.
    before: &'a [Token],
    /// Its line has words, and stands above the puzzles.
    is_in_heading: bool,
}

impl Number<'_> {
    fn is_prose(&self, spelling: &str, uses: &Uses<'_>) -> bool {
        let is_assigned = self.before.ends_with(&[Assign]);
        match spelling {
            zeros if is_zeros(zeros) => self.is_the_usual_start(uses),
            // `from 0000 to 9999`
            "9999" if self.text_before().contains("0000") => true,
            code if uses.known.contains(code) => !is_assigned,
            _ if self.tokens.all[self.index] != BareCode => false,
            year if self.is_in_heading && regex!(r"^(199|20[0-4])[0-9]$").is_match(year) => self.may_be_a_year(),
            _ if self.has_a_unit() => true,
            // LeetCode's number for this puzzle.
            "752" | "0752" => !is_assigned,
            // A count or an answer.
            number => !is_assigned && uses.are_quoted && number.len() < 4 && !number.starts_with('0'),
        }
    }

    /// `from 0000`, or zeros beside a whole puzzle, unless something says that they are blocked.
    fn is_the_usual_start(&self, uses: &Uses<'_>) -> bool {
        self.before.ends_with(&[Filler]) || uses.known.len() > 1 && !mentions(self.text_before(), Label::Deadends)
    }

    /// `May 2031` and `Class of 2031` may be, but not `origin: 2031` or `from 2031`.
    fn may_be_a_year(&self) -> bool {
        let is_introduced = matches!(self.before, [.., Assign | Filler]);
        !is_introduced || ["of", "date", "year"].iter().any(|word| self.word_before().eq_ignore_ascii_case(word))
    }

    /// `1200 ms`
    fn has_a_unit(&self) -> bool {
        regex!(r"^[0-9]+ (ms|KB|MB)").is_match(&self.tokens.text[self.tokens.offset(self.index)..])
    }

    /// The `origin` of `origin = ["1111"`, or nothing.
    fn word_before(&self) -> &str {
        let lead = self.before.trim_end(&[Assign, OpenRound, OpenSquare, OpenCurly, Comma, Separator]);
        let signs = self.before.len() - lead.len();
        if lead.last().is_some_and(|token| token.is_word()) { self.tokens.spelling(self.index - signs - 1) } else { "" }
    }

    /// The last few words before it on its line.
    fn text_before(&self) -> &str {
        const BYTES: usize = 40;
        let above = &self.tokens.text[..self.tokens.offset(self.index)];
        let near = &above[above.ceil_char_boundary(above.len().saturating_sub(BYTES))..];
        near.rsplit('\n').next().unwrap_or(near)
    }
}
