//! A program that is being built: its listing with the blanks, and the choices made so far.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use super::window::Window;
use crate::teach::Language;
use crate::teach::listing::{BLANKS, Blank, BuiltProgram, Row};
use crate::tui::theme::{BOLD, HIGHLIGHT, PLAIN, Theme, Tone};

pub struct Blanks {
    pub program: BuiltProgram,
    /// The one that is being filled.
    pub blank: usize,
    pub language: Language,
    pub theme: Theme,
}

pub struct Choices<'a> {
    pub program: BuiltProgram,
    pub blank: usize,
    pub wrong: &'a [usize],
    pub theme: Theme,
}

impl Widget for Blanks {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &[format!("Your program, in {}", self.language.facts().title)], area);
        let rows = self.program.rows(self.language);
        let current = &BLANKS[self.blank];
        // The chosen line may go somewhere else than the blank, as marking a code when it is taken does.
        let chosen = self.program.0[self.blank].map(|option| current.lines(self.language).swap_remove(option));
        let is_chosen = |row: &Row| chosen.as_deref() == Some(row.text.trim());
        let is_in_place = rows.iter().any(|row| current.holds(row) && is_chosen(row));
        let is_highlighted = |row: &Row| if is_in_place { current.holds(row) } else { is_chosen(row) };
        let highlighted = rows.iter().position(is_highlighted).unwrap_or(0);
        let window = Window::around(rows.len(), block.inner(area).height.into(), highlighted);
        let line = |row: &Row| match BLANKS.iter().any(|blank| blank.holds(row)) {
            _ if is_highlighted(row) => Line::styled(format!("▸{}", row.text), HIGHLIGHT),
            is_blank => Line::styled(format!(" {}", row.text), if is_blank { self.theme.accent() } else { PLAIN }),
        };
        let block = block.title_bottom(text::note(&window.note()));
        Paragraph::new(Vec::from_iter(rows[window.shown].iter().map(line))).block(block).render(area, buffer);
    }
}

impl Widget for Choices<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &["Your choices".into()], area).padding(Padding::horizontal(1));
        let gaps = usize::from(usize::from(block.inner(area).height) + 1 >= 2 * BLANKS.len());
        let line = |(index, blank): (usize, &Blank)| {
            let topic = Span::styled(
                format!("{} {:12}", index + 1, blank.topic),
                if index == self.blank { HIGHLIGHT } else { BOLD },
            );
            let (chosen, style) = match self.program.0[index] {
                _ if self.wrong.contains(&index) => ("× was wrong", self.theme.tone(Tone::Bad)),
                Some(option) => (["line a", "line b"][option], PLAIN),
                None => ("not yet", self.theme.faint()),
            };
            [Line::from(vec![topic, Span::styled(format!(" {chosen}"), style)])]
                .into_iter()
                .chain(vec![Line::default(); gaps])
        };
        Paragraph::new(Vec::from_iter(BLANKS.iter().enumerate().flat_map(line))).block(block).render(area, buffer);
    }
}
