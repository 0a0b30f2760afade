//! The lines of the listing that one dequeue ran, derived from its recorded decisions.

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
    CheckMarked,
    Mark,
    Enqueue,
    ReturnNoPath,
    /// The end of a watched search, which has no listing.
    Stop,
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

    /// A watched search shows only a code leaving, and each that then joins.
    pub fn watched(is_first: bool, joins: usize, is_last: bool) -> Self {
        let first = LineRun { statement: if is_first { Statement::MakeQueue } else { Statement::Dequeue }, count: 0 };
        let joined = (1..=joins).map(|count| LineRun { statement: Statement::Enqueue, count });
        let last = is_last.then_some(LineRun { statement: Statement::Stop, count: joins });
        Self::Listed([first].into_iter().chain(joined).chain(last).collect())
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
        Statement::CheckMarked,
        Statement::Mark,
        Statement::Enqueue,
    ];
    match verdict {
        Verdict::Deadend => &ALL[..2],
        Verdict::Seen => &ALL[..3],
        Verdict::New => &ALL,
    }
}
