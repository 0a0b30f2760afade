//! Reports as text, as a table and as JSON.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use crate::cli::shell;
use crate::format::json::Quoted;
use crate::format::table::{self, Column};
use crate::format::text::{counted, excerpt, joined, printable};
use crate::judge::{Message, Reply, Report, Trial, deadends_as_given};
use crate::teach::Language;

const WIDTH: usize = 80;
const NOTE_WIDTH: usize = 60;
const PRINTED_LINES: usize = 5;

/// A file, and its report or why it has none.
pub struct Checked {
    pub name: String,
    pub language: Option<Language>,
    pub report: Result<Report, String>,
}

pub fn json(checked: &Checked) -> Value {
    let report = checked.report.as_ref().ok();
    let (failure, finding) = (report.and_then(Report::failure), report.and_then(Report::finding));
    let message = report.and_then(Report::message).map(|message| message.lines.join("\n"));
    let words = message.or(finding.map(|it| it.evidence.clone())).or(failure.and_then(|it| it.remark.clone()));
    let note = if let Some(Report::Right { note, .. }) = report { note.clone() } else { None };
    json!({
        "file": checked.name,
        "language": checked.language.map(|language| language.name()),
        "verdict": report.map(Report::verdict),
        "puzzle": failure.map(|Trial { puzzle, .. }| {
            json!({"target": Quoted(puzzle.target()), "deadends": deadends_as_given(puzzle).into_iter().map(Quoted).collect::<Vec<_>>()})
        }),
        "turns": failure.map(|failure| failure.answer),
        "got": failure.map(|Trial { reply, .. }| reply.number().map_or_else(|| json!(reply.shown()), Value::from)),
        "cause": finding.map(|finding| finding.cause.words().name),
        "line": report.and_then(Report::line),
        "message": words.or(note).or(checked.report.as_ref().err().cloned()),
    })
}

pub fn table(out: &mut dyn Write, all: &[Checked]) -> io::Result<()> {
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
    ];
    let row = |checked: &Checked| {
        let object = json(checked);
        let cell = |path: &str| match object.pointer(path) {
            Some(Value::String(text)) => printable(text).replace('|', "\\|"),
            Some(Value::Number(number)) => number.to_string(),
            _ if path == "/verdict" => "not checked".into(),
            _ => String::new(),
        };
        let cells = ["/file", "/verdict", "/cause", "/line", "/puzzle/target", "/turns", "/got"].map(cell);
        // What is left to say of a row that has no cause: the line of the message that names the error.
        let message = object["message"].as_str().filter(|_| object["cause"].is_null()).unwrap_or_default();
        let note = message.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(message);
        cells.into_iter().chain([excerpt(note, NOTE_WIDTH).replace('|', "\\|")]).collect()
    };
    table::write(out, &columns, || all.iter().map(row))?;
    let right = all.iter().filter(|checked| matches!(checked.report, Ok(Report::Right { .. }))).count();
    let more = if right < all.len() { " Check one file alone for its deadends and the reason." } else { "" };
    writeln!(out, "\n{right} of {} right.{more}", all.len())
}

pub fn in_full(out: &mut dyn Write, path: &str, report: &Report) -> io::Result<()> {
    let name = printable(path);
    let paragraphs = match *report {
        Report::Right { own, for_the_rules, random, slowest, time_limit, ref note } => {
            let own = if own > 0 { format!("your {}, ", counted(own, "puzzle")) } else { String::new() };
            let tried = format!(
                "It answered {own}{for_the_rules} puzzles that each test one rule, and {random} random ones. \
                 The slowest took {} ms, of {} allowed.",
                slowest.as_millis().max(1),
                seconds(time_limit)
            );
            let rest = [&tried].into_iter().chain(note).map(|text| textwrap::fill(text, WIDTH));
            [format!("{name} is right.")].into_iter().chain(rest).collect()
        }
        Report::Broken(ref message) => vec![format!("{name} cannot be run."), indented(message)],
        Report::NeverLoads(limit) => vec![
            format!("{name} is too slow."),
            format!("Its code outside the function had not finished after {}, or ran out of memory.", seconds(limit)),
        ],
        Report::Failed(ref failure) => of_failure(path, failure),
    };
    writeln!(out, "{}", paragraphs.join("\n\n"))
}

fn of_failure(path: &str, failure: &Trial) -> Vec<String> {
    let name = printable(path);
    let Trial { puzzle, reply, finding, remark, printed, .. } = failure;
    let verdict = match reply {
        Reply::Number(_) | Reply::Other(_) => "is wrong",
        Reply::TimedOut | Reply::OutOfMemory => "is too slow",
        Reply::Crashed(_) => "crashed",
    };
    let yours = failure.ending();
    let deadends = joined(deadends_as_given(puzzle).iter().map(|code| format!("\"{code}\"")), ", ");
    let between = if deadends.len() > WIDTH / 2 { "\n" } else { " " };
    let given = format!("deadends = [{deadends}],{between}target = \"{}\"", puzzle.target());
    let given = textwrap::fill(&given, textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    "));
    let right = failure.answer;
    let mut paragraphs =
        vec![format!("{name} {verdict}."), format!("{given}\n  The answer is {right}. Yours {yours}.")];

    paragraphs.push(match (reply, finding, remark) {
        (Reply::Crashed(message), ..) => indented(message),
        (_, None, Some(_)) => String::new(),
        _ => textwrap::fill(&failure.diagnosis().join("\n"), WIDTH),
    });
    paragraphs.extend(remark.iter().map(|remark| textwrap::fill(remark, WIDTH)));
    if !printed.trim().is_empty() {
        let lines = printed.lines().take(PRINTED_LINES).map(|line| format!("\n  {}", excerpt(line, WIDTH - 5)));
        let more = if printed.lines().count() > PRINTED_LINES { "\n  ..." } else { "" };
        paragraphs.push(format!("It printed:{}{more}", lines.collect::<String>()));
    }
    // With no PUZZLE, the app finds this one again.
    let options = shell::options(puzzle).map(|options| format!(" {options}")).unwrap_or_default();
    let file = shell::quoted(path.as_ref());
    paragraphs.extend(file.map(|file| format!("Watch it: lockstep --solution {file}{options}")));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
}

fn indented(message: &Message) -> String {
    joined(message.lines.iter().map(|line| format!("  {line}")), "\n")
}

fn seconds(time: Duration) -> String {
    format!("{} s", time.as_secs_f32())
}
