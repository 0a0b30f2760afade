//! Oddities about the values that a line compared, made or returned.

use super::question::{Oddity, Scene};
use crate::check::explain::cause::Cause;
use crate::check::explain::flow::Flow;
use crate::check::record::recording::{Printed, VariableId};
use crate::puzzle::{Code, Lock};
use crate::teach::Language;

/// A test for equality was false, although it had the same code on both sides.
pub fn alike_but_unequal(scene: &Scene<'_>) -> Option<Oddity> {
    let flow = scene.flow;
    scene.conditions().into_iter().find_map(|(code, at)| {
        let site = flow.recording.site(at);
        let parts: Vec<Printed> = flow.values_read(at).filter_map(|value| flow.part_for(value, code)).collect();
        let ([one, other], &[left, right]) = (&parts[..], &site.reads[..]) else { return None };
        if !site.operands.is_one_equality || one != other || flow.recording.result(at)?.is_true() {
            return None;
        }
        let [left, right] = [left, right].map(|variable| &flow.program[variable].name);
        let oddity = Oddity::new(flow.link(at), format!("{left} and {right} both held {one}, but the test was false"));
        Some(oddity.hint(match scene.language {
            Language::Java => "In Java, == asks if two values are one object, and equals compares their contents.",
            _ if flow.values_read(at).all(|value| flow.code_of(value).is_some())
                && !site.operands.compared.is_empty() =>
            {
                "This test asks if two values are one object. It does not compare their contents."
            }
            _ => return None,
        }))
    })
}

/// One code was written in two ways, such as `1` and `'0001'`, in two variables that were compared.
pub fn two_kinds_compared(scene: &Scene<'_>) -> Option<Oddity> {
    let [as_text, as_numbers] = [false, true].map(|has_numbers| Flow { has_numbers, ..scene.flow });
    let spellings = |value: &Printed, code: Code| -> Vec<Printed> {
        // Beside codes such as '0001', the number 1 is a distance or a digit.
        let has_text = value
            .parts()
            .iter()
            .any(|part| (part.number().is_none() || part.0.starts_with('0')) && as_text.code_of(part).is_some());
        let flow = if has_text { as_text } else { as_numbers };
        value.parts().into_iter().filter(|part| flow.code_of(part) == Some(code)).collect()
    };
    scene.conditions().into_iter().find_map(|(code, at)| {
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
            let hint = format!("Both stand for {code}, but different kinds of value are never equal.");
            let is_odd = values.into_iter().any(is_one_code) && ones.iter().all(|one| !others.contains(one));
            is_odd.then(|| Oddity { is_the_place: false, ..Oddity::new(scene.flow.link(at), label).hint(hint) })
        })
    })
}

/// Only JavaScript takes this without an error, and then works out a number from the result.
pub fn text_added_to_a_number(scene: &Scene<'_>) -> Option<Oddity> {
    let Scene {
        flow, language: Language::JavaScript, cause: None | Some(Cause::FalseTurn | Cause::MissingTurn), ..
    } = scene
    else {
        return None;
    };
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
        Some(Oddity::new(link, label).hint("In JavaScript, + joins a string and a number, so '1' + 1 is '11'."))
    })
}
