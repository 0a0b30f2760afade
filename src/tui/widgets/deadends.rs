//! The list of deadends, always in the same order. It turns to the page that has what is selected or highlighted.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Clear, Widget};

use super::code_list::{self, Item};
use super::text;
use crate::puzzle::{Code, DeadendList, Pattern, Puzzle};
use crate::teach::explain::CodeState;
use crate::text::grouped;
use crate::tui::theme::{PLAIN, Theme};

/// The deadends that matter at this moment, and a few words on why.
#[derive(Default)]
pub struct PointedAt {
    pub codes: Vec<Code>,
    pub why: &'static str,
}

/// What the keys act on while the list is being edited. An entry is an index into the list.
#[derive(Clone, Copy)]
pub enum Focus {
    /// Nothing is selected. The list stays at the entry that was edited last.
    Field {
        near: Option<usize>,
    },
    Entry(usize),
    Wheel {
        entry: usize,
        wheel: usize,
    },
}

impl Focus {
    pub fn near(self) -> Option<usize> {
        match self {
            Self::Field { near } => near,
            Self::Entry(entry) | Self::Wheel { entry, .. } => Some(entry),
        }
    }

    pub fn selected(self, list: &DeadendList) -> Option<(usize, Pattern)> {
        let (Self::Entry(index) | Self::Wheel { entry: index, .. }) = self else { return None };
        Some((index, *list.entries().get(index)?))
    }

    pub fn wheel(self) -> Option<usize> {
        if let Self::Wheel { wheel, .. } = self { Some(wheel) } else { None }
    }
}

pub struct Deadends<'a> {
    pub puzzle: &'a Puzzle,
    pub list: &'a DeadendList,
    pub pointed_at: PointedAt,
    pub highlighted: &'a [Code],
    pub focus: Option<Focus>,
    pub theme: Theme,
}

/// The entries of each row, in a panel of this width.
pub fn rows(list: &DeadendList, width: u16) -> Vec<Range<usize>> {
    let room = usize::from(width.saturating_sub(3));
    let mut rows: Vec<Range<usize>> = Vec::new();
    let mut used = 0;
    for (index, &entry) in list.entries().iter().enumerate() {
        let needed = Item::entry(entry, list.lock(), PLAIN).width();
        match rows.last_mut() {
            Some(row) if used + needed <= room => row.end += 1,
            _ => {
                rows.push(index..index + 1);
                used = 0;
            }
        }
        used += needed;
    }
    rows
}

impl Deadends<'_> {
    /// The entry whose page shows.
    fn entry_in_sight(&self) -> usize {
        let named = self.highlighted.iter().filter(|&&code| self.puzzle.is_deadend(code));
        let first_named = || {
            let code = *named.chain(&self.pointed_at.codes).next()?;
            self.list.entries().iter().position(|entry| entry.matches(code))
        };
        self.focus.and_then(Focus::near).or_else(first_named).unwrap_or(0)
    }

    fn item(&self, index: usize) -> Item {
        let item = Item::entry(self.list.entries()[index], self.list.lock(), self.theme.of(CodeState::Deadend));
        let pointed_at = &self.pointed_at.codes;
        // While an entry is selected, nothing else is highlighted.
        match self.focus.and_then(|focus| focus.selected(self.list)) {
            Some((selected, _)) => item.bracketed(index == selected),
            None if item.is_among(pointed_at) => item.highlighted(pointed_at).marked(self.theme.if_colourless('×')),
            None => item.highlighted(self.highlighted),
        }
    }

    fn titles(&self) -> Vec<String> {
        let title = format!("Deadends · {}", grouped(self.puzzle.deadend_set().len()));
        let PointedAt { codes, why } = &self.pointed_at;
        if codes.is_empty() || self.focus.is_some_and(|focus| focus.selected(self.list).is_some()) {
            return vec![title];
        }
        let why = format!("({} {why})", grouped(codes.len()));
        vec![format!("{title} {why}"), format!("Deadends {why}"), title]
    }
}

impl Widget for Deadends<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let inside = text::frame(theme).inner(area);
        let rows = rows(self.list, area.width);
        let pages: Vec<&[Range<usize>]> = rows.chunks(inside.height.max(1).into()).collect();
        let in_sight = self.entry_in_sight();
        let page = pages.iter().rposition(|page| page[0].start <= in_sight).unwrap_or(0);

        let note = format!("page {} of {}", grouped(page + 1), grouped(pages.len()));
        Clear.render(area, buffer);
        text::panel(theme, &self.titles(), area)
            .border_style(if self.focus.is_some() { theme.accent() } else { theme.faint() })
            .title_bottom(text::note(if pages.len() > 1 { &note } else { "" }))
            .render(area, buffer);
        let Some(&page) = pages.get(page) else { return Span::styled(" none", theme.faint()).render(inside, buffer) };
        for (row, entries) in inside.rows().zip(page) {
            let items: Vec<Item> = entries.clone().map(|index| self.item(index)).collect();
            code_list::line(&items).render(row, buffer);
        }
    }
}
