//! Questions about what a search is going to do. They come from the trace, so they suit any puzzle.

use super::question::{Answer, Check, Choice, Question};
use super::{reply, wrong_prediction};
use crate::puzzle::{Code, Lock};
use crate::search::{Algorithm, Moment, Outcome, Snapshot, Statement, StepSize, Tally, Trace, Verdict};
use crate::teach::explain::{catalogue, contrast, narration};
use crate::text::{capitalised, counted, grouped, listed};

/// A layer's successor can be worked out by hand if it takes no more turns than this.
const WORKABLE_TURNS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub topic: Topic,
    /// How many dequeues were finished when it was asked.
    after: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// Which code is taken from the queue next?
    Next,
    /// Which neighbours of that code are added to the queue?
    NewNeighbours,
    Distance(Code),
    Parent(Code),
    /// How large is the layer after this frontier?
    LayerSize,
    /// What does this algorithm return?
    Returns(Algorithm, Outcome),
    /// These two are a lesson's own questions. The hint is for a wrong first try.
    Choice(Vec<Choice>),
    Number {
        answer: i64,
        hint: String,
    },
}

impl Prediction {
    /// Asks about `topic` at `now`, or says why that makes no sense.
    pub fn new(now: &Snapshot<'_>, topic: Topic) -> Result<Self, String> {
        let has_begun = matches!(now.statement(), Statement::Dequeue | Statement::CheckTarget);
        let after = now.dequeues - usize::from(has_begun);
        let entry = |code: Code| now.trace.entry_of(code).ok_or(format!("the search never reaches {code}"));
        match topic {
            Topic::Next | Topic::NewNeighbours if now.trace.taken(after + 1).is_none() => {
                return Err("the search has already ended at that moment".into());
            }
            Topic::NewNeighbours if now.trace.neighbours(after + 1).next().is_none() => {
                return Err("the next code is the target".into());
            }
            Topic::LayerSize if !now.is_at_frontier() || now.outcome().is_some() => {
                return Err("this question needs a moment at the start of a layer, before the target is found".into());
            }
            Topic::Parent(code) if entry(code)?.depth == 0 => {
                return Err("the start has no parent".into());
            }
            Topic::Distance(code) => _ = entry(code)?,
            _ => {}
        }
        Ok(Self { topic, after })
    }

    /// A question that the next step of this size will answer. `asked` varies the topic.
    pub fn before_step(now: &Snapshot<'_>, size: StepSize, asked: usize) -> Option<Self> {
        if now.is_finished() {
            return None;
        }
        let next = now.dequeues + 1;
        let is_between_codes = now.moment == Moment::after(now.dequeues) || now.statement() == Statement::WhileQueue;
        let next_code = (now.queue_len() > 1).then_some(Topic::Next);
        let mut topics: Vec<Option<Topic>> = match (size, now.statement()) {
            (StepSize::Layer, _) if now.outcome().is_some() => return None,
            (StepSize::Layer, _) => {
                let is_small = now.queue_len() * now.puzzle().lock().turns().len() <= WORKABLE_TURNS;
                let rest_of_layer = next..now.trace.layer_range(now.layer()).end + 1;
                let found = || rest_of_layer.clone().take(8).flat_map(|number| found_by(now.trace, number));
                let parent = found().take(12).last().map(Topic::Parent);
                let topics = [
                    is_small.then_some(Topic::LayerSize),
                    parent,
                    Some(Topic::NewNeighbours).filter(|_| is_between_codes),
                ];
                return topics.into_iter().flatten().find_map(|topic| Self::new(now, topic).ok());
            }
            (StepSize::Code, _) if is_between_codes => {
                let found = found_by(now.trace, next).last();
                vec![next_code, Some(Topic::NewNeighbours), found.map(Topic::Distance), found.map(Topic::Parent)]
            }
            (StepSize::Line, Statement::WhileQueue) => vec![next_code],
            (StepSize::Code, Statement::Dequeue) | (_, Statement::CheckTarget) => vec![Some(Topic::NewNeighbours)],
            _ => return None,
        };
        let first = asked % topics.len();
        topics.rotate_left(first);
        topics.into_iter().flatten().find_map(|topic| Self::new(now, topic).ok())
    }

    /// The code that the prompt names.
    pub fn subject(&self, trace: &Trace) -> Option<Code> {
        match self.topic {
            Topic::NewNeighbours => trace.taken(self.after + 1).map(|entry| entry.code),
            Topic::Distance(code) | Topic::Parent(code) => Some(code),
            _ => None,
        }
    }

    /// The first moment at which the screen shows the answer, if it is on the timeline.
    pub fn answered_at(&self, trace: &Trace) -> Option<Moment> {
        match self.topic {
            Topic::Next | Topic::NewNeighbours => Some(Moment::after(self.after + 1)),
            Topic::Distance(code) | Topic::Parent(code) => {
                let parent = trace.parent_of(code)?;
                Some(Moment::after(self.after.max(trace.index_of(parent.code)? + 1)))
            }
            Topic::LayerSize => Some(trace.frontier(trace.layer_at(Moment::after(self.after)) + 1)),
            Topic::Returns(..) | Topic::Choice(_) | Topic::Number { .. } => None,
        }
    }
}

impl Question for Prediction {
    fn prompt(&self, now: &Snapshot<'_>) -> String {
        let trace = now.trace;
        let before = Snapshot::new(trace, Moment::after(self.after));
        match &self.topic {
            Topic::Next => "Which code is taken from the queue next?".into(),
            Topic::NewNeighbours => {
                let code = self.subject(trace).map(|code| code.to_string()).unwrap_or_default();
                format!("Which neighbours of {code} are added to the queue? Type the codes, or the word none.")
            }
            Topic::Distance(code) => {
                format!("What is the distance of {code} from the start, in turns?")
            }
            Topic::Parent(code) => format!("Which code will be the parent of {code}?"),
            Topic::LayerSize => {
                let layer = before.layer();
                format!(
                    "Layer {layer} has {}. How many will layer {} have?",
                    counted(before.queue_len(), "code"),
                    layer + 1
                )
            }
            Topic::Returns(algorithm, _) => {
                format!("What will {} return? Type a number, or -1 for no path.", catalogue::subject(Some(*algorithm)))
            }
            Topic::Number { .. } => "Type a number.".into(),
            Topic::Choice(choices) => {
                let lettered = ('a'..).zip(choices).map(|(letter, choice)| format!("{letter}) {}", choice.text));
                lettered.collect::<Vec<_>>().join("\n")
            }
        }
    }

    fn read(&self, lock: Lock, text: &str) -> Result<Answer, String> {
        match &self.topic {
            Topic::Next | Topic::Parent(_) => reply::code(lock, text).map(Answer::Code),
            Topic::NewNeighbours => reply::codes(lock, text).map(Answer::Codes),
            Topic::Distance(_) | Topic::LayerSize | Topic::Returns(..) | Topic::Number { .. } => {
                reply::number(text).map(Answer::Number)
            }
            Topic::Choice(choices) => reply::choice(choices, text).map(Answer::Choice),
        }
    }

    fn check(&self, now: &Snapshot<'_>, answer: &Answer) -> Check {
        let trace = now.trace;
        let before = Snapshot::new(trace, Moment::after(self.after));
        let mistake = match (&self.topic, answer) {
            (Topic::Next, &Answer::Code(guess)) => wrong_prediction::in_next(&before, guess),
            (Topic::NewNeighbours, Answer::Codes(guesses)) => wrong_prediction::in_new_neighbours(&before, guesses),
            (&Topic::Distance(code), &Answer::Number(guess)) => wrong_prediction::in_distance(trace, code, guess),
            (&Topic::Parent(code), &Answer::Code(guess)) => wrong_prediction::in_parent(trace, code, guess),
            (Topic::LayerSize, &Answer::Number(guess)) => wrong_prediction::in_size(&before, guess),
            (&Topic::Returns(algorithm, outcome), &Answer::Number(guess)) => {
                wrong_prediction::in_return(trace, algorithm, outcome, guess)
            }
            (Topic::Choice(choices), &Answer::Choice(index)) if choices[index].right => {
                return Check::Right(choices[index].why.clone());
            }
            (Topic::Choice(choices), &Answer::Choice(index)) => Some(choices[index].why.clone()),
            // Only the lesson knows why, and it says so next.
            (Topic::Number { answer, .. }, Answer::Number(guess)) if guess == answer => {
                return Check::Right(String::new());
            }
            (Topic::Number { hint, .. }, Answer::Number(_)) => Some(hint.clone()),
            _ => Some(reply::ANOTHER_KIND.into()),
        };
        Check::of(mistake, self.solution(now))
    }

    fn solution(&self, now: &Snapshot<'_>) -> String {
        let trace = now.trace;
        let before = Snapshot::new(trace, Moment::after(self.after));
        match &self.topic {
            Topic::Next => before
                .front()
                .map(|front| format!("{} is at the front of the queue, so it is taken next.", front.code))
                .unwrap_or_default(),
            Topic::NewNeighbours => match found_by(trace, self.after + 1).collect::<Vec<_>>()[..] {
                [] => "None of its neighbours is new.".into(),
                [only] => format!("Only {only} is added."),
                ref new => format!("The codes that are added are {}.", listed(new, 12)),
            },
            Topic::Distance(code) => match trace.parent_of(*code) {
                Some(parent) => {
                    format!(
                        "{code} has distance {}, which is 1 more than {}, the code that it is first reached from.",
                        parent.depth + 1,
                        parent.code
                    )
                }
                None => format!("{code} is the start, so its distance is 0."),
            },
            Topic::Parent(code) => trace
                .parent_of(*code)
                .map(|parent| format!("{} is the first neighbour of {code} to be taken from the queue.", parent.code))
                .unwrap_or_default(),
            Topic::LayerSize => {
                let Tally { new, visited, deadends } = trace.tally(before.layer());
                let losses = [(visited, "gave visited codes"), (deadends, "gave deadends")]
                    .into_iter()
                    .filter(|&(count, _)| count > 0);
                let losses: Vec<String> = losses.map(|(count, what)| format!("{} {what}", grouped(count))).collect();
                let losses = if losses.is_empty() { "all gave new codes".into() } else { listed(&losses, 2) };
                format!(
                    "Layer {} has {}. The search tried {} turns, and {losses}.",
                    before.layer() + 1,
                    counted(new, "code"),
                    grouped(new + visited + deadends)
                )
            }
            Topic::Returns(algorithm, outcome) => {
                let why = match algorithm {
                    Algorithm::Bfs if trace.turns().is_none() => {
                        return narration::of_outcome(&Snapshot::new(trace, trace.finish()));
                    }
                    Algorithm::Mistaken(_) if outcome.returned() == trace.outcome().returned() => {
                        "On this puzzle, its mistake does not change the answer."
                    }
                    _ => catalogue::describe(*algorithm).explanation,
                };
                format!("{} {}. {why}", capitalised(catalogue::subject(Some(*algorithm))), contrast::outcome(*outcome))
            }
            Topic::Number { answer, .. } => format!("The answer is {answer}."),
            Topic::Choice(choices) => {
                let right = choices.iter().find(|choice| choice.right);
                right.map(|choice| format!("The answer is \"{}\".\n{}", choice.text, choice.why)).unwrap_or_default()
            }
        }
    }
}

fn found_by(trace: &Trace, dequeue: usize) -> impl Iterator<Item = Code> {
    trace.neighbours(dequeue).filter(|neighbour| neighbour.verdict == Verdict::New).map(|neighbour| neighbour.code)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{code, puzzle};

    /// What the learner is told after their first try.
    fn marked(trace: &Trace, after: usize, topic: Topic, reply: &str) -> String {
        let now = Snapshot::new(trace, Moment::after(after));
        let question = Prediction::new(&now, topic).unwrap();
        match question.read(trace.puzzle().lock(), reply).map(|answer| question.check(&now, &answer)) {
            Ok(Check::Right(told) | Check::Wrong { hint: told, .. }) | Err(told) => told,
        }
    }

    #[test]
    fn each_mistake_gets_its_own_reason() {
        let trace = Trace::record(&puzzle("02", "01"));
        for (after, topic, reply, expected) in [
            (0, Topic::NewNeighbours, "09, 90 and 10", "The codes that are added are 10, 90 and 09."),
            (0, Topic::NewNeighbours, "10 90 01 09", "01 is a deadend."),
            (0, Topic::NewNeighbours, "10 90", "A neighbour is missing. Remember: 9 is next to 0."),
            (1, Topic::NewNeighbours, "20 00 11 19", "00 is already visited"),
            (1, Topic::NewNeighbours, "22", "22 is not one turn from 10."),
            (1, Topic::Next, "10", "10 is at the front"),
            (1, Topic::Next, "09", "09 was added last"),
            (1, Topic::Next, "00", "00 has already been taken"),
            (1, Topic::Parent(code("19")), "09", "09 is a neighbour too, but another"),
            (1, Topic::Distance(code("19")), "10", "9 is next to 0"),
            (1, Topic::Distance(code("02")), "2 turns", "With no deadends, the answer would be 2"),
            (0, Topic::LayerSize, "4", "4 is too many: 01 is a deadend."),
            (0, Topic::LayerSize, "5", "5 is too many: layer 0 has only 4 turns"),
            (1, Topic::Next, "100", "100 has 3 digits"),
            (0, Topic::LayerSize, "many", "\"many\" is not a number"),
        ] {
            let told = marked(&trace, after, topic, reply);
            assert!(told.starts_with(expected), "{reply}: {told}");
        }
    }
}
