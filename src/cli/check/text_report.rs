//! One file's report in full, for the learner to read.

use std::io::{self, Write};
use std::time::Duration;

use super::checked::Checked;
use super::snippet;
use crate::check::{Checklist, Conclusion, Explanation, Message, Passed, Reply, Report, Topic, Trial};
use crate::cli::shell;
use crate::text::{counted, excerpt, joined, printable};

const WIDTH: usize = 80;
const PRINTED_LINES: usize = 5;

pub fn write(out: &mut dyn Write, checked: &Checked, report: &Report) -> io::Result<()> {
    let mut paragraphs = paragraphs(checked, report);
    // The app runs one puzzle at a time, so it could not show any other failure.
    let watchable = report.failure().map(|failure| &failure.trial).filter(|failure| failure.is_repeatable_alone());
    paragraphs.extend(watchable.and_then(|failure| how_to_watch(&checked.name, failure)));
    writeln!(out, "{}", paragraphs.join("\n\n"))
}

pub fn paragraphs(checked: &Checked, report: &Report) -> Vec<String> {
    let name = printable(&checked.name);
    let mut paragraphs = match &report.conclusion {
        Conclusion::Right(passed) => vec![format!("{name} is right."), what_it_passed(passed)],
        Conclusion::Broken(message) => vec![format!("{name} cannot be run."), indented(message)],
        Conclusion::NeverLoads(limit) => vec![
            format!("{name} is too slow."),
            format!(
                "The lines outside your function had not finished after {}, or they ran out of memory.",
                seconds(*limit)
            ),
        ],
        Conclusion::Failed(failure) => of_failure(&name, &checked.text, failure),
    };
    if report.has_loaded() {
        paragraphs.insert(1, checklist(&checked.checklist));
    }
    paragraphs.extend(report.notes.iter().map(|note| textwrap::fill(note, WIDTH)));
    paragraphs
}

fn checklist(checklist: &Checklist) -> String {
    let row = |(topic, result): (Topic, Option<bool>)| {
        let word = result.map_or("not tried", |has_passed| if has_passed { "passed" } else { "FAILED" });
        format!("\n  {word:10} {:14} {}", topic.name(), topic.rule())
    };
    let rows: String = checklist.results().map(row).collect();
    format!("It passes {} of the {} topics.{rows}", checklist.passed(), Topic::ALL.len())
}

fn what_it_passed(&Passed { own, for_the_rules, random, slowest, time_limit }: &Passed) -> String {
    let own = if own > 0 { format!("your {}, ", counted(own, "puzzle")) } else { String::new() };
    // Processor time is measured too coarsely for a finer figure.
    let tenths = slowest.as_millis() / 100 + 1;
    let text = format!(
        "It passed {own}{for_the_rules} puzzles that each test one rule, and {random} random puzzles. It failed none. \
         The slowest took less than {}.{} s, and the limit is {}.",
        tenths / 10,
        tenths % 10,
        seconds(time_limit)
    );
    textwrap::fill(&text, WIDTH)
}

fn of_failure(name: &str, source: &str, failure: &Explanation) -> Vec<String> {
    let Trial { case, reply, printed, .. } = &failure.trial;
    let verdict = match reply {
        Reply::Number(_) | Reply::Other(_) => "is wrong",
        Reply::TimedOut | Reply::OutOfMemory => "is too slow",
        Reply::Crashed(_) => "crashed",
    };
    let yours = failure.trial.ending();
    let deadends = joined(case.deadends().iter().map(|code| format!("\"{code}\"")), ", ");
    let between = if deadends.len() > WIDTH / 2 { "\n" } else { " " };
    let given = format!("deadends = [{deadends}],{between}target = \"{}\"", case.target());
    let given = textwrap::fill(&given, textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    "));
    let right = failure.trial.answer;
    let mut paragraphs = vec![
        format!("{name} {verdict}."),
        format!("It fails on this puzzle:\n{given}\n  The answer is {right}. Yours {yours}."),
    ];

    if let Reply::Crashed(message) = reply {
        paragraphs.push(indented(message));
    }
    paragraphs.extend(failure.cause().map(|cause| textwrap::fill(&cause, WIDTH)));
    paragraphs.extend(snippet::of_suspects(source, &failure.suspects));
    paragraphs.extend(failure.hint().map(|hint| textwrap::fill(&format!("Hint: {hint}"), WIDTH)));
    if !printed.trim().is_empty() {
        let lines = printed.lines().take(PRINTED_LINES).map(|line| format!("\n  {}", excerpt(line, WIDTH - 5)));
        let more = if printed.lines().count() > PRINTED_LINES { "\n  ..." } else { "" };
        paragraphs.push(format!("It printed:{}{more}", lines.collect::<String>()));
    }
    paragraphs
}

fn how_to_watch(path: &str, Trial { case, .. }: &Trial) -> Option<String> {
    let file = shell::quoted(path.as_ref())?;
    // If the puzzle is too long to spell out, the app finds it again.
    let options = shell::options_with(case.puzzle(), case.deadends().iter().copied());
    Some(format!("Watch it: lockstep --solution {file}{}", options.map_or(String::new(), |text| format!(" {text}"))))
}

fn indented(message: &Message) -> String {
    joined(message.lines.iter().map(|line| format!("  {line}")), "\n")
}

fn seconds(time: Duration) -> String {
    format!("{} s", time.as_secs_f32())
}
