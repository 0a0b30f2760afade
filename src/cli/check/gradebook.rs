//! `--csv`: a row for each file, for a spreadsheet.

use std::io::{self, Write};

use super::checked::{Checked, not_checked};
use crate::check::{Conclusion, Report, Topic};
use crate::text::{joined, printable, regex};

const HEADINGS: [&str; 9] = ["file", "language", "verdict", "passed", "total", "cause", "suspects", "feedback", "hint"];

pub type Row = [String; HEADINGS.len()];

pub fn write(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        // Where a spreadsheet expects semicolons, one in a name must not begin a new cell.
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    writer.write_record(HEADINGS)?;
    for row in rows {
        writer.write_record(row.clone().map(as_text))?;
    }
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    if !bytes.is_ascii() {
        // Excel reads a file as UTF-8 only if it begins with this mark.
        out.write_all("\u{feff}".as_bytes())?;
    }
    out.write_all(&bytes)
}

/// A file that could not be checked has no count of topics, which is not the same as a count of 0.
pub fn row(checked: &Checked) -> Row {
    let report = checked.report.as_ref().ok();
    let feedback = match &checked.report {
        Ok(report) => feedback(report),
        Err(why) => not_checked(why),
    };
    [
        printable(&checked.name),
        checked.language.map_or("", |language| language.name()).into(),
        report.map_or("not checked", |report| report.verdict().name()).into(),
        report.map_or(String::new(), |_| checked.checklist().passed().len().to_string()),
        Topic::ALL.len().to_string(),
        report.and_then(Report::finding).map_or("", |finding| finding.cause.words().name).into(),
        joined(report.map(Report::suspects).unwrap_or_default(), " "),
        on_one_line(&feedback),
        on_one_line(&report.and_then(Report::failure).and_then(|failure| failure.hint.clone()).unwrap_or_default()),
    ]
}

/// Where Excel expects semicolons, a line break would begin a new row, even in quotes.
fn on_one_line(text: &str) -> String {
    joined(text.split_whitespace().map(printable), " ")
}

/// The puzzle, and what went wrong on it. The file's own report has the rest.
fn feedback(report: &Report) -> String {
    let error = report.conclusion.message().map(|message| message.headline().to_string());
    match &report.conclusion {
        Conclusion::Right(_) => "It solved every puzzle that was tried.".into(),
        Conclusion::NeverLoads(_) => "The lines outside the function do not finish.".into(),
        Conclusion::Broken(_) => error.unwrap_or_default(),
        Conclusion::Failed(failure) => {
            joined([failure.trial.summary()].into_iter().chain(failure.cause().or(error)), " ")
        }
    }
}

/// A spreadsheet runs a cell that begins like a formula, even in quotes. An apostrophe before it keeps it as text. Where
/// semicolons are expected, what follows one begins a cell too.
fn as_text(cell: String) -> String {
    regex!(r#"(^|;)([\s"]*[=+\-@＝＋－＠])"#).replace_all(&cell, "$1'$2").into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_a_formula_whichever_separator_is_expected() {
        assert_eq!(as_text(" =1; @2;\"+3".into()), "' =1;' @2;'\"+3");
        assert_eq!(as_text("expected ';' before -1".into()), "expected ';' before -1");
    }
}
