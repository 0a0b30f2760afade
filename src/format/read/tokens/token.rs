//! The kinds of token.

use crate::format::read::words::{Label, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// `0202`, or what stands where a code might, such as `O202` or `310.0`.
    BareCode,
    /// `"0202"`
    QuotedCode,
    /// `("0202")`, as in `String::from("0202")`.
    WrappedCode,
    /// `none`, `emptyList()`
    NoCodes,

    /// `deadends`, `blocked`
    DeadendsLabel,
    /// `target`, `goal`
    TargetLabel,
    /// `start`, `initial`
    StartLabel,
    /// `slots`
    SlotsLabel,
    /// `Output`
    OutputLabel,
    /// `expected`, `queue`: the label of something that is not part of a puzzle.
    OtherLabel,
    /// `title = "Two wheels"`, all in one.
    Title,

    /// `Example`, `Testcase`
    Example,
    /// `Input`
    Input,
    /// `Explanation`, `Constraints`
    Explanation,
    /// `is`, `the`, `and`
    Filler,
    /// `in`, as in `code in deadends`.
    In,
    /// Any word that has no meaning to the reader.
    OtherWord,
    /// `"abcd"`
    QuotedWord,
    /// Part of a program, such as `List.of` or `.to_string()`.
    Syntax,

    /// `=`, `:`, `=>`
    Assign,
    /// `==`, `<=`
    Comparison,
    /// `->`, after a code.
    Arrow,
    Comma,
    /// `;`, `|`
    Separator,
    /// A `.` after a closing quote, or between a code and the next sentence.
    FullStop,
    /// `...`
    Ellipsis,
    OpenRound,
    CloseRound,
    OpenSquare,
    CloseSquare,
    OpenCurly,
    CloseCurly,
    LineEnd,
}

pub const CODES: &[Token] = &[Token::BareCode, Token::QuotedCode, Token::WrappedCode];

impl Token {
    pub fn is_code(self) -> bool {
        CODES.contains(&self)
    }

    /// Whether it is made of letters, and is no code.
    pub fn is_word(self) -> bool {
        use Token::*;
        self.label().is_some()
            || matches!(self, Title | Example | Input | Explanation | Filler | In | OtherWord | QuotedWord | Syntax)
    }

    pub fn label(self) -> Option<Label> {
        Some(match self {
            Self::DeadendsLabel => Label::Deadends,
            Self::TargetLabel => Label::Target,
            Self::StartLabel => Label::Start,
            Self::SlotsLabel => Label::Slots,
            Self::OutputLabel => Label::Output,
            Self::OtherLabel => Label::Other,
            _ => return None,
        })
    }
}

impl From<Word> for Token {
    fn from(word: Word) -> Self {
        match word {
            Word::Label(Label::Deadends) => Self::DeadendsLabel,
            Word::Label(Label::Target) => Self::TargetLabel,
            Word::Label(Label::Start) => Self::StartLabel,
            Word::Label(Label::Slots) => Self::SlotsLabel,
            Word::Label(Label::Output) => Self::OutputLabel,
            Word::Label(Label::Other) => Self::OtherLabel,
            // `title` is a label only together with its quoted text.
            Word::Label(Label::Title) | Word::Unknown => Self::OtherWord,
            Word::Example => Self::Example,
            Word::Input => Self::Input,
            Word::Explanation => Self::Explanation,
            Word::Filler => Self::Filler,
            Word::Nothing => Self::NoCodes,
            Word::In => Self::In,
        }
    }
}
