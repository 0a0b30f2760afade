//! Text as a list of tokens, which the rules of loose text match with slice patterns.
//!
//! `Dead ends: "0201", 0101` becomes `[DeadendsLabel, Filler, Assign, QuotedCode, Comma, BareCode]`.
//!
//! `pieces` cuts the text up, `lexer` says which [`Token`] each piece is, and `slice` has the helpers for matching.

mod lexer;
mod pieces;
mod slice;
mod token;

pub use pieces::TITLE;
pub use slice::TokenSlice;
pub use token::{CODES, Token};

use super::account::within_limit;
use crate::format::error::Problem;
use lexer::Lexer;

/// Keeps the tokens of any input within 1 GiB.
const MOST_TOKENS: usize = 1 << 25;

pub struct Tokens<'a> {
    pub text: &'a str,
    /// It begins and ends with a line end, so that the first and last lines need no rules of their own.
    pub all: Vec<Token>,
    offsets: Vec<u32>,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Result<Self, Problem> {
        let mut all = vec![Token::LineEnd];
        let mut offsets = vec![0];
        let mut lexer = Lexer::default();
        for piece in pieces::all(text) {
            let offset = piece.before.len();
            all.extend(lexer.tokens_of(piece, &all));
            offsets.resize(all.len(), offset as u32);
            within_limit(offset, all.len(), MOST_TOKENS, "words and signs")?;
        }
        all.push(Token::LineEnd);
        offsets.push(text.len() as u32);
        Ok(Self { text, all, offsets })
    }

    /// Where the token begins in the text.
    pub fn offset(&self, index: usize) -> usize {
        self.offsets[index] as usize
    }

    /// Where a [`Self::spelling`] begins.
    pub fn offset_of(&self, spelling: &str) -> usize {
        spelling.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// The token as the text has it, such as `("0202")`.
    pub fn text_of(&self, index: usize) -> &'a str {
        pieces::at(self.text, self.offset(index))
    }

    /// The token without its decorations, such as `0202`.
    pub fn spelling(&self, index: usize) -> &'a str {
        pieces::undecorated(self.text_of(index))
    }
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn text_becomes_tokens() {
        let examples: [(&str, &[Token]); 9] = [
            (r#"Dead ends: "0201", 0101"#, &[DeadendsLabel, Filler, Assign, QuotedCode, Comma, BareCode]),
            (r#"List.of("0202")"#, &[Syntax, Syntax, WrappedCode]),
            (r#""0201, 0101" 0202"#, &[QuotedCode, Comma, QuotedCode, Separator, BareCode]),
            ("Target -> 0201 -> 0202", &[TargetLabel, Assign, BareCode, Arrow, BareCode]),
            ("Deadend 2: 0201", &[DeadendsLabel, Assign, BareCode]),
            ("no deadends", &[OtherWord, DeadendsLabel, NoCodes]),
            ("emptyList()", &[NoCodes]),
            ("2031-11-03 0201 2031-11-03", &[OtherWord, BareCode, BareCode]),
            (r#"title = "Lock 0201""#, &[Title]),
        ];
        for (text, expected) in examples {
            assert_eq!(Tokens::of(text).unwrap().all, [&[LineEnd], expected, &[LineEnd]].concat(), "{text}");
        }
    }
}
