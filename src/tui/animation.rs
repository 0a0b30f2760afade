//! What goes on moving after a key. No key waits for it, and while nothing moves the app has no timer.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::widgets::lock::Roll;
use super::workspace::Workspace;
use crate::puzzle::Code;
use crate::search::{Moment, Snapshot};

/// The most frames of each kind, and how long one lasts.
const SPIN_FRAMES: usize = 6;
const SPIN_FRAME_TIME: Duration = Duration::from_millis(55);
const PARENT_FRAMES: usize = 12;
const PARENT_FRAME_TIME: Duration = Duration::from_millis(160);

#[derive(Clone, Default)]
pub enum Animation {
    #[default]
    Still,
    /// One wheel is on its way to the next digit.
    Rolling(Roll),
    /// The wheels show some of the codes that a step explored. The first is on them now.
    Spinning(VecDeque<Code>),
    /// The rest of the path grows back. The workspace has yet to go to these moments.
    FollowingParents(VecDeque<Moment>),
}

impl Animation {
    /// For a step of a layer, which has just taken the workspace on from the moment `from`.
    pub fn of_layer_step(from: Moment, workspace: &mut Workspace) -> Option<Self> {
        let now = workspace.now();
        let before = Snapshot::new(now.trace, from);
        if now.dequeues > before.dequeues + 1 {
            let dequeues = spread(before.dequeues + 1..=now.dequeues, SPIN_FRAMES);
            return Some(Self::Spinning(
                dequeues.filter_map(|number| now.trace.taken(number)).map(|entry| entry.code).collect(),
            ));
        }
        let known = before.walked_back().len();
        let all = now.walked_back().len();
        if known == 0 || all <= known + 1 {
            return None;
        }
        let parents = spread(known..=all - 1, PARENT_FRAMES).map(|parents| now.trace.after_parents(parents));
        let mut animation = Self::FollowingParents(parents.chain([now.moment]).collect());
        animation.advance(workspace);
        Some(animation)
    }

    /// How long this frame lasts, if anything is moving.
    pub fn frame_time(&self) -> Option<Duration> {
        match self {
            Self::Still => None,
            Self::Rolling(roll) => roll.frame_time(),
            Self::Spinning(codes) => codes.front().map(|_| SPIN_FRAME_TIME),
            Self::FollowingParents(moments) => moments.front().map(|_| PARENT_FRAME_TIME),
        }
    }

    pub fn advance(&mut self, workspace: &mut Workspace) {
        match self {
            Self::Still => {}
            Self::Rolling(roll) => roll.advance(),
            Self::Spinning(codes) => _ = codes.pop_front(),
            Self::FollowingParents(moments) => {
                if let Some(moment) = moments.pop_front() {
                    workspace.pass_through(moment);
                }
            }
        }
    }

    pub fn finish(&mut self, workspace: &mut Workspace) {
        while self.frame_time().is_some() {
            self.advance(workspace);
        }
    }

    pub fn roll(&self) -> Roll {
        if let Self::Rolling(roll) = self { *roll } else { Roll::default() }
    }

    pub fn spinning_code(&self) -> Option<Code> {
        if let Self::Spinning(codes) = self { codes.front().copied() } else { None }
    }
}

/// At most `most` of `numbers`, evenly spaced, and ending with the last.
fn spread(numbers: RangeInclusive<usize>, most: usize) -> impl Iterator<Item = usize> {
    let (first, last) = numbers.into_inner();
    let all = last + 1 - first;
    let count = all.min(most);
    (1..=count).map(move |nth| first + nth * all / count - 1)
}
