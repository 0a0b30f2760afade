//! UVa 10067, "Playing with Wheels": a number of puzzles, then for each a start, a target, a number
//! of deadends and the deadends. A code is four digits with spaces between them.

use super::cursor::fold_char;
use crate::format::draft::{Draft, Mention};
use crate::format::error::Problem;
use crate::format::text::{counted, excerpt};
use crate::puzzle::Code;

const WHEELS: usize = 4;

/// `None` unless `text` begins as this format does: a number alone on its line, then single digits.
pub fn read(text: &str) -> Option<Result<Vec<Draft>, Problem>> {
    let mut numbers = Numbers { text, at: 0, puzzle: 0 };
    let count: usize = numbers.word()?.parse().ok()?;
    let (after_count, mut ahead) = (numbers.at, numbers);
    let is_digit = |word: Option<String>| word.is_some_and(|word| word.len() == 1 && word.parse::<u8>().is_ok());
    let is_uva = (0..WHEELS).all(|_| is_digit(ahead.word()))
        && text[after_count..ahead.at].trim_start_matches([' ', '\t']).starts_with(['\n', '\r'])
        && text[after_count..ahead.at].trim().lines().count() == 1;
    (is_uva && count > 0).then(|| numbers.puzzles(count))
}

#[derive(Clone, Copy)]
struct Numbers<'a> {
    text: &'a str,
    at: usize,
    puzzle: usize,
}

impl Numbers<'_> {
    fn puzzles(&mut self, count: usize) -> Result<Vec<Draft>, Problem> {
        let drafts = (0..count).map(|_| self.draft()).collect::<Result<_, _>>()?;
        match self.word() {
            Some(_) => Err(Problem::at(
                self.at,
                format!("this UVa input goes on after the {} that its first line announces", counted(count, "puzzle")),
            )),
            None => Ok(drafts),
        }
    }

    fn draft(&mut self) -> Result<Draft, Problem> {
        self.puzzle += 1;
        let (start, target) = (self.code(&|| "the start".into())?, self.code(&|| "the target".into())?);
        let count = self.number(usize::MAX, &|| "the number of deadends".into())?;
        let deadends =
            (1..=count).map(|nth| self.code(&|| format!("deadend {nth} of {count}"))).collect::<Result<_, _>>()?;
        Ok(Draft { start: Some(start), target: Some(target), deadends, ..Draft::default() })
    }

    fn code(&mut self, what: &dyn Fn() -> String) -> Result<Mention, Problem> {
        let mut digits = [0; WHEELS];
        for (wheel, digit) in digits.iter_mut().enumerate() {
            let from = self.at;
            *digit = self.number(9, what)? as u8;
            if wheel > 0 && self.text[from..self.at].contains(['\n', '\r']) {
                return Err(Problem::at(
                    from,
                    format!("{} has {}; expected {WHEELS} on one line", what(), counted(wheel, "digit")),
                ));
            }
        }
        Ok(Mention { at: self.at as u32, pattern: Code::from_digits(digits).into() })
    }

    fn number(&mut self, most: usize, what: &dyn Fn() -> String) -> Result<usize, Problem> {
        let (word, puzzle) = (self.word(), self.puzzle);
        let Some(word) = word else {
            return Err(Problem::at(
                self.at,
                format!("this UVa input ends before {} in puzzle {puzzle}: was it cut short?", what()),
            ));
        };
        let expected = if most == 9 { "one digit" } else { "a number" };
        let refusal =
            || format!("\"{}\" in {} of UVa puzzle {puzzle}; expected {expected}", excerpt(&word, 24), what());
        word.parse().ok().filter(|&number| number <= most).ok_or_else(|| Problem::at(self.at, refusal()))
    }

    fn word(&mut self) -> Option<String> {
        // DOS ends a text file with Ctrl-Z.
        let is_space = |c: char| c.is_whitespace() || c == '\u{1a}';
        let rest = self.text[self.at..].trim_start_matches(is_space);
        let word = rest.split(is_space).next().filter(|word| !word.is_empty())?;
        self.at = self.text.len() - rest.len() + word.len();
        Some(word.chars().take(64).filter_map(fold_char).collect())
    }
}
