//! Sheets as one HTML file that needs no other, and prints one sheet to a page.

use std::io::{self, Write};

use super::drawing;
use super::sheet::Sheet;
use crate::format::markup::escaped;

const STYLE: &str = include_str!("../../../assets/worksheet.css");

pub fn write(out: &mut dyn Write, sheets: &[Sheet]) -> io::Result<()> {
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<title>Open the Lock, by breadth-first search</title>\n<style>\n{STYLE}</style>")?;
    sheets.iter().try_for_each(|sheet| write_page(out, sheet))?;
    writeln!(out, "</html>")
}

fn write_page(out: &mut dyn Write, sheet: &Sheet) -> io::Result<()> {
    let line = |text: &str| format!("<span class=\"line\">{text}</span>");
    let (beside_title, under_graph) = match sheet.key {
        Some(_) => ("<b>The key</b>".into(), "A solid edge joins a code to its parent. The thick edges are the path."),
        None => (format!("Name: {}", line("")), "When you add a code, draw the edge from its parent as a solid line."),
    };
    let [task, method] = sheet.instructions(|text| format!("<b>{text}</b>"), |text| format!("<i>{text}</i>"));
    writeln!(out, "<section>\n<header><h1>{}</h1><span>{beside_title}</span></header>", escaped(&sheet.title))?;
    writeln!(out, "<div class=\"top\">\n<div>\n<p>{task}</p>\n<p>{method}</p>")?;
    writeln!(out, "<p>An edge that leaves the picture comes back on the other side. {under_graph}</p>\n</div>")?;
    drawing::write(out, sheet)?;
    writeln!(out, "</div>\n<table>")?;
    write_row(out, "th", &sheet.headings())?;
    sheet.rows().try_for_each(|row| write_row(out, "td", &row))?;
    writeln!(out, "</table>\n<footer>")?;
    for (question, answer) in sheet.questions() {
        writeln!(out, "<p>{question} {}</p>", line(&answer.unwrap_or_default()))?;
    }
    writeln!(out, "</footer>\n</section>")
}

fn write_row(out: &mut dyn Write, tag: &str, cells: &[String]) -> io::Result<()> {
    let cells: String = cells.iter().map(|cell| format!("<{tag}>{cell}</{tag}>")).collect();
    writeln!(out, "<tr>{cells}</tr>")
}
