//! Saving over what a person wrote. Only what was edited changes, so comments, patterns and the layout stay.

use std::collections::BTreeSet;

use toml_edit::{Array, DocumentMut, RawString, Value};

use super::read::list;
use super::saved::{self, CODES_A_LINE};
use super::{Handout, SavedFile};
use crate::puzzle::{Lock, Pattern};

/// The text of `file`, with the puzzle of `handout` in place of its own. Its title and its question stay, unless
/// `handout` has others.
pub fn rewritten(file: &SavedFile, handout: &Handout) -> String {
    let Ok(mut document) = file.text.parse::<DocumentMut>() else { return saved::write(handout) };
    let puzzle = &handout.puzzle;
    let lock = puzzle.lock();
    let entries = handout.deadends.entries();
    for (key, words) in [("title", &handout.title), ("question", &handout.question)] {
        if !words.is_empty() && !words.contains(char::REPLACEMENT_CHARACTER) {
            set(&mut document, key, words.into(), false);
        }
    }
    set(&mut document, "start", puzzle.start().to_string().into(), puzzle.start() == lock.zeros());
    set(&mut document, "target", puzzle.target().to_string().into(), false);
    set(&mut document, "slots", i64::from(lock.slots()).into(), lock.slots() == Lock::default().slots());
    if !document.contains_key("deadends") && !entries.is_empty() {
        document["deadends"] = Array::new().into();
    }
    if let Some(array) = document.get_mut("deadends").and_then(|item| item.as_array_mut()) {
        set_entries(array, entries);
    }
    let text = document.to_string();
    if file.has_crlf { text.replace('\n', "\r\n") } else { text }
}

/// A key that the file leaves out is added only if it no longer has its default.
fn set(document: &mut DocumentMut, key: &str, mut value: Value, is_default: bool) {
    match document.get_mut(key).and_then(|item| item.as_value_mut()) {
        Some(old) if old.as_str() == value.as_str() && old.as_integer() == value.as_integer() => {}
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None if is_default => {}
        None => document[key] = value.into(),
    }
}

/// An entry that was changed stays in its place, and the comments round one that was removed are kept.
fn set_entries(array: &mut Array, entries: &[Pattern]) {
    let pattern_of = |value: &Value| Some(list::mention(0, value.as_str()?).ok()?.pattern);
    let mut values: Vec<Value> = array.iter().cloned().collect();
    let wanted: BTreeSet<Pattern> = entries.iter().copied().collect();
    let mut written: BTreeSet<Pattern> = values.iter().filter_map(pattern_of).collect();

    // The gap before a value holds the comment on the value before it. The last one's is before the bracket.
    let mut last_gap = gap(Some(array.trailing()));
    if let Some(last) = values.last_mut().filter(|_| !array.trailing_comma()) {
        last_gap.insert_str(0, &gap(last.decor().suffix()));
        last.decor_mut().set_suffix("");
    }
    array.clear();
    let mut removed_gap: Option<String> = None;
    for mut value in values {
        let own_gap = gap(value.decor().prefix());
        let before = removed_gap.take().map_or(own_gap.clone(), |removed| merged(&removed, &own_gap));
        let after = gap(value.decor().suffix());
        if !pattern_of(&value).is_some_and(|pattern| wanted.contains(&pattern)) {
            let Some(successor) = entries.get(array.len()).filter(|&&entry| written.insert(entry)) else {
                removed_gap = Some(merged(&before, &after));
                continue;
            };
            value = successor.to_string().into();
        }
        array.push_formatted(value.decorated(before, after));
    }
    if let Some(removed) = removed_gap.filter(|removed| removed.contains('#')) {
        last_gap = merged(&removed, &last_gap);
    }
    array.set_trailing(last_gap);
    append(array, &entries.iter().copied().filter(|&entry| written.insert(entry)).collect::<Vec<_>>());
}

/// If the list has lines of its own, or needs them now, the new entries begin a new line.
fn append(array: &mut Array, entries: &[Pattern]) {
    let has_lines = gap(Some(array.trailing())).contains('\n') || entries.len() >= CODES_A_LINE;
    let indent = array.iter().find_map(|value| Some(gap(value.decor().prefix()).rsplit_once('\n')?.1.to_string()));
    let indent = indent.unwrap_or("    ".into());
    for (index, entry) in entries.iter().enumerate() {
        let mut before = if array.is_empty() { String::new() } else { " ".into() };
        if has_lines && index % CODES_A_LINE == 0 {
            before = format!("{}\n{indent}", gap(Some(array.trailing())).trim_end());
            array.set_trailing("\n");
        }
        array.push_formatted(Value::from(entry.to_string()).decorated(before, ""));
    }
}

/// The spaces, line ends and comments between two values.
fn gap(text: Option<&RawString>) -> String {
    text.and_then(RawString::as_str).unwrap_or_default().into()
}

/// One gap for the two that were on either side of a value. It has the comments of both, and no empty line.
fn merged(first: &str, second: &str) -> String {
    if !second.contains('\n') {
        first.into()
    } else if first.contains('\n') && second.trim_start_matches([' ', '\t']).starts_with('#') {
        format!("{first}{}", second.trim_start())
    } else {
        format!("{}{second}", first.trim_end())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::format::{Overrides, read, read_changes_for};

    const COMMENTED: &str = "# Week 3\nversion = 1\ntarget = '0202'  # as on LeetCode\ndeadends = [\n  # the wall\n  \
        \"0201\", # left\n  \"1??5\", \"0101\", # café — both\n  \"0102\" # last\n]\n# The end\n";

    fn saved_after(text: &str, changes: &str) -> String {
        let reading = read(text.as_bytes(), &Overrides::default()).unwrap();
        let handout = reading.puzzles[0].handout();
        let changes = read_changes_for(handout.puzzle.lock(), changes).unwrap();
        let edited = handout.with_deadends(handout.deadends.after(&changes).0);
        let saved = super::rewritten(&reading.saved.unwrap(), &edited);
        assert_eq!(read(saved.as_bytes(), &Overrides::default()).unwrap().puzzles[0].puzzle(), edited.puzzle);
        saved
    }

    #[test]
    fn a_save_with_no_edit_changes_no_byte() {
        for text in [COMMENTED, &COMMENTED.replace('\n', "\r\n"), "version=1\ntarget=\"12\"\n"] {
            assert_eq!(saved_after(text, ""), text);
        }
    }

    #[test]
    fn an_edit_changes_only_its_own_entry() {
        assert_eq!(saved_after(COMMENTED, "-0201+0210"), COMMENTED.replace("0201", "0210"));
        assert_eq!(saved_after(COMMENTED, "-1??5"), COMMENTED.replace("\"1??5\", ", ""));
        assert_eq!(saved_after(COMMENTED, "-0201"), COMMENTED.replace("\"0201\", ", ""));
        assert_eq!(saved_after(COMMENTED, "7777"), COMMENTED.replace(" # last\n", ", # last\n  \"7777\"\n"));
        let short = "version = 1\ntarget = \"12\"\n";
        assert_eq!(saved_after(short, "01 5?"), format!("{short}deadends = [\"01\", \"5?\"]\n"));
    }

    #[test]
    fn codes_that_were_typed_without_straight_quotes_get_them() {
        let typed = "# café — “week 3”\nversion = 1\ntarget = “0202” # top\ndeadends = [0201, # wall\n  0101]\n";
        let clean =
            "# café — “week 3”\nversion = 1\ntarget = \"0202\" # top\ndeadends = [\"0201\", # wall\n  \"0101\"]\n";
        assert_eq!(saved_after(typed, ""), clean);
    }

    #[test]
    fn a_repair_touches_no_comment() {
        let typed = "# 角落，注意（一）\nversion = 1\ntitle = “C# 一” # “二”，\ntarget = 0202 # 角落，注意（一）\n\
                     deadends = [\n  “0201”， # 左，（三）\n]\n";
        let saved = saved_after(typed, "");
        for kept in ["# 角落，注意（一）\nversion", "\"C# 一\" # “二”，", "\"0202\" # 角落，注意（一）", "# 左，（三）"]
        {
            assert!(saved.contains(kept), "{saved}");
        }
    }

    #[test]
    fn two_codes_in_one_string_get_a_note_that_names_the_first() {
        let text = "version = 1\ntarget = \"0202\"\ndeadends = [\"0201, 0101\"]\n";
        let note = read(text.as_bytes(), &Overrides::default()).unwrap().notes[0].to_string();
        assert!(note.starts_with("line 3: 0201 was read") && note.ends_with("write \"0201\""), "{note}");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn any_edit_reads_back_and_loses_no_comment(changes in "([-+](0201|0101|0102|1[?0][?1]5|7777|[?]{4}) ){1,4}") {
            let saved = saved_after(COMMENTED, &changes);
            for comment in COMMENTED.lines().filter_map(|line| Some(&line[line.find('#')?..])) {
                prop_assert!(saved.contains(&format!("{comment}\n")), "{comment} is not in {saved}");
            }
        }
    }
}
