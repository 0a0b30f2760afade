//! The listing with blanks at its decisions. Each takes the right line or a catalogued mistake.

use super::language::Language;
use super::rows::{Listing, Row};
use crate::puzzle::Lock;
use crate::search::Mistake::{self, *};
use crate::search::{Algorithm, Mistakes};

pub struct Blank {
    tag: &'static str,
    pub topic: &'static str,
    pub question: &'static str,
    /// The right line, which is `None`, and a mistake. They use only what the course has shown before.
    pub options: [Option<Mistake>; 2],
}

pub const BLANKS: [Blank; 5] = [
    Blank {
        tag: "check-start",
        topic: "first test",
        question: "Which test belongs before the loop?",
        options: [Some(SkipStartCheck), None],
    },
    Blank {
        tag: "dequeue",
        topic: "the queue",
        question: "Which line takes the next code from the queue?",
        options: [None, Some(Stack)],
    },
    Blank {
        tag: "return-path",
        topic: "the answer",
        question: "The target has been found. Which line returns the fewest turns? count is how many codes were explored before it.",
        options: [Some(CountDequeues), None],
    },
    Blank {
        tag: "check-deadend",
        topic: "deadends",
        question: "Which test belongs inside the loop over the neighbours?",
        options: [None, Some(IgnoreDeadends)],
    },
    Blank {
        tag: "mark",
        topic: "visited",
        question: "Which code is marked as visited? Watch where the line goes.",
        options: [Some(MarkLate), None],
    },
];

const GAP: &str = "________________";

/// Which option has been chosen for each blank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BuiltProgram(pub [Option<usize>; BLANKS.len()]);

impl Blank {
    pub fn holds(&self, row: &Row) -> bool {
        row.tag == self.tag
    }

    /// For each option, the line that best tells it from the others.
    pub fn lines(&self, language: Language) -> Vec<String> {
        let right = listing(language, Mistakes::NONE);
        let line = |mistake: Option<Mistake>| {
            let is_kept_by_a_mistake = |row: &&Row| {
                let mut others = self.options.iter().flatten().map(|&other| listing(language, Mistakes::named(other)));
                others.any(|rows| rows.iter().any(|other| other.tag == row.tag && other.text == row.text))
            };
            match mistake {
                Some(mistake) => Some(disguised(language, Mistakes::named(mistake)).diff().into_iter().next()?.new),
                None => right
                    .iter()
                    .filter(|row| self.holds(row))
                    .find(|row| !is_kept_by_a_mistake(row))
                    .map(|row| row.text.trim().into()),
            }
        };
        // A test that runs over two rows is one line to choose.
        let whole = |mistake: Option<Mistake>| {
            let line: String = line(mistake)?;
            let rows = listing(language, mistake.into_iter().collect());
            let next = rows.iter().map(|row| row.text.trim()).skip_while(|&text| text != line).nth(1);
            match next {
                Some(rest) if rest.starts_with("&&") => Some(format!("{line} {rest}")),
                _ => Some(line),
            }
        };
        self.options.into_iter().filter_map(whole).collect()
    }
}

impl BuiltProgram {
    pub fn mistakes(self) -> Mistakes {
        BLANKS.iter().zip(self.0).filter_map(|(blank, chosen)| blank.options[chosen?]).collect()
    }

    /// The indices of the blanks that are filled with a mistake.
    pub fn wrong_blanks(self) -> Vec<usize> {
        let is_wrong = |&index: &usize| self.0[index].is_some_and(|option| BLANKS[index].options[option].is_some());
        (0..BLANKS.len()).filter(is_wrong).collect()
    }

    pub fn rows(self, language: Language) -> Vec<Row> {
        let is_open = |row: &Row| BLANKS.iter().zip(self.0).any(|(blank, chosen)| chosen.is_none() && blank.holds(row));
        let mut rows = listing(language, self.mistakes());
        rows.dedup_by(|later, first| later.tag == first.tag && is_open(first));
        rows.iter_mut().filter(|row| is_open(row)).for_each(|row| row.text = " ".repeat(row.indent()) + GAP);
        rows
    }
}

fn listing(language: Language, mistakes: Mistakes) -> Vec<Row> {
    disguised(language, mistakes).rows()
}

fn disguised(language: Language, mistakes: Mistakes) -> Listing {
    Listing::of(Algorithm::Built(mistakes), language, Lock::default())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::process::Command;

    use super::*;
    use crate::search::Trace;
    use crate::teach::explain::catalogue;
    use crate::teach::listing::forms;
    use crate::testing::puzzle;
    use crate::text::joined;

    fn all_programs() -> Vec<Mistakes> {
        let widen = |programs: Vec<BuiltProgram>, index: usize| {
            let with = |option: usize, mut program: BuiltProgram| {
                program.0[index] = Some(option);
                program
            };
            (0..BLANKS[index].options.len())
                .flat_map(|option| programs.iter().map(move |&program| with(option, program)))
                .collect()
        };
        (0..BLANKS.len()).fold(vec![BuiltProgram::default()], widen).into_iter().map(BuiltProgram::mistakes).collect()
    }

    #[test]
    fn no_comment_gives_a_mistake_away() {
        for (mistakes, language) in
            all_programs().into_iter().flat_map(|one| Language::ALL.map(|language| (one, language)))
        {
            assert!(
                listing(language, mistakes).iter().all(|row| !row.text.trim().starts_with(['#', '/'])),
                "{mistakes:?}"
            );
        }
        assert_eq!(BLANKS[3].lines(Language::Python), ["if neighbour in deadends:", "if target in deadends:"]);
        assert_eq!(BLANKS[0].lines(Language::Python)[1], "if start in deadends and start != target:");
        assert_eq!(BLANKS[0].lines(Language::Cpp)[0], "if (deadends.count(target) && start != target) {");
    }

    #[test]
    fn every_option_has_a_line_of_its_own() {
        for (blank, language) in BLANKS.iter().flat_map(|blank| Language::ALL.map(|language| (blank, language))) {
            let lines = BTreeSet::from_iter(blank.lines(language));
            assert!(lines.len() == blank.options.len() && !lines.contains(""), "{lines:?}");
            assert_eq!(BuiltProgram::default().rows(language).iter().filter(|row| blank.holds(row)).count(), 1);
        }
    }

    #[test]
    fn every_program_but_the_right_one_is_exposed() {
        assert_eq!(all_programs().len(), 32);
        for mistakes in all_programs() {
            assert_eq!(catalogue::try_out(mistakes).is_ok(), mistakes.is_empty(), "{mistakes:?}");
        }
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_built_program_does_in_python_what_it_does_in_the_app() {
        let mut compared = 0;
        for mistakes in all_programs() {
            for puzzle in [puzzle("89", "09"), puzzle("11", "00 10")] {
                let trace = Trace::of(&puzzle, Algorithm::Built(mistakes));
                let Some(answer) = trace.outcome().returned() else { continue };
                let listing = Listing::of(Algorithm::Built(mistakes), Language::Python, puzzle.lock());
                let program = forms::program_of(listing, &puzzle);
                let output = Command::new("python3").args(["-c", &program]).output().unwrap();
                let printed = String::from_utf8(output.stdout).unwrap();
                // A code that is added twice keeps its first parent in the listing, so only the answer is compared then.
                let path = if trace.entries().len()
                    == BTreeSet::from_iter(trace.entries().iter().map(|entry| entry.code)).len()
                {
                    joined(trace.path(), " ")
                } else {
                    String::new()
                };
                assert!(format!("{} ", printed.trim()).starts_with(&format!("{answer} {path}")), "{program}{printed}");
                compared += 1;
            }
        }
        assert!(compared > 50);
    }
}
