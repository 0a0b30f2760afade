//! Marks an answer, and gives the reason for that very mistake.

use std::fmt;

use super::narration::why_marked;
use super::question::found_by;
use super::{Choice, Question, Topic, catalogue, contrast};
use crate::format::text::{answer, counted, excerpt, grouped, listed, returned};
use crate::format::{fold_char, read_code_for, read_list};
use crate::puzzle::{Code, Lock};
use crate::search::{Algorithm, Moment, Outcome, Progress, Snapshot, Tally, Trace, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    Wrong,
    Skipped,
}

#[derive(Clone, Debug)]
pub struct Feedback {
    pub grade: Grade,
    pub reason: String,
}

/// A skip counts as asked, and earns nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub asked: usize,
}

impl Score {
    pub fn add(&mut self, grade: Grade) {
        self.right += usize::from(grade == Grade::Right);
        self.asked += 1;
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "score {} of {}", self.right, self.asked)
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = match self.grade {
            Grade::Right => "Right.",
            Grade::Wrong => "Not quite.",
            Grade::Skipped => "Skipped.",
        };
        write!(f, "{word} {}", self.reason)
    }
}

/// An `Err` says that `reply` is no answer to this question at all, and costs nothing.
pub fn mark(question: &Question, trace: &Trace, reply: &str) -> Result<Feedback, String> {
    let before = Snapshot::new(trace, Moment::after(question.after));
    let lock = trace.puzzle().lock();
    let slip = match &question.topic {
        Topic::Next => slip_in_next(&before, read_code_for(lock, reply)?),
        Topic::Joins => slip_in_joins(&before, &codes(lock, reply)?),
        Topic::Distance(subject) => slip_in_distance(trace, *subject, number(reply)?),
        Topic::Parent(subject) => slip_in_parent(trace, *subject, read_code_for(lock, reply)?),
        Topic::LayerSize => slip_in_size(&before, number(reply)?),
        Topic::Returns(algorithm, outcome) => slip_in_return(trace, *algorithm, *outcome, number(reply)?),
        Topic::Choice(choices) => {
            Some(choice(choices, reply)?).filter(|choice| !choice.right).map(|choice| choice.why.clone())
        }
    };
    let truth = truth(question, trace);
    Ok(match slip {
        None => Feedback { grade: Grade::Right, reason: truth },
        Some(slip) => Feedback { grade: Grade::Wrong, reason: format!("{slip} {truth}") },
    })
}

pub fn skip(question: &Question, trace: &Trace) -> Feedback {
    Feedback { grade: Grade::Skipped, reason: truth(question, trace) }
}

fn truth(question: &Question, trace: &Trace) -> String {
    let before = Snapshot::new(trace, Moment::after(question.after));
    match &question.topic {
        Topic::Next => before
            .head()
            .map(|head| format!("{} has waited longest, so it leaves next.", head.code))
            .unwrap_or_default(),
        Topic::Joins => match found_by(trace, question.after + 1).collect::<Vec<_>>()[..] {
            [] => "None of its neighbours is new.".into(),
            [only] => format!("Only {only} joins."),
            ref new => format!("Those that join are {}.", listed(new, 12)),
        },
        Topic::Distance(code) => match trace.parent_of(*code) {
            Some(parent) => format!("{code} is at {}: one more than its parent {}.", parent.depth + 1, parent.code),
            None => format!("{code} is the start, at 0."),
        },
        Topic::Parent(code) => trace
            .parent_of(*code)
            .map(|parent| format!("{} is the first neighbour of {code} to leave the queue.", parent.code))
            .unwrap_or_default(),
        Topic::LayerSize => {
            let Tally { new, seen, deadends } = trace.tally(before.layer());
            let losses =
                [(seen, "met marked codes"), (deadends, "hit deadends")].into_iter().filter(|&(count, _)| count > 0);
            let losses: Vec<String> = losses.map(|(count, fate)| format!("{} {fate}", grouped(count))).collect();
            let losses = if losses.is_empty() { "all found new codes".into() } else { listed(&losses, 2) };
            format!(
                "Layer {} has {}: of {} turns, {losses}.",
                before.layer() + 1,
                counted(new, "code"),
                grouped(new + seen + deadends)
            )
        }
        Topic::Returns(algorithm, outcome) => {
            format!("{algorithm} {}.", contrast::outcome(*outcome))
        }
        Topic::Choice(choices) => {
            let right = choices.iter().find(|choice| choice.right);
            right.map(|choice| format!("The answer: {}. {}", choice.text, choice.why)).unwrap_or_default()
        }
    }
}

fn slip_in_next(before: &Snapshot<'_>, guess: Code) -> Option<String> {
    if before.head()?.code == guess {
        return None;
    }
    Some(match before.progress(guess) {
        Progress::Unseen if before.puzzle().is_deadend(guess) => {
            format!("{guess} is a deadend, and never joins the queue.")
        }
        Progress::Unseen => format!("{guess} has not joined the queue yet."),
        Progress::Done { .. } => format!("{guess} has already left the queue."),
        Progress::Queued { .. } => match before.queue().position(|entry| entry.code == guess)? {
            last if last + 1 == before.queue_len() => {
                format!("{guess} joined last: taking it would make the queue a stack.")
            }
            ahead => format!("{guess} has {} ahead of it.", counted(ahead, "code")),
        },
    })
}

fn slip_in_joins(before: &Snapshot<'_>, guesses: &[Code]) -> Option<String> {
    let (from, top) = (before.head()?.code, before.puzzle().lock().slots() - 1);
    let neighbours = || before.trace.neighbours(before.dequeues + 1);
    let extra = guesses.iter().filter_map(|&guess| {
        match neighbours().find(|near| near.code == guess).map(|near| near.verdict) {
            Some(Verdict::New) => None,
            Some(Verdict::Seen) => Some(why_marked(before, guess) + "."),
            Some(Verdict::Deadend) => Some(format!("{guess} is a deadend.")),
            None => Some(format!("{guess} is not one turn from {from}.")),
        }
    });
    let missed =
        neighbours().filter(|near| near.verdict == Verdict::New && !guesses.contains(&near.code)).map(|near| {
            let wraps = from.digit(near.turn.wheel).abs_diff(near.code.digit(near.turn.wheel)) > 1;
            let why = if wraps { format!("{top} is next to 0") } else { format!("{} gives it", near.turn) };
            format!("You missed {}: {why}.", near.code)
        });
    let slips: Vec<String> = extra.take(2).chain(missed.take(1)).collect();
    (!slips.is_empty()).then(|| slips.join(" "))
}

fn slip_in_distance(trace: &Trace, code: Code, guess: i64) -> Option<String> {
    let (lock, start) = (trace.puzzle().lock(), trace.puzzle().start());
    let depth = i64::from(trace.entry_of(code)?.depth);
    let unwrapped: i64 = start.digits().zip(code.digits()).map(|(a, b)| i64::from(a.abs_diff(b))).sum();
    Some(match guess {
        _ if guess == depth => return None,
        _ if guess == i64::from(lock.distance(start, code)) => {
            format!("It would be {guess} on an empty lock, but deadends block every way that short.")
        }
        _ if guess == unwrapped && guess > depth => {
            format!("{} is next to 0, so a wheel can go the short way round.", lock.slots() - 1)
        }
        _ if guess == depth - 1 => {
            format!("{guess} is its parent's distance, and it is one turn further.")
        }
        _ if guess < depth => format!("No path of {guess} turns reaches it."),
        _ => format!("A path shorter than {guess} reaches it first."),
    })
}

fn slip_in_parent(trace: &Trace, code: Code, guess: Code) -> Option<String> {
    let parent = trace.parent_of(code)?;
    Some(match trace.entry_of(guess) {
        _ if guess == parent.code => return None,
        _ if trace.puzzle().lock().distance(guess, code) != 1 => {
            format!("{guess} is not one turn from {code}.")
        }
        _ if trace.puzzle().is_deadend(guess) => {
            format!("{guess} is a deadend, so it finds nothing.")
        }
        Some(entry) if entry.depth == parent.depth => {
            format!("{guess} is a neighbour too, but it stands behind {} in the queue.", parent.code)
        }
        _ => format!("{guess} is a neighbour, but it is no nearer the start than {code}."),
    })
}

fn slip_in_size(before: &Snapshot<'_>, guess: i64) -> Option<String> {
    let layer = before.layer();
    let Tally { new, seen, deadends } = before.trace.tally(layer);
    let hit: Vec<Code> = Snapshot::new(before.trace, before.trace.frontier(layer + 1)).just_hit().iter().collect();
    Some(match guess.saturating_sub(new.into()) {
        0 => return None,
        over if over == hit.len() as i64 => {
            format!("{} {}.", listed(&hit, 3), if over == 1 { "is a deadend" } else { "are deadends" })
        }
        over if over == i64::from(seen + deadends) || over == i64::from(seen) => {
            "That counts every turn, but a code that is already marked does not join again.".into()
        }
        1.. => format!("{guess} is too many: a code that two turns reach joins once."),
        _ => format!(
            "{guess} is too few: each wheel turns both ways, and {} is next to 0.",
            before.puzzle().lock().slots() - 1
        ),
    })
}

fn slip_in_return(trace: &Trace, algorithm: Algorithm, outcome: Outcome, guess: i64) -> Option<String> {
    Some(match guess {
        _ if Some(guess) == returned(outcome) => return None,
        _ if guess == answer(trace.turns()) && matches!(algorithm, Algorithm::Mistaken(_)) => {
            format!("{guess} is the true answer, but this search {}.", catalogue::describe(algorithm).summary)
        }
        _ if trace.turns().is_none() && algorithm == Algorithm::Bfs => {
            format!("No path of {guess} turns, or of any length, gets past the deadends.")
        }
        _ => format!("It does not return {guess}."),
    })
}

fn codes(lock: Lock, reply: &str) -> Result<Vec<Code>, String> {
    if reply.trim().eq_ignore_ascii_case("none") {
        return Ok(Vec::new());
    }
    read_list(reply)?.iter().map(|pattern| read_code_for(lock, &pattern.to_string())).collect()
}

fn number(reply: &str) -> Result<i64, String> {
    let plain: String = reply.trim().chars().filter_map(fold_char).filter(|&c| c != ',').collect();
    plain.parse().map_err(|_| format!("\"{}\" is not a number", excerpt(reply, 24)))
}

fn choice<'a>(choices: &'a [Choice], reply: &str) -> Result<&'a Choice, String> {
    let is_named = |&(letter, choice): &(char, &Choice)| {
        [letter.to_string(), choice.text.clone()].iter().any(|name| name.eq_ignore_ascii_case(reply.trim()))
    };
    let last = ('a'..).take(choices.len()).last().unwrap_or('a');
    ('a'..).zip(choices).find(is_named).map(|(_, choice)| choice).ok_or(format!("type a letter from a to {last}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{classic, code, puzzle};

    fn marked(trace: &Trace, after: usize, topic: Topic, reply: &str) -> String {
        let question = Question::new(&Snapshot::new(trace, Moment::after(after)), topic).unwrap();
        mark(&question, trace, reply).map_or_else(|refusal| refusal, |mark| mark.to_string())
    }

    #[test]
    fn each_mistake_gets_its_own_reason() {
        let trace = Trace::record(&puzzle("02", "01"));
        for (after, topic, reply, expected) in [
            (0, Topic::Joins, "09, 90 10", "Right. Those that join are 10, 90 and 09."),
            (0, Topic::Joins, "10 90 01 09", "Not quite. 01 is a deadend."),
            (0, Topic::Joins, "10 90", "Not quite. You missed 09: 9 is next to 0."),
            (1, Topic::Joins, "20 00 11 19", "Not quite. 00 is already marked"),
            (1, Topic::Joins, "22", "Not quite. 22 is not one turn from 10."),
            (1, Topic::Next, "10", "Right."),
            (1, Topic::Next, "09", "Not quite. 09 joined last"),
            (1, Topic::Next, "00", "Not quite. 00 has already left"),
            (1, Topic::Parent(code("19")), "09", "Not quite. 09 is a neighbour too, but it stands behind 10"),
            (1, Topic::Distance(code("19")), "10", "Not quite. 9 is next to 0"),
            (1, Topic::Distance(code("02")), "2", "Not quite. It would be 2 on an empty lock"),
            (0, Topic::LayerSize, "4", "Not quite. 01 is a deadend."),
            (1, Topic::Next, "100", "100 has 3 digits"),
            (0, Topic::LayerSize, "many", "\"many\" is not a number"),
        ] {
            let told = marked(&trace, after, topic, reply);
            assert!(told.starts_with(expected), "{reply}: {told}");
        }
    }

    #[test]
    fn eight_times_eight_is_explained() {
        let told = marked(&Trace::record(&classic()), 1, Topic::LayerSize, "64");
        assert!(told.contains("counts every turn") && told.contains("Layer 2 has 31"), "{told}");
    }
}
