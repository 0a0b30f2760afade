//! Sheets as Markdown.

use std::io::{self, Write};

use super::sheet::Sheet;
use crate::format::markdown::inline;
use crate::format::table::{self, Column};
use crate::puzzle::{Code, Puzzle};

/// Markdown has no page break of its own.
const PAGE_BREAK: &str = "\n<div style=\"page-break-after: always\"></div>\n";

pub fn write(out: &mut dyn Write, sheets: &[Sheet]) -> io::Result<()> {
    for (index, sheet) in sheets.iter().enumerate() {
        if index > 0 {
            writeln!(out, "{PAGE_BREAK}")?;
        }
        write_page(out, sheet)?;
    }
    Ok(())
}

fn write_page(out: &mut dyn Write, sheet: &Sheet) -> io::Result<()> {
    let blank = |width: usize| "\\_".repeat(width);
    let strong = |text: &str| format!("**{text}**");
    let after_title = if sheet.key.is_some() { ": the key".into() } else { format!(" · Name: {}", blank(20)) };
    let [task, method] = sheet.instructions(strong, |text| format!("*{text}*"));
    writeln!(out, "### {}{after_title}\n\n{task}\n\n{method}\n", inline(&sheet.title))?;
    write_grid(out, &sheet.puzzle)?;
    writeln!(out)?;
    let column = |heading: String| match heading.as_str() {
        "step" => Column::Number("step"),
        "distance" => Column::Number("distance"),
        _ => Column::Text(heading),
    };
    table::write(out, &Vec::from_iter(sheet.headings().into_iter().map(column)), || sheet.rows())?;
    writeln!(out)?;
    for (question, answer) in sheet.questions() {
        writeln!(out, "- {question} {}", answer.map_or(blank(24), |answer| strong(&answer)))?;
    }
    Ok(())
}

fn write_grid(out: &mut dyn Write, puzzle: &Puzzle) -> io::Result<()> {
    let digits = 0..puzzle.lock().slots();
    let headings = ["wheel 1 ↓, wheel 2 →".into()].into_iter().chain(digits.clone().map(|digit| digit.to_string()));
    let cell = |code: Code| match code {
        _ if puzzle.is_deadend(code) => "×".into(),
        _ if code == puzzle.start() => format!("**{code} start**"),
        _ if code == puzzle.target() => format!("**{code} target**"),
        _ => code.to_string(),
    };
    let row = |first: u8| {
        let cells = digits.clone().map(|second| cell(Code::from_digits([first, second])));
        [format!("**{first}**")].into_iter().chain(cells).collect()
    };
    table::write(out, &Vec::from_iter(headings.map(Column::Text)), || digits.clone().map(row))
}
