//! Folding a listing to fit a short panel.

use std::ops::Range;

use super::rows::Row;
use crate::search::Statement::{self, *};

/// `rows`, folded until they fit `height` or can fold no more. The running line and a mistake's changes stay.
pub fn folded(mut rows: Vec<Row>, running: Statement, height: usize) -> Vec<Row> {
    /// Finds some rows. The flag says whether the row above them shows that they are folded into it.
    type Part = (fn(&[Row]) -> Range<usize>, bool);
    let parts: [Part; 6] = [
        (|rows| helper(rows) - 1..helper(rows), false),
        match [BeginPath, FollowParent, ExtendPath, ReturnPath].contains(&running) {
            true => (|rows| body(rows, NextNeighbour), true),
            false => (|rows| body(rows, CheckTarget), true),
        },
        (|rows| first(rows, CheckStart) + 1..first(rows, MakeQueue), true),
        (|rows| first(rows, CheckStart)..first(rows, WhileQueue), true),
        (|rows| helper(rows)..rows.len(), false),
        (|rows| body(rows, WhileQueue).end..helper(rows), false),
    ];
    for (find, is_marked) in parts {
        let part = find(&rows);
        let must_stay = rows[part.clone()].iter().any(|row| row.is_changed || row.runs(running));
        if rows.len() > height && !must_stay && !part.is_empty() {
            let is_closed = rows.drain(part.clone()).next_back().is_some_and(|last| last.text.trim() == "}");
            if is_marked {
                let above = &mut rows[part.start - 1].text;
                *above += if is_closed && above.ends_with('{') { " … }" } else { " …" };
            }
        }
    }
    rows
}

fn first(rows: &[Row], statement: Statement) -> usize {
    rows.iter().position(|row| row.runs(statement)).unwrap_or(0)
}

/// What is indented under a statement's last row, with any closing brace.
fn body(rows: &[Row], statement: Statement) -> Range<usize> {
    let start = rows.iter().rposition(|row| row.runs(statement)).unwrap_or(0) + 1;
    let end = start + rows[start..].iter().take_while(|row| row.indent() > rows[start - 1].indent()).count();
    let is_open = rows[start - 1].text.ends_with('{');
    start..end + usize::from(is_open)
}

/// Where `neighbours` begins: at the second row that opens something in the first column.
fn helper(rows: &[Row]) -> usize {
    let opens = |row: &Row| row.text.starts_with(char::is_alphabetic);
    rows.iter().skip(1).position(opens).map_or(rows.len(), |index| index + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Lock;
    use crate::teach::Language;
    use crate::teach::listing::Listing;

    #[test]
    fn a_folded_block_keeps_its_braces() {
        let rows = Listing { language: Language::Cpp, lock: Lock::default(), mistakes: Default::default() }.rows();
        let texts = |running| folded(rows.clone(), running, 12).into_iter().map(|row| row.text).collect::<Vec<_>>();
        assert!(texts(Mark).contains(&"    if (code == target) { … }".into()));
        assert!(texts(ExtendPath).contains(&"    for (string near : neighbours(code)) { … }".into()));
        assert_eq!(folded(rows.clone(), Mark, 99).len(), rows.len());
    }
}
