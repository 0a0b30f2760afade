//! The saved format: a small TOML file that a person can edit. Presets use it too.

use std::borrow::Cow;
use std::fmt::Write;
use std::rc::Rc;

use regex::Captures;
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::draft::Draft;
use super::error::Problem;
use super::read::leftovers::Leftovers;
use super::read::{list, plain};
use super::{Found, Handout, Overrides, ReadError, Reading, SavedFile};
use crate::puzzle::Code;
use crate::text::{excerpt, joined, regex};

const VERSION: u64 = 1;

pub(super) const CODES_A_LINE: usize = 10;

/// The TOML parser needs up to fifty times a text's size, so a longer file's deadends go round it.
const MOST_FOR_TOML: usize = 1 << 20;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    /// Checked by [`check_version`] before anything else is read.
    #[serde(default, rename = "version")]
    _version: serde::de::IgnoredAny,
    #[serde(default)]
    title: String,
    #[serde(default)]
    question: String,
    start: Option<Spanned<String>>,
    target: Option<Spanned<String>>,
    slots: Option<Spanned<u8>>,
    #[serde(default)]
    deadends: Vec<Spanned<String>>,
}

impl Fields {
    fn draft(self) -> Result<Draft, Problem> {
        let mention = |value: &Spanned<String>| list::mention(value.span().start, value.get_ref());
        Ok(Draft {
            start: self.start.as_ref().map(mention).transpose()?,
            target: self.target.as_ref().map(mention).transpose()?,
            slots: self.slots.map(|slots| (slots.span().start, slots.into_inner())),
            deadends: self.deadends.iter().map(mention).collect::<Result<_, _>>()?,
            title: self.title,
            question: self.question,
            ..Draft::default()
        })
    }
}

/// Reads a document that must be in this format, such as a preset.
pub fn handout(text: &str) -> Result<Handout, ReadError> {
    let table = check_head(text).and_then(|()| DeTable::parse(text).map_err(|error| Problem::of_toml(&error, text)));
    table.and_then(|table| of_table(table, text)).map_err(|problem| problem.locate(text))
}

/// The same for a table that is part of the document `text`.
pub fn of_table(table: Spanned<DeTable<'_>>, text: &str) -> Result<Handout, Problem> {
    let at = table.span().start;
    let fields = Fields::deserialize(Deserializer::from(table)).map_err(|error| Problem::of_toml(&error, text))?;
    Ok(Draft { at, ..fields.draft()? }.resolve(&Overrides::default())?.handout())
}

/// Whether a TOML document of this project is of a size and a version that can be read.
pub fn check_head(text: &str) -> Result<(), Problem> {
    if text.len() > MOST_FOR_TOML {
        return Err(Problem::nowhere("the file is larger than the limit of 1 MiB"));
    }
    check_version(text)
}

/// Whether `text` begins as this format and a lesson do. One that is quoted in a message is loose text.
pub fn is_saved(text: &str) -> bool {
    let is_toml = |line: &str| regex!(r#"^\s*(#|[\w-]+\s*=|"|\]|$)"#).is_match(line);
    version_line(text).is_some_and(|(at, _)| text[..at].lines().all(is_toml) || check_version(text).is_err())
}

/// `text` is what `bytes` were decoded as.
pub(super) fn read(bytes: &[u8], text: &str, overrides: &Overrides) -> Result<Reading, ReadError> {
    let (found, text, mut notes) = match found(text, overrides) {
        Ok(found) => (found, Cow::Borrowed(text), Vec::new()),
        Err(_) => {
            let (repaired, notes) = with_codes_quoted(&straightened(text, plain::fold_char));
            (found(&repaired, overrides)?, repaired.into(), notes)
        }
    };
    notes.extend(notes_on_comments(&text, &found));
    let saved = (text.len() <= MOST_FOR_TOML).then(|| Rc::new(SavedFile::new(bytes, text.into())));
    Ok(Reading { notes, saved, ..found.into() })
}

/// A comment may talk about the puzzle's own codes, but any other may have been left out by mistake.
fn notes_on_comments(text: &str, found: &Found) -> Vec<ReadError> {
    let mut leftovers = Leftovers::default();
    for comment in regex!("#.*").find_iter(text) {
        leftovers.look_through(comment.start(), comment.as_str(), "");
    }
    let puzzle = found.puzzle();
    let is_in_puzzle = |code: Code| puzzle.is_deadend(code) || code == puzzle.start() || code == puzzle.target();
    leftovers.retain(|_, number| number.replace('?', "0").parse().is_ok_and(|code| !is_in_puzzle(code)));
    leftovers.notes(std::slice::from_ref(found), text).into_iter().map(|note| note.locate(text)).collect()
}

fn found(text: &str, overrides: &Overrides) -> Result<Found, ReadError> {
    draft(text).and_then(|draft| draft.resolve(overrides)).map_err(|problem| problem.locate(text))
}

/// Undoes a word processor's work with `fold`. A comment is left alone, and so is a line that is TOML as it stands.
pub fn straightened(text: &str, fold: fn(char) -> Option<char>) -> String {
    let mut straight = String::new();
    for line in text.split_inclusive('\n') {
        let (setting, comment) = line.split_at(start_of_comment(line, fold));
        let folded: String = setting.chars().filter_map(fold).collect();
        let is_sound = folded != setting && setting.len() <= MOST_FOR_TOML && DeTable::parse(setting).is_ok();
        straight += if is_sound { setting } else { &folded };
        // TOML allows no control character, even in a comment.
        straight.extend(comment.chars().filter_map(|c| if c.is_ascii_control() { fold(c) } else { Some(c) }));
    }
    straight
}

/// The offset just after the first `#` that is not in quotes, or else the end of the line.
fn start_of_comment(line: &str, fold: fn(char) -> Option<char>) -> usize {
    let mut quote = None;
    for (at, c) in line.char_indices() {
        match fold(c) {
            Some('#') if quote.is_none() => return at + c.len_utf8(),
            mark @ Some('"' | '\'') if quote.is_none() => quote = mark,
            mark if mark == quote => quote = None,
            _ => {}
        }
    }
    line.len()
}

/// A person may have left the quotes out. The first code that had none gets a note.
fn with_codes_quoted(text: &str) -> (String, Vec<ReadError>) {
    let mut notes = Vec::new();
    let quoted = regex!(PART_OF_A_PUZZLE).replace_all(text, |part: &Captures<'_>| {
        let (whole, [key, value]) = part.extract();
        let Some(code) = first_unquoted_code(value) else { return whole.to_string() };
        if notes.is_empty() {
            let code = excerpt(code, 20);
            let note =
                format!("{code} was read, although each code in this format needs its own quotes: write \"{code}\"");
            notes.push(Problem::at(part.get_match().start(), note).locate(text));
        }
        format!("{key} = {}", with_quotes(value, key == "deadends"))
    });
    (quoted.into(), notes)
}

/// `target = 0202` or `deadends = [0201, 0101]`, with the key and the value as its groups.
const PART_OF_A_PUZZLE: &str = r"(?m)^[ \t]*(start|target|deadends)[ \t]*=[ \t]*(\[(?:#.*|[^\]\[=#])*\]|[^\n#\[]*)";

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// The first code that has no quotes of its own.
fn first_unquoted_code(value: &str) -> Option<&str> {
    let pieces = value.lines().flat_map(|line| without_comment(line).split([' ', '\t', ',', ';', '[', ']']));
    let unquoted = pieces.filter(|piece| !regex!(r#"^["'].*["']$"#).is_match(piece));
    unquoted
        .map(|piece| piece.trim_matches(['"', '\'']))
        .find(|word| word.starts_with(|c: char| c.is_ascii_digit() || c == '?'))
}

/// Every code and comment stays on its line, so that a message names the right one and a save loses nothing.
fn with_quotes(value: &str, is_list: bool) -> String {
    let after = if is_list { ", " } else { " " };
    let quoted = |line: &str| {
        let (codes, comment) = line.split_at(without_comment(line).len());
        let indent = &codes[..codes.len() - codes.trim_start().len()];
        let codes: String = codes.chars().filter_map(plain::fold_char).collect();
        format!("{indent}{}{comment}", joined(list::items(&codes).map(|code| format!("\"{code}\"{after}")), ""))
    };
    let codes = joined(value.lines().map(quoted), "\n");
    if is_list { format!("[{}]", codes.strip_suffix(after).unwrap_or(&codes)) } else { codes }
}

fn draft(text: &str) -> Result<Draft, Problem> {
    check_version(text)?;
    let list = text.find("\ndeadends").filter(|_| text.len() > MOST_FOR_TOML);
    let Some((open, close)) = list.and_then(|at| Some((at + text[at..].find('[')?, at + text[at..].find(']')?))) else {
        check_head(text)?;
        let fields = Deserializer::parse(text).and_then(Fields::deserialize);
        return fields.map_err(|error| Problem::of_toml(&error, text))?.draft();
    };
    let rest = format!("{}[{}", &text[..open], &text[close.max(open)..]);
    check_head(&rest)?;
    let mut draft = draft(&rest)?;
    for (at, line) in plain::lines(&text[open..close.max(open)]) {
        for item in list::items(without_comment(line)) {
            draft.deadends.push(list::mention(open + at, item)?);
        }
    }
    Ok(draft)
}

/// Looks at the one line, because a newer format may differ in any other way.
fn check_version(text: &str) -> Result<(), Problem> {
    let Some((at, version)) = version_line(text) else { return Ok(()) };
    let shown = excerpt(version, 20);
    match version.parse::<u64>() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => Err(Problem::at(
            at,
            format!(
                "this file is format version {shown}, and this lockstep reads version {VERSION}; a newer lockstep \
                 will open it"
            ),
        )),
        _ => Err(Problem::at(at, format!("version {shown} is not a format version; expected {VERSION}"))),
    }
}

/// Finds `version = N` among the first lines.
fn version_line(text: &str) -> Option<(usize, &str)> {
    const FIRST_BYTES: usize = 1 << 16;
    let head = &text[..text.floor_char_boundary(FIRST_BYTES)];
    head.match_indices("version").find_map(|(at, key)| {
        let begins_a_line = head[..at].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|c| c == '\n');
        let value =
            head[at + key.len()..].trim_start_matches([' ', '\t']).strip_prefix('=').filter(|_| begins_a_line)?;
        Some((at, value.split(['\n', '#']).next()?.trim()))
    })
}

/// A title or a question that was damaged in reading is left out, so that the damage is never written.
pub fn write(handout: &Handout) -> String {
    let Handout { puzzle, deadends, title, question } = handout;
    let [title, question] =
        [title, question].map(|text| if text.contains(char::REPLACEMENT_CHARACTER) { "" } else { text });
    let quoted = |text: &str| toml_edit::Value::from(text).to_string();
    let mut text = format!("version = {VERSION}\ntitle = {}\n", quoted(title));
    if !question.is_empty() {
        let _ = writeln!(text, "question = {}", quoted(question));
    }
    let start = puzzle.start();
    let target = puzzle.target();
    let slots = puzzle.lock().slots();
    let _ = write!(text, "start = \"{start}\"\ntarget = \"{target}\"\nslots = {slots}\ndeadends = [");
    if deadends.entries().len() < CODES_A_LINE {
        text += &joined(deadends.entries().iter().map(|code| format!("\"{code}\"")), ", ");
    } else {
        for (index, code) in deadends.entries().iter().enumerate() {
            let _ = write!(text, "{}\"{code}\",", if index % CODES_A_LINE == 0 { "\n    " } else { " " });
        }
        text.push('\n');
    }
    text + "]\n"
}
