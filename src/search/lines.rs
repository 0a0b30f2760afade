//! The lines of the listing that one dequeue ran, derived from its recorded decisions.

use super::events::QueueEvent;
use super::record::Verdict;

/// A line of the listing that does something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statement {
    CheckStart,
    MakeQueue,
    MarkStart,
    WhileQueue,
    Dequeue,
    CheckTarget,
    BeginPath,
    FollowParent,
    ExtendPath,
    ReturnPath,
    NextNeighbour,
    CheckDeadend,
    CheckVisited,
    Mark,
    Enqueue,
    ReturnNoPath,
    /// In a search that is made from events, a line that does not use the queue.
    Other,
}

/// One run of one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LineRun {
    pub statement: Statement,
    /// How many neighbours this dequeue has come to, or how many parents have been followed.
    pub count: usize,
}

/// The lines that open every dequeue.
pub(super) const OPENING: [Statement; 3] = [Statement::WhileQueue, Statement::Dequeue, Statement::CheckTarget];

pub(super) enum Lines {
    Listed(Vec<LineRun>),
    /// The target's dequeue, which builds a path of this many codes. A depth-first path can be very
    /// long, so these lines are computed rather than listed.
    WalkBack(usize),
}

impl Lines {
    pub fn listed(before: &[Statement], verdicts: impl Iterator<Item = Verdict>, after: &[Statement]) -> Self {
        let mut runs = Vec::new();
        let mut add = |statements: &[Statement], count: usize| {
            runs.extend(statements.iter().map(|&statement| LineRun { statement, count }));
        };
        add(before, 0);
        let mut count = 0;
        for verdict in verdicts {
            count += 1;
            add(lines_for(verdict), count);
        }
        add(after, count);
        Self::Listed(runs)
    }

    /// The lines of one dequeue of a search that is made from events, named by what they did to the queue.
    pub fn of_events(steps: &[Option<QueueEvent>], is_last: bool) -> Self {
        let mut runs: Vec<LineRun> = Vec::new();
        for step in steps {
            let previous = runs.last().copied().unwrap_or(LineRun { statement: Statement::CheckStart, count: 0 });
            let statement = match step {
                Some(QueueEvent::AddStart) => Statement::MakeQueue,
                Some(QueueEvent::Take { .. }) => Statement::Dequeue,
                Some(QueueEvent::Add { .. }) => Statement::Enqueue,
                None if previous.statement == Statement::CheckStart => Statement::CheckStart,
                None => Statement::Other,
            };
            runs.push(LineRun { statement, count: previous.count + usize::from(statement == Statement::Enqueue) });
        }
        // If the last line that is known used the queue, the search ended on some other line.
        if is_last && steps.last().is_none_or(Option::is_some) {
            runs.push(LineRun { statement: Statement::Other, count: runs.last().map_or(0, |last| last.count) });
        }
        Self::Listed(runs)
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Listed(runs) => runs.len(),
            Self::WalkBack(codes) => OPENING.len() + 2 * codes + 1,
        }
    }

    pub fn get(&self, index: usize) -> LineRun {
        let walked = index.saturating_sub(OPENING.len());
        let statement = match self {
            Self::Listed(runs) => return runs[index],
            Self::WalkBack(_) if index < OPENING.len() => OPENING[index],
            Self::WalkBack(_) if walked == 0 => Statement::BeginPath,
            Self::WalkBack(codes) if walked == 2 * codes => Statement::ReturnPath,
            Self::WalkBack(_) if walked % 2 == 1 => Statement::FollowParent,
            Self::WalkBack(_) => Statement::ExtendPath,
        };
        LineRun { statement, count: walked.div_ceil(2) }
    }
}

/// The lines that one neighbour takes.
pub(super) fn lines_for(verdict: Verdict) -> &'static [Statement] {
    const ALL: [Statement; 5] = [
        Statement::NextNeighbour,
        Statement::CheckDeadend,
        Statement::CheckVisited,
        Statement::Mark,
        Statement::Enqueue,
    ];
    match verdict {
        Verdict::Deadend => &ALL[..2],
        Verdict::Visited => &ALL[..3],
        Verdict::New => &ALL,
    }
}
