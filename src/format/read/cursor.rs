//! Characters as the lexer wants them: no escapes, no HTML, no typography.
//!
//! Folding happens on the way past, so offsets still point into what the user wrote.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// The input, up to the end of the part being read.
    text: &'a str,
    pub at: usize,
}

/// A character, or `None` for one that takes no room, and how many bytes spell it.
type Folded = (Option<char>, usize);

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, part: Range<usize>) -> Self {
        Self { text: &text[..part.end], at: part.start }
    }

    /// What is left, unfolded.
    pub fn raw(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.clone().next()
    }

    pub fn sees(&self, expected: &str) -> bool {
        self.clone().eat(expected)
    }

    /// Moves past `expected`, if it is next.
    pub fn eat(&mut self, expected: &str) -> bool {
        let mut ahead = *self;
        let is_next = expected.chars().all(|c| ahead.next() == Some(c));
        if is_next {
            *self = ahead;
        }
        is_next
    }

    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let mut ahead = *self;
        ahead.next().filter(|&c| wanted(c)).inspect(|_| *self = ahead)
    }

    /// Moves past at most `most` wanted characters. The bound keeps every look ahead linear.
    pub fn eat_while(&mut self, most: usize, wanted: impl Fn(char) -> bool) -> usize {
        (0..most).take_while(|_| self.next_if(&wanted).is_some()).count()
    }
}

impl Iterator for Cursor<'_> {
    type Item = char;

    #[inline]
    fn next(&mut self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ (b' '..=b'~' | b'\n') if !matches!(byte, b'\\' | b'&' | b'<' | b'`') => {
                self.at += 1;
                Some(byte.into())
            }
            _ => self.next_folded(),
        }
    }
}

impl Cursor<'_> {
    fn next_folded(&mut self) -> Option<char> {
        loop {
            let rest = self.raw();
            let c = rest.chars().next()?;
            let markup = match c {
                '\r' if rest.starts_with("\r\n") => Some((Some('\n'), 2)),
                '\\' => escape(rest),
                '&' => entity(rest),
                '<' => tag(rest),
                '\u{1b}' => colour(rest),
                _ => None,
            };
            let (c, length) = markup.unwrap_or((Some(c), c.len_utf8()));
            self.at += length;
            if let Some(c) = c.and_then(fold_char) {
                return Some(c);
            }
        }
    }
}

/// The plain character that `c` stands for, or `None` if it is invisible.
pub fn fold_char(c: char) -> Option<char> {
    Some(match c {
        '`' | '‘' | '’' | '‚' | '′' | '´' => '\'',
        ' '..='~' | '\n' => c,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from_u32(c as u32 - 0xfee0)?,
        '“' | '”' | '„' | '‟' | '″' | '«' | '»' | '「' | '」' | '『' | '』' => '"',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '−' | '–' | '—' | '‑' => '-',
        '⇒' | '⟶' | '➔' | '➜' => '→',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// A backslash escape of a string literal or of Markdown.
fn escape(rest: &str) -> Option<Folded> {
    match *rest.as_bytes().get(1)? {
        b'n' | b'r' => Some((Some('\n'), 2)),
        b't' => Some((Some(' '), 2)),
        b'u' => Some((char::from_u32(u32::from_str_radix(rest.get(2..6)?, 16).ok()?), 6)),
        byte if byte.is_ascii_punctuation() => Some((None, 1)),
        _ => None,
    }
}

/// The colours of text copied from a terminal.
fn colour(rest: &str) -> Option<Folded> {
    let digits =
        rest.strip_prefix("\u{1b}[")?.bytes().take(32).position(|byte| !byte.is_ascii_digit() && byte != b';')?;
    matches!(rest.as_bytes()[2 + digits], b'm' | b'K').then_some((None, 3 + digits))
}

fn entity(rest: &str) -> Option<Folded> {
    // Text that was escaped twice has `&amp;quot;`.
    let begin = if rest.starts_with("&amp;") { "&amp;".len() } else { 1 };
    let end = begin + rest.as_bytes()[begin..].iter().take(10).position(|&byte| byte == b';')?;
    let c = match &rest[begin..end] {
        "quot" | "ldquo" | "rdquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "nbsp" | "ensp" | "emsp" => ' ',
        "lt" => '<',
        "gt" => '>',
        "rarr" => '→',
        "lbrack" | "lsqb" => '[',
        "rbrack" | "rsqb" => ']',
        name => {
            let number = name.strip_prefix('#')?;
            let hex = number.strip_prefix(['x', 'X']).map(|hex| u32::from_str_radix(hex, 16));
            char::from_u32(hex.unwrap_or_else(|| number.parse()).ok()?)?
        }
    };
    Some((Some(c), end + 1))
}

/// Only HTML's own tags: `vector<string>` is no markup.
fn tag(rest: &str) -> Option<Folded> {
    let inside = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    let name = &inside[..inside.bytes().take(12).take_while(u8::is_ascii_alphanumeric).count()];
    let c = match name.to_ascii_lowercase().as_str() {
        "a" | "b" | "i" | "u" | "em" | "strong" | "span" | "font" | "mark" | "sup" | "sub" => None,
        "code" | "kbd" | "samp" | "tt" | "var" | "td" | "th" | "img" | "meta" => Some(' '),
        "p" | "br" | "hr" | "div" | "pre" | "ul" | "ol" | "li" | "dl" | "dt" | "dd" | "tr" | "table" | "tbody"
        | "thead" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "blockquote" | "section" | "html" | "head" | "body" => {
            Some('\n')
        }
        _ => return None,
    };
    let after = &inside[name.len()..];
    let end = after.bytes().take(512).position(|byte| byte == b'>' || byte == b'<')?;
    let is_tag = after.starts_with(['>', ' ', '/']) && after.as_bytes()[end] == b'>';
    is_tag.then_some((c, rest.len() - after.len() + end + 1))
}
