//! The lines of the listing that a dequeue ran, derived from its recorded decisions.

use super::{Outcome, Trace, Verdict};

/// A line of the listing that does something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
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
}

/// One run of one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Beat {
    pub line: Line,
    /// How many neighbours this dequeue has come to, or how many parents have been followed.
    pub count: usize,
}

/// `WhileQueue`, `Dequeue` and `CheckTarget` open every dequeue.
pub(super) const OPENING: usize = 3;

/// The lines that one neighbour takes.
pub(super) fn lines_for(verdict: Verdict) -> &'static [Line] {
    const ALL: [Line; 5] = [Line::NextNeighbour, Line::CheckDeadend, Line::CheckMarked, Line::Mark, Line::Enqueue];
    match verdict {
        Verdict::Deadend => &ALL[..2],
        Verdict::Seen => &ALL[..3],
        Verdict::New => &ALL,
    }
}

impl Trace {
    /// How many lines dequeue `number` ran. Dequeue 0 is the lines before the loop.
    pub(super) fn beat_count(&self, number: usize) -> usize {
        if self.finds_target(number) { OPENING + 2 * self.path.len() + 1 } else { self.beats(number).len() }
    }

    pub(super) fn beat(&self, number: usize, index: usize) -> Beat {
        // A depth-first path can be very long, so the walk back is computed rather than listed.
        match index.checked_sub(OPENING) {
            Some(walked) if self.finds_target(number) => {
                let line = match walked {
                    0 => Line::BeginPath,
                    _ if walked == 2 * self.path.len() => Line::ReturnPath,
                    _ if walked % 2 == 1 => Line::FollowParent,
                    _ => Line::ExtendPath,
                };
                Beat { line, count: walked.div_ceil(2) }
            }
            _ => self.beats(number)[index],
        }
    }

    /// Whether dequeue `number` takes the target, and so goes on to build the path.
    pub(super) fn finds_target(&self, number: usize) -> bool {
        number == self.dequeues() && self.turns().is_some() && self.looks(number).next().is_none()
    }

    fn beats(&self, number: usize) -> Vec<Beat> {
        let opening: &[Line] = match (number, self.outcome) {
            (0, Outcome::StuckStart) => &[Line::CheckStart],
            (0, _) => &[Line::CheckStart, Line::MakeQueue, Line::MarkStart],
            _ => &[Line::WhileQueue, Line::Dequeue, Line::CheckTarget],
        };
        let mut beats: Vec<Beat> = opening.iter().map(|&line| Beat { line, count: 0 }).collect();
        let mut count = 0;
        for look in self.looks(number) {
            count += 1;
            beats.extend(lines_for(look.verdict).iter().map(|&line| Beat { line, count }));
        }
        if number == self.dequeues() && self.outcome == Outcome::Exhausted {
            beats.extend([Line::WhileQueue, Line::ReturnNoPath].map(|line| Beat { line, count }));
        }
        beats
    }
}
