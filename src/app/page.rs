//! The help and a diagnosis, as lines to scroll through.

use super::keymap::{Group, KEYMAP};
use super::layout::wrap;
use super::{App, Direction, Mode, Page};

/// One column of the help.
pub const COLUMN: u16 = 37;

pub enum PageLine {
    Heading(String),
    Text(String),
    Keys(String, &'static str),
}

impl App {
    /// A page's rows, each of one or more columns.
    pub fn page_rows(&self, page: &Page) -> Vec<Vec<PageLine>> {
        let room = self.layout().page_text();
        match page {
            Page::Help => self.help(usize::from((room.width + 1) / (COLUMN + 1)).max(1), room.height.into()),
            Page::Diagnosis(diagnosis) => {
                let text = |text: &String| wrap(text, room.width).into_iter().map(PageLine::Text);
                let mut lines: Vec<PageLine> = diagnosis.summary().iter().flat_map(text).collect();
                for &suspect in &diagnosis.suspects {
                    let [deed, rest @ ..] = diagnosis.explain(suspect);
                    lines.extend([PageLine::Text(String::new()), PageLine::Heading(deed)]);
                    lines.extend(rest.iter().flat_map(text));
                }
                lines.into_iter().map(|line| vec![line]).collect()
            }
        }
    }

    /// Each group of keys goes whole into the column that is shortest so far.
    fn help(&self, columns: usize, height: usize) -> Vec<Vec<PageLine>> {
        let lines = |group: &Group| {
            let keys = group.reference(self.look.ascii).map(|(keys, help)| PageLine::Keys(keys.join(" "), help));
            [PageLine::Heading(group.title.into())].into_iter().chain(keys).collect::<Vec<_>>()
        };
        let mut filled: Vec<Vec<PageLine>> = (0..columns).map(|_| Vec::new()).collect();
        for group in KEYMAP {
            if let Some(column) = filled.iter_mut().min_by_key(|column| column.len()) {
                // The first screen is the one that counts, so it spends no rows on gaps.
                if column.len() + 1 >= height || column.len() > 1 && height > 24 {
                    column.push(PageLine::Text(String::new()));
                }
                column.extend(lines(group));
            }
        }
        let rows = filled.iter().map(Vec::len).max().unwrap_or(0);
        let mut filled: Vec<_> = filled.into_iter().map(Vec::into_iter).collect();
        (0..rows)
            .map(|_| filled.iter_mut().map(|column| column.next().unwrap_or(PageLine::Text(String::new()))).collect())
            .collect()
    }

    pub(super) fn scroll_page(&mut self, direction: Direction, is_leap: bool) {
        let Mode::Page { page, .. } = &self.mode else { return };
        let height = usize::from(self.layout().page_text().height);
        let last = self.page_rows(page).len().saturating_sub(height);
        let by = direction.sign() * if is_leap { height as isize } else { 1 };
        if let Mode::Page { scroll, .. } = &mut self.mode {
            *scroll = (*scroll).min(last).saturating_add_signed(by).min(last);
        }
    }
}
