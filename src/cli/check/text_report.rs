//! One file's report in full, for the learner to read.

use std::io::{self, Write};
use std::time::Duration;

use super::checked::{Checked, not_checked};
use super::snippet;
use crate::check::{Checklist, Conclusion, Explanation, Message, Passed, Reply, Report, Topic, Trial};
use crate::cli::shell;
use crate::terminal::files;
use crate::text::{command, counted, excerpt, joined, listed, printable};

const WIDTH: usize = 80;
const PRINTED_LINES: usize = 3;

/// The descriptions of more topics than this would not fit on two lines.
const MOST_DESCRIBED: usize = 2;

/// All of the report but a failure's [`opening`].
pub fn write_rest(out: &mut dyn Write, checked: &Checked, report: &Report) -> io::Result<()> {
    let Some(failure) = report.failure() else { return writeln!(out, "{}", text(&checked.name, checked, report)) };
    writeln!(out, "\n{}", text(&checked.name, checked, report))?;
    // The app runs one puzzle at a time, so it could not show any other failure.
    if failure.trial.is_repeatable_alone()
        && let Some(line) = how_to_watch(&checked.name, &failure.trial)
    {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// The whole report, for a student who has the file but not the teacher's folders.
pub fn to_hand_back(checked: &Checked) -> String {
    let name = files::name_of(checked.name.as_ref());
    match &checked.report {
        Ok(report) => {
            let opening = report.failure().map(|failure| opening(&name, &failure.trial));
            joined(opening.into_iter().chain([text(&name, checked, report)]), "\n\n")
        }
        Err(why) => wrapped(&format!("{name} has no verdict. {}", not_checked(why))),
    }
}

fn text(name: &str, checked: &Checked, report: &Report) -> String {
    let name = printable(name);
    let mut paragraphs = match &report.conclusion {
        Conclusion::Right(passed) => vec![format!("{name} is right."), what_it_passed(passed)],
        Conclusion::Broken(message) => vec![format!("{name} cannot be run."), indented(&message.lines)],
        Conclusion::NeverLoads(limit) => vec![
            format!("{name} is too slow."),
            format!(
                "The lines outside your function had not finished after {}, or they ran out of memory.",
                seconds(*limit)
            ),
        ],
        Conclusion::Failed(failure) => of_failure(&checked.text, failure),
    };
    paragraphs.extend(report.notes.iter().map(|note| wrapped(note)));
    paragraphs.extend(report.failure().map(|_| wrapped(&topics(&report.checklist))));
    paragraphs.join("\n\n")
}

fn topics(checklist: &Checklist) -> String {
    let failed = checklist.failed();
    let named = |topic: &Topic| match failed.len() {
        ..=MOST_DESCRIBED => format!("\"{}\" ({})", topic.name(), topic.description()),
        _ => format!("\"{}\"", topic.name()),
    };
    let names: Vec<String> = failed.iter().map(named).collect();
    let all = Topic::ALL.len();
    let results = match checklist.passed().len() {
        0 => "none".into(),
        passed => format!("{passed}, and fails {}", listed(&names, all)),
    };
    format!("Of the {all} topics (groups of test puzzles), it passes {results}.")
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
    wrapped(&text)
}

/// The verdict and the puzzle.
pub fn opening(name: &str, trial: &Trial) -> String {
    let Trial { case, reply, printed, answer, .. } = trial;
    let name = printable(name);
    let verdict = match reply {
        Reply::Number(_) | Reply::Other(_) => "is wrong",
        Reply::TimedOut | Reply::OutOfMemory => "is too slow",
        Reply::Crashed(_) => "crashed",
    };
    let yours = trial.ending();
    let deadends = joined(case.deadends().iter().map(|code| format!("\"{code}\"")), ", ");
    let between = if deadends.len() > WIDTH / 2 { "\n" } else { " " };
    let given = format!("deadends = [{deadends}],{between}target = \"{}\"", case.target());
    let given = textwrap::fill(&given, textwrap::Options::new(WIDTH).initial_indent("  ").subsequent_indent("    "));
    let mut facts = vec![format!("{name} {verdict}. It fails on this puzzle:"), given];
    facts.push(format!("  The answer is {answer}. Yours {yours}."));
    facts.extend(what_it_printed(printed));
    facts.join("\n")
}

fn of_failure(source: &str, failure: &Explanation) -> Vec<String> {
    let reply = &failure.trial.reply;
    let mut why = match reply {
        // The lines below show where it happened.
        Reply::Crashed(message @ Message { line: Some(line), .. })
            if failure.suspects.iter().any(|suspect| suspect.line == *line) =>
        {
            vec![wrapped(&format!("Line {line} crashed: {}", message.without_places().join("\n")))]
        }
        Reply::Crashed(message) => vec![indented(&message.lines)],
        _ => Vec::new(),
    };
    why.extend(failure.cause().map(|cause| wrapped(&cause)));

    let mut paragraphs = vec![why.join("\n")];
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    if let Some(first) = failure.suspects.first() {
        let heading = match reply {
            _ if first.is_odd => format!("Look at line {} first.", first.line),
            Reply::Number(_) | Reply::Other(_) => "The wrong value came through these lines:".into(),
            _ => "These lines led there:".into(),
        };
        paragraphs.push(format!("{heading}\n{}", snippet::of_suspects(source, &failure.suspects, WIDTH)));
    }
    paragraphs.extend(failure.hint().map(|hint| wrapped(&format!("Hint: {hint}"))));
    paragraphs
}

fn what_it_printed(printed: &str) -> Vec<String> {
    const HEADING: &str = "  It printed: ";
    let mut lines: Vec<&str> = printed.trim_end().lines().take(PRINTED_LINES + 1).collect();
    if let Some(one_too_many) = lines.get_mut(PRINTED_LINES) {
        *one_too_many = "...";
    }
    let row = |(index, line): (usize, &str)| {
        let heading = if index == 0 { HEADING } else { "" };
        format!("{heading:width$}{}", excerpt(line, WIDTH - HEADING.len() - 3), width = HEADING.len())
    };
    lines.into_iter().enumerate().map(row).collect()
}

fn how_to_watch(path: &str, Trial { case, .. }: &Trial) -> Option<String> {
    let file = shell::quoted(path.as_ref())?;
    // If the puzzle is too long to spell out, the app finds it again.
    let options = shell::options_with(case.puzzle(), case.deadends().iter().copied());
    let options = options.map_or(String::new(), |text| format!(" {text}"));
    Some(format!("Watch it: {} --solution {file}{options}", command()))
}

/// A name such as wrap-around stays whole.
fn wrapped(text: &str) -> String {
    textwrap::fill(text, textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation))
}

fn indented(lines: &[String]) -> String {
    joined(lines.iter().map(|line| format!("  {line}")), "\n")
}

fn seconds(time: Duration) -> String {
    format!("{} s", time.as_secs_f32())
}
