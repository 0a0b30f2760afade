//! The rules, held against one move at a time, for a learner who runs the search by hand.

use std::fmt;

use crate::puzzle::{Code, Turn};
use crate::search::{CodeProgress, Snapshot, Verdict};
use crate::teach::explain::narration::{why_not_waiting, why_visited};
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    AvoidDeadends,
    TryEveryTurn,
    OneTurnAtATime,
    ExploreOnce,
    ClosestFirst,
    ReturnTheDistance,
    SayNoPath,
}

impl Rule {
    /// What a program that breaks it does. The checker's reports use the same words.
    pub fn bug(self) -> &'static str {
        match self {
            Self::AvoidDeadends => "it goes through a deadend",
            Self::TryEveryTurn => "it misses one of the neighbours",
            Self::OneTurnAtATime => "it adds something to the queue that is not a neighbour",
            Self::ExploreOnce => "it explores the same code again and again",
            Self::ClosestFirst => "it takes the codes in the wrong order",
            Self::ReturnTheDistance => "it does not return the distance of the target",
            Self::SayNoPath => "it does not return -1 when there is no path",
        }
    }
}

/// A wrong move: what shows it, and the rule that it breaks.
#[derive(Debug)]
pub struct WrongMove {
    evidence: String,
    pub rule: Option<Rule>,
}

impl WrongMove {
    /// It breaks none of the rules that a program could break.
    pub fn plain(evidence: String) -> Self {
        Self { evidence, rule: None }
    }

    fn of(rule: Rule, evidence: String) -> Self {
        Self { evidence, rule: Some(rule) }
    }
}

impl fmt::Display for WrongMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.evidence)?;
        self.rule.map_or(Ok(()), |rule| write!(f, " A program that does this has a bug: {}.", rule.bug()))
    }
}

/// Any code may be taken, so long as nothing nearer to the start is left waiting. So may the target, since its
/// distance is known as soon as it has been added.
pub fn in_taking(now: &Snapshot<'_>, code: Code) -> Option<WrongMove> {
    let CodeProgress::Queued { depth } = now.progress(code) else {
        return Some(WrongMove::plain(why_not_waiting(now, code)));
    };
    now.queue().find(|entry| entry.depth < depth && code != now.puzzle().target())?;
    let evidence =
        format!("{code} is {} from the start, and a closer code is still in the queue.", counted(depth, "turn"));
    Some(WrongMove::of(Rule::ClosestFirst, evidence))
}

pub fn right_verdict(now: &Snapshot<'_>, neighbour: Code) -> Verdict {
    match now.progress(neighbour) {
        CodeProgress::Unvisited if now.puzzle().is_deadend(neighbour) => Verdict::Deadend,
        CodeProgress::Unvisited => Verdict::New,
        CodeProgress::Queued { .. } | CodeProgress::Done { .. } => Verdict::Visited,
    }
}

pub fn in_judging(now: &Snapshot<'_>, from: Code, turn: Turn, said: Verdict) -> Option<WrongMove> {
    let neighbour = now.puzzle().lock().turn(from, turn);
    Some(match (right_verdict(now, neighbour), said) {
        (right, _) if right == said => return None,
        (Verdict::Deadend, Verdict::New) => WrongMove::of(
            Rule::AvoidDeadends,
            format!("{neighbour} is a deadend, so it must not be added to the queue."),
        ),
        (Verdict::Deadend, _) => {
            WrongMove::plain(format!("{neighbour} has never been added to the queue, so it is not visited."))
        }
        (Verdict::Visited, Verdict::New) => WrongMove::of(Rule::ExploreOnce, why_visited(now, neighbour) + "."),
        (Verdict::Visited, _) => {
            WrongMove::plain(format!("{neighbour} is not a deadend. It has already been added to the queue."))
        }
        (Verdict::New, _) => {
            let fact = if said == Verdict::Visited { "has not been visited yet" } else { "is not a deadend" };
            WrongMove::of(Rule::TryEveryTurn, format!("{neighbour} {fact}."))
        }
    })
}

pub fn in_going_back(now: &Snapshot<'_>, child: Code, said: Code) -> Option<WrongMove> {
    let parent = now.trace.parent_of(child).filter(|parent| parent.code != said)?;
    Some(match now.entry_of(said) {
        _ if now.puzzle().lock().distance(child, said) != 1 => {
            WrongMove::of(Rule::OneTurnAtATime, format!("{said} is not one turn from {child}."))
        }
        Some(entry) if entry.depth == parent.depth => WrongMove::plain(format!(
            "{said} has the same distance, but {child} was first reached from another code. Follow the solid edge."
        )),
        _ => WrongMove::plain(format!("{child} was not reached from {said}. Follow the solid edge towards the start.")),
    })
}

/// `turns` is the length of the path that the parents gave, if the target was found.
pub fn in_answering(now: &Snapshot<'_>, turns: Option<usize>, said: i64) -> Option<WrongMove> {
    let Some(turns) = turns.map(|turns| turns as i64) else {
        return (said != -1).then(|| WrongMove::of(Rule::SayNoPath, "The target was never added to the queue.".into()));
    };
    Some(match said {
        _ if said == turns => return None,
        -1 => WrongMove::plain("-1 means that there is no path, but you found one.".into()),
        _ if said == turns + 1 => WrongMove::of(
            Rule::ReturnTheDistance,
            format!("{said} is the number of codes on the path. Count its turns instead."),
        ),
        _ if (now.dequeues as i64 - 1..=now.dequeues as i64).contains(&said) => WrongMove::of(
            Rule::ReturnTheDistance,
            "Some of the codes that you took from the queue are not on the path.".into(),
        ),
        _ => WrongMove::of(Rule::ReturnTheDistance, "Count the edges of the path.".into()),
    })
}
