//! Writes the probes. `check/run/channel.rs` says what each of the harness's four functions reports.

use std::cmp::Reverse;

use super::operands::{Chain, chain};
use super::sites::ProbePoint;
use super::syntax::Spelling;
use crate::check::record::recording::{Program, SiteKind};
use crate::teach::source::Node;
use crate::text::joined;

const BLOCKS: &[&str] = &["block", "compound_statement", "statement_block"];

/// Text that goes before and after a node. Either may be empty.
struct Wrapping {
    start: usize,
    end: usize,
    before: String,
    after: String,
}

/// A line for each probe: its site, the line and the column of its statement, and the values that it reports.
pub fn table(places: &[ProbePoint<'_>]) -> String {
    let row = |ProbePoint { site, node, values }: &ProbePoint<'_>| {
        format!("{} {} {} {}\n", site.0, node.line(), node.column(), joined(values, " "))
    };
    places.iter().map(row).collect()
}

pub fn into_text(text: &str, program: &Program, places: &[ProbePoint<'_>], spelling: &Spelling) -> String {
    let mut wrappings: Vec<Wrapping> = places.iter().flat_map(|place| wrappings(place, program, spelling)).collect();
    wrappings.sort_by_key(|wrapping| (wrapping.start, Reverse(wrapping.end)));
    // Where several meet, those that end come first, from the inside. Then come those that begin, from the outside.
    let ends = wrappings.iter().rev().map(|wrapping| (wrapping.end, &wrapping.after));
    let starts = wrappings.iter().map(|wrapping| (wrapping.start, &wrapping.before));
    let mut insertions: Vec<(usize, &String)> = ends.chain(starts).collect();
    insertions.sort_by_key(|&(offset, _)| offset);

    let mut result = String::new();
    let mut copied = 0;
    for (offset, insertion) in insertions {
        result += &text[copied..offset];
        result += insertion;
        copied = offset;
    }
    result + &text[copied..]
}

fn wrappings(place: &ProbePoint<'_>, program: &Program, spelling: &Spelling) -> Vec<Wrapping> {
    let ProbePoint { site, node, values } = place;
    let Spelling { prefix, constant, to_value, to_boolean } = spelling;
    let call = format!("lockstep_call{}", program[*site].function.map_or(0, |function| function.0));
    let values: String = values.iter().map(|value| format!(", {to_value}{value}")).collect();
    let line = format!("{prefix}line({}, {call}{values});", site.0);
    let around = |node: Node<'_>, before: String, after: String| Wrapping {
        start: node.range().start,
        end: node.range().end,
        before,
        after,
    };

    // A body that is a single statement needs braces, since its probe makes it two.
    let bodies = ["consequence", "body", "alternative"].into_iter().filter_map(|role| node.field(role));
    let bodies =
        bodies.map(|body| if body.is(&["else_clause"]) { body.children().last().unwrap_or(body) } else { body });
    let unbraced = bodies.filter(|body| !body.is(BLOCKS));
    let mut all: Vec<Wrapping> = unbraced.map(|body| around(body, "{".into(), "}".into())).collect();

    if let Some(condition) = condition_of(*node)
        && let Some(Chain { parts, decider }) = chain(condition)
    {
        // `a && b` becomes `(a || test(false, 0)) && (b || test(false, 1)) && test(true)`, so one probe runs.
        let test = |outcome: bool, more: String| format!("{prefix}test({}, {call}, {outcome}{values}{more})", site.0);
        let [outer, inner] = if decider { ["||", "&&"] } else { ["&&", "||"] };
        all.push(around(condition, "(".into(), format!(" {outer} {})", test(!decider, String::new()))));
        for (index, part) in parts.into_iter().enumerate() {
            all.push(around(part, "((".into(), format!(") {inner} {})", test(decider, format!(", {index}")))));
        }
        return all;
    }
    all.extend(match program[*site].kind {
        SiteKind::Function => node.field("body").map(|body| {
            let brace = body.range().start;
            let after = format!("{constant} {call} = {prefix}enter({}{values});", site.0);
            Wrapping { start: brace, end: brace + 1, before: String::new(), after }
        }),
        SiteKind::Statement if node.text().ends_with(';') => Some(around(*node, String::new(), line)),
        SiteKind::Statement => Some(around(*node, String::new(), format!(";{line}"))),
        SiteKind::ForEach => node.field("body").map(|body| around(body, format!("{{{line}"), "}".into())),
        SiteKind::If | SiteKind::While | SiteKind::For => condition_of(*node).map(|condition| {
            around(condition, format!("{prefix}test({}, {call}, {to_boolean}(", site.0), format!("){values})"))
        }),
        SiteKind::Return | SiteKind::Yield | SiteKind::Break | SiteKind::Continue => Some(match returned_by(*node) {
            Some(value) => around(value, format!("{prefix}result({}, {call}, (", site.0), "))".into()),
            None => around(*node, line, String::new()),
        }),
    });
    all
}

/// `None` if a call around it would change what the compiler knows: that a loop never ends, or that a name is declared.
fn condition_of(node: Node<'_>) -> Option<Node<'_>> {
    let mut condition = node.field("condition")?;
    if condition.is(&["parenthesized_expression", "condition_clause", "expression_statement"]) {
        condition = condition.children().last()?;
    }
    let declares = condition.descendants().any(|part| part.is(&["declaration", "instanceof_expression"]));
    (!declares && !condition.is(&["true", "empty_statement"])).then_some(condition)
}

/// `None` if there is no value, or it is in braces and so has no type of its own.
fn returned_by(node: Node<'_>) -> Option<Node<'_>> {
    let value = node.children().next().filter(|_| !node.is(&["break_statement", "continue_statement"]))?;
    let value = if value.is(&["yield_expression"]) { value.children().next()? } else { value };
    (!value.is(&["initializer_list"])).then_some(value)
}
