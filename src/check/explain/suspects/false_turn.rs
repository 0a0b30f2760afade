//! Finds where a value that is not a neighbour was made.

use std::ops::Range;

use super::failed_run::FailedRun;
use super::flow::{Clue, feeders, guard_of, has_arithmetic};
use super::lead::Lead;
use crate::check::explain::rules;
use crate::check::record::recording::{Printed, Site, SiteKind, VariableId};
use crate::puzzle::Code;
use crate::teach::Language;
use crate::text::regex;

pub fn find(run: &FailedRun<'_>) -> Option<Lead> {
    let replay = run.replay?;
    let entry = replay.entries.iter().find(|entry| entry.is_jump)?;
    let parent = replay.parent(entry)?;
    let added = run.adding_of(entry)?;
    let from = parent.code?;
    let since = parent.taken?.executed;
    let finding = rules::first_jump(replay)?;
    let origin = origin(run, since..added, &entry.item);
    let makers = makers_from(run, origin, since..added, from, &entry.item);
    let has_stale_wheel = entry.code.is_some()
        && new_digits(from, &entry.item).is_empty()
        && origin.at.is_some_and(|at| changes_one_character(run, at, &entry.item));
    let hint = if has_stale_wheel {
        format!(
            "One turn changes only one wheel, but an earlier wheel is still changed in {}. Put each wheel back before \
             you turn the next one.",
            run.name(run.site(origin).alters[0])
        )
    } else {
        hint(run, &makers, from, &entry.item).into()
    };
    let lead = Lead::new(makers).hint(hint);
    Some(lead.cause(finding.cause, finding.evidence))
}

/// The lines that made `item` from the code `from`, with the most suspicious first. The range ends at an execution that
/// used the item.
pub fn makers(run: &FailedRun<'_>, range: Range<usize>, from: Code, item: &str) -> Vec<Clue> {
    makers_from(run, origin(run, range.clone(), item), range, from, item)
}

/// `origin` is where the item first appeared.
fn makers_from(run: &FailedRun<'_>, origin: Clue, range: Range<usize>, from: Code, item: &str) -> Vec<Clue> {
    let recent = |clue: Clue| {
        let is_recent = |feeder: &Clue| feeder.at.is_none_or(|at| at > range.start);
        feeders(run.recording, clue).into_iter().filter(is_recent).collect::<Vec<Clue>>()
    };
    let digits = new_digits(from, item);
    if digits.is_empty() {
        return not_undone(run, origin, item, &recent(origin))
            .into_iter()
            .chain([origin])
            .chain(recent(origin))
            .collect();
    }

    // Which wheel it was may not be known until a line is found that has one of the digits.
    let mut wanted: Vec<String> = digits.iter().flat_map(NewDigit::spellings).collect();
    let mut chain = vec![origin];
    while let Some(&last) = chain.last().filter(|&&last| !calculates_a_digit(run, last) && chain.len() < 5) {
        let sources = recent(last).into_iter().filter(|&source| may_give_a_digit(run, source));
        let with_digit =
            |source: Clue| Some((source, written_words(run, source).into_iter().find(|word| wanted.contains(word))?));
        let Some((source, digit)) = sources.filter(|source| !chain.contains(source)).find_map(with_digit) else {
            break;
        };
        chain.push(source);
        wanted = vec![digit];
    }
    chain.reverse();
    // A line that only read the old digit did not choose the new one.
    if chain.len() > 1
        && digits.iter().all(|digit| digit.text == digit.old.to_string())
        && !has_arithmetic(run.site(chain[0]))
    {
        chain.rotate_left(1);
    }
    let sources: Vec<Clue> = chain.iter().flat_map(|&clue| recent(clue)).collect();
    let through_calls =
        sources.iter().filter(|&&clue| run.site(clue).kind == SiteKind::Function).flat_map(|&clue| recent(clue));
    let callers: Vec<Clue> = through_calls.flat_map(|caller| [caller].into_iter().chain(recent(caller))).collect();
    let odd_step = sources.iter().chain(&callers).copied().find(|&clue| is_an_odd_step(run, clue, &digits));
    let choice = sources.first().copied().filter(|&clue| run.site(clue).kind == SiteKind::If);
    // A digit such as 10 or -1 comes from the branch of an `if` that is not meant for the wheel's end.
    let branch = chain[0].at.and_then(|at| branch_of(run, at, range.start));
    let has_overflowed = digits.iter().all(|digit| digit.text.len() > 1 || digit.text.parse::<u8>().is_err());
    let (early_branch, late_branch) = if has_overflowed { (branch, None) } else { (None, branch) };
    let likeliest = odd_step.into_iter().chain(early_branch).chain(choice);
    likeliest.chain(chain).chain(late_branch).chain(sources).chain(callers).collect()
}

/// If several wheels changed in a list of characters, an earlier change to it was not undone. This returns that change,
/// after the last statement of its block if that looks like a failed attempt to undo it.
fn not_undone(run: &FailedRun<'_>, origin: Clue, item: &str, feeders: &[Clue]) -> Vec<Clue> {
    let Some(at) = origin.at.filter(|&at| changes_one_character(run, at, item)) else { return Vec::new() };
    let program = &run.recording.program;
    let characters = run.site(origin).alters[0];
    let Some(&earlier) = feeders.iter().find(|&&feeder| run.site(feeder).alters.contains(&characters)) else {
        return Vec::new();
    };
    let last_of_block = program.site_ids().rfind(|&site| program[site].guard == run.site(earlier).guard);
    let fails_to_undo =
        |site: &Site| site.kind == SiteKind::Statement && site.reads.contains(&characters) && site.alters.is_empty();
    let undoing = last_of_block.filter(|&site| fails_to_undo(&program[site]));
    undoing.map(|site| Clue::last_before(run.recording, site, at)).into_iter().chain([earlier]).collect()
}

/// A loop that counts may have the digit by chance, but `for digit in (up, down)` passes it on.
fn may_give_a_digit(run: &FailedRun<'_>, clue: Clue) -> bool {
    let site = run.site(clue);
    !site.kind.is_loop() || site.kind == SiteKind::ForEach && !site.reads.is_empty() && !counts_wheels(run, clue)
}

/// The `if` that chose between a line that makes a digit and another that makes the same variable.
fn branch_of(run: &FailedRun<'_>, at: usize, since: usize) -> Option<Clue> {
    let site = run.recording.site(at);
    let guard = guard_of(run.recording, at).filter(|&guard| run.site(guard).kind == SiteKind::If)?;
    let is_alternative = |other: &Site| {
        let does_the_same = other.kind == site.kind && other.writes().eq(site.writes());
        other.guard == site.guard && other.offset != site.offset && does_the_same
    };
    (guard.at > Some(since) && run.recording.program.sites.iter().any(is_alternative)).then_some(guard)
}

/// Follows the item back through the lines that only passed it on.
fn origin(run: &FailedRun<'_>, range: Range<usize>, item: &str) -> Clue {
    let mut now = range.end;
    while !changes_one_character(run, now, item) {
        let sources = feeders(run.recording, run.clue(now)).into_iter().filter_map(|feeder| feeder.at);
        let mut sources =
            sources.filter(|&at| range.start < at && at < now && run.recording.site(at).kind != SiteKind::Function);
        let Some(source) = sources.find(|&at| run.produces(at, item)) else { break };
        now = addition_of(run, range.start..source + 1, item).unwrap_or(source);
    }
    run.clue(now)
}

fn changes_one_character(run: &FailedRun<'_>, at: usize, item: &str) -> bool {
    run.recording.site(at).alters.iter().any(|&variable| run.item_in(variable, at).as_deref() == Some(item))
}

/// If the last execution of the range added to a list, this is the execution that put the item into that list.
fn addition_of(run: &FailedRun<'_>, range: Range<usize>, item: &str) -> Option<usize> {
    let last = range.end - 1;
    let list = *run.recording.site(last).alters.first().filter(|_| !changes_one_character(run, last, item))?;
    let copies = |value: Option<&Printed>| value.map_or(0, |value| run.copies_in(value, item));
    let adds_it = |&at: &usize| {
        let old = run.recording.replaced_value(list, at);
        run.recording.site(at).alters.contains(&list)
            && old.is_some()
            && copies(run.recording.value(list, at)) > copies(old)
    };
    range.rev().find(adds_it)
}

/// What took the place of one wheel's digit.
struct NewDigit {
    old: u8,
    text: String,
}

impl NewDigit {
    /// How a variable may have held it. `'0' + n` is `/` for -1, and `:` for 10.
    fn spellings(&self) -> Vec<String> {
        match self.text.as_bytes() {
            &[character] if !character.is_ascii_digit() => {
                let number = i32::from(character) - i32::from(b'0');
                vec![self.text.clone(), number.to_string()]
            }
            _ => vec![self.text.clone()],
        }
    }
}

/// One for each wheel that alone could explain the item, as wheel 1 does for `-1000` from 0000.
fn new_digits(from: Code, item: &str) -> Vec<NewDigit> {
    let digits = from.to_string();
    let on_wheel = |wheel: usize| {
        let text = item.strip_prefix(&digits[..wheel])?.strip_suffix(&digits[wheel + 1..])?;
        (!text.is_empty()).then(|| NewDigit { old: from.digit(wheel), text: text.into() })
    };
    (0..from.wheels()).filter_map(on_wheel).collect()
}

fn written_words(run: &FailedRun<'_>, clue: Clue) -> Vec<String> {
    let Some(at) = clue.at else { return Vec::new() };
    let values = run.site(clue).assigns.iter().filter_map(|&variable| run.recording.value(variable, at));
    values.chain(run.recording.result(at)).filter(|value| value.is_plain()).filter_map(Printed::word).collect()
}

fn calculates_a_digit(run: &FailedRun<'_>, clue: Clue) -> bool {
    let site = run.site(clue);
    site.text.contains('%') || has_arithmetic(site) && written_words(run, clue).iter().any(|word| word.len() <= 2)
}

/// A loop over the two directions, whose variable is not 1, -1 or 9 and accounts for the new digit.
fn is_an_odd_step(run: &FailedRun<'_>, clue: Clue, digits: &[NewDigit]) -> bool {
    let Some(at) = clue.at.filter(|_| run.site(clue).kind.is_loop()) else { return false };
    let is_odd = |&variable: &VariableId| {
        let step = run.recording.value(variable, at).and_then(Printed::number);
        let explains =
            |step: i64, digit: &NewDigit| (i64::from(digit.old) + step).rem_euclid(10).to_string() == digit.text;
        step.is_some_and(|step| ![1, -1, 9].contains(&step) && digits.iter().any(|digit| explains(step, digit)))
    };
    !counts_wheels(run, clue) && run.site(clue).assigns.iter().any(is_odd)
}

/// Whether a loop is the outermost of those that make neighbours, or at any rate counts from 0 to 3.
pub fn counts_wheels(run: &FailedRun<'_>, clue: Clue) -> bool {
    let first_values = run.recording.executions_of(clue.site).iter().take(4).filter_map(|&at| {
        let variable = *run.site(clue).assigns.first()?;
        run.recording.value(variable, at)?.number()
    });
    let first_values: Vec<i64> = first_values.collect();
    matches!(first_values[..], [0, 1, 2, ..] | [1, 2, 3, ..] | [3, 2, 1, ..] | [1, 10, 100, ..] | [1000, 100, 10, ..])
}

/// As `code[i] + 1` does.
fn adds_to_a_character(run: &FailedRun<'_>, clue: Clue) -> bool {
    let site = run.site(clue);
    let Some(found) = regex!(r"(\w+)\[\w+\] *\+ *\w").captures(&site.text) else { return false };
    let is_text = |&variable: &VariableId| {
        let value = clue.at.and_then(|at| run.recording.value(variable, at));
        run.name(variable) == &found[1] && value.is_some_and(|value| value.is_plain() && value.number().is_none())
    };
    run.language == Language::JavaScript && site.reads.iter().any(is_text)
}

pub fn hint(run: &FailedRun<'_>, makers: &[Clue], from: Code, item: &str) -> &'static str {
    let digits = new_digits(from, item);
    let is_all_digits = item.bytes().all(|byte| byte.is_ascii_digit());
    let is_below_zero = item.contains('-') || item.contains('/');
    let ends_in_a_remainder = |&maker: &Clue| regex!(r"% *10;?$").is_match(&run.site(maker).text);
    let has_a_remainder = makers.first().is_some_and(ends_in_a_remainder);
    match item.len() {
        _ if makers.first().is_some_and(|&maker| adds_to_a_character(run, maker)) => {
            "A character of a code is a string, so + joins: \"1\" + 1 is \"11\". Change the character to a number first."
        }
        _ if item == from.to_string() => "Each turn must change one digit by 1, up or down.",
        _ if is_below_zero && has_a_remainder && run.language != Language::Python => {
            "Turning down from 0 must give 9. In this language, -1 % 10 is -1, so add 10 before you use %."
        }
        _ if is_below_zero => "Turning down from 0 must give 9.",
        _ if item.contains(':') || digits.iter().any(|digit| digit.text == "10" && digit.old == 9) => {
            "Turning up from 9 must give 0."
        }
        _ if !is_all_digits => {
            "Change the character to a number before you calculate with it, and then change it back."
        }
        length if length < from.wheels() => "A code always has 4 digits, including any zeros at its front.",
        length if length > from.wheels() => {
            "A neighbour has 4 digits. The new digit must take the place of the old one."
        }
        _ if digits.is_empty() => "One turn changes only one wheel. The other three digits must stay as they are.",
        _ => "One turn changes a digit by exactly 1, and 9 is next to 0.",
    }
}
