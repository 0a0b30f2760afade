//! Which tokens a piece of text stands for. Most pieces are one token, but some are two, or none.

use super::pieces::{Piece, undecorated};
use super::slice::TokenSlice;
use super::token::CODES;
use super::token::Token::{self, *};
use crate::format::read::words::{Label, Word, classify, looks_like_a_code};
use crate::text::regex;

/// No more than two tokens.
#[derive(Clone, Copy, PartialEq)]
enum Lexed {
    Nothing,
    One(Token),
    Two(Token, Token),
}

use Lexed::{Nothing, One, Two};

#[derive(Default)]
pub struct Lexer {
    /// The last piece was inside a string of several codes, such as `"0201, 0101"`.
    is_in_string: bool,
}

impl Lexer {
    /// `earlier` are the tokens of all the text before the piece.
    pub fn tokens_of(&mut self, piece: Piece<'_>, earlier: &[Token]) -> impl Iterator<Item = Token> + use<> {
        let lexed = sign(piece, earlier)
            .or_else(|| longer_sign(piece.text))
            .or_else(|| number(piece, earlier))
            .unwrap_or_else(|| word(piece));
        let tokens = match self.within_string(lexed, piece) {
            Nothing => [None, None],
            One(token) => [Some(token), None],
            Two(first, second) => [Some(first), Some(second)],
        };
        tokens.into_iter().flatten()
    }

    /// All the codes of `"0201, 0101"` count as quoted, and they make a row that ends with the string.
    fn within_string(&mut self, lexed: Lexed, piece: Piece<'_>) -> Lexed {
        let lexed = match lexed {
            One(BareCode) if self.is_in_string && piece.has_quote_after() => Two(QuotedCode, Separator),
            One(BareCode) if self.is_in_string => One(QuotedCode),
            other => other,
        };
        self.is_in_string = match lexed {
            One(QuotedCode) => !piece.has_quote_after(),
            One(Comma) => self.is_in_string,
            _ => false,
        };
        lexed
    }
}

fn sign(piece: Piece<'_>, earlier: &[Token]) -> Option<Lexed> {
    let follows_a_value =
        || earlier.last().is_some_and(|last| last.is_code() || matches!(last, CloseRound | CloseSquare));
    Some(match piece.text {
        // Two line ends are a blank line, which parts puzzles.
        "\n" if begins_a_yaml_record(piece.after) => Two(LineEnd, LineEnd),
        "\n" | "\u{b}" => One(LineEnd),
        // The bracket of `1)` goes with its number.
        ")" if earlier.ends_with(&[LineEnd, LineEnd]) && piece.before.ends_with(char::is_alphanumeric) => Nothing,
        "->" | "→" if follows_a_value() => One(Arrow),
        "->" | "→" | ":" | "=" | ":=" | "=>" | "<-" => One(Assign),
        "." if piece.has_quote_before() && piece.after.starts_with(char::is_whitespace) => One(FullStop),
        "." if follows_a_value() && regex!(r"^ +\w").is_match(piece.after) => One(FullStop),
        "." => Nothing,
        "?" if !piece.has_quote_before() => Nothing,
        "::" => One(Syntax),
        "…" => One(Ellipsis),
        ";" | "|" => One(Separator),
        "," => One(Comma),
        "(" => One(OpenRound),
        ")" => One(CloseRound),
        "[" => One(OpenSquare),
        "]" => One(CloseSquare),
        "{" => One(OpenCurly),
        "}" => One(CloseCurly),
        _ => return None,
    })
}

/// ```text
/// - deadends: [0201]
///   target: 0202
/// ```
fn begins_a_yaml_record(text: &str) -> bool {
    regex!(r"^(- .*\n +| +- .*\n   +)[A-Za-z_]+:").is_match(text)
}

/// Each of these patterns of `pieces` is known by its first or last character.
fn longer_sign(text: &str) -> Option<Lexed> {
    Some(match text.as_bytes() {
        [b'.', ..] => One(Ellipsis),
        [b'=' | b'!' | b'<' | b'>', ..] => One(Comparison),
        // `; 5] =`
        [b';', ..] => Two(CloseSquare, Assign),
        // `[]string`
        [b'[', ..] => One(Syntax),
        // `(4 digits):`
        [b'(', .., b':'] => One(Assign),
        [b'(', ..] => One(WrappedCode),
        // An empty string stands where a code should, so that it is refused.
        [b'"' | b'\'', .., b','] => Two(QuotedCode, Comma),
        [b'"' | b'\'', ..] => Two(QuotedCode, CloseSquare),
        [.., b'"'] => One(Title),
        _ => return None,
    })
}

fn number(piece: Piece<'_>, earlier: &[Token]) -> Option<Lexed> {
    let name = undecorated(piece.text);
    if numbers_an_item(piece, earlier) {
        // With the line end before it, this parts puzzles as a blank line does.
        Some(One(LineEnd))
    } else if numbers_a_label(piece, earlier) || name.is_empty() {
        Some(Nothing)
    } else if is_a_date_at_the_top(piece, earlier) {
        Some(One(OtherWord))
    } else if looks_like_a_code(name) && !piece.text.ends_with([')', ']']) {
        Some(One(if piece.has_quote_before() { QuotedCode } else { BareCode }))
    } else {
        None
    }
}

/// The `2` of `2. Target 0202`, or the `b` of `b) Target 0202`.
fn numbers_an_item(piece: Piece<'_>, earlier: &[Token]) -> bool {
    earlier.ends_with(&[LineEnd])
        && (piece.after.starts_with(". ") || piece.after.starts_with(") "))
        && regex!(r"^([0-9]{1,3}|[a-h])$").is_match(piece.text)
}

/// The `2` of `Deadend 2: 0201`.
fn numbers_a_label(piece: Piece<'_>, earlier: &[Token]) -> bool {
    matches!(earlier, [.., DeadendsLabel | TargetLabel]) && piece.text.len() == 1 && piece.after.starts_with(':')
}

/// `2031-11-03` or `03/11/2031`, above the first code. Further down it may be a code that a spreadsheet has spoilt.
fn is_a_date_at_the_top(piece: Piece<'_>, earlier: &[Token]) -> bool {
    const TOKENS_AT_THE_TOP: usize = 200;
    earlier.len() < TOKENS_AT_THE_TOP
        && !earlier.has_any(CODES)
        && regex!(r"^([0-9]{4}([-/.][0-9][0-9]?){2}|([0-9][0-9]?[-/.]){2}[0-9]{4})").is_match(piece.text)
}

fn word(piece: Piece<'_>) -> Lexed {
    let name = piece.text.split(['<', '[', '(']).next().unwrap_or(piece.text);
    let has_suffix = name != piece.text;
    let is_key = is_key(piece, has_suffix);
    let is_quoted = piece.has_quote_before() && piece.has_quote_after();
    match classify(name) {
        _ if makes_an_empty_list(piece.text) => One(NoCodes),
        Word::Unknown | Word::Filler if is_quoted && !is_key => One(QuotedWord),
        _ if decorates_a_string(piece, is_key) => Nothing,
        label @ Word::Label(Label::Deadends | Label::Target | Label::Start) if is_initialised(piece) => {
            One(label.into())
        }
        _ if !is_key && (has_suffix || is_called_or_qualified(piece)) => One(Syntax),
        Word::Label(Label::Deadends) if piece.before.ends_with("no ") || piece.before.ends_with("No ") => {
            Two(DeadendsLabel, NoCodes)
        }
        meaning => One(meaning.into()),
    }
}

/// `target =` or `"target":`. A name with a suffix must be given a literal, as in `deadends[] = {`.
fn is_key(piece: Piece<'_>, has_suffix: bool) -> bool {
    regex!(r#"^["']? *[:=]([^:=]|$)"#).is_match(piece.after)
        && (!has_suffix || regex!(r#"^ *= *[{"'\[]"#).is_match(piece.after))
}

/// `emptyList()`, `List.of()` or `String[0]`, but not `toList()`. What any other call returns is not known.
fn makes_an_empty_list(text: &str) -> bool {
    regex!(r"(?i-u)^string\[0\]|^c\(\)|^([a-su-z]\w*)?(empty|of|new|list|array|vec|set|seq)[[:ascii:]]*\(\)")
        .is_match(text)
}

/// The letters in `%w[0202]`, `u"0202"`, `"0202"s` and `it's`.
fn decorates_a_string(piece: Piece<'_>, is_key: bool) -> bool {
    let is_prefix = !piece.has_quote_before() && piece.has_quote_after() && piece.text.len() <= 2;
    let is_suffix = piece.has_quote_before() && !is_key && piece.text.len() == 1;
    piece.before.ends_with(['%', '~']) || is_prefix || is_suffix
}

/// `target("0202")` or `deadends{"0201"}`, from C++. But `dead["0000"]` looks the start up.
fn is_initialised(piece: Piece<'_>) -> bool {
    regex!(r#"^[(\[{]["'{\[]"#).is_match(piece.after) && !regex!(r#"^\[["']0+["']\]"#).is_match(piece.after)
}

/// `solve(`, `vec![`, `String::`, or either name in `Arrays.asList`.
fn is_called_or_qualified(piece: Piece<'_>) -> bool {
    piece.before.ends_with('.') || regex!(r"^([(\[{]|!\[|::|\.[A-Za-z])").is_match(piece.after)
}
