//! Text as tokens, each shown by one character, so that the rules of loose text can be regular expressions.
//!
//! `Dead ends: "0201", 0101` has the *shape* `Df=q,c`.
//!
//! | Token | What it is |
//! |---|---|
//! | `c`, `q`, `k` | a code, or what stands where one might: bare, quoted, or wrapped as in `of("0202")` |
//! | `D`, `T`, `S`, `N` | the label of the deadends, the target, the start, the slots |
//! | `O`, `X`, `I` | the label of an output, the label of plain talk, a title with its label |
//! | `E`, `P`, `Z` | the words Example, Input, Explanation |
//! | `f`, `i`, `0` | a filler such as `is`; `in`; a list of none |
//! | `w`, `u`, `y` | any other word; one in quotes; program text such as `List.of` or `.to_string()` |
//! | `=`, `~`, `>` | an assignment, a comparison, an arrow between codes |
//! | `,`, `;`, `.`, `*` | a comma, `;` or a bar, the end of a sentence, an ellipsis |
//!
//! Brackets and line ends are themselves. Quotes never open a string, so an apostrophe does no harm.

use super::account::within_limit;
use super::words::{Label, Word, classify, looks_like_a_code};
use crate::format::error::Problem;
use crate::format::regex::regex;

const TOKEN: &str = r#"(?x) (?i-u:title) "? \ * [:=] \ * "[^"\n]*"
    | (?i-u:n/a\b) | \( ["'] [0-9A-Za-z?]+ ["'] \)  |  (""|'') [,\]]  |  \[\]s[a-z]*
    # `310.0` and `0310-0320` are kept whole, to be refused whole.
    | _* ( -?[0-9] | \?+[0-9?] ) ( [0-9A-Za-z_?] | [-.+/][0-9] )*  |  \?
    | [\u{3040}-\u{fdff}] [\u{3040}-\u{fdff}]*
    # A name takes its `<string>`, `[i]` and `()` along.
    | [A-Za-z_\u{c0}-\u{d6}\u{d8}-\u{1fff}] ( [0-9A-Za-z_\u{c0}-\u{1fff}]+ ( <[[:word:]:&,\ ]*> )? ( \[[[:word:]]*\] )* )? ( \(\) )?
    | [=!<>]==? | :: | := | => | <- | -> | \.\.+ | ;\ [0-9]+\]\ = | \([0-9]+(\ [a-z]+)?\): | [,;|:=(){}\[\]\n\x0b…→.]"#;

const DATE: &str = r"^([0-9]{4}([-/.][0-9][0-9]?){2}|([0-9][0-9]?[-/.]){2}[0-9]{4})";

/// Keeps the shape and the offsets of any input within 1 GiB.
const MOST_TOKENS: usize = 1 << 25;

pub const CODES: [char; 3] = ['c', 'q', 'k'];

pub struct Tokens<'a> {
    pub text: &'a str,
    /// It begins and ends with a line end.
    pub shape: String,
    offsets: Vec<u32>,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Result<Self, Problem> {
        let (mut tokens, mut in_string) = (Self { text, shape: "\n".into(), offsets: vec![0] }, false);
        for found in regex!(TOKEN).find_iter(text) {
            let (before, after) = (&text[..found.start()], &text[found.end()..]);
            let kinds = match (kinds(before, found.as_str(), after, &tokens.shape), after.starts_with(['"', '\''])) {
                // The codes of one string, `"0201, 0101"`, are a row that ends with it.
                ("c", true) if in_string => "q;",
                ("c", false) if in_string => "q",
                (kinds, _) => kinds,
            };
            in_string = kinds == "q" && !after.starts_with(['"', '\'']) || in_string && kinds == ",";
            tokens.shape += kinds;
            tokens.offsets.resize(tokens.shape.len(), found.start() as u32);
            within_limit(found.start(), tokens.shape.len(), MOST_TOKENS, "words and signs")?;
        }
        tokens.shape.push('\n');
        tokens.offsets.push(text.len() as u32);
        Ok(tokens)
    }

    pub fn offset(&self, index: usize) -> usize {
        self.offsets[index] as usize
    }

    pub fn token(&self, index: usize) -> &'a str {
        regex!(TOKEN).find_at(self.text, self.offset(index)).map_or("", |found| found.as_str())
    }

    /// The token without its decorations.
    pub fn spelling(&self, index: usize) -> &'a str {
        plain_name(self.token(index))
    }
}

fn plain_name(token: &str) -> &str {
    // A question may end in a code. As a pattern, it would be for an unusual lock of five wheels.
    let name = token.trim_matches(['(', ')', '"', '\'', '_', ',', ']']);
    name.strip_suffix('?').filter(|code| code.len() == 4 && !code.contains('?')).unwrap_or(name)
}

/// `shape` is that of the text `before` the token.
fn kinds(before: &str, token: &str, after: &str, shape: &str) -> &'static str {
    let is_quoted = before.ends_with(['"', '\'']);
    match token {
        // The dash of a YAML record parts puzzles as a blank line does.
        "\n" if regex!(r"^(- .*\n +| +- .*\n   +)[A-Za-z_]+:").is_match(after) => "\n\n",
        "\n" | "\u{b}" => "\n",
        ";" | "|" => ";",
        ")" if shape.ends_with("\n\n") && before.ends_with(char::is_alphanumeric) => "",
        "->" | "→" if !shape.ends_with(CODES) && !shape.ends_with([')', ']']) => "=",
        "->" | "→" => ">",
        "::" => "y",
        ":" | "=" | ":=" | "=>" | "<-" => "=",
        "." if is_quoted && after.starts_with(char::is_whitespace) => ".",
        "." => "",
        "?" if !is_quoted => "",
        _ if let Some(sign) = [",", "(", ")", "[", "]", "{", "}"].into_iter().find(|&sign| sign == token) => sign,
        _ if token.starts_with("..") || token == "…" => "*",
        _ if token.starts_with(['=', '!', '<', '>']) => "~",
        _ if token.starts_with(';') => "]=",
        _ if token.starts_with('[') => "y",
        _ if token.starts_with('(') => {
            if token.ends_with(':') {
                "="
            } else {
                "k"
            }
        }
        _ if token.starts_with(['"', '\'']) => {
            if token.ends_with(',') {
                "q,"
            } else {
                "q]"
            }
        }
        _ if token.ends_with('"') => "I",
        // An item's number parts puzzles as a blank line does. A label's, as in `Deadend 2:`, means nothing.
        _ if shape.ends_with('\n')
            && regex!(r"^([0-9]{1,3}|[a-h])$").is_match(token)
            && regex!(r"^[.)] ").is_match(after) =>
        {
            "\n"
        }
        _ if shape.ends_with(['D', 'T']) && token.len() == 1 && after.starts_with(':') => "",
        _ if plain_name(token).is_empty() => "",
        // A date above the first code. Further down it may be a code that a spreadsheet has spoilt.
        _ if shape.len() < 200 && !shape.contains(CODES) && regex!(DATE).is_match(token) => "w",
        _ if looks_like_a_code(plain_name(token)) && !token.ends_with([')', ']']) => {
            if is_quoted {
                "q"
            } else {
                "c"
            }
        }
        _ => word(before, token, after),
    }
}

fn word(before: &str, token: &str, after: &str) -> &'static str {
    let name = token.split(['<', '[', '(']).next().unwrap_or(token);
    let (opens_quote, closes_quote) = (before.ends_with(['"', '\'']), after.starts_with(['"', '\'']));
    let is_key = regex!(r#"^["']? *[:=]([^:=]|$)"#).is_match(after)
        && (name == token || regex!(r#"^ *= *[{"'\[]"#).is_match(after));
    let is_syntax = name != token || before.ends_with('.') || regex!(r"^([(\[{]|!\[|::|\.[a-z])").is_match(after);
    match classify(name) {
        // What an empty call returns is not known, unless it makes a list.
        _ if regex!(
            r"(?i-u)^string\[0\]|^c\(\)|^([a-su-z]\w*)?(empty|of|new|list|array|vec|set|seq)[[:ascii:]]*\(\)"
        )
        .is_match(token) =>
        {
            "0"
        }
        Word::Unknown | Word::Filler if opens_quote && closes_quote && !is_key => "u",
        // `%w[0202]`, `u"0202"`, `"0202"s`, `it's`.
        _ if before.ends_with(['%', '~']) || !opens_quote && closes_quote && token.len() <= 2 => "",
        _ if opens_quote && !is_key && token.len() == 1 => "",
        Word::Label(label @ (Label::Deadends | Label::Target | Label::Start))
            if regex!(r#"^[(\[{]["'{\[]"#).is_match(after) =>
        {
            Word::Label(label).kind()
        }
        _ if is_syntax && !is_key => "y",
        Word::Label(Label::Deadends) if before.ends_with("no ") || before.ends_with("No ") => "D0",
        meaning => meaning.kind(),
    }
}

impl Word {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Label(label) => ["D", "T", "S", "N", "w", "O", "X"][label as usize],
            Self::Example => "E",
            Self::Input => "P",
            Self::Explanation => "Z",
            Self::Filler => "f",
            Self::Nothing => "0",
            Self::Comparison => "i",
            Self::Unknown => "w",
        }
    }
}
