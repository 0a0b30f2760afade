//! Finds the line that makes the queue give its codes in the wrong order.

use super::failed_run::FailedRun;
use super::lead::Lead;
use crate::text::regex;

/// Whether some source text names a queue that is ordered by priority.
pub fn mentions_a_heap(text: &str) -> bool {
    regex!("(?i)heap|priority|multimap").is_match(text)
}

pub fn find(run: &FailedRun<'_>) -> Option<Lead> {
    let entries = &run.replay?.entries;
    let too_soon =
        entries.iter().find(|entry| entry.taken.is_some() && entry.taken == run.finding.and_then(|found| found.at));
    let take = run.clue(too_soon.and_then(|entry| run.taking_of(entry)).or(run.taking_of(&entries[0]))?);
    let additions: Vec<_> =
        entries.iter().skip(1).take(8).filter_map(|entry| Some(run.clue(run.adding_of(entry)?))).collect();
    let has_a_heap = run.recording.program.sites.iter().any(|site| mentions_a_heap(&site.text));
    if has_a_heap {
        let hint = "The priority must be the turns so far, plus a guess that is never more than the turns that remain.";
        return Some(Lead::new(additions.into_iter().chain([take])).hint(hint));
    }
    let at_the_front = regex!(r"appendleft|insert\(0|unshift|_front|(add|offer)First|pushFront|\.add\(0");
    let takes_the_first = regex!(r"\.(poll|pollFirst|remove|removeFirst)\(\)").is_match(&run.site(take).text);
    let is_at_the_front = |text: &str| at_the_front.is_match(text) || takes_the_first && text.contains(".push(");
    Some(match additions.iter().copied().find(|&addition| is_at_the_front(&run.site(addition).text)) {
        Some(addition) => {
            Lead::new([addition, take]).hint("A new code must wait at the back of the queue, behind the older ones.")
        }
        None => Lead::new([take].into_iter().chain(additions))
            .hint("Take the code that has waited longest, which is at the front of the queue."),
    })
}
