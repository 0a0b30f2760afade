//! Tokens. Quotes only decorate a code and never open a string, so that an apostrophe in prose or
//! a statement inside a JSON string cannot throw the rest out of step.

use std::ops::Range;

use super::cursor::Cursor;
use super::words::{Label, Word, classify};
use crate::puzzle::Pattern;

/// How far any rule looks ahead, in characters.
const AHEAD: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    Skip,
    Read,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Atom(Atom),
    Word(Word),
    /// A quoted title, from its opening quote.
    Title,
    /// Program text that leads to a value or decorates one: `List.of`, `vec!`, `.to_string()`.
    Syntax,
    Assign,
    /// A comparison or an arrow. What follows is talk about a puzzle, not part of one.
    Relation,
    Comma,
    /// `;` or `|`: a stronger comma.
    Stop,
    Open(char),
    Close(char),
    Ellipsis,
    /// `""`: a missing code in a list, and nothing elsewhere.
    Blank,
    Newline,
    End,
}

/// A code, a number, or something that stands where one might.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Atom {
    pub pattern: Option<Pattern>,
    pub opens_quote: bool,
    pub closes_quote: bool,
    /// Alone in parentheses, as in `of("0202")`: a list of one, or a converted code.
    pub is_wrapped: bool,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

pub struct Lexer<'a> {
    cursor: Cursor<'a>,
    comments: Comments,
    pub has_comments: bool,
    /// The character before the next token, or a newline if there is only space before it.
    before: char,
    at_line_start: bool,
    word: String,
}

impl<'a> Lexer<'a> {
    pub fn new(cursor: Cursor<'a>, comments: Comments) -> Self {
        Self { cursor, comments, has_comments: false, before: '\n', at_line_start: true, word: String::new() }
    }

    pub fn next(&mut self) -> Token {
        loop {
            let mut begin = self.cursor.at;
            let from = self.cursor;
            let Some(c) = self.cursor.next() else {
                return Token { kind: Kind::End, span: begin..begin };
            };
            let mut end = None;
            let kind = match c {
                '(' if let Some((atom, span)) = self.wrapped() => {
                    (begin, end) = (span.start, Some(span.end));
                    Some(Kind::Atom(atom))
                }
                _ if self.comment(from) => None,
                _ if is_word_char(c) || c == '?' || c == '-' && self.is_minus_sign() => self.word(c, &mut begin),
                _ => self.punctuation(c),
            };
            self.before = c;
            if let Some(kind) = kind {
                self.at_line_start = kind == Kind::Newline;
                return Token { kind, span: begin..end.unwrap_or(self.cursor.at) };
            }
        }
    }

    /// Inside a list, takes `,"0202"` again and again. A batch is mostly this, and it needs no folding.
    pub fn plain_items(&mut self, mut item: impl FnMut(usize, Pattern)) {
        let Some(mut rest) = self.cursor.raw().as_bytes().strip_prefix(b"\"") else { return };
        while let Some(code) = rest.strip_prefix(b",\"").or_else(|| rest.strip_prefix(b", \""))
            && let Some(length) = code.iter().take(7).position(|&byte| byte == b'"')
            && let Some(pattern) = Pattern::from_ascii(&code[..length])
        {
            let at = self.cursor.at + 1 + rest.len() - code.len();
            item(at, pattern);
            (self.cursor.at, rest) = (at + length, &code[length + 1..]);
        }
    }

    fn punctuation(&mut self, c: char) -> Option<Kind> {
        let cursor = &mut self.cursor;
        Some(match c {
            '\n' => Kind::Newline,
            ',' => Kind::Comma,
            ';' | '|' => Kind::Stop,
            '=' | '!' | '<' | '>' if cursor.eat_while(2, |c| c == '=') > 0 => Kind::Relation,
            ':' if cursor.eat(":") => Kind::Syntax,
            ':' | '=' => {
                cursor.next_if(|c| c == '=' || c == '>');
                Kind::Assign
            }
            '<' if cursor.eat("-") => Kind::Assign,
            '-' if cursor.eat(">") => Kind::Relation,
            '→' => Kind::Relation,
            '"' | '\'' if "[, ".contains(self.before) && is_blank(*cursor, c) => Kind::Blank,
            '…' => Kind::Ellipsis,
            '.' if cursor.eat("..") => Kind::Ellipsis,
            // Go's `[]string{...}`.
            '[' if cursor.sees("]s") => cursor.next().map(|_| Kind::Syntax)?,
            '(' | '[' | '{' => Kind::Open(c),
            ')' | ']' | '}' => Kind::Close(c),
            _ => return None,
        })
    }

    /// Passes over a comment that begins at `from`, or just over its marker if comments are read.
    fn comment(&mut self, from: Cursor<'a>) -> bool {
        let rest = from.raw();
        let closer = match rest.as_bytes() {
            [b'/', b'*', ..] => "*/",
            [b'<', b'!', b'-', b'-', ..] => "-->",
            [b'/', b'/', ..] if self.before != ':' => "\n",
            [b'-', b'-', b' ', ..] if self.at_line_start => "\n",
            [b'#', ..] if self.at_line_start && self.comments == Comments::Skip && is_heading(from) => return false,
            [b'#', after, ..] if self.before != '#' && (self.at_line_start || !after.is_ascii_digit()) => "\n",
            _ => return false,
        };
        self.has_comments = true;
        if self.comments == Comments::Skip {
            let end =
                if closer == "\n" { rest.find(['\n', '\r']) } else { rest.find(closer).map(|at| at + closer.len()) };
            self.cursor.at = from.at + end.unwrap_or(rest.len());
        }
        true
    }

    fn is_minus_sign(&self) -> bool {
        !is_word_char(self.before) && self.cursor.peek().is_some_and(|c| c.is_ascii_digit())
    }

    /// `("0202")`, from just after the parenthesis.
    fn wrapped(&mut self) -> Option<(Atom, Range<usize>)> {
        let mut ahead = self.cursor;
        ahead.next_if(is_quote)?;
        let begin = ahead.at;
        let text: String = std::iter::from_fn(|| ahead.next_if(is_word_char)).take(AHEAD).collect();
        let span = begin..ahead.at;
        ahead.next_if(is_quote).filter(|_| !text.is_empty() && ahead.eat(")"))?;
        self.cursor = ahead;
        let pattern = Pattern::from_ascii(text.as_bytes());
        Some((Atom { pattern, opens_quote: true, closes_quote: true, is_wrapped: true }, span))
    }

    fn word(&mut self, first: char, begin: &mut usize) -> Option<Kind> {
        self.spell(first);
        // Markdown's _emphasis_.
        let word = self.word.trim_matches('_');
        let (opens_quote, closes_quote) = (is_quote(self.before), self.cursor.peek().is_some_and(is_quote));
        let atom = Kind::Atom(Atom {
            pattern: Pattern::from_ascii(word.as_bytes()),
            opens_quote,
            closes_quote,
            is_wrapped: false,
        });
        if word.is_empty() || word == "?" && !opens_quote {
            return None;
        }
        if looks_like_a_code(word) {
            let is_list_number =
                self.at_line_start && word.len() < 4 && (self.cursor.eat(". ") || self.cursor.eat(") "));
            return (!is_list_number).then_some(atom);
        }
        let meaning = classify(word);
        let is_prefix = !opens_quote && closes_quote && word.len() <= 2 && word.is_ascii();
        let mut value = self.cursor;
        let is_key = eat_assignment(&mut value);
        let has_string = is_key && value.raw().starts_with('"');
        Some(match meaning {
            Word::Label(Label::Title) if has_string => {
                *begin = value.at;
                self.cursor = past_string(value);
                Kind::Title
            }
            Word::Label(_) if self.eat_declaration() => Kind::Word(meaning),
            // A JSON string under a key that means nothing here is like a comment.
            Word::Unknown | Word::Filler | Word::Explanation
                if has_string && closes_quote && !holds_digits_only(value) =>
            {
                self.has_comments = true;
                if self.comments == Comments::Skip {
                    self.cursor = past_string(value);
                }
                Kind::Word(Word::Unknown)
            }
            Word::Unknown | Word::Filler if opens_quote && closes_quote && !is_key => atom,
            // `%w[0202]`, `u"0202"`, `"0202"s`, `it's`.
            _ if self.before == '%' || is_prefix || opens_quote && !is_key && self.word.len() == 1 => {
                return None;
            }
            Word::Label(Label::Deadends | Label::Target | Label::Start) if self.sees_bracket() => Kind::Word(meaning),
            _ if !is_key && (self.eat_syntax() || self.before == '.' && first.is_ascii_lowercase()) => Kind::Syntax,
            _ => Kind::Word(meaning),
        })
    }

    /// Collects a run of letters and digits. Ideographs and Hangul make runs of their own.
    fn spell(&mut self, first: char) {
        self.word.clear();
        let (mut next, mut is_numeric) = (Some(first), true);
        while let Some(c) = next {
            if self.word.len() < 4 * AHEAD {
                self.word.push(c);
            }
            is_numeric &= !c.is_alphabetic();
            let mut ahead = self.cursor;
            next = ahead.next().filter(|&c| match c {
                '?' => is_numeric,
                // `310.0`, `0310-0320`: kept whole, to be refused whole.
                '.' | '-' | '+' | '/' => first.is_ascii_digit() && ahead.peek().is_some_and(|c| c.is_ascii_digit()),
                _ => is_word_char(c) && is_cjk(c) == is_cjk(first),
            });
            if next.is_some() {
                self.cursor = ahead;
            }
        }
    }

    /// After a label, moves up to the `=` of `: List[str] =` or `[][5] = {`, or past `(5)` in `(5):`.
    fn eat_declaration(&mut self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat_while(2, |c| c == ' ');
        let mut count = ahead;
        if count.eat("(") && count.eat_while(7, |c| c.is_ascii_digit()) > 0 && count.eat(")") && count.sees(":") {
            self.cursor = count;
            return true;
        }
        let is_typed = ahead.eat(":");
        let begin = ahead;
        let length = ahead.eat_while(AHEAD, |c| c.is_ascii_alphanumeric() || " _&'<>[];.:".contains(c));
        if !ahead.sees("=") || ahead.sees("==") {
            return false;
        }
        let between: String = begin.take(length).collect();
        let between = between.trim();
        let is_type = if is_typed {
            let mut words = between.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
            words.next().is_some_and(|word| !looks_like_a_code(word) && !matches!(classify(word), Word::Label(_)))
                && words.all(|word| !matches!(classify(word), Word::Label(_)))
        } else {
            between.starts_with('[') && ["= {", "={", "= \"", "=\"", "= []"].iter().any(|value| ahead.sees(value))
        };
        if is_type {
            self.cursor = ahead;
        }
        is_type
    }

    /// `deadends{"0201"}`, `target("0202")`: a bracket that holds the label's value.
    fn sees_bracket(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.next_if(|c| "({[".contains(c)).is_some() && ahead.next_if(|c| is_quote(c) || "{[".contains(c)).is_some()
    }

    /// Whether the word just read is program text, moving past what belongs to it: `<string>`, `[i]`, `()`.
    fn eat_syntax(&mut self) -> bool {
        if !self.cursor.peek().is_some_and(|c| "(<[{!:.".contains(c)) {
            return false;
        }
        let mut is_syntax = self.before == '.' && self.cursor.eat("()");
        for (open, close) in [("<", ">"), ("[", "]"), ("[", "]")] {
            let mut ahead = self.cursor;
            if ahead.eat(open) {
                ahead.eat_while(AHEAD, |c| c.is_ascii_alphanumeric() || c == '_' || open == "<" && ":&".contains(c));
                if ahead.eat(close) {
                    (self.cursor, is_syntax) = (ahead, true);
                }
            }
        }
        let mut ahead = self.cursor;
        is_syntax
            || ["(", "[", "{", "![", "::"].iter().any(|glued| ahead.sees(glued))
            || ahead.eat(".") && ahead.peek().is_some_and(|c| c.is_ascii_lowercase())
    }
}

fn is_quote(c: char) -> bool {
    c == '"' || c == '\''
}

/// Whether the `quote` just read closes at once, at the end of a list's item.
fn is_blank(mut after: Cursor<'_>, quote: char) -> bool {
    after.next() == Some(quote) && matches!(after.next(), Some(',' | ']'))
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == char::REPLACEMENT_CHARACTER
}

fn is_cjk(c: char) -> bool {
    ('\u{2e80}'..'\u{fe00}').contains(&c)
}

/// A number, a pattern, or a code with a slip of the finger in it. Not a name such as `t1` or `i32`.
fn looks_like_a_code(word: &str) -> bool {
    let digits = word.chars().filter(|c| c.is_numeric()).count();
    let is_lookalikes = word.chars().all(|c| c.is_numeric() || "OolI".contains(c));
    word.starts_with(|c: char| c.is_numeric() || "?-".contains(c))
        || is_lookalikes && (digits > 0 || word.len() > 2)
        || (4..=7).contains(&word.chars().count()) && 2 * digits >= word.chars().count()
}

/// Markdown's `## Anything`, or `# Deadends` with no more on its line.
fn is_heading(mut from: Cursor<'_>) -> bool {
    let marks = from.eat_while(6, |c| c == '#');
    let line: String = from.take(AHEAD).take_while(|&c| c != '\n').filter(|&c| !": ".contains(c)).collect();
    let is_label = line.chars().all(char::is_alphabetic)
        && matches!(classify(&line), Word::Label(Label::Deadends | Label::Target | Label::Start));
    marks > 1 || is_label
}

/// Moves past a key's closing quote and its `:` or `=`.
fn eat_assignment(cursor: &mut Cursor<'_>) -> bool {
    cursor.next_if(is_quote);
    cursor.eat_while(AHEAD, |c| c == ' ');
    let is_assignment = !cursor.sees("::") && !cursor.sees("==") && cursor.next_if(|c| c == ':' || c == '=').is_some();
    cursor.eat_while(AHEAD, |c| c == ' ');
    is_assignment
}

/// Whether the string that begins at `cursor` is a code, which no rule may skip unseen.
fn holds_digits_only(mut cursor: Cursor<'_>) -> bool {
    cursor.next();
    cursor.eat_while(7, |c| c.is_ascii_digit()) > 0 && cursor.sees("\"")
}

/// Past the double-quoted string that begins at `cursor`, or to the end of its line.
fn past_string(mut cursor: Cursor<'_>) -> Cursor<'_> {
    let mut is_escaped = true;
    let end = cursor.raw().find(|c: char| {
        let is_end = c == '"' && !is_escaped || c == '\n' || c == '\r';
        is_escaped = c == '\\' && !is_escaped;
        is_end
    });
    cursor.at += end.unwrap_or(cursor.raw().len());
    cursor.next_if(|c| c == '"');
    cursor
}
