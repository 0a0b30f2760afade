//! The variables of the learner's program, as their language prints them.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::text;
use crate::text::{grouped, printable};
use crate::tui::theme::{BOLD, HIGHLIGHT, PLAIN, Theme};
use crate::tui::workspace::{Recorded, Variable};

/// The most rows that one value takes, even if there is room for more.
const MOST_ROWS: usize = 5;

pub struct OwnVariables<'a> {
    /// `None` once the run has gone on beyond what was recorded.
    pub variables: Option<Vec<Variable<'a>>>,
    pub recorded: Recorded,
    pub theme: Theme,
}

impl OwnVariables<'_> {
    /// The rows that it would like, with its border.
    pub fn height(recorded: Recorded) -> u16 {
        recorded.variables.min(20) as u16 + 6
    }

    fn rows_of(&self, variable: &Variable<'_>, width: u16) -> Vec<Line<'static>> {
        let (mark, style) = match variable {
            Variable { has_just_changed: true, .. } => ('▸', HIGHLIGHT),
            Variable { is_in_use: true, .. } => (' ', BOLD),
            _ => (' ', PLAIN),
        };
        let first = mark.to_string();
        let options = textwrap::Options::new(width.max(4).into()).initial_indent(&first).subsequent_indent("   ");
        let pair = printable(&format!("{} = {}", variable.name, variable.value));
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::wrap(&pair, options).into_iter().map(|row| Line::styled(row.into_owned(), style)).collect()
    }
}

/// How many rows each variable gets. All get one before any gets two, and those that the line uses come first.
fn share_rows(variables: &[Variable<'_>], wanted: &[usize], mut room: usize) -> Vec<usize> {
    let mut by_importance: Vec<usize> = (0..variables.len()).rev().collect();
    by_importance.sort_by_key(|&index| (!variables[index].has_just_changed, !variables[index].is_in_use));
    let mut given = vec![0; variables.len()];
    for most in [1, MOST_ROWS] {
        for &index in &by_importance {
            let more = (wanted[index].min(most) - given[index]).min(room);
            given[index] += more;
            room -= more;
        }
    }
    given
}

impl Widget for OwnVariables<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &["Your variables".into(), "Variables".into()], area);
        let inside = block.inner(area);
        let Some(variables) = &self.variables else {
            let why = format!("Only the first {} lines of this run were recorded.", grouped(self.recorded.lines));
            return Paragraph::new(text::wrap(&why, self.theme.faint(), inside.width))
                .block(block)
                .render(area, buffer);
        };
        let rows: Vec<Vec<Line<'_>>> = variables.iter().map(|variable| self.rows_of(variable, inside.width)).collect();
        let given = share_rows(variables, &rows.iter().map(Vec::len).collect::<Vec<_>>(), inside.height.into());
        let hidden = given.iter().filter(|&&count| count == 0).count();
        let shown = rows.into_iter().zip(given).flat_map(|(rows, count)| shortened(rows, count, inside.width));
        let block = block.title_bottom(text::note(&if hidden > 0 { format!("{hidden} more") } else { String::new() }));
        Paragraph::new(shown.collect::<Vec<_>>()).block(block).render(area, buffer);
    }
}

/// The last row that is kept goes on with as much of the next as fits.
fn shortened(mut rows: Vec<Line<'static>>, count: usize, width: u16) -> Vec<Line<'static>> {
    if let Some([last, next]) = count.checked_sub(1).and_then(|last| rows.get_mut(last..=count)) {
        let both = format!("{last} {} …", next.to_string().trim_start());
        *last = Line::styled(text::cut(&both, width), last.style);
    }
    rows.truncate(count);
    rows
}
