//! Where everything is on the screen. Drawing follows it, and so do the arrows and the mouse.
//!
//! ```text
//!  header
//! ╭ the picture ─────────╮╭ on a wide screen, ╮
//! ╰──────────────────────╯│ a second view     │
//! ╭ the cards ───────────╮│                   │
//! ╰──────────────────────╯│                   │
//!  caption                ╰───────────────────╯
//!  footer
//! ```

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Paragraph, Wrap};

use super::cards::{self, Card};
use super::input::hints::Hint;
use super::input::key_names;
use super::look::{Look, SMALLEST};
use super::scene::{Overlay, Scene};
use super::theme::Tone;
use super::views::{self, Panels};
use super::widgets::caption::Caption;
use super::widgets::footer::Footer;
use super::widgets::header::Header;
use super::widgets::lock::Roll;
use super::workspace::Notice;

/// Everything that goes on the screen, apart from the footer's keys.
pub struct Contents<'a> {
    pub look: Look,
    pub scene: Scene<'a>,
    pub overlay: Option<Overlay<'a>>,
    /// The reply to the last key.
    pub notice: Option<Notice>,
    /// It is a slide, with no header and no footer.
    pub is_bare: bool,
}

#[derive(Default)]
pub struct Screen {
    pub area: Rect,
    pub look: Look,
    /// It is empty if a card has taken all the room.
    pub picture: Rect,
    /// The parts of a picture of the search. The keys and the mouse move through these.
    pub panels: Panels,
    /// The scene's card, and then the dialog's.
    pub cards: Vec<Rect>,
    /// The room inside the last card that shows.
    pub top_card: Rect,
    header: Rect,
    caption: Rect,
    footer: Rect,
}

impl Contents<'_> {
    fn cards(&self) -> impl Iterator<Item = &Card<'_>> {
        self.scene.card.iter().chain(self.overlay.as_ref().map(|overlay| &overlay.card))
    }

    fn edits_deadends(&self) -> bool {
        self.overlay.as_ref().is_some_and(|overlay| overlay.card.deadend_focus().is_some())
    }

    fn caption(&self, width: u16) -> Caption {
        let theme = self.look.theme;
        let sentence = self.scene.sentence.as_deref();
        match &self.overlay {
            None => Caption::new(self.notice.as_ref(), sentence, theme, width),
            // The search goes on behind the editor, but its keys are the editor's now.
            Some(_) if self.edits_deadends() => {
                Caption::new(self.notice.as_ref(), sentence.map(key_names::without_keys).as_deref(), theme, width)
            }
            Some(overlay) => {
                let advice = overlay.advice.as_ref().map(|advice| Notice::new(Tone::Plain, advice));
                Caption::new(self.notice.as_ref().or(advice.as_ref()), None, theme, width)
            }
        }
    }

    /// If two cards would leave the picture too little room, only the dialog's shows.
    fn card_heights(&self, room: Rect) -> Vec<u16> {
        let mut heights: Vec<u16> = self.cards().map(|card| card.height(self.look, room)).collect();
        if let [activity, dialog] = &mut heights[..]
            && *activity + *dialog + cards::PICTURE_ROWS > room.height
        {
            *activity = 0;
        }
        heights
    }
}

impl Screen {
    pub fn new(contents: &Contents<'_>, area: Rect) -> Self {
        let bar = Length((!contents.is_bare).into());
        let [header, middle, footer] = area.layout(&Layout::vertical([bar, Fill(1), bar]));
        let beside_width = contents.scene.picture.beside_width(middle);
        let [column, beside] = middle.layout(&Layout::horizontal([Fill(1), Length(beside_width)]));
        let caption_rows = contents.caption(column.width).height().min(column.height / 2);
        let [room, caption] = column.layout(&Layout::vertical([Fill(1), Length(caption_rows)]));

        let card_rows = contents.card_heights(room).into_iter().map(Length);
        let mut cards = room.layout_vec(&Layout::vertical([Fill(1)].into_iter().chain(card_rows)));
        let picture = cards.remove(0);
        let panels = contents.scene.picture.panels(picture, beside);
        if let Some(editor) = cards.last_mut().filter(|_| contents.edits_deadends()) {
            *editor = views::deadends_area(&panels);
        }
        let top_card = cards.iter().copied().rfind(|card| !card.is_empty()).unwrap_or_default();
        let top_card = cards::inside(contents.look, top_card);
        Self { area, look: contents.look, picture, panels, cards, top_card, header, caption, footer }
    }

    pub fn draw(&self, contents: &Contents<'_>, hints: &[Hint], roll: Roll, frame: &mut Frame<'_>) {
        let Contents { look, scene, .. } = contents;
        let theme = look.theme;
        frame.render_widget(Header { view: scene.tab, title: &scene.title, status: &scene.status, theme }, self.header);
        scene.picture.draw(self.picture, &self.panels, roll, frame.buffer_mut());
        for (card, &area) in contents.cards().zip(&self.cards).filter(|(_, area)| !area.is_empty()) {
            card.draw(*look, area, frame);
        }
        frame.render_widget(contents.caption(self.caption.width), self.caption);
        frame.render_widget(Footer { hints, theme }, self.footer);
    }
}

pub fn draw_too_small(frame: &mut Frame<'_>) {
    let area = frame.area();
    let need = format!("lockstep needs {SMALLEST}. This is {}.", area.as_size());
    frame.render_widget(Paragraph::new(need).wrap(Wrap { trim: true }), area);
}
