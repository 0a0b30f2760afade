//! Tables that line up in a terminal and are valid Markdown.

use std::io::{self, Write};

/// A column's heading, and which way its cells lean.
pub enum Column {
    Text(String),
    Number(&'static str),
}

/// `rows` is called twice, to measure and then to write, so that a million rows need no memory.
pub fn write<Rows>(out: &mut dyn Write, columns: &[Column], rows: impl Fn() -> Rows) -> io::Result<()>
where
    Rows: Iterator<Item = Vec<String>>,
{
    let heading = |column: &Column| match column {
        Column::Text(heading) => heading.clone(),
        Column::Number(heading) => heading.to_string(),
    };
    let headings: Vec<String> = columns.iter().map(heading).collect();
    let mut widths: Vec<usize> = headings.iter().map(|heading| heading.chars().count().max(3)).collect();
    for row in rows() {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.chars().count().max(*width));
    }
    let rule = columns.iter().zip(&widths).map(|(column, &width)| match column {
        Column::Text(_) => "-".repeat(width),
        Column::Number(_) => "-".repeat(width - 1) + ":",
    });
    for row in [headings, rule.collect()].into_iter().chain(rows()) {
        for ((column, width), cell) in columns.iter().zip(&widths).zip(row) {
            match column {
                Column::Text(_) => write!(out, "| {cell:width$} ")?,
                Column::Number(_) => write!(out, "| {cell:>width$} ")?,
            }
        }
        writeln!(out, "|")?;
    }
    Ok(())
}
