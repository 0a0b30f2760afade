//! Finds why a neighbour was not added to the queue.

use std::ops::Range;

use super::dropped;
use super::failed_run::FailedRun;
use super::false_turn::{self, counts_wheels};
use super::flow::{Clue, guard_of, writers};
use super::lead::Lead;
use crate::check::explain::cause::Cause;
use crate::check::record::recording::{SiteId, SiteKind, VariableId};
use crate::check::record::{QueueEntry, Replay};
use crate::puzzle::Code;

/// Only this many of the first entries are looked at.
const FEW: usize = 300;

/// A code that was taken from the queue, and those of its neighbours that were then missing.
struct Gap {
    from: Code,
    /// The one that is on a shortest path comes first.
    missing: Vec<Code>,
    /// Some of its neighbours were added.
    has_added: bool,
    exploration: Range<usize>,
}

/// A code that the program made and then looked at.
struct Candidate {
    item: String,
    /// The executions that read it.
    uses: Vec<usize>,
}

pub fn find(run: &FailedRun<'_>) -> Option<Lead> {
    let replay = run.replay.filter(|replay| !replay.has_late_additions)?;
    let is_named =
        |entry: &&QueueEntry| entry.taken.is_some() && entry.taken == run.finding.and_then(|finding| finding.at);
    let entries = replay.entries.iter().filter(is_named).chain(replay.entries.iter().take(FEW));
    let gap = entries.into_iter().find_map(|entry| gap_after(run, replay, entry))?;
    let candidates = candidates(run, replay, &gap);
    if let Some(lead) = skipped(run, &gap, &candidates) {
        return Some(lead);
    }
    let lead = rejected(run, replay, &gap, &candidates)
        .or_else(|| left_the_loop(run, &gap))
        .or_else(|| made_another(run, &gap, &candidates))
        .or_else(|| not_made(run, &gap, &candidates))?;
    let from = gap.from;
    let next = gap.missing[0];
    let wheel = run.puzzle().lock().turn_between(from, next)?.wheel;
    let evidence = format!(
        "After it took {from} from the queue, it did not add {next}. Wheel {} should turn from {} to {}.",
        wheel + 1,
        from.digit(wheel),
        next.digit(wheel)
    );
    Some(lead.cause(Cause::MissingTurn, evidence))
}

fn gap_after(run: &FailedRun<'_>, replay: &Replay, entry: &QueueEntry) -> Option<Gap> {
    let puzzle = run.puzzle();
    let from = entry.code.filter(|&code| !puzzle.is_deadend(code) && code != puzzle.target())?;
    let exploration = run
        .exploration_of(entry)
        .filter(|_| replay.first_entry_of(from).is_some_and(|first| first.added == entry.added))?;
    let is_missing = |&code: &Code| {
        !puzzle.is_deadend(code)
            && replay.first_entry_of(code).is_none_or(|found| found.added.executed >= exploration.end)
    };
    let mut missing: Vec<Code> = puzzle.lock().neighbours(from).filter(is_missing).collect();
    missing.sort_by_key(|code| !run.right.path().contains(code));
    let has_found_the_target = exploration.end == run.recording.len() && !run.says_no_path();
    (!missing.is_empty() && !has_found_the_target).then_some(Gap {
        from,
        missing,
        has_added: entry.has_children,
        exploration,
    })
}

/// The values of the variables that are tested or added to the queue, other than the code that is being explored.
fn candidates(run: &FailedRun<'_>, replay: &Replay, gap: &Gap) -> Vec<Candidate> {
    let recording = run.recording;
    let additions = replay.entries.iter().skip(1).take(FEW).filter_map(|entry| Some((entry, run.adding_of(entry)?)));
    let additions: Vec<(&QueueEntry, usize)> = additions.collect();
    let is_a_code = |variable: VariableId, at: usize| match recording.value(variable, at) {
        Some(value) if !replay.has_numbers => value.number().is_none() && value.is_plain() && value.0.len() >= 5,
        _ => {
            let mut uses =
                additions.iter().filter(|&&(_, added)| recording.site(added).reads.contains(&variable)).peekable();
            uses.peek().is_some()
                && uses.all(|&(entry, added)| run.item_in(variable, added).as_ref() == Some(&entry.item))
        }
    };
    let first_loop = gap
        .exploration
        .clone()
        .skip(1)
        .find(|&at| recording.site(at).kind.is_loop())
        .unwrap_or(gap.exploration.start + 1);

    let mut found: Vec<(usize, Candidate)> = Vec::new();
    for at in gap.exploration.clone() {
        let is_an_addition = additions.iter().any(|&(_, added)| added == at);
        if recording.site(at).kind != SiteKind::If && !is_an_addition {
            continue;
        }
        for &variable in recording.site(at).reads.iter().filter(|&&variable| is_a_code(variable, at)) {
            let written = writers(recording, variable, run.clue(at)).iter().filter_map(|writer| writer.at).max();
            let is_new = |&written: &usize| written >= first_loop && recording.site(written).kind != SiteKind::Function;
            let (Some(written), Some(item)) = (written.filter(is_new), run.item_in(variable, at)) else { continue };
            match found.iter_mut().find(|(other, candidate)| *other == written && candidate.item == item) {
                Some((_, candidate)) => candidate.uses.push(at),
                None => found.push((written, Candidate { item, uses: vec![at] })),
            }
        }
    }
    found.into_iter().map(|(_, candidate)| candidate).collect()
}

/// The code was taken from the queue, and dropped before any neighbour was made.
fn skipped(run: &FailedRun<'_>, gap: &Gap, candidates: &[Candidate]) -> Option<Lead> {
    let recording = run.recording;
    let turns_a_wheel = |at: usize| recording.site(at).kind.is_loop() && counts_wheels(run, run.clue(at));
    let has_begun = gap.has_added || !candidates.is_empty() || gap.exploration.clone().skip(1).any(turns_a_wheel);
    if has_begun { None } else { dropped::after_it_was_taken(run, gap.from, gap.exploration.clone()) }
}

/// The neighbour was made, but a condition turned it down, or something else was added in its place.
fn rejected(run: &FailedRun<'_>, replay: &Replay, gap: &Gap, candidates: &[Candidate]) -> Option<Lead> {
    let code = gap.missing[0];
    let test = *candidates.iter().find(|candidate| candidate.item == code.to_string())?.uses.last()?;
    let recording = run.recording;
    let is_next_neighbour = |&at: &usize| recording.site(at).kind.is_loop() || recording.site(at).kind == SiteKind::If;
    let afterwards = test + 1..(test + 1..gap.exploration.end).find(is_next_neighbour).unwrap_or(gap.exploration.end);
    let added =
        |entry: &QueueEntry| Some((entry.item.clone(), run.adding_of(entry).filter(|at| afterwards.contains(at))?));
    if let Some((item, at)) = replay.entries.iter().filter(|entry| entry.added.executed > test).take(2).find_map(added)
    {
        return Some(
            Lead::new([run.clue(at), run.clue(test)])
                .hint(format!("The line added {item}, although the code that had just been tested was {code}.")),
        );
    }
    let was_accepted =
        run.executions(afterwards.clone(), SiteKind::Statement).any(|at| !recording.site(at).alters.is_empty());
    if was_accepted {
        let clues = afterwards.rev().map(|at| run.clue(at)).chain([run.clue(test)]);
        return Some(
            Lead::new(clues).hint("Each new neighbour must be added to the queue, so that it is explored later."),
        );
    }
    Some(dropped::by_test(run, test, code))
}

fn left_the_loop(run: &FailedRun<'_>, gap: &Gap) -> Option<Lead> {
    let left = run.executions(gap.exploration.clone(), SiteKind::Break).next()?;
    let lead = Lead::new([run.clue(left)].into_iter().chain(guard_of(run.recording, left)));
    Some(lead.hint("break ends the whole loop, so the other neighbours are never tried."))
}

/// In the neighbour's place it made the code itself, a neighbour that it had already, or something else.
fn made_another(run: &FailedRun<'_>, gap: &Gap, candidates: &[Candidate]) -> Option<Lead> {
    let neighbours: Vec<String> = run.puzzle().lock().neighbours(gap.from).map(|code| code.to_string()).collect();
    let is_stray = |&(index, candidate): &(usize, &Candidate)| {
        !neighbours.contains(&candidate.item)
            || candidates[..index].iter().any(|earlier| earlier.item == candidate.item)
    };
    let (_, stray) = candidates.iter().enumerate().find(is_stray)?;
    let makers = false_turn::makers(run, gap.exploration.start..stray.uses[0], gap.from, &stray.item);
    let hint = if neighbours.contains(&stray.item) {
        format!("It made {} twice. Each wheel must turn once up and once down.", stray.item)
    } else {
        format!(
            "Instead of {}, it made {}. {}",
            gap.missing[0],
            stray.item,
            false_turn::hint(run, &makers, gap.from, &stray.item)
        )
    };
    Some(Lead::new(repeating_loop(run, gap).into_iter().chain(makers)).hint(hint))
}

/// A loop such as `for step in (1, 1)`, whose first two rounds have the same values.
fn repeating_loop(run: &FailedRun<'_>, gap: &Gap) -> Option<Clue> {
    let recording = run.recording;
    let repeats = |&first: &usize| {
        let later = recording.executions_of(recording.site_id(first)).iter().find(|&&at| at > first);
        let number = |at: usize| recording.value(*recording.site(at).assigns.last()?, at)?.number();
        number(first).is_some() && later.is_some_and(|&second| number(second) == number(first))
    };
    let is_first_round = |&at: &usize| {
        recording.last_execution_before(recording.site_id(at), at).is_none_or(|last| last < gap.exploration.start)
    };
    let rounds = run.executions(gap.exploration.clone(), SiteKind::ForEach);
    let rounds = rounds.filter(|&at| recording.site(at).reads.is_empty());
    rounds.filter(is_first_round).find(repeats).map(|at| run.clue(at))
}

/// The neighbour was never looked at, so a loop is too short, or a condition skipped it before it was made.
fn not_made(run: &FailedRun<'_>, gap: &Gap, candidates: &[Candidate]) -> Option<Lead> {
    let recording = run.recording;
    let lock = run.puzzle().lock();
    let within = || gap.exploration.clone().skip(1);
    let turn = lock.turn_between(gap.from, gap.missing[0])?;
    // A number such as 1000 may be a code, or only the value of a wheel's place.
    let has_strings = run.replay.is_some_and(|replay| !replay.has_numbers);
    let was_made = |code: Code| {
        candidates.iter().any(|candidate| candidate.item == code.to_string())
            || has_strings && within().any(|at| run.produces(at, &code.to_string()))
    };
    if let Some(made) = within().rfind(|&at| run.produces(at, &gap.missing[0].to_string())).filter(|_| has_strings) {
        let next = (made + 1..gap.exploration.end).take(3).map(|at| run.clue(at));
        return Some(
            Lead::new(next.chain([run.clue(made)]))
                .hint(format!("{} was made, but it was never added to the queue.", gap.missing[0])),
        );
    }

    let is_about_a_code =
        |at: usize| candidates.iter().any(|candidate| candidate.uses.contains(&at)) || run.reads_code(at, gap.from);
    let skips = |&at: &usize| {
        let next = recording.site((at + 1).min(recording.len() - 1));
        let is_false = recording.result(at).is_some_and(|outcome| !outcome.is_true());
        recording.site(at).kind == SiteKind::If
            && !is_about_a_code(at)
            && (next.kind == SiteKind::Continue || is_false && next.kind.is_loop())
    };
    let wraps = gap.from.digit(turn.wheel).abs_diff(gap.missing[0].digit(turn.wheel)) > 1;
    let has_wheel =
        lock.turns().filter(|other| other.wheel == turn.wheel).any(|other| was_made(lock.turn(gap.from, other)));
    let mut loops: Vec<Clue> = Vec::new();
    for at in within().filter(|&at| recording.site(at).kind.is_loop()) {
        let site: SiteId = recording.site_id(at);
        let holds_the_take =
            recording.program.guards_of(recording.site_id(gap.exploration.start)).any(|guard| guard == site);
        if !holds_the_take && loops.iter().all(|known| known.site != site) {
            loops.push(Clue::last_before(recording, site, gap.exploration.end));
        }
    }
    let goes_over_codes =
        |clue: &Clue| clue.at.is_some_and(|at| candidates.iter().any(|candidate| run.produces(at, &candidate.item)));
    loops.sort_by_key(|clue| (goes_over_codes(clue), counts_wheels(run, *clue) == has_wheel));
    let last_candidate = candidates
        .last()
        .map(|candidate| false_turn::makers(run, gap.exploration.start..candidate.uses[0], gap.from, &candidate.item));
    let skip = within().find(skips).map(|at| run.clue(at));
    if skip.is_none() && loops.is_empty() && last_candidate.is_none() {
        return None;
    }
    let hint: String = match (skip, has_wheel) {
        (Some(_), _) if wraps => "A wheel has no end. After 9 comes 0, and before 0 comes 9.".into(),
        (_, true) => "Each wheel must turn both up and down.".into(),
        (_, false) => format!("Wheel {} was never turned. All 4 wheels must be.", turn.wheel + 1),
    };
    Some(Lead::new(skip.into_iter().chain(loops).chain(last_candidate.unwrap_or_default())).hint(hint))
}
