//! The text that no puzzle used. Anything in it that could be part of a puzzle gets a note, wherever it stands.

use super::words::is_zeros;
use crate::format::Found;
use crate::format::error::Problem;
use crate::puzzle::{Lock, MAX_WHEELS};
use crate::text::{excerpt, listed, regex};

/// The most numbers of one length that are named, and the most notes that they are shared among.
const MOST_NAMED: usize = 40;
const MOST_NOTES: usize = 3;

/// `12??`, `O2O2`, or any run of digits.
const NUMBER: &str = r"(?-u)[0-9]*\?[0-9?]*|\b[0-9OolI]+\b|[0-9]+";

/// `five slots`. A number that is written as a digit needs no pattern.
const ABOUT_SLOTS: &str = r"(?xi-u) \b ( two | three | four | five | six | seven | eight | nine ) [\ -] (slot|position)s?
    | slots [\ :=,;|]+ ( two | three | four | five | six | seven | eight | nine ) \b";

#[derive(Default)]
pub struct Leftovers {
    /// By their length, since only the puzzles can tell which length a code has. Each is kept once.
    numbers: [Vec<Number>; MAX_WHEELS],
    words_about_slots: Option<(usize, String)>,
}

struct Number {
    at: usize,
    text: String,
    /// The word before it, or nothing.
    after: String,
}

impl Leftovers {
    /// `text` stands `at` this offset in the input. `name` is its key or its column's heading, if it has one.
    pub fn look_through(&mut self, at: usize, text: &str, name: &str) {
        if self.words_about_slots.is_none() {
            self.words_about_slots =
                regex!(ABOUT_SLOTS).find(text).map(|words| (at + words.start(), words.as_str().into()));
        }
        for found in
            regex!(NUMBER).find_iter(text).filter(|found| found.as_str().contains(|c: char| c.is_ascii_digit()))
        {
            let before = &text[..found.start()];
            // `from 0000` is the start that a puzzle has anyway.
            if is_zeros(found.as_str())
                && ["from", "From"].iter().any(|word| before.trim_end_matches([' ', '"', '\'']).ends_with(word))
            {
                continue;
            }
            let number =
                |text: &str| Number { at: at + found.start(), text: text.into(), after: last_word(before, name) };
            // A question mark may be a wildcard, or may end a question.
            for text in [found.as_str(), found.as_str().trim_end_matches('?')] {
                if let Some(alike) = self.numbers.get_mut(text.len() - 1)
                    && alike.len() <= MOST_NAMED
                    && alike.iter().all(|other| other.text != text)
                {
                    alike.push(number(text));
                }
            }
        }
    }

    /// Keeps the numbers for which `is_wanted` is true, given their offset and their text.
    pub fn retain(&mut self, is_wanted: impl Fn(usize, &str) -> bool) {
        self.numbers.iter_mut().for_each(|alike| alike.retain(|number| is_wanted(number.at, &number.text)));
    }

    pub fn notes(self, puzzles: &[Found], input: &str) -> Vec<Problem> {
        let mut notes = Vec::from_iter(self.note_on_slots(puzzles));
        for (wheels, alike) in (1..).zip(&self.numbers) {
            if !alike.is_empty() && puzzles.iter().any(|found| found.target().wheels() == wheels) {
                notes.extend(notes_on_codes(alike, input));
            }
        }
        notes
    }

    /// A digit could be the number of slots, or the last of them, only if the target would fit such wheels.
    fn note_on_slots(&self, puzzles: &[Found]) -> Option<Problem> {
        const FEWEST_SLOTS: u8 = 2;
        let usual = puzzles.iter().filter(|found| found.lock().slots() == Lock::default().slots());
        let least = usual.filter_map(|found| found.target().digits().max()).min()?.max(FEWEST_SLOTS);
        let could_be_slots = |digit: &&Number| digit.text.parse().is_ok_and(|slots: u8| slots >= least);
        let name = |digit: &Number| match digit.after.as_str() {
            "" => (digit.at, digit.text.clone()),
            word => (digit.at, format!("{} after \"{word}\"", digit.text)),
        };
        let words = self.words_about_slots.iter().map(|(at, words)| (*at, format!("\"{words}\"")));
        let (places, names): (Vec<usize>, Vec<String>) =
            words.chain(self.numbers[0].iter().filter(could_be_slots).map(name)).unzip();
        let verb = if names.len() == 1 { "was" } else { "were" };
        let message =
            format!("{} {verb} not used; write slots = N if a wheel has N digits", listed(&names, names.len()));
        Some(Problem::at(*places.first()?, message))
    }
}

/// The first rows of codes have a note each, and the last note names all the rest.
fn notes_on_codes(numbers: &[Number], input: &str) -> Vec<Problem> {
    let are_together = |a: &Number, b: &Number| {
        let is_one_line = input.as_bytes().get(a.at..b.at).is_some_and(|gap| !gap.contains(&b'\n'));
        is_one_line && (b.after.is_empty() || b.after == a.after || b.after == "and")
    };
    let mut notes = Vec::new();
    let mut rest = numbers;
    while let Some(line) = rest.chunk_by(are_together).next() {
        let named = if notes.len() + 1 < MOST_NOTES { line } else { rest };
        rest = &rest[named.len()..];
        let mut codes: Vec<&str> = named.iter().map(|number| number.text.as_str()).collect();
        codes.extend((rest.is_empty() && numbers.len() > MOST_NAMED).then_some("perhaps others"));
        let place = match &line[0].after {
            _ if named.len() > line.len() => ", from this line on,".into(),
            word if word.is_empty() => String::new(),
            word => format!(" after \"{word}\""),
        };
        let message = match codes[..] {
            [zeros] if is_zeros(zeros) => format!("{zeros}{place} was not used; label it as a deadend if it is one"),
            [code] => {
                format!("{code}{place} was not used; write start = {code} if it is the start, or label it as a deadend")
            }
            _ => format!("{}{place} were not used; list them as deadends if they are", listed(&codes, codes.len())),
        };
        notes.push(Problem::at(line[0].at, message));
    }
    notes
}

/// The `origin` of `origin = ["`, or `name` if no word comes before on the line.
fn last_word(before: &str, name: &str) -> String {
    let near = &before[before.ceil_char_boundary(before.len().saturating_sub(64))..];
    let word = regex!(r#"([^\W\d]\w*)[ \t"':=(\[{,;|]*\z"#).captures(near).and_then(|found| found.get(1));
    excerpt(word.map_or(name, |word| word.as_str()), 24)
}
