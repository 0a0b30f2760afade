//! The words under the view: a lesson's or a question's card, the sentence, and a notice.

use ratatui::layout::{Margin, Rect};

use super::canvas::Canvas;
use super::dialogs;
use super::theme::PLAIN;
use crate::app::layout::{cut_top, wrap};
use crate::app::{App, Mode};
use crate::teach::{View, contrast, narration};

pub fn draw(canvas: &mut Canvas<'_>) {
    if let Some(card) = canvas.app.card() {
        let mut room = canvas.dialog(canvas.layout.card, &card.title);
        canvas.footnote(canvas.layout.card, &card.progress);
        for (tone, line) in &card.lines {
            canvas.text(cut_top(&mut room, 1), line, canvas.theme.tone(*tone));
        }
        if let Some(field) = card.field {
            dialogs::input(canvas, room, field, "your answer, then Enter");
        }
    }
    if canvas.app.notice.is_none() {
        let area = canvas.layout.sentence.inner(Margin::new(1, 0));
        canvas.lines(area, sentence(canvas.app, area), PLAIN);
    }
}

/// A notice stands above the sentence. It may cover one row of the view for that, and takes the
/// sentence's place if that is not enough. So the view never moves.
pub fn notice(canvas: &mut Canvas<'_>) {
    let Some(notice) = &canvas.app.notice else { return };
    let home = canvas.layout.sentence;
    let text_area = Rect { x: 1, width: home.width - 2, ..home };
    let lines = wrap(&canvas.app.look.spell(&notice.text), text_area.width);
    let mut sentence = sentence(canvas.app, text_area);
    if lines.len() + sentence.len() > usize::from(home.height) + 1 || matches!(canvas.app.mode, Mode::Page { .. }) {
        sentence.clear();
    }
    let rows = ((lines.len() + sentence.len()).min(home.bottom().into()) as u16).max(if sentence.is_empty() {
        0
    } else {
        home.height
    });
    let mut area = Rect { y: home.bottom() - rows, height: rows, ..text_area };
    canvas.clear(Rect { x: 0, width: home.width, ..area });
    canvas.lines(cut_top(&mut area, lines.len() as u16), lines, canvas.theme.tone(notice.tone));
    canvas.lines(area, sentence, PLAIN);
}

/// As many whole sentences as `area` holds.
fn sentence(app: &App, area: Rect) -> Vec<String> {
    if area.is_empty() || app.is_where_lesson_speaks() {
        return Vec::new();
    }
    let mut text = match (&app.mode, app.view) {
        (Mode::Hand(attempt), _) => attempt.sentence(app.puzzle()),
        (_, View::Compare) => contrast::sentence(app.comparison(), app.moment),
        (_, View::Code) => narration::sentence_for_listing(&app.followed()),
        (_, View::Search | View::Map) => narration::sentence(&app.now()),
    };
    loop {
        let lines = wrap(&text, area.width);
        match text.rfind(". ") {
            Some(end) if lines.len() > area.height.into() => text.truncate(end + 1),
            _ => return lines,
        }
    }
}
