//! The learner as the queue: the graph, beside the queue and, on a large screen, the lock.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::teach::quiz::{Move, Round};
use crate::tui::screen::Screen;
use crate::tui::views::{GraphPanel, KEY_ROWS, Marks, SIDE_WIDTH, panels};
use crate::tui::widgets::graph::{GraphKey, LastStep};
use crate::tui::widgets::lock::Face;
use crate::tui::widgets::queue::Queue;

const ROWS_FOR_KEY: u16 = 2 * KEY_ROWS;
const ROWS_FOR_LOCK: u16 = 5 * KEY_ROWS;

pub fn draw(round: &Round, area: Rect, screen: &mut Screen<'_>) {
    let theme = screen.theme;
    let now = round.now();
    let [left, side] = area.layout(&Layout::horizontal([Fill(1), Length(SIDE_WIDTH.max(area.width * 3 / 10))]));
    let lock_rows = if side.height >= ROWS_FOR_LOCK { Fill(3) } else { Length(0) };
    let key_rows = Length(if side.height >= ROWS_FOR_KEY { KEY_ROWS } else { 0 });
    let [lock, queue, key] = side.layout(&Layout::vertical([lock_rows, Fill(1), key_rows]));

    let marks = marks(round);
    let face = match now.current() {
        Some(current) => Face::shut(Some(current.code), "being explored"),
        None => Face::shut(Some(now.puzzle().start()), "the start"),
    };
    GraphPanel { now, step: LastStep::of_round(round), marks: &marks, hides_answers: true }.draw(left, screen);
    panels::lock(&face, now.puzzle(), lock, screen);
    screen.render(Queue { now, highlighted: &marks.highlighted, names_front: false, theme }, queue);
    screen.render(GraphKey { now, is_by_hand: true, theme }, key);
}

/// The neighbour that is being asked about, and the code that the search has got to.
fn marks(round: &Round) -> Marks<'static> {
    let now = round.now();
    let neighbour = match round.question() {
        Some(&Move::Judge(from, turn)) => Some(now.puzzle().lock().turn(from, turn)),
        _ => None,
    };
    let current = round.path().first().copied().or(now.current().map(|entry| entry.code));
    Marks { highlighted: neighbour.into_iter().chain(current).collect(), ..Marks::default() }
}
