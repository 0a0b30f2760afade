//! What the map's marks and colours mean.

use std::mem::discriminant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::grid::Zoom;
use crate::teach::explain::CodeState;
use crate::tui::theme::{self, PLAIN, Theme, mark};
use crate::tui::widgets::text;

pub struct Legend {
    pub zoom: Zoom,
    /// It lists only these.
    pub drawn: Vec<CodeState>,
    /// What the warning mark means, if there is one.
    pub flag: Option<&'static str>,
    /// What the waiting codes are kept in.
    pub container: &'static str,
    /// What the numbers are.
    pub depth_name: &'static str,
    pub theme: Theme,
}

impl Legend {
    fn entry(&self, state: CodeState) -> Line<'static> {
        let has = |zoom: Zoom| self.zoom == zoom;
        let (signs, word) = match state {
            CodeState::Queued => (mark(state).into(), self.container),
            CodeState::Done { .. } if has(Zoom::Codes) => ("1 2 3".into(), self.depth_name),
            _ => (String::from(mark(state)), state.name()),
        };
        let swatch = has(Zoom::Pixels).then(|| Span::styled("█", PLAIN.fg(theme::pixel(state, false))));
        let signs = has(Zoom::Codes).then(|| Span::styled(signs, self.theme.of(state)));
        swatch.into_iter().chain(signs).chain([Span::raw(format!(" {word}"))]).collect()
    }
}

impl Widget for Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        use CodeState::{Deadend, Done, Path, Queued, Start, Target, Unvisited};
        let area = area.inner(Margin::new(1, 0));
        let is_drawn = |state: &CodeState| self.drawn.iter().any(|drawn| discriminant(drawn) == discriminant(state));
        let states = [Queued, Done { odd: false }, Deadend, Path, Target, Start, Unvisited];
        let mut entries: Vec<Line<'static>> =
            states.into_iter().filter(is_drawn).map(|state| self.entry(state)).collect();
        if let Some(flag) = self.flag {
            let sign = match self.zoom {
                Zoom::Pixels => Span::styled("█", PLAIN.fg(theme::REPEAT_PIXEL)),
                Zoom::Codes => Span::styled(theme::REPEAT_MARK.to_string(), self.theme.repeat()),
            };
            entries.insert(0, Line::from(vec![sign, Span::raw(format!(" {flag}"))]));
        }
        let [roomy, tight] = [2, 1].map(|gap| text::flow(entries.clone(), gap, area.width));
        // The last entries need a key least, so they are simply left out if there is no room.
        Paragraph::new(if roomy.len() <= area.height.into() { roomy } else { tight }).render(area, buffer);
    }
}
