//! `--json`: an object for each file.

use serde_json::{Map, Value, json};

use super::checked::Checked;
use crate::check::{Explanation, Message, Report, Topic, Trial};
use crate::format::json::Quoted;

pub fn object(checked: &Checked) -> Value {
    let report = checked.report.as_ref().ok();
    let failure = report.and_then(Report::failure);
    let trial = failure.map(|failure| &failure.trial);
    json!({
        "file": checked.name,
        "language": checked.language.map(|language| language.name()),
        "verdict": report.map(|report| report.verdict().name()),
        "puzzle": trial.map(|Trial { case, .. }| {
            let deadends: Vec<_> = case.deadends().iter().copied().map(Quoted).collect();
            json!({"target": Quoted(case.target()), "deadends": deadends})
        }),
        "turns": trial.map(|trial| trial.answer),
        "got": trial.map(|Trial { reply, .. }| reply.number().map_or_else(|| json!(reply.shown()), Value::from)),
        "cause": report.and_then(Report::finding).map(|finding| finding.cause.words().name),
        "line": report.and_then(Report::line),
        "message": checked.report.as_ref().map_or_else(|why| Some(why.clone()), message),
        "suspects": report.map(Report::suspects).unwrap_or_default(),
        "advice": failure.and_then(|failure| failure.hint.as_ref()),
        "topics": Map::from_iter(Topic::ALL.map(|topic| (topic.name().into(), json!(checked.checklist().has_passed(topic))))),
        "tried": report.map_or(0, |report| report.tried),
    })
}

/// The language's own message, the evidence for the cause with its rows, and then the notes.
fn message(report: &Report) -> Option<String> {
    let words = report.conclusion.message().map(Message::text).into_iter();
    let evidence = report.failure().map(Explanation::evidence).unwrap_or_default();
    let rows = report.failure().map(Explanation::rows).unwrap_or_default();
    let parts: Vec<String> = words.chain(evidence).chain(rows.to_vec()).chain(report.notes.iter().cloned()).collect();
    (!parts.is_empty()).then(|| parts.join("\n"))
}
