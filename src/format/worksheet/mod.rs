//! Homework: a page for each small puzzle, blank or filled in.

mod drawing;
pub mod html;
pub mod markdown;
mod sheet;

use std::collections::HashSet;

use sheet::DEQUEUES;
pub use sheet::Sheet;

use super::handout::Handout;
use crate::puzzle::{Code, Puzzle};
use crate::search::{SplitMix64, Trace, small_puzzle};

/// No two are the same search: another deadend that is never reached does not make another puzzle.
pub fn puzzles(seed: u64) -> impl Iterator<Item = Handout> {
    let mut rng = SplitMix64(seed);
    let mut searches = HashSet::new();
    let is_new = move |puzzle: &Puzzle| {
        let joined: Vec<Code> = Trace::record(puzzle).entries().iter().map(|entry| entry.code).collect();
        searches.insert((puzzle.target(), joined))
    };
    let puzzles = std::iter::repeat_with(move || small_puzzle(DEQUEUES, &mut rng)).filter(is_new);
    puzzles
        .zip(1..)
        .map(move |(puzzle, sheet)| Handout { title: format!("Sheet {sheet} of set {seed}"), ..puzzle.into() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Algorithm, Mistake};

    #[test]
    fn the_html_needs_no_other_file_and_only_the_key_has_the_answers() {
        for is_key in [false, true] {
            let sheets: Vec<Sheet> = puzzles(7).take(3).map(|handout| Sheet::new(handout, is_key).unwrap()).collect();
            let mut bytes = Vec::new();
            html::write(&mut bytes, &sheets).unwrap();
            let text = String::from_utf8(bytes).unwrap();
            assert_eq!([text.matches("<section>").count(), text.matches("<circle").count()], [3, 75]);
            assert!(["src=", "href=", "url(", "<script"].iter().all(|outside| !text.contains(outside)));
            let turns = sheets.iter().map(|sheet| Trace::record(&sheet.puzzle).path().len() - 1).sum::<usize>();
            assert_eq!(text.matches("class=\"path\"").count(), if is_key { 2 * turns } else { 0 });
            assert_eq!(text.contains("new</td>"), is_key);
        }
    }

    #[test]
    fn each_sheet_is_short_and_has_a_detour_and_a_code_that_is_reached_twice() {
        for Handout { puzzle, .. } in (0..20).flat_map(|seed| puzzles(seed).take(30)) {
            let trace = Trace::record(&puzzle);
            assert!((8..=15).contains(&trace.dequeues()));
            assert!(trace.turns().unwrap() > puzzle.lock().distance(puzzle.start(), puzzle.target()));
            assert!(Trace::of(&puzzle, Algorithm::Mistaken(Mistake::MarkLate)).enqueues() > trace.enqueues());
        }
    }
}
