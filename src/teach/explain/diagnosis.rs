//! "My solution returned N": which mistakes, really run on this puzzle, do the same?

use super::catalogue;
use crate::format::Claim;
use crate::search::{Algorithm, Comparison, Mistake, Outcome, Trace, answer};
use crate::text::{command, counted, grouped};

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub turns: Option<u32>,
    pub claim: Claim,
    pub suspects: Vec<Match>,
    right_enqueues: usize,
}

/// A mistake that behaves as the learner's solution did.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub mistake: Mistake,
    enqueues: usize,
    gave_up: bool,
}

impl Diagnosis {
    /// `correct` is the puzzle's breadth-first search.
    pub fn new(correct: &Trace, claim: Claim) -> Self {
        let mut diagnosis =
            Self { turns: correct.turns(), claim, suspects: Vec::new(), right_enqueues: correct.enqueues() };
        let suspect = |mistake: Mistake| {
            let run = Trace::of(correct.puzzle(), Algorithm::Mistaken(mistake));
            let matches = match claim {
                Claim::Returned(got) => run.outcome().returned() == Some(got),
                Claim::TimedOut => Comparison { left: correct, right: &run }.explodes(),
            };
            matches.then_some(Match { mistake, enqueues: run.enqueues(), gave_up: run.outcome() == Outcome::GaveUp })
        };
        if !diagnosis.is_right() {
            diagnosis.suspects = Mistake::ALL.into_iter().filter_map(suspect).collect();
        }
        diagnosis
    }

    pub fn is_right(&self) -> bool {
        self.claim == Claim::Returned(answer(self.turns))
    }

    /// 1 if the answer is one too many, -1 if one too few. -1 itself means "no path", not a count.
    pub fn off_by(&self) -> Option<i64> {
        match self.claim {
            Claim::Returned(got @ 0..) => Some(got - i64::from(self.turns?)).filter(|off| off.abs() == 1),
            _ => None,
        }
    }

    /// What is known before any mistake is named.
    pub fn summary(&self) -> Vec<String> {
        let right = answer(self.turns);
        let mut paragraphs = vec![match self.claim {
            _ if self.is_right() => return vec![format!("{right} is right.")],
            Claim::Returned(got) => format!("{got} is wrong: the answer is {right}."),
            Claim::TimedOut => format!(
                "The answer is {right}, and a correct search adds {} to the queue.",
                counted(self.right_enqueues, "code")
            ),
        }];
        paragraphs.extend(self.off_by().map(|off| {
            match off {
                1 => {
                    "It is 1 too large. You may be counting the codes of the path instead of its turns. The start has \
                distance 0."
                        .into()
                }
                _ => {
                    "It is 1 too small. If you return as soon as a neighbour is the target, return distance + 1.".into()
                }
            }
        }));
        if self.suspects.is_empty() && self.off_by().is_none() {
            let result = if self.claim == Claim::TimedOut { "is too slow" } else { "gives that answer" };
            paragraphs.push(format!("None of the known mistakes {result} on this puzzle, so the cause is not known."));
        }
        if !self.suspects.is_empty() {
            paragraphs.push("The mistakes below give the same result, but your bug may be a different one.".into());
        }
        paragraphs
    }

    /// What follows the suspects.
    pub fn next_steps(&self) -> Vec<String> {
        const LIST: &str = "It is also too slow to keep the visited codes in a list, because each test reads the \
            whole list. Use a set.";
        let list = (self.claim == Claim::TimedOut).then(|| LIST.into());
        let why = if self.is_right() {
            "That is one puzzle. To try hundreds"
        } else {
            "One result is not enough to find a bug. To test your whole program"
        };
        list.into_iter().chain([format!("{why}, run {} check FILE.", command())]).collect()
    }

    /// What a suspect did on this puzzle, why, and the fix.
    pub fn explain(&self, suspect: Match) -> [String; 3] {
        let Match { mistake, enqueues, gave_up } = suspect;
        let result = match self.claim {
            Claim::Returned(got) => format!("gives exactly {got} here"),
            Claim::TimedOut if gave_up => {
                format!("is stopped here after adding {} codes to the queue", grouped(enqueues))
            }
            Claim::TimedOut => format!("adds {} codes to the queue here", grouped(enqueues)),
        };
        let explanation = catalogue::describe(Algorithm::Mistaken(mistake)).explanation;
        [
            format!("The mistake called {} {result}.", mistake.name()),
            explanation.into(),
            format!("If this is your bug: {}", catalogue::fix(mistake)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;
    use crate::testing::{classic, puzzle};

    fn diagnose(puzzle: &Puzzle, claim: Claim) -> (Vec<&'static str>, Option<i64>) {
        let diagnosis = Diagnosis::new(&Trace::record(puzzle), claim);
        (diagnosis.suspects.iter().map(|suspect| suspect.mistake.name()).collect(), diagnosis.off_by())
    }

    #[test]
    fn only_mistakes_that_give_exactly_the_answer_are_named() {
        assert_eq!(diagnose(&puzzle("0002", ""), Claim::Returned(39)), (vec!["count-dequeues"], None));
        assert_eq!(diagnose(&classic(), Claim::Returned(4)), (vec!["ignore-deadends"], None));
        assert_eq!(diagnose(&classic(), Claim::TimedOut), (vec!["mark-late", "no-marks"], None));
        assert_eq!(diagnose(&classic(), Claim::Returned(6)), (vec![], None));
        assert_eq!(diagnose(&classic(), Claim::Returned(i64::MIN)), (vec![], None));
    }

    #[test]
    fn minus_one_is_never_off_by_one() {
        assert_eq!(diagnose(&classic(), Claim::Returned(7)).1, Some(1));
        assert_eq!(diagnose(&classic(), Claim::Returned(5)).1, Some(-1));
        assert_eq!(diagnose(&puzzle("00", ""), Claim::Returned(-1)).1, None);
        assert_eq!(diagnose(&puzzle("02", "02"), Claim::Returned(0)).1, None);
    }
}
