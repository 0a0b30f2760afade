//! Finds the first write that puts the learner's counter out of step with the distance.

use super::failed_run::{Ending, FailedRun};
use super::flow::{Clue, feeders, has_arithmetic, writers};
use super::lead::Lead;
use crate::check::explain::cause::Cause;
use crate::check::record::QueueEntry;
use crate::check::record::recording::{Printed, SiteId, SiteKind, VariableId};
use crate::text::counted;

const ONE_MORE: &str = "Each new code has its parent's distance plus 1.";

/// What the counter said about a code that had just been taken from the queue.
struct CounterValue<'a> {
    entry: &'a QueueEntry,
    at: usize,
    count: i64,
}

/// The search found a shortest path, and then returned this.
struct Miscount<'a> {
    returned: Clue,
    /// How much too large the answer was.
    error: i64,
    counter: VariableId,
    values: Vec<CounterValue<'a>>,
}

pub fn find(run: &FailedRun<'_>) -> Option<Lead> {
    let (Ending::Returned(answer), Some(turns)) = (run.ending, run.right.turns()) else { return None };
    let replay = run.replay?;
    let returned = run.final_return().map(|at| run.clue(at)).or_else(|| run.unrecorded_lookup());
    let returned = returned.filter(|_| replay.distance_to_target() == Some(turns))?;
    let is_blamed_on_the_order = run.finding.is_some_and(|finding| finding.cause == Cause::Order);
    if run.says_no_path() && run.site(returned).guard.is_none() {
        return None;
    }
    let target = run.puzzle().target();
    let wrong_return = |hint: &str| {
        let evidence = format!(
            "The search found {target}, {} from the start, but it returned something else.",
            counted(turns, "turn")
        );
        Lead::new([returned]).hint(hint).cause(Cause::Count, evidence)
    };
    let Some(answer) = answer else { return Some(wrong_return("Return only the number of turns.")) };

    let miscount = counters(run, returned).into_iter().find_map(|counter| {
        let values: Vec<CounterValue<'_>> =
            taken(run).into_iter().map_while(|entry| value(run, entry, counter)).collect();
        (!values.is_empty()).then(|| Miscount { returned, error: answer - i64::from(turns), counter, values })
    });
    let found = match &miscount {
        Some(miscount) if !counts_layers(run, miscount.counter) => of_carried_count(run, miscount),
        _ if is_blamed_on_the_order => return None,
        Some(miscount) => of_layer_count(run, miscount),
        None => return Some(by_arithmetic(run, returned)),
    };
    let found = found.or_else(|| last_store(run, returned));
    Some(found.unwrap_or_else(|| wrong_return(&format!("Return the distance of the target, which is {turns} here."))))
}

/// `return distance[code]` only looks the answer up, so the line that stored it is the first suspect.
fn last_store(run: &FailedRun<'_>, returned: Clue) -> Option<Lead> {
    let recording = run.recording;
    let site = Some(run.site(returned)).filter(|site| !has_arithmetic(site))?;
    let is_a_store = |&at: &usize| {
        let is_in_a_loop = recording.program.is_in_a_loop(recording.site_id(at));
        is_in_a_loop && recording.site(at).alters.iter().any(|map| site.reads.contains(map))
    };
    let about_target = run.whole().filter(is_a_store).find(|&at| run.reads_code(at, run.puzzle().target()))?;
    Some(Lead::new([run.clue(about_target), returned]).hint(ONE_MORE))
}

/// The variables that the `return` read, and then those from which they were copied.
fn counters(run: &FailedRun<'_>, returned: Clue) -> Vec<VariableId> {
    let sources = feeders(run.recording, returned).into_iter().flat_map(|feeder| &run.site(feeder).reads);
    run.site(returned).reads.iter().chain(sources).copied().collect()
}

/// The first entries to be taken, in that order.
fn taken<'a>(run: &FailedRun<'a>) -> Vec<&'a QueueEntry> {
    let entries = run.replay.into_iter().flat_map(|replay| &replay.entries);
    let mut taken: Vec<&QueueEntry> = entries.filter(|entry| run.taking_of(entry).is_some()).collect();
    taken.sort_by_key(|entry| entry.taken);
    taken
}

/// The counter may be a number, an object that holds a code and a number, or a map from codes to numbers.
fn value<'a>(run: &FailedRun<'_>, entry: &'a QueueEntry, counter: VariableId) -> Option<CounterValue<'a>> {
    let recording = run.recording;
    let is_unpacking = |&at: &usize| recording.site(at).kind == SiteKind::Statement;
    let taken = run.taking_of(entry)?;
    let at = (taken + 1..recording.len()).take(4).take_while(is_unpacking).last().unwrap_or(taken);
    let in_pair = |value: &Printed| {
        let atoms = value.atoms();
        let code = atoms.iter().position(|atom| run.as_item(atom) == entry.item)?;
        let number = if atoms.len() == 2 { 1 - code } else { code + 1 };
        atoms.get(number)?.parse().ok()
    };
    let value = recording.value(counter, at)?;
    let count = if value.is_plain() { value.number() } else { in_pair(value) }?;
    Some(CounterValue { entry, at, count })
}

/// Whether a variable only ever starts at a constant and adds to itself, unlike a number that travels with its code.
fn counts_layers(run: &FailedRun<'_>, counter: VariableId) -> bool {
    let program = &run.recording.program;
    let is_own_step = |site: SiteId| {
        let site = &program[site];
        site.assigns.contains(&counter)
            && (site.kind == SiteKind::For || site.reads.iter().all(|&read| read == counter))
    };
    let is_number = run.recording.value(counter, run.recording.len() - 1).is_some_and(|value| value.number().is_some());
    is_number && program.writers_of(counter).all(is_own_step)
}

impl Miscount<'_> {
    /// The first reading whose difference from the distance is not the same as at the start.
    fn first_wrong_value(&self) -> Option<&CounterValue<'_>> {
        let offset = |value: &CounterValue<'_>| value.count - i64::from(value.entry.distance);
        self.values.iter().find(|value| offset(value) != offset(&self.values[0]))
    }
}

fn counted_wrongly(value: &CounterValue<'_>) -> String {
    let CounterValue { entry, count, .. } = value;
    format!(
        "{} is {} from the start, but your program counted {count} for it.",
        entry.item,
        counted(entry.distance, "turn")
    )
}

fn of_carried_count(run: &FailedRun<'_>, miscount: &Miscount<'_>) -> Option<Lead> {
    let recording = run.recording;
    let Some(first_wrong) = miscount.first_wrong_value() else {
        let start = Some(&miscount.values[0]).filter(|start| start.count == miscount.error)?;
        let has_the_count = |&at: &usize| {
            run.produces(at, &start.entry.item)
                && !recording.site(at).writes().any(|written| {
                    recording
                        .value(written, at)
                        .is_some_and(|value| !value.atoms().contains(&&*start.count.to_string()))
                })
        };
        let clues = run.preparation().filter(has_the_count).map(|at| run.clue(at)).chain([miscount.returned]);
        return Some(Lead::new(clues).hint("The start has distance 0.").cause(Cause::Count, counted_wrongly(start)));
    };
    let added = run.adding_of(first_wrong.entry)?;
    let parent_taken = run.taking_of(run.replay?.parent(first_wrong.entry)?)?;
    // In a map, the count is stored by a line of its own, just before or after the code is added.
    let nearby = added.saturating_sub(3)..recording.len().min(added + 4);
    let maps = counters(run, miscount.returned);
    let is_a_store = |&at: &usize| {
        let site = recording.site(at);
        site.alters.iter().any(|map| maps.contains(map))
            && site.guard == recording.site(added).guard
            && first_wrong.entry.code.is_some_and(|code| run.reads_code(at, code))
    };
    let stores: Vec<usize> = nearby.filter(is_a_store).collect();
    let stored = run.clue(stores.iter().copied().find(|&at| at != added).unwrap_or(added));
    let is_a_change_of_count = |feeder: &Clue| {
        let is_number = |&variable: &VariableId| {
            feeder.at.and_then(|at| recording.value(variable, at)).is_some_and(|value| value.number().is_some())
        };
        let is_a_code = feeder.at.is_some_and(|at| run.produces(at, &first_wrong.entry.item))
            && !run.site(*feeder).assigns.contains(&miscount.counter);
        feeder.at > Some(parent_taken)
            && !run.site(*feeder).kind.is_loop()
            && has_arithmetic(run.site(*feeder))
            && run.site(*feeder).assigns.iter().any(is_number)
            && !is_a_code
    };
    let change = feeders(recording, stored).into_iter().find(is_a_change_of_count);
    let is_per_neighbour =
        change.is_some_and(|change| run.site(change).reads.iter().any(|read| run.site(change).assigns.contains(read)));
    let hint = if is_per_neighbour {
        "All the neighbours of one code are the same distance from the start."
    } else {
        ONE_MORE
    };
    let clues = change.into_iter().chain([stored, run.clue(first_wrong.at), miscount.returned]);
    Some(Lead::new(clues).hint(hint).cause(Cause::Count, counted_wrongly(first_wrong)))
}

fn of_layer_count(run: &FailedRun<'_>, miscount: &Miscount<'_>) -> Option<Lead> {
    let recording = run.recording;
    let counter = miscount.counter;
    let program = &recording.program;
    let name = run.name(counter);
    let returned = miscount.returned;
    let writes: Vec<usize> = run.whole().filter(|&at| recording.site(at).assigns.contains(&counter)).collect();
    let number = |at: usize| recording.value(counter, at).and_then(Printed::number);
    let all_writers = program.writers_of(counter).map(|site| Clue::last_before(recording, site, recording.len()));

    if let Some(pair) = writes.windows(2).find(|pair| number(pair[1]) != number(pair[0]).map(|before| before + 1)) {
        let lead =
            Lead::new([run.clue(pair[1]), returned]).hint(format!("{name} must grow by exactly 1 for each layer."));
        return Some(with_evidence(lead, miscount.first_wrong_value()));
    }
    let Some(first_wrong) = miscount.first_wrong_value() else {
        let first = *writes.first().filter(|&&first| number(first) == Some(miscount.error))?;
        return Some(Lead::new([run.clue(first), returned]).hint("The start has distance 0."));
    };
    let take = run.clue(run.taking_of(first_wrong.entry)?);
    let inner_loop = program.guards_of(take.site).find(|&guard| program[guard].kind.is_loop());
    let leaves_the_layer = |&at: &usize| {
        program.guards_of(recording.site_id(at)).find(|&guard| program[guard].kind.is_loop()) == inner_loop
    };
    if let Some(left) = run.executions(0..first_wrong.at, SiteKind::Break).find(leaves_the_layer) {
        let hint = "break ends the whole layer. To skip only one code, go on to the next one.";
        return Some(with_evidence(Lead::new([run.clue(left)]).hint(hint), Some(first_wrong)));
    }
    let step = writers(recording, counter, take).into_iter().find(|step| program.is_in_a_loop(step.site));
    let is_in_the_inner_loop =
        step.is_some_and(|step| program.guards_of(step.site).any(|guard| Some(guard) == inner_loop));
    let layer_loop = inner_loop.filter(|&inner| program.is_in_a_loop(inner) && !is_in_the_inner_loop);
    let layer_loop = layer_loop.map(|site| Clue::last_before(recording, site, first_wrong.at));
    let size = layer_loop.map(|layer_loop| feeders(recording, layer_loop)).unwrap_or_default();
    let is_set_for_each_layer =
        |feeder: &Clue| !run.site(*feeder).assigns.is_empty() && program.is_in_a_loop(feeder.site);
    let size = size.into_iter().find(is_set_for_each_layer);
    let mut bounds: Vec<Clue> = layer_loop.into_iter().chain(size).collect();
    // Of the loop and the size that it was given, the one that does more than copy a number is the more suspicious.
    bounds.sort_by_key(|&clue| {
        run.site(clue).kind.is_loop() || !has_arithmetic(run.site(clue)) && !run.site(clue).reads.is_empty()
    });
    let growing = layer_loop
        .filter(|&clue| run.site(clue).kind == SiteKind::For)
        .and_then(|clue| run.collections_read(clue.at?).next());
    let hint = match (layer_loop, growing) {
        (_, Some(queue)) => format!(
            "The size of {} changes while this loop runs. Store it in a variable before the loop, so that the loop \
             takes exactly one layer.",
            run.name(queue)
        ),
        (Some(_), None) => "The inner loop must take exactly the codes of one layer, and no more.".into(),
        (None, None) => {
            format!("{name} must grow once for each layer, and stay the same for all the codes of that layer.")
        }
    };
    let lead = Lead::new(bounds.into_iter().chain(step).chain(all_writers).chain([returned])).hint(hint);
    Some(with_evidence(lead, Some(first_wrong)))
}

fn with_evidence(lead: Lead, first_wrong: Option<&CounterValue<'_>>) -> Lead {
    match first_wrong.filter(|first_wrong| first_wrong.count != i64::from(first_wrong.entry.distance)) {
        Some(first_wrong) => lead.cause(Cause::Count, counted_wrongly(first_wrong)),
        None => lead,
    }
}

/// The counter's values cannot be read, as in a large array. That leaves the lines that calculate it.
fn by_arithmetic(run: &FailedRun<'_>, returned: Clue) -> Lead {
    let mut clues: Vec<Clue> = [returned].into_iter().chain(feeders(run.recording, returned)).collect();
    clues.sort_by_key(|&clue| !has_arithmetic(run.site(clue)));
    Lead::new(clues)
}
