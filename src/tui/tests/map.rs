//! The map's cells against the trace, and drawing on it.

use std::collections::BTreeSet;

use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Up};

use super::*;
use crate::puzzle::{Code, Lock, Puzzle};
use crate::teach::CodeState;
use crate::testing::{all_codes, code};
use crate::tui::old::layout::{Grain, Pane};
use crate::tui::old::theme;

impl User {
    fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        ratatui::layout::Rect::from((Position::ORIGIN, self.size)).positions()
    }

    fn cell_of(&self, wanted: &str) -> Position {
        let layout = crate::tui::old::layout::Layout { panels: self.app.screen.panels.clone() };
        let shows = |pane: &Pane, at| pane.grain != Grain::Overview && pane.codes_at(at) == [code(wanted)];
        self.positions().find(|&at| layout.panes().any(|pane| shows(pane, at))).unwrap()
    }

    fn click(&mut self, code: &str) -> &mut Self {
        let at = self.cell_of(code);
        self.mouse(Down(Left), at).mouse(Up(Left), at)
    }
}

/// By the trace's public layers alone, at the frontier of `layer`.
fn expected(user: &User, layer: usize, code: Code) -> (CodeState, Option<usize>) {
    let puzzle = user.puzzle();
    let distance = (0..=layer).find(|&layer| user.app.workspace.trace().layer(layer).any(|it| it == code));
    let state = match distance {
        _ if puzzle.is_deadend(code) => CodeState::Deadend,
        _ if code == puzzle.target() => CodeState::Target,
        None => CodeState::Unseen,
        Some(0) => CodeState::Start,
        Some(distance) if distance == layer => CodeState::Queued,
        Some(distance) => CodeState::Done { odd: distance % 2 == 1 },
    };
    (state, distance)
}

#[test]
fn every_cell_shows_its_codes_state() {
    const LAYER: usize = 2;
    for (wheels, slots) in [(1, 10), (2, 10), (2, 5), (3, 10), (3, 4), (4, 10), (4, 7), (4, 3), (5, 6), (6, 2), (6, 5)]
    {
        let lock = Lock::new(wheels, slots).unwrap();
        let codes = all_codes(lock);
        let start = codes[codes.len() / 3];
        let target = *codes.iter().max_by_key(|&&code| lock.distance(start, code)).unwrap();
        let puzzle = Puzzle::new(lock, start, target, lock.neighbours(start).take(1)).unwrap();
        for (look, (width, height)) in [(MONO, (80, 24)), (COLOUR, (120, 36)), (MONO, (200, 56)), (COLOUR, (200, 56))] {
            let mut user = User::with(puzzle.clone());
            user.theme(look);
            user.resize(width, height).keys(&format!("Tab Right*{LAYER}"));
            let (screen, layout) =
                (user.picture(), crate::tui::old::layout::Layout { panels: user.app.screen.panels.clone() });
            for pane in layout.panes() {
                let mut texts = std::collections::BTreeMap::<Code, String>::new();
                for at in user.positions() {
                    let cell = &screen[at];
                    for (half, code) in pane.codes_at(at).into_iter().enumerate() {
                        *texts.entry(code).or_default() += cell.symbol().trim();
                        if pane.grain == Grain::Pixels {
                            let colour = if cell.symbol() == ["▀", "▄"][half] { cell.fg } else { cell.bg };
                            let shades = [false, true].map(|shade| theme::pixel(expected(&user, LAYER, code).0, shade));
                            assert!(shades.contains(&colour), "{code} in\n{}", user.screen());
                        }
                    }
                }
                assert!(texts.len() >= slots.into(), "{}", user.screen());
                for (code, text) in texts {
                    let (state, distance) = expected(&user, LAYER, code);
                    let text = text.replacen(
                        &code.to_string(),
                        "",
                        usize::from(pane.cell.height >= 3 && pane.grain == Grain::Numbers),
                    );
                    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
                    let has_mark = text.contains(theme::mark(state));
                    let is_right = match pane.grain {
                        Grain::Pixels => true,
                        Grain::Glyphs => has_mark,
                        Grain::Numbers => {
                            digits == distance.map_or(String::new(), |it| it.to_string())
                                && (has_mark || matches!(state, CodeState::Done { .. }))
                        }
                        Grain::Overview => {
                            let in_tile = user
                                .app
                                .workspace
                                .trace()
                                .layer(LAYER)
                                .filter(|it| it.number() / 100 == code.number() / 100);
                            digits.parse().unwrap_or(0) == in_tile.count()
                        }
                    };
                    assert!(is_right, "{code} shows {text:?} in\n{}", user.screen());
                }
            }
        }
    }
}

#[test]
fn a_large_screen_has_every_code_the_wheels_and_the_frontier() {
    let mut user = User::at("classic");
    user.theme(COLOUR);
    user.resize(200, 57).sees("Lock ·").sees("Frontier ·");
    let layout = crate::tui::old::layout::Layout { panels: user.app.screen.panels.clone() };
    let pane = layout.panes().next().unwrap();
    assert_eq!(user.positions().flat_map(|at| pane.codes_at(at)).collect::<BTreeSet<_>>().len(), 10_000);
}

#[test]
fn walls_are_drawn_by_keyboard() {
    let mut user = User::at("two-wheels");
    user.keys("Tab End").sees("Open in 4 turns").keys("Enter Left Down x Up*2 x").sees("Open in 6 turns");
    assert_eq!(user.puzzle().deadends().collect::<Vec<_>>(), ["01", "11", "91"].map(code));
}

#[test]
fn walls_are_drawn_by_clicks() {
    let mut user = User::at("two-wheels");
    user.keys("Tab End")
        .click("11")
        .sees("Open in 4 turns")
        .click("11")
        .click("91")
        .click("91")
        .sees("Open in 6 turns");
    let at = user.cell_of("30");
    user.mouse(Down(Right), at).sees("Open in 3 turns");
}

#[test]
fn a_drag_leaves_no_gaps_and_is_one_undo() {
    let mut user = User::at("two-wheels");
    user.keys("Tab");
    let [from, by, to] = ["81", "11", "21"].map(|code| user.cell_of(code));
    user.keys("End").mouse(Down(Left), from).mouse(Drag(Left), by).mouse(Drag(Left), to).mouse(Up(Left), to);
    assert_eq!(user.puzzle().deadends().collect::<Vec<_>>(), ["01", "11", "21", "81", "91"].map(code));
    user.keys("u").sees("Open in 4 turns").keys("U").mouse(Down(Left), from).mouse(Drag(Left), to);
    assert_eq!(user.puzzle().deadends().count(), 0);
}

#[test]
fn the_inspector_knows_only_what_the_search_does() {
    let mut user = User::at("classic");
    user.keys("/ 1100 Enter").sees("1100 · unseen").keys("Esc Down*2 / 1100 Enter").sees("1 shortest path so far");
    user.keys("Space").sees("distance 2, parent 1000 (wheel 2 +1)").sees("2 shortest paths").does_not_see("so far");
    for view in 0..4 {
        User::at("classic")
            .keys(&format!("End Tab*{view} / 0202 Enter"))
            .sees("58 shortest paths")
            .sees("0201 deadend");
    }
}

#[test]
fn the_mouse_is_captured_only_while_a_map_shows() {
    let mut user = User::at("classic");
    assert_eq!(["", "Tab", "?"].map(|keys| user.keys(keys).app.wants_mouse()), [false, true, false]);
}
