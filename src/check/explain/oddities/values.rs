//! Oddities about the values that a line compared, made or returned.

use super::question::{Oddity, Scene};
use crate::check::explain::cause::Cause;
use crate::check::explain::flow::{Flow, Link};
use crate::check::record::recording::{Printed, VariableId};
use crate::puzzle::{Code, Lock};
use crate::teach::Language;

/// A test for equality was false, although it had the same code on both sides.
pub fn alike_but_unequal(scene: &Scene<'_>) -> Option<Oddity> {
    let flow = scene.flow;
    scene.conditions().find_map(|(code, at)| {
        let site = flow.recording.site(at);
        let parts: Vec<Printed> = flow.values_read(at).filter_map(|value| flow.part_for(value, code)).collect();
        let ([one, other], &[left, right]) = (&parts[..], &site.reads[..]) else { return None };
        if !site.operands.is_one_equality || one != other || flow.recording.result(at)?.is_true() {
            return None;
        }
        let [left, right] = [left, right].map(|variable| &flow.program[variable].name);
        let oddity = Oddity::new(flow.link(at), format!("{left} and {right} both held {one}, but the test was false"));
        Some(match scene.language {
            Language::Java => oddity.hint(
                "In Java, == asks whether two values are the very same object. equals asks whether they are alike.",
            ),
            _ if !site.operands.compared.is_empty()
                && flow.values_read(at).all(|value| flow.code_of(value).is_some()) =>
            {
                oddity
                    .hint("This test asks whether two values are the very same object, and not whether they are alike.")
            }
            _ => oddity,
        })
    })
}

/// One code was written in two ways, such as `1` and `'0001'`, in two variables that were compared.
pub fn two_kinds_compared(scene: &Scene<'_>) -> Option<Oddity> {
    let [as_text, as_numbers] = [false, true].map(|has_numbers| Flow { has_numbers, ..scene.flow });
    let spellings = |value: &Printed, code: Code| -> Vec<Printed> {
        // Beside codes such as '0001', the number 1 is a distance or a digit.
        let has_text = value.parts().iter().any(|part| part.number().is_none() && as_text.code_of(part).is_some());
        let flow = if has_text { as_text } else { as_numbers };
        value.parts().into_iter().filter(|part| flow.code_of(part) == Some(code)).collect()
    };
    scene.conditions().find_map(|(code, at)| {
        let Flow { recording, program, .. } = scene.flow;
        recording.site(at).operands.compared.iter().find_map(|&[left, right]| {
            let values = [recording.value(left, at)?, recording.value(right, at)?];
            let [ones, others] = values.map(|value| spellings(value, code));
            let is_one_code = |value: &Printed| {
                scene.flow.code_of(value) == Some(code) || value.number() == Some(code.number() as i64)
            };
            let label = format!(
                "{} held {}, but {} held {}",
                program[left].name,
                ones.first()?,
                program[right].name,
                others.first()?
            );
            let hint = format!("Both stand for {code}, but they are different kinds of value, so they are not equal.");
            let is_odd = values.into_iter().any(is_one_code) && ones.iter().all(|one| !others.contains(one));
            let givers = [(left, &ones[0]), (right, &others[0])].into_iter();
            let givers = givers.filter_map(|(variable, part)| scene.flow.put_into(variable, part, at));
            let beside = givers.map(|giver| scene.flow.link(giver)).collect();
            is_odd.then(|| Oddity { beside, ..Oddity::new(scene.flow.link(at), label).hint(hint) })
        })
    })
}

/// Only JavaScript takes this without an error, and then works out a number from the result.
pub fn text_added_to_a_number(scene: &Scene<'_>) -> Option<Oddity> {
    let Scene { flow, language: Language::JavaScript, .. } = scene else { return None };
    scene.near().find_map(|link| {
        let at = link.at?;
        let is_a_number =
            |variable: VariableId| flow.recording.value(variable, at).is_some_and(|value| value.number().is_some());
        // The beginning of a code, to which a digit is rightly joined, is longer for each wheel.
        let is_a_code_or_a_digit = |variable: VariableId| {
            let values = flow.recording.executions_of(link.site).iter().map(|&at| flow.recording.value(variable, at));
            let is_text = |value: &Printed| {
                value.0.contains('\'') && value.word().is_some_and(|word| [1, 4].contains(&word.len()))
            };
            values.take(Lock::default().turns().count()).all(|value| value.is_some_and(is_text))
        };
        let mut sums = flow.site(link).operands.added.iter();
        let (text, _) = sums.find(|&&(left, right)| is_a_code_or_a_digit(left) && right.is_none_or(is_a_number))?;
        let (name, value) = (&flow.program[*text].name, flow.recording.value(*text, at)?);
        let label = format!("a + here did not add, because {name} is the string {value}");
        Some(
            Oddity::new(link, label)
                .hint("In JavaScript, + joins a string and a number, so '1' + 1 is '11' and not 2."),
        )
    })
}

/// One neighbour was made twice, and another was not made at all.
pub fn made_twice(scene: &Scene<'_>) -> Option<Oddity> {
    let Scene { flow, cause: Some(Cause::MissingTurn), .. } = scene else { return None };
    let lock = Lock::default();
    let (missing, during) = scene.mishandled().next()?;
    let mut made: Vec<(usize, Code)> = Vec::new();
    for at in during {
        let codes = flow.codes_made(at).into_iter().filter(|&code| [0, 2].contains(&lock.distance(code, missing)));
        made.extend(codes.map(|code| (at, code)));
    }
    // A program may rightly make each neighbour twice: once to test it, and once to add it.
    if made.len() > lock.turns().count() || made.iter().any(|&(_, code)| code == missing) {
        return None;
    }
    made.iter().find_map(|(again, code)| {
        let &(first, _) = made.iter().find(|(first, other)| first < again && other == code)?;
        let label = match [first, *again].map(|at| flow.recording.site(at).line()) {
            [first, again] if first == again => format!("this line made {code} more than once"),
            [first, again] => format!("lines {first} and {again} both made {code}"),
        };
        Some(Oddity::new(flow.link(*again), label).hint("The 8 neighbours of a code must all be different."))
    })
}

/// The variable that was returned had only one value, although the loop around its `return` went round.
pub fn answer_never_changed(scene: &Scene<'_>) -> Option<Oddity> {
    let Scene { flow, cause: Some(Cause::Count), .. } = scene else { return None };
    let returned @ Link { site, at: Some(at) } = flow.final_return()? else { return None };
    let [variable] = flow.program[site].reads[..] else { return None };
    let [(since, value)] = flow.recording.history_until(variable, at) else { return None };
    let has_gone_round = flow.recording.executions_of(flow.program.loops_around(site).last()?).len() > 1;
    let name = &flow.program[variable].name;
    let label = format!("{name} was {value} from line {} until it was returned", flow.recording.site(*since).line());
    let oddity = Oddity::new(returned, label).hint("Each new code is 1 turn further from the start than its parent.");
    (has_gone_round && value.number().is_some()).then_some(oddity)
}
