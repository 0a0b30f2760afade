//! Several files as a Markdown table.

use std::io::{self, Write};

use serde_json::Value;

use super::checked::Checked;
use super::json_report;
use crate::check::Topic;
use crate::format::markdown;
use crate::format::table::{self, Column};
use crate::text::{counted, excerpt};

const NOTE_WIDTH: usize = 60;

pub fn write(out: &mut dyn Write, all: &[Checked]) -> io::Result<()> {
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
    let row = |checked: &Checked| {
        let object = json_report::object(checked);
        let cell = |path: &str| match object.pointer(path) {
            Some(Value::String(text)) => markdown::inline(text),
            Some(Value::Number(number)) => number.to_string(),
            _ if path == "/verdict" => "not checked".into(),
            _ => String::new(),
        };
        let cells = ["/file", "/verdict", "/cause", "/line", "/puzzle/target", "/turns", "/got"].map(cell);
        // What is left to say of a row that has no cause: the line of the message that names the error.
        let message = object["message"].as_str().filter(|_| object["cause"].is_null()).unwrap_or_default();
        let note = message.lines().find(|line| line.to_lowercase().contains("error")).or(message.lines().next());
        let note = markdown::inline(&excerpt(note.unwrap_or_default(), NOTE_WIDTH));
        let topics = checked.report.as_ref().map(|_| format!("{} of {}", checked.checklist.passed(), Topic::ALL.len()));
        cells.into_iter().chain([note, topics.unwrap_or_default()]).collect()
    };
    table::write(out, &columns, || all.iter().map(row))?;
    let right = all.iter().filter(|checked| checked.is_right()).count();
    let with_verdict = all.iter().filter(|checked| checked.report.is_ok()).count();
    let mut sentences = Vec::new();
    if with_verdict > 0 {
        sentences.push(format!("{right} of {with_verdict} right."));
    }
    if with_verdict < all.len() {
        sentences.push(format!("{} could not be checked.", counted(all.len() - with_verdict, "file")));
    }
    if right < with_verdict {
        sentences.push("To see why a file fails, check that file by itself.".into());
    }
    writeln!(out, "\n{}", sentences.join(" "))
}
