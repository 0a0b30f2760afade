//! UVa 10067, "Playing with Wheels": a number of puzzles, then for each a start, a target, a number
//! of deadends and the deadends. A code is four digits with spaces between them.

use super::account::Account;
use super::plain::lines;
use super::reading::Reading;
use super::words::{Label, mentions};
use crate::format::Overrides;
use crate::format::draft::{Draft, Mention};
use crate::format::error::Problem;
use crate::puzzle::Code;
use crate::text::{counted, excerpt};

const WHEELS: usize = 4;

/// `None` unless, after any title, `text` begins as this format does: a number on a line, then a code.
pub fn read(text: &str, overrides: &Overrides) -> Option<Result<Reading, Problem>> {
    let is_title = |line: &str| line.trim().is_empty() || line.contains(char::is_alphabetic);
    let mut lines = lines(text).skip_while(|(_, line)| is_title(line)).filter(|(_, line)| !line.trim().is_empty());
    let ((begin, first), (_, second)) = lines.next().zip(lines.next())?;
    let count: usize = first.trim().parse().ok().filter(|&count| count > 0)?;
    let digits = second.split_whitespace().take(WHEELS).filter(|word| word.len() == 1 && word.parse::<u8>().is_ok());
    let is_labelled = || [Label::Deadends, Label::Target].into_iter().any(|label| mentions(&text[..begin], label));
    (digits.count() == WHEELS && !is_labelled()).then(|| {
        let mut account = Account::new(text, overrides);
        let mut numbers = Numbers { text, at: begin + first.len(), puzzle: 0 };
        account.leftovers.look_through(0, &text[..begin], "");
        (0..count).try_for_each(|_| account.add(numbers.draft()?))?;
        let announced = counted(count, "puzzle");
        match numbers.word() {
            Some(_) => Err(Problem::at(
                numbers.at,
                format!("the first line of this UVa input says that it has {announced}, but it has more"),
            )),
            None => account.close(),
        }
    })
}

struct Numbers<'a> {
    text: &'a str,
    at: usize,
    puzzle: usize,
}

impl<'a> Numbers<'a> {
    fn draft(&mut self) -> Result<Draft, Problem> {
        self.puzzle += 1;
        let start = self.code(&|| "the start".into())?;
        let target = self.code(&|| "the target".into())?;
        let count = self.number(usize::MAX, &|| "the number of deadends".into())?;
        let deadends =
            (1..=count).map(|nth| self.code(&|| format!("deadend {nth} of {count}"))).collect::<Result<_, _>>()?;
        Ok(Draft { at: self.at, start: Some(start), target: Some(target), deadends, ..Draft::default() })
    }

    fn code(&mut self, what: &dyn Fn() -> String) -> Result<Mention, Problem> {
        let mut digits = [0; WHEELS];
        for (wheel, digit) in digits.iter_mut().enumerate() {
            let from = self.at;
            *digit = self.number(9, what)? as u8;
            if wheel > 0 && self.text[from..self.at].contains('\n') {
                let has = counted(wheel, "digit");
                return Err(Problem::at(from, format!("{} has {has}; expected {WHEELS} on one line", what())));
            }
        }
        Ok(Mention { at: self.at as u32, pattern: Code::from_digits(digits).into() })
    }

    fn number(&mut self, most: usize, what: &dyn Fn() -> String) -> Result<usize, Problem> {
        let word = self.word();
        let puzzle = self.puzzle;
        let expected = if most == 9 { "one digit" } else { "a number" };
        let refusal = || match word {
            Some(word) => {
                format!("\"{}\" in {} of UVa puzzle {puzzle}; expected {expected}", excerpt(word, 24), what())
            }
            None => format!("this UVa input ends before {} in puzzle {puzzle}: is the end missing?", what()),
        };
        let number = word.and_then(|word| word.parse().ok()).filter(|&number| number <= most);
        number.ok_or_else(|| Problem::at(self.at, refusal()))
    }

    fn word(&mut self) -> Option<&'a str> {
        let rest = self.text[self.at..].trim_start();
        let word = rest.split_whitespace().next()?;
        self.at = self.text.len() - rest.len() + word.len();
        Some(word)
    }
}
