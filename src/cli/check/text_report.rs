//! One file's report in full, for the learner to read.

use std::io::{self, Write};
use std::time::Duration;

use super::checked::{Checked, not_checked};
use super::snippet::Snippet;
use crate::check::{Checklist, Conclusion, Explanation, Message, Passed, Reply, Report, Topic, Trial};
use crate::cli::shell;
use crate::terminal::files;
use crate::text::{command, counted, excerpt, joined, listed, printable};

const WIDTH: usize = 80;
const PRINTED_LINES: usize = 2;

/// A report should fit on one screen, but it shows this many rows of the program even if it then does not.
const HEIGHT: usize = 24;
const FEWEST_ROWS: usize = 10;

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
        Conclusion::Failed(failure) => vec![story(&checked.text, failure, &report.checklist)],
    };
    paragraphs.extend(report.notes.iter().map(|note| wrapped(note)));
    paragraphs.extend(report.failure().map(|_| topics(&report.checklist)));
    paragraphs.join("\n\n")
}

/// The last topic is described if the line has room. That is often `speed`, which a quick but wrong file can fail.
fn topics(checklist: &Checklist) -> String {
    let all = Topic::ALL.len();
    let failed = checklist.failed();
    let Some(last) = failed.last().filter(|_| failed.len() < all) else { return format!("It fails all {all} topics.") };
    let names: Vec<&str> = failed.iter().map(|topic| topic.name()).collect();
    let sentence = format!("It fails {} of {all} topics: {}", failed.len(), listed(&names, all));
    let described = format!("{sentence} ({}).", last.description());
    if described.len() <= WIDTH { described } else { wrapped(&format!("{sentence}.")) }
}

fn what_it_passed(&Passed { own, for_the_rules, random, slowest, time_limit, .. }: &Passed) -> String {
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

/// The event, the lines in which it happened, and the hint.
fn story(source: &str, failure: &Explanation, checklist: &Checklist) -> String {
    let mut parts = match &failure.trial.reply {
        // The lines below show where it happened.
        Reply::Crashed(message @ Message { line: Some(line), .. }) if !failure.suspects.is_empty() => {
            vec![wrapped(&format!("Line {line} crashed: {}", message.without_places().join("\n")))]
        }
        Reply::Crashed(message) => vec![indented(&message.lines)],
        _ => Vec::new(),
    };
    parts.extend(failure.cause().map(|cause| wrapped(&cause)));
    parts.extend(failure.rows().iter().map(|row| format!("  {}", printable(row))));
    let hint = failure.hint.as_ref().map(|hint| wrapped(&format!("Hint: {hint}")));
    if let Some(first) = failure.suspects.first() {
        parts.push(match (&failure.finding, &failure.trial.reply) {
            _ if first.is_odd => format!("Look at line {} first.", first.line),
            (None, Reply::Crashed(Message { line: None, .. })) => {
                format!("Line {} was the last to finish:", first.line)
            }
            _ => "Look at this part of your program:".into(),
        });
        // An empty line comes before and after the story, and the command to watch it comes last.
        const SINGLE_ROWS: usize = 3;
        let others = [opening("", &failure.trial), topics(checklist)]
            .iter()
            .chain(&parts)
            .chain(&hint)
            .map(|part| part.lines().count())
            .sum::<usize>();
        let room = HEIGHT.saturating_sub(others + SINGLE_ROWS).max(FEWEST_ROWS);
        parts.push(Snippet::new(source, &failure.suspects, WIDTH).text(room));
    }
    parts.extend(hint);
    parts.join("\n")
}

fn what_it_printed(printed: &str) -> Vec<String> {
    const HEADING: &str = "  It printed: ";
    let mut lines: Vec<String> = printed.trim_end().lines().take(PRINTED_LINES + 1).map(String::from).collect();
    if lines.len() > PRINTED_LINES {
        lines.pop();
        lines[PRINTED_LINES - 1] += " ...";
    }
    let row = |(index, line): (usize, &String)| {
        let heading = if index == 0 { HEADING } else { "" };
        format!("{heading:width$}{}", excerpt(line, WIDTH - HEADING.len() - 3), width = HEADING.len())
    };
    lines.iter().enumerate().map(row).collect()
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
