//! From bytes to plain text: no escapes, no HTML, no typography. Lines keep their numbers.

use std::borrow::Cow;

use regex::Captures;

use crate::format::{Problem, ReadError};
use crate::text::regex;

/// A line end that the input only spells, as `\n` or `<br>`. It parts values, but is not counted as a line.
pub const SOFT_BREAK: char = '\u{b}';

/// A backslash escape, an entity, a terminal's colour, Markdown's fence, or one of HTML's own tags:
/// `vector<string>` is no markup.
const MARKUP: &str = r"(?xi-u) \\ (?-i: [nrt] | u[0-9a-fA-F]{4} | [[:punct:]] )
    | & (amp;)? ( [lr][ds]quo | quot | apos | (nb|en|em)sp | [lg]t | rarr | [lr](brack|sqb) | \#x?[0-9a-f]{1,6} ) ;
    | \x1b \[ [0-9;]* [mK]  |  ```+ [a-z+]* \ * (?m:$)
    | </? ( [abiup] | em | strong | span | font | mark | su[bp] | code | kbd | samp | tt | var | img | meta | [bh]r | div
          | pre | [uod]l | li | d[td] | t[dhr] | table | t?body | t?head | h[1-6] | blockquote | section | html )
      ( [\ /] (?u:[^<>])* )? >";

/// UTF-8, or what a byte-order mark says. NUL is passed over, and every line ends in LF.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match encoding_rs::UTF_8.decode(bytes).0 {
        text if text.contains('\0') || text.contains('\r') => {
            text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n").into()
        }
        text => text,
    }
}

/// Where [`decode`] first meets bytes that it cannot read.
pub fn bad_bytes(bytes: &[u8]) -> Option<ReadError> {
    const NOT_UTF_8: &str = "some letters cannot be read, because the text is not UTF-8; save it as UTF-8";
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    has_bad_bytes.then(|| Problem::at(text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0), NOT_UTF_8).locate(&text))
}

pub fn fold(text: &str) -> String {
    let unmarked = regex!(MARKUP).replace_all(text, |found: &Captures<'_>| String::from_iter(spelt_by(&found[0])));
    unmarked.chars().filter_map(fold_char).collect()
}

fn spelt_by(markup: &str) -> Option<char> {
    let lower = markup[1..].trim_start_matches("amp;").trim_start_matches('/').to_ascii_lowercase();
    let name = lower.split([';', ' ', '/', '>']).next().unwrap_or_default();
    let is_one_of = |names: &str| names.split(' ').any(|listed| listed == name);
    Some(match (markup.as_bytes()[0], name) {
        (b'\\', "n" | "r") => SOFT_BREAK,
        // An escaped quote must not end the string that it is in.
        (b'\\', "\"") | (b'&', "apos" | "lsquo" | "rsquo") => '\'',
        (b'\\', "t") | (b'&', "nbsp" | "ensp" | "emsp") => ' ',
        (b'\\', _) if markup.len() == 2 => markup.chars().last()?,
        (b'&', "quot" | "ldquo" | "rdquo") => '"',
        (b'&', "lt") => '<',
        (b'&', "gt") => '>',
        (b'&', "rarr") => '→',
        (b'&', "lbrack" | "lsqb") => '[',
        (b'&', "rbrack" | "rsqb") => ']',
        (b'&', _) if !name.starts_with("#x") => char::from_u32(name.get(1..)?.parse().ok()?)?,
        (b'&' | b'\\', _) => char::from_u32(u32::from_str_radix(name.trim_start_matches(['#', 'x', 'u']), 16).ok()?)?,
        (b'<', _) if is_one_of("code kbd samp tt var td th img meta") => ' ',
        (b'<', _) if !is_one_of("a b i u em strong span font mark sup sub") => SOFT_BREAK,
        _ => return None,
    })
}

/// Each line with its end, and the offset at which it begins.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.split_inclusive(['\n', SOFT_BREAK]).scan(0, |at, line| Some((std::mem::replace(at, *at + line.len()), line)))
}

/// The plain character that `c` stands for, or `None` if it is invisible.
pub fn fold_char(c: char) -> Option<char> {
    Some(match c {
        '`' | '‘' | '’' | '‚' | '′' | '´' => '\'',
        ' '..='~' | '\n' | '\t' | SOFT_BREAK => c,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => SOFT_BREAK,
        '！'..='～' => char::from_u32(c as u32 - 0xfee0)?,
        '“' | '”' | '„' | '‟' | '″' | '«' | '»' | '「' | '」' | '『' | '』' => '"',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '−' | '–' | '—' | '‑' => '-',
        '⇒' | '⟶' | '➔' | '➜' => '→',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        _ if c.is_whitespace() || c.is_control() || c == char::REPLACEMENT_CHARACTER => ' ',
        _ => c,
    })
}
