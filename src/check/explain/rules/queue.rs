//! The rules that the replay of a queue shows.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::check::explain::cause::{Cause, Event, Finding};
use crate::check::explain::failed_run::FailedRun;
use crate::check::explain::rows;
use crate::check::record::recording::SiteKind;
use crate::check::record::{QueueEntry, Replay};
use crate::check::run::Reply;
use crate::puzzle::Code;
use crate::search::Trace;
use crate::text::counted;

/// A slow run that has explored fewer codes than this has shown nothing.
const FEW: usize = 100;

/// Less printing than this does not use up a time limit.
const MUCH_PRINTING: usize = 20_000_000;

pub fn is_kept_right(run: &FailedRun<'_>) -> Option<Finding> {
    let search = Search { run, replay: run.replay? };
    search.adds_only_neighbours().or_else(|| match run.trial.reply {
        Reply::Number(got) => search.avoids_deadends(got).or_else(|| match search.ends_right(got) {
            // A* that has thrown the shortest path away must go on to far codes, although its order is right.
            Some(finding) if finding.cause == Cause::DropsShorterPath && !search.replay.is_a_stack => Some(finding),
            at_the_end => search.takes_close_codes_first().or(at_the_end),
        }),
        Reply::TimedOut | Reply::OutOfMemory => search.is_quick(),
        Reply::Other(_) | Reply::Crashed(_) => None,
    })
}

struct Search<'a> {
    run: &'a FailedRun<'a>,
    replay: &'a Replay,
}

/// Each of these returns how its rule was broken, if it was.
impl Search<'_> {
    fn adds_only_neighbours(&self) -> Option<Finding> {
        let entry = self.replay.entries.iter().find(|entry| entry.is_jump)?;
        let from = self.replay.parent(entry)?;
        let item = &entry.item;
        let problem = match entry.code {
            Some(_) => format!("{item}, which is not one turn away"),
            None if item.contains('?') => {
                format!("\"{item}\", which is not a code (? stands for what cannot be printed)")
            }
            None if self.replay.has_numbers || item.starts_with('(') => format!("{item}, which is not a code"),
            // Without its quotes, the string "1" would look like a number.
            None => format!("\"{item}\", which is not a code"),
        };
        let evidence = format!("After it took {} from the queue, it added {problem}.", from.item);
        let finding = Cause::FalseTurn.shown_by(evidence, Some(entry.added)).beside(rows::additions(self.replay, from));
        Some(finding.because_of([Event::Added(entry.added, item.clone())]))
    }

    /// A correct search may take a deadend from the queue and drop it, so only one that was explored counts.
    fn avoids_deadends(&self, got: i64) -> Option<Finding> {
        let answer = self.run.trial.answer;
        let is_explored = |entry: &&QueueEntry| {
            self.is_deadend(entry) && (entry.has_children || self.is_last(entry) && self.has_seen_the_target(entry))
        };
        let entry =
            self.replay.entries.iter().find(is_explored).filter(|_| got >= 0 && (answer < 0 || got < answer))?;
        let evidence = format!("{} is a deadend, but it was taken from the queue and explored.", entry.item);
        Some(
            Cause::ThroughDeadend
                .shown_by(evidence, entry.taken)
                .beside(rows::additions(self.replay, entry))
                .because_of(self.life_of(entry)),
        )
    }

    /// A* may rightly take a far code before a close one, but not a code that is further away than the answer. A stack
    /// has no such reason, and goes wrong as soon as it takes a code that cannot be on a shortest path.
    fn takes_close_codes_first(&self) -> Option<Finding> {
        let Replay { puzzle, is_a_stack, entries, .. } = self.replay;
        let found = self.replay.entry_of(puzzle.target()).and_then(|target| target.taken);
        let is_too_far = |entry: &&QueueEntry| {
            let rest =
                entry.code.filter(|_| *is_a_stack).map_or(0, |code| puzzle.lock().distance(code, puzzle.target()));
            let is_during_the_search = entry.taken.is_some_and(|taken| found.is_none_or(|found| taken < found));
            // Only the start is closer than one of its own neighbours.
            let has_closer_codes = entry.distance > 1;
            is_during_the_search
                && has_closer_codes
                && (0..i64::from(entry.distance + rest)).contains(&self.run.trial.answer)
        };
        let open = || entries.iter().filter(|entry| !self.is_deadend(entry));
        let far = open().filter(is_too_far).min_by_key(|entry| entry.taken)?;
        let near = open().find(|near| near.distance < far.distance && near.is_waiting_at(far.taken))?;
        Some(self.passed_over(near, far))
    }

    fn ends_right(&self, got: i64) -> Option<Finding> {
        let replay = self.replay;
        let right = Trace::record(&replay.puzzle);
        let target = replay.puzzle.target();
        let last = replay.last_taken();
        let entry = replay.entry_of(target);
        if got == -1
            && let Some(entry) = entry.filter(|entry| entry.taken.is_some())
        {
            let cause = if self.was_skipped(entry) { Cause::SkipsCode } else { Cause::Count };
            let evidence = format!("It took {target} from the queue, but it returned -1.");
            return Some(
                cause.shown_by(evidence, entry.taken).because_of([self.life_of(entry), vec![Event::Ended]].concat()),
            );
        }
        if replay.is_partial {
            return self.follows_the_path(&right);
        }
        // A search may return as soon as it makes the target, which is then never added.
        let is_beside = last.code.is_some_and(|code| replay.puzzle.lock().turn_between(code, target).is_some());
        let end = entry.or(Some(last).filter(|last| is_beside && !self.is_deadend(last))).filter(|_| got != -1);
        let turns = end.map(|end| end.distance + u32::from(end.code != Some(target)));
        if let Some(end) = end.filter(|_| turns == right.turns()) {
            let beside = if entry.is_some() { String::new() } else { format!(", and {target} is next to it") };
            let evidence =
                format!("It reached {} in {}{beside}, but it returned {got}.", end.item, counted(end.distance, "turn"));
            let counts = self.run.flow().and_then(|flow| rows::counts(flow, replay, entry?)).unwrap_or_default();
            let finding = Cause::Count.shown_by(evidence, end.taken.or(Some(end.added))).beside(counts);
            return Some(
                finding.because_of([Event::Ended].into_iter().chain(entry.map(|entry| Event::UsedQueue(entry.added)))),
            );
        }
        let evidence =
            |rest: &str| format!("It returned {got} after it took {} from the queue, {rest}.", self.named(last));
        match replay.waiting().next() {
            Some(waiting) if end.is_none() && self.was_dropped(waiting, last) => self.follows_the_path(&right),
            Some(waiting) if end.is_none() => {
                let cause = if got == -1 { Cause::GivesUp } else { Cause::ReturnsEarly };
                let rest = format!("but it had not explored {}", waiting.item);
                let beside =
                    rows::two([("BFS goes on to", rows::reached(waiting)), ("yours returned", got.to_string())]);
                Some(cause.shown_by(evidence(&rest), last.taken).beside(beside))
            }
            None if end.is_none() && got != -1 && self.has_returned_from_a_loop() => {
                let evidence = evidence(&format!("but it had not reached {target}"));
                Some(Cause::ReturnsEarly.shown_by(evidence, last.taken))
            }
            None if right.turns().is_none() => {
                Some(Cause::NoPathValue.shown_by(evidence("and had no other code left to explore"), last.taken))
            }
            _ => self.follows_the_path(&right),
        }
    }

    /// Goes along a shortest path to the first code that the run did not reach in time, and asks why it did not.
    fn follows_the_path(&self, right: &Trace) -> Option<Finding> {
        let replay = self.replay;
        let in_time = |(turns, &code): (u32, &Code)| replay.entry_of(code).filter(|entry| entry.distance <= turns);
        let from = (0..).zip(right.path()).map_while(in_time).last()?;
        let &next = right.path().get(from.distance as usize + 1)?;
        let late = replay.entry_of(next);

        let accepted = late.filter(|late| late.taken.is_some()).unwrap_or(replay.last_taken());
        let mut shorter = replay.entries_of(next).filter(|entry| entry.distance == from.distance + 1).chain([from]);
        if let Some(near) = shorter.find(|near| near.is_waiting_at(accepted.taken)) {
            return (!replay.is_partial).then(|| self.passed_over(near, accepted));
        }

        let taken = from.taken.filter(|_| !replay.is_partial || !self.is_last(from))?;
        let after = format!("After it took {} from the queue,", from.item);
        let finding = if let Some(late) = late.filter(|late| late.added < taken) {
            let turns = counted(from.distance + 1, "turn");
            let evidence =
                format!("{after} it could reach {next} in {turns}, but it kept its path of {}.", late.distance);
            let path_to = |entry: &QueueEntry| rows::items(replay.path_to(entry).iter().map(|entry| &entry.item));
            let beside =
                rows::two([("the shorter path", format!("{} {next}", path_to(from))), ("yours kept", path_to(late))]);
            Cause::DropsShorterPath.shown_by(evidence, Some(taken)).beside(beside).hint(
                "If codes are not taken in the order of their distance, the first path to a code may not be the shortest.",
            )
        } else if self.was_skipped(from) {
            let finding = Cause::SkipsCode.shown_by(format!("{after} it did not explore it."), Some(taken));
            return Some(finding.beside(rows::additions(replay, from)).because_of(self.life_of(from)));
        } else if next == replay.puzzle.target() && self.has_seen_the_target(from) {
            Cause::Count.shown_by(format!("{after} it made {next}, but it did not return its distance."), Some(taken))
        } else {
            let finding = Cause::MissingTurn.shown_by(format!("{after} it did not add {next}."), Some(taken));
            finding.beside(rows::additions(replay, from))
        };
        Some(finding.because_of([Event::Mishandled(next, replay.exploration_of(from))]))
    }

    fn is_quick(&self) -> Option<Finding> {
        let replay = self.replay;
        // A correct search may take a code again, so long as it then drops it.
        let mut explored: BTreeMap<&str, &QueueEntry> = BTreeMap::new();
        let mut repeats: Vec<[&QueueEntry; 2]> = Vec::new();
        for entry in replay.entries.iter().filter(|entry| entry.has_children) {
            let first = *explored.entry(&entry.item).or_insert(entry);
            if first.added < entry.added {
                repeats.push([first, entry]);
            }
        }
        if explored.len() + repeats.len() < FEW || replay.has_stalled {
            return None;
        }
        if 2 * repeats.len() >= explored.len() {
            // A search may add the start a second time and still be quick, so another code tells more.
            let early = &repeats[..repeats.len().min(FEW / 10)];
            return Some(
                self.explored_twice(*early.iter().find(|[first, _]| first.parent.is_some()).unwrap_or(&early[0])),
            );
        }
        let evidence = "It does not explore too many codes, but each one takes too long.";
        let finding = Cause::SlowStep.shown_by(evidence.into(), replay.last_taken().taken);
        if self.run.trial.bytes_printed > MUCH_PRINTING {
            let finding = finding.because_of(replay.entries[1].taken.map(Event::UsedQueue));
            return Some(finding.hint("It printed more than 20 MB of text here, and printing takes time."));
        }
        let hint = "A common reason is searching a list. Searching a set is much quicker.";
        (!replay.is_partial).then(|| finding.because_of(self.life_of(&replay.entries[1])).hint(hint))
    }

    fn explored_twice(&self, both @ [first, again]: [&QueueEntry; 2]) -> Finding {
        let replay = self.replay;
        let lacking = |entry: &QueueEntry| {
            self.run.flow()?.collection_without(
                entry.code?,
                replay.exploration_of(replay.parent(entry)?),
                replay.puzzle.deadends().next()?,
            )
        };
        let evidence = format!("It added {} to the queue twice, and explored it both times.", again.item);
        let beside = both.map(|entry| rows::addition(replay, entry, lacking(entry)));
        let finding =
            Cause::Repeats.shown_by(evidence, again.taken).beside(rows::two(beside)).because_of(self.life_of(again));
        if lacking(again).is_some() && first.is_waiting_at(Some(again.added)) {
            return finding.hint("BFS marks a code as visited when it adds that code to the queue.");
        }
        finding
    }

    /// It took `far` before `near`. That is the fault of the queue's order, unless `near` was lost or left behind.
    fn passed_over(&self, near: &QueueEntry, far: &QueueEntry) -> Finding {
        let before = far.taken.map_or(0, |taken| taken.executed);
        let left = self.jump_among_takes(SiteKind::Break, near.added.executed..before);
        let beside = rows::two([("BFS takes", rows::reached(near)), ("yours took", rows::reached(far))]);
        let uses = far.taken.into_iter().chain([far.added]).map(Event::UsedQueue);
        if left.is_some() || self.was_dropped(near, far) {
            let evidence = format!("It added {} to the queue, but went on to {} without it.", near.item, far.item);
            return Cause::SkipsCode
                .shown_by(evidence, far.taken)
                .beside(beside)
                .because_of(left.map(Event::Ran).into_iter().chain(uses));
        }
        let evidence = format!("It took {} from the queue before {}.", far.item, near.item);
        Cause::Order.shown_by(evidence, far.taken).beside(beside).because_of(uses)
    }
}

impl Search<'_> {
    fn is_deadend(&self, entry: &QueueEntry) -> bool {
        entry.code.is_some_and(|code| self.replay.puzzle.is_deadend(code))
    }

    fn is_last(&self, entry: &QueueEntry) -> bool {
        entry.taken == self.replay.last_taken().taken
    }

    /// Whether `entry` was never taken, although the search went layer by layer as far as the `later` one.
    fn was_dropped(&self, entry: &QueueEntry, later: &QueueEntry) -> bool {
        let mut explored: Vec<&QueueEntry> = self.replay.entries.iter().filter(|other| other.has_children).collect();
        explored.sort_by_key(|other| other.taken);
        let has_wide_layers = explored.windows(2).any(|pair| pair[0].distance == pair[1].distance);
        let is_in_order = !self.replay.is_a_stack && explored.is_sorted_by_key(|other| other.distance);
        entry.taken.is_none() && entry.distance < later.distance && has_wide_layers && is_in_order
    }

    fn named(&self, entry: &QueueEntry) -> String {
        format!("{}{}", if self.is_deadend(entry) { "the deadend " } else { "" }, entry.item)
    }

    /// A program may test a code before it adds it, or after it takes it.
    fn life_of(&self, entry: &QueueEntry) -> Vec<Event> {
        let explorations =
            self.replay.parent(entry).into_iter().chain([entry]).map(|explored| self.replay.exploration_of(explored));
        let code = entry.code;
        let tests = explorations.filter_map(move |during: Range<usize>| Some(Event::Mishandled(code?, during)));
        tests.chain([Event::UsedQueue(entry.added)]).collect()
    }

    /// Whether a condition compared the target with itself while this entry was being explored.
    fn has_seen_the_target(&self, entry: &QueueEntry) -> bool {
        self.run.flow().is_some_and(|flow| {
            let mut executions = flow.recorded(&self.replay.exploration_of(entry));
            let target = self.replay.puzzle.target();
            executions.any(|at| {
                flow.has_met(at, target)
                    && flow.values_read(at).filter(|value| flow.code_of(value) == Some(target)).count() > 1
            })
        })
    }

    fn has_returned_from_a_loop(&self) -> bool {
        self.run.flow().is_some_and(|flow| flow.final_return().is_some_and(|link| flow.program.is_in_a_loop(link.site)))
    }

    /// Whether a `continue` went on to the next code in the queue.
    fn was_skipped(&self, entry: &QueueEntry) -> bool {
        !entry.has_children && self.jump_among_takes(SiteKind::Continue, self.replay.exploration_of(entry)).is_some()
    }

    /// An execution of a `break` or a `continue` in the loop that takes codes from the queue.
    fn jump_among_takes(&self, kind: SiteKind, during: Range<usize>) -> Option<usize> {
        let flow = self.run.flow()?;
        let own_loop = flow.loop_of(flow.use_of_queue(self.replay.entries[0].taken?)?.site);
        flow.recorded(&during)
            .find(|&at| flow.recording.site(at).kind == kind && flow.loop_of(flow.recording.site_id(at)) == own_loop)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::check::testing::explained;
    use crate::search::{Algorithm, Mistake};
    use crate::testing::{any_puzzle, seeded};

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn a_mistake_is_never_given_anothers_cause(puzzle in any_puzzle(700)) {
            prop_assume!(puzzle.start() != puzzle.target());
            prop_assume!(!puzzle.is_deadend(puzzle.start()) && !puzzle.is_deadend(puzzle.target()));
            for (mistake, causes) in [
                (Mistake::Stack, &[Cause::Order, Cause::DropsShorterPath][..]),
                (Mistake::NoWrap, &[Cause::MissingTurn]),
                (Mistake::Carry, &[Cause::FalseTurn, Cause::MissingTurn]),
                (Mistake::CountDequeues, &[Cause::Count]),
                (Mistake::IgnoreDeadends, &[Cause::ThroughDeadend]),
            ] {
                let explained = explained(&Trace::of(&puzzle, Algorithm::Mistaken(mistake)));
                let cause = explained.finding.map(|finding| finding.cause);
                prop_assert!(explained.trial.is_right() || cause.is_some_and(|cause| causes.contains(&cause)), "{mistake:?}: {cause:?}");
            }
        }
    }
}
