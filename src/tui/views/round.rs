//! The learner as the queue: the graph, beside the queue and, on a large screen, the lock.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::Widget;

use super::graph::{KEY_ROWS, SIDE_WIDTH};
use super::graph_picture::{GraphPicture, Marks};
use crate::teach::quiz::{Move, Round};
use crate::tui::theme::Theme;
use crate::tui::widgets::graph::{GraphKey, LastStep};
use crate::tui::widgets::lock::{Face, Padlock, Roll};
use crate::tui::widgets::queue::Queue;

pub struct RoundPicture<'a> {
    pub theme: Theme,
    pub round: &'a Round,
}

impl RoundPicture<'_> {
    pub(super) fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let Self { theme, round } = *self;
        let now = round.now();
        let [left, side] = area.layout(&Layout::horizontal([Fill(1), Length(SIDE_WIDTH.max(area.width * 3 / 10))]));
        let lock_rows = if side.height >= 5 * KEY_ROWS { Fill(3) } else { Length(0) };
        let key_rows = Length(if side.height >= 2 * KEY_ROWS { KEY_ROWS } else { 0 });
        let [lock, queue, key] = side.layout(&Layout::vertical([lock_rows, Fill(1), key_rows]));

        let marks = self.marks();
        let graph = GraphPicture { now, step: LastStep::of_round(round), marks: &marks, hides_answers: true };
        let layout = graph.lay_out(left);
        graph.draw(&layout, theme, left, buffer);
        if !lock.is_empty() {
            Padlock { face: &self.face(), roll: Roll::default(), puzzle: now.puzzle(), theme }.render(lock, buffer);
        }
        Queue { now, highlighted: &marks.highlighted, names_front: false, theme }.render(queue, buffer);
        GraphKey { now, is_by_hand: true, theme }.render(key, buffer);
    }

    /// The neighbour that is being asked about, and the code that the search has got to.
    fn marks(&self) -> Marks<'static> {
        let now = self.round.now();
        let neighbour = match self.round.question() {
            Some(&Move::Judge(from, turn)) => Some(now.puzzle().lock().turn(from, turn)),
            _ => None,
        };
        let current = self.round.path().first().copied().or(now.current().map(|entry| entry.code));
        Marks { highlighted: neighbour.into_iter().chain(current).collect(), ..Marks::default() }
    }

    fn face(&self) -> Face {
        let now = self.round.now();
        match now.current() {
            Some(current) => Face::shut(Some(current.code), "being explored"),
            None => Face::shut(Some(now.puzzle().start()), "the start"),
        }
    }
}
