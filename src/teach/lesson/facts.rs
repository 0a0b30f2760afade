//! `{turns}` and its kin: numbers in a lesson's text that come from a search.

use crate::format::read_code_for;
use crate::format::text::{grouped, joined, returned, unknown_name};
use crate::puzzle::Code;
use crate::search::{Algorithm, PathCount, Snapshot, Trace};

const KNOWN: &str =
    "turns [NAME], dequeues [NAME], enqueues [NAME], layer N, path, paths, distance CODE or parent CODE";

/// `{{` is a brace of the text's own.
pub fn fill(text: &str, trace: &Trace) -> Result<String, String> {
    let (mut filled, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('{') {
        filled += before;
        if let Some(after) = after.strip_prefix('{') {
            filled.push('{');
            rest = after;
            continue;
        }
        let (name, after) = after.split_once('}').ok_or("a { has no }; write {{ for a brace")?;
        filled += &fact(name, trace).map_err(|why| format!("{{{name}}}: {why}"))?;
        rest = after;
    }
    Ok(filled + rest)
}

fn fact(name: &str, trace: &Trace) -> Result<String, String> {
    let entry = |text: &str| trace.entry_of(code(trace, text)?).ok_or(format!("the search never reaches {text}"));
    Ok(match name.split_whitespace().collect::<Vec<_>>()[..] {
        ["turns"] => returned(trace.outcome()).ok_or("that search gives up, and returns nothing")?.to_string(),
        ["dequeues"] => grouped(trace.dequeues()),
        ["enqueues"] => grouped(trace.enqueues()),
        [count @ ("turns" | "dequeues" | "enqueues"), other] => {
            fact(count, &Trace::of(trace.puzzle(), algorithm(other)?))?
        }
        ["layer", layer] => grouped(
            layer.parse().ok().and_then(|layer| trace.layer_sizes().nth(layer)).ok_or("there is no such layer")?,
        ),
        ["path"] => joined(trace.path(), " → "),
        ["paths"] => match PathCount::of(&Snapshot::new(trace, trace.end()), trace.puzzle().target()) {
            Some(PathCount::Exactly(count)) => grouped(count),
            None => "0".into(),
            Some(_) => return Err("there are too many to count".into()),
        },
        ["distance", subject] => grouped(entry(subject)?.depth),
        ["parent", subject] => trace.parent(entry(subject)?).ok_or("the start has no parent")?.code.to_string(),
        _ => return Err(format!("expected {KNOWN}")),
    })
}

pub(super) fn algorithm(name: &str) -> Result<Algorithm, String> {
    Algorithm::named(name).ok_or_else(|| {
        unknown_name("strategy or mistake", name, &Algorithm::all().map(Algorithm::name).collect::<Vec<_>>())
    })
}

pub(super) fn code(trace: &Trace, text: &str) -> Result<Code, String> {
    read_code_for(trace.puzzle().lock(), text)
}
