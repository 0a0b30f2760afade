//! Several files as a Markdown table, and then how many of them had each cause.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::Value;

use super::checked::{Checked, not_checked};
use super::json_report;
use crate::check::{Cause, Explanation, FileVerdict, Message, Report, Topic};
use crate::format::markdown;
use crate::format::table::{self, Column};
use crate::text::{counted, printable};

/// All that is kept of a file, since its recording may take megabytes.
pub struct Row {
    cells: Vec<String>,
    /// `None` if it could not be checked.
    verdict: Option<FileVerdict>,
    cause: Option<Cause>,
}

pub fn row(checked: &Checked) -> Row {
    let report = checked.report.as_ref().ok();
    let object = json_report::object(checked);
    let cell = |path: &str| match object.pointer(path) {
        Some(Value::String(text)) => markdown::inline(text),
        Some(Value::Number(number)) => number.to_string(),
        _ if path == "/verdict" => "not checked".into(),
        _ => String::new(),
    };
    let cells = ["/file", "/verdict", "/cause", "/suspects/0", "/puzzle/target", "/turns", "/got"].map(cell);
    let note = markdown::inline(&printable(&note(checked)));
    let topics = report.map(|_| format!("{} of {}", checked.checklist().passed().len(), Topic::ALL.len()));
    Row {
        cells: cells.into_iter().chain([note, topics.unwrap_or_default()]).collect(),
        verdict: report.map(Report::verdict),
        cause: report.and_then(Report::finding).map(|finding| finding.cause),
    }
}

/// What is left to say of a file that has no cause.
fn note(checked: &Checked) -> String {
    let first_line = |text: &str| text.lines().next().unwrap_or_default().to_string();
    let report = match &checked.report {
        Ok(report) if report.finding().is_some() => return String::new(),
        Ok(report) => report,
        Err(why) => return not_checked(&first_line(why)),
    };
    if let Some(error) = report.conclusion.message().map(Message::headline) {
        return if error.ends_with('.') { error.into() } else { format!("The error is \"{error}\".") };
    }
    let evidence = report.failure().map(Explanation::evidence).unwrap_or_default();
    evidence.iter().chain(&report.notes).next().map(|text| first_line(text)).unwrap_or_default()
}

pub fn write(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let text = |heading: &str| Column::Text(heading.into());
    let columns = [
        text("file"),
        text("verdict"),
        text("cause"),
        Column::Number("line"),
        text("target"),
        Column::Number("answer"),
        text("got"),
        text("note"),
        text("topics"),
    ];
    table::write(out, &columns, || rows.iter().map(|row| row.cells.clone()))?;
    let right = rows.iter().filter(|row| row.verdict == Some(FileVerdict::Right)).count();
    let with_verdict = rows.iter().filter(|row| row.verdict.is_some()).count();
    let mut sentences = Vec::new();
    if with_verdict > 0 {
        sentences.push(format!("{right} of {with_verdict} right."));
    }
    if with_verdict < rows.len() {
        sentences.push(format!("{} could not be checked.", counted(rows.len() - with_verdict, "file")));
    }
    if right == with_verdict {
        return writeln!(out, "\n{}", sentences.join(" "));
    }
    writeln!(out, "\n{} To see why a file fails, check that file by itself.\n", sentences.join(" "))?;
    write_causes(out, rows)
}

/// The most common comes first. A file with no cause is counted under its verdict.
fn write_causes(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let mut counts = BTreeMap::<[&str; 2], usize>::new();
    for row in rows {
        let names = match (row.cause.map(Cause::words), row.verdict) {
            (_, None | Some(FileVerdict::Right)) => continue,
            (Some(words), _) => [words.name, words.summary],
            (None, Some(FileVerdict::Broken)) => ["", "it cannot be run"],
            (None, Some(FileVerdict::Crashed)) => ["", "it crashes"],
            (None, Some(FileVerdict::Wrong | FileVerdict::Slow)) => ["", "the cause is not known"],
        };
        *counts.entry(names).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&([name, _], count)| (Reverse(count), name.is_empty()));
    let columns = [Column::Number("files"), Column::Text("cause".into()), Column::Text("what goes wrong".into())];
    let cells = |&([name, summary], count): &([&str; 2], usize)| vec![count.to_string(), name.into(), summary.into()];
    table::write(out, &columns, || counts.iter().map(cells))
}
