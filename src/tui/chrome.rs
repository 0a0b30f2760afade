//! What stands around every view.
//!
//! ```text
//!  header
//! ╭ the view ────────────╮
//! ╰──────────────────────╯
//! ╭ the activity's card ─╮
//! ╭ the dialog's card ───╮
//!  the sentence
//!  footer
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::cards::{Card, TextCard, VIEW_ROWS};
use super::input::hints::Hint;
use super::input::key_names;
use super::screen::Screen;
use super::theme::Tone;
use super::widgets::caption::Caption;
use super::widgets::footer::Footer;
use super::widgets::header::Header;
use super::workspace::{Notice, Workspace};
use crate::teach::View;

/// The app makes one for each frame. The activity puts its own words in, draws it, and gets the view's area back.
pub struct Chrome<'a> {
    /// The tab that is highlighted, and the two texts beside the tabs.
    pub tab: View,
    pub title: String,
    pub status: Notice,
    pub is_unsaved: bool,
    pub card: Option<TextCard<'a>>,
    /// What has just happened, and why.
    pub sentence: Option<String>,

    /// The reply to the last key.
    pub notice: Option<Notice>,
    /// An open dialog's card hides the sentence.
    pub dialog: Option<Card<'a>>,
    pub header: Rect,
    /// All that lies between the header and the footer.
    pub area: Rect,
}

impl Chrome<'_> {
    /// A slide, which `is_bare`, has no header and no footer.
    pub fn new(workspace: &Workspace, whole: Rect, is_bare: bool) -> Self {
        let bar = Length(if is_bare { 0 } else { 1 });
        let [header, area, _footer] = whole.layout(&Layout::vertical([bar, Fill(1), bar]));
        Self {
            tab: workspace.view,
            title: workspace.history.current().title(),
            status: Notice::new(Tone::Info, ""),
            is_unsaved: workspace.history.has_unsaved_changes(),
            card: None,
            sentence: None,
            notice: workspace.notice_with_change(),
            dialog: None,
            header,
            area,
        }
    }

    /// Returns what is left for the view. That is empty if a card has taken all the room.
    pub fn draw(self, screen: &mut Screen<'_>) -> Rect {
        let theme = screen.theme;
        screen.render(
            Header { view: self.tab, title: &self.title, is_unsaved: self.is_unsaved, status: &self.status, theme },
            self.header,
        );

        let caption = self.caption(screen);
        let caption_rows = caption.height().min(self.area.height / 2);
        let [room, under] = self.area.layout(&Layout::vertical([Fill(1), Length(caption_rows)]));
        screen.render(caption, under);

        let dialog_rows = self.dialog.as_ref().map_or(0, |card| card.height(screen, room));
        let mut card_rows = self.card.as_ref().map_or(0, |card| card.height(screen, room));
        if self.dialog.is_some() && card_rows + dialog_rows + VIEW_ROWS > room.height {
            card_rows = 0;
        }
        let [view, upper, lower] = room.layout(&Layout::vertical([Fill(1), Length(card_rows), Length(dialog_rows)]));
        for (card, area) in [(self.card.map(Card::Text), upper), (self.dialog, lower)] {
            if let Some(card) = card
                && !area.is_empty()
            {
                card.draw(area, screen);
            }
        }
        screen.hits.has_view = !view.is_empty();
        view
    }

    fn caption(&self, screen: &Screen<'_>) -> Caption {
        let is_in_the_notice = self.notice.as_ref().is_some_and(|notice| Some(&notice.text) == self.sentence.as_ref());
        let sentence = if self.dialog.is_some() {
            None
        } else if is_in_the_notice {
            Some(String::new())
        } else if screen.offers_keys {
            self.sentence.clone()
        } else {
            self.sentence.as_deref().map(key_names::without_keys)
        };
        Caption::new(self.notice.as_ref(), sentence.as_deref(), screen.theme, self.area.width)
    }
}

/// It is drawn last, since which keys work depends on what the frame shows.
pub fn draw_footer(hints: &[Hint], screen: &mut Screen<'_>) {
    let last_row = screen.buffer.area.rows().next_back().unwrap_or_default();
    screen.render(Footer { hints, theme: screen.theme }, last_row);
}
