//! `{turns}` and its kin: numbers in a lesson's text that come from a search.

use super::searches::Searches;
use crate::format::read_code_for;
use crate::search::{Algorithm, PathCount, Snapshot};
use crate::teach::Language;
use crate::teach::listing::{ChangedLine, Listing};
use crate::text::{excerpt, grouped, joined, unknown_name};

const KNOWN: &str = "start, target, turns [NAME], dequeues [NAME], enqueues [NAME], edges, layer N, path, paths, \
    distance CODE, parent CODE or change MISTAKE; write {{ for a brace";

/// `{{` and `}}` are braces of the text's own.
pub fn fill(text: &str, searches: &Searches) -> Result<String, String> {
    let mut filled = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('{') {
        filled += &before.replace("}}", "}");
        if let Some(after) = after.strip_prefix('{') {
            filled.push('{');
            rest = after;
            continue;
        }
        let (name, after) = after.split_once('}').ok_or("a { has no }; write {{ for a brace")?;
        filled += &fact(name, searches).map_err(|why| format!("{{{}}}: {why}", excerpt(name, 40)))?;
        rest = after;
    }
    Ok(filled + &rest.replace("}}", "}"))
}

fn fact(name: &str, searches: &Searches) -> Result<String, String> {
    let trace = &searches.correct;
    let lock = searches.correct.puzzle().lock();
    let entry =
        |text: &str| trace.entry_of(read_code_for(lock, text)?).ok_or(format!("the search never reaches {text}"));
    let search = |name: &[&str]| {
        name.first().map_or(Ok(Algorithm::Bfs), |name| algorithm(name)).map(|algorithm| searches.by(algorithm))
    };
    Ok(match name.split_whitespace().collect::<Vec<_>>()[..] {
        [_, _, _, ..] => return Err(format!("expected {KNOWN}")),
        ["turns", ref name @ ..] => {
            search(name)?.outcome.returned().ok_or("that search gives up, and returns nothing")?.to_string()
        }
        ["dequeues", ref name @ ..] => grouped(search(name)?.dequeues),
        ["enqueues", ref name @ ..] => grouped(search(name)?.enqueues),
        ["change", name] => {
            let listing = Listing::of(algorithm(name)?, Language::default(), lock);
            let ChangedLine { old, new } = listing
                .diff()
                .into_iter()
                .next()
                .ok_or("this needs the name of a mistake, because no other search changes the program")?;
            format!("{}+ {new}", old.map(|old| format!("- {old}\n")).unwrap_or_default())
        }
        ["layer", layer] => grouped(
            layer.parse().ok().and_then(|layer| trace.layer_sizes().nth(layer)).ok_or("there is no such layer")?,
        ),
        ["edges"] => grouped((1..=trace.dequeues()).map(|dequeue| trace.neighbours(dequeue).count()).sum::<usize>()),
        ["start"] => trace.puzzle().start().to_string(),
        ["target"] => trace.puzzle().target().to_string(),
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
