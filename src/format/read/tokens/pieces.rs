//! Cuts text into the pieces that become tokens. Whatever no pattern here matches is passed over.
//!
//! Quotes are among those, so they never open a string, and an apostrophe does no harm.

use regex::Regex;

use crate::text::regex;

/// `title = "Two wheels"`
pub const TITLE: &str = r#"(?i-u:title)"? *[:=] *"[^"\n]*""#;

/// `N/A`
const NOT_APPLICABLE: &str = r"(?i-u:n/a\b)";

/// `("0202")`
const WRAPPED_CODE: &str = r#"\(["'][0-9A-Za-z?]+["']\)"#;

/// `"",` or `""]`: an empty string in a list.
const EMPTY_ITEM: &str = r#"(""|'')[,\]]"#;

/// `[]string`, from Go.
const SLICE_TYPE: &str = r"\[\]s[a-z]*";

/// `0202`, `12??` or `?`. `310.0` and `0310-0320` are kept whole, so that they are refused whole.
const NUMBER: &str = r"_*(-?[0-9]|\?+[0-9?])([0-9A-Za-z_?]|[-.+/][0-9])*|\?";

/// A run of Chinese, Japanese or Korean letters.
const CJK_WORD: &str = r"[\u{3040}-\u{fdff}]+";

/// `target`, or a name with what follows it in a program: `vector<string>`, `code[i]`, `size()`.
const NAME: &str = r"(?x: [A-Za-z_\u{c0}-\u{d6}\u{d8}-\u{1fff}]
    ( [0-9A-Za-z_\u{c0}-\u{1fff}]+ ( <[[:word:]:&,\ ]*> )? ( \[[[:word:]]*\] )* )?
    ( \(\) )? )";

/// `==`, `::`, `->` or `...`
const OPERATOR: &str = r"[=!<>]==?|::|:=|=>|<-|->|\.\.+";

/// `; 5] =`, the end of an array's type in Rust.
const ARRAY_LENGTH: &str = r"; [0-9]+\] =";

/// `(4 digits):`, after a label.
const REMARK_AND_COLON: &str = r"\([0-9]+( [a-z]+)?\):";

const SIGN: &str = r"[,;|:=(){}\[\]\n\x0b…→.]";

/// Where two patterns match at the same place, the earlier one wins.
const PATTERNS: [&str; 12] = [
    TITLE,
    NOT_APPLICABLE,
    WRAPPED_CODE,
    EMPTY_ITEM,
    SLICE_TYPE,
    NUMBER,
    CJK_WORD,
    NAME,
    OPERATOR,
    ARRAY_LENGTH,
    REMARK_AND_COLON,
    SIGN,
];

const QUOTES: [char; 2] = ['"', '\''];

/// A piece, with all the text on each side of it.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
}

impl Piece<'_> {
    pub fn has_quote_before(self) -> bool {
        self.before.ends_with(QUOTES)
    }

    pub fn has_quote_after(self) -> bool {
        self.after.starts_with(QUOTES)
    }
}

fn any_piece() -> &'static Regex {
    regex!(&PATTERNS.join("|"))
}

pub fn all(text: &str) -> impl Iterator<Item = Piece<'_>> {
    any_piece().find_iter(text).map(|found| Piece {
        before: &text[..found.start()],
        text: found.as_str(),
        after: &text[found.end()..],
    })
}

pub fn at(text: &str, offset: usize) -> &str {
    // Most pieces that are asked for are plain codes, and the patterns are slow.
    let rest = &text[offset..];
    let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    if !digits.is_empty() && after.starts_with([' ', '\n', ',', '"', '\'']) {
        return digits;
    }
    any_piece().find_at(text, offset).map_or(&text[offset..offset], |found| found.as_str())
}

/// `0202` for `("0202")` or `_0202_`.
pub fn undecorated(piece: &str) -> &str {
    let name = piece.trim_matches(['(', ')', '"', '\'', '_', ',', ']']);
    // A question may end in a code. As a pattern, it would be for an unusual lock of five wheels.
    name.strip_suffix('?').filter(|code| code.len() == 4 && !code.contains('?')).unwrap_or(name)
}
