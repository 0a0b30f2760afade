//! The listing as a whole file.

use super::asset::Asset;
use super::language::Language;
use super::rows::Listing;
use crate::puzzle::{Lock, Puzzle};
use crate::search::Mistakes;
use crate::text::joined;

const HINTS: &str = "\
Return the fewest turns from \"0000\" to target. Never go through a deadend.
If there is no path, return -1.
1. What if \"0000\" is a deadend? What if it is the target?
2. Keep a queue of codes with their distances. Always take from the front.
3. A code has 8 neighbours: each wheel turns up or down, and 9 is next to 0.
4. Mark a code as visited when you add it to the queue, and never add it again.";

/// A program that prints what `solve --path` does.
pub fn program(language: Language, puzzle: &Puzzle, mistakes: Mistakes) -> String {
    program_of(Listing::new(language, puzzle.lock(), mistakes), puzzle)
}

pub(super) fn program_of(listing: Listing, puzzle: &Puzzle) -> String {
    let deadends = textwrap::fill(&joined(puzzle.deadends().map(|code| format!("\"{code}\",")), " "), 64);
    let template = Asset::of(listing.language)
        .program
        .replace("START", &puzzle.start().to_string())
        .replace("TARGET", &puzzle.target().to_string());
    file(&with_block(&template, "DEADENDS", &deadends), listing)
}

/// What LeetCode takes.
pub fn solution(language: Language, mistakes: Mistakes) -> String {
    file(&Asset::of(language).solution, Listing::new(language, Lock::default(), mistakes))
}

/// LeetCode's empty function, with hints.
pub fn starter(language: Language) -> String {
    widened(&with_block(&Asset::of(language).starter, "HINTS", HINTS))
}

/// Python with an empty function for a maze, and its tests.
pub fn maze_starter() -> String {
    with_test_runner(include_str!("../../../assets/starters/maze.py"))
}

pub fn word_ladder_starter() -> String {
    with_test_runner(include_str!("../../../assets/starters/word_ladder.py"))
}

const TEST_RUNNER: &str = include_str!("../../../assets/starters/runner.py");

fn with_test_runner(starter: &str) -> String {
    format!("{starter}\n\n{TEST_RUNNER}")
}

/// Whether a file began as one of those two starters, however it has been filled in.
pub fn is_exercise(text: &str) -> bool {
    text.lines().any(|line| Some(line) == TEST_RUNNER.lines().next())
}

fn file(template: &str, listing: Listing) -> String {
    let asset = Asset::of(listing.language);
    let function = |text: &'static str| joined(listing.rows_of(text).into_iter().map(|row| row.text), "\n");
    let blocks = [
        ("PRELUDE", listing.with_numbers(&asset.prelude)),
        ("SEARCH", function(&asset.search)),
        ("NEIGHBOURS", function(&asset.neighbours)),
        ("ENTRY", function(&asset.entry)),
        ("EXTRA", listing.extra().map(|extra| format!("\n{extra}")).unwrap_or_default()),
    ];
    widened(&blocks.iter().fold(template.into(), |text: String, (word, block)| with_block(&text, word, block)))
}

/// A line that ends in `word` is repeated for each line of `block`.
fn with_block(text: &str, word: &str, block: &str) -> String {
    let lines = text.lines().flat_map(|line| match line.strip_suffix(word) {
        Some(margin) => block.lines().map(|line| format!("{margin}{line}")).collect(),
        None => vec![line.to_string()],
    });
    joined(lines, "\n")
}

/// From two spaces a level to four.
fn widened(text: &str) -> String {
    let widen = |line: &str| format!("{}{line}", &line[..line.len() - line.trim_start().len()]);
    text.lines().map(|line| widen(line.trim_end()) + "\n").collect()
}
