//! The map's cells against the trace, and drawing on it.

use std::collections::BTreeSet;

use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Up};

use super::*;
use crate::puzzle::{Code, Lock, Puzzle};
use crate::teach::explain::CodeState;
use crate::testing::{all_codes, code};
use crate::text::joined;
use crate::tui::theme;
use crate::tui::widgets::map::{MapGrid, Zoom};

impl User {
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        ratatui::layout::Rect::from((Position::ORIGIN, self.size)).positions()
    }

    fn maps(&self) -> Vec<MapGrid> {
        self.app.hits.maps().cloned().collect()
    }

    fn cell_of(&self, wanted: &str) -> Position {
        let maps = self.maps();
        let shows = |map: &MapGrid, at| map.codes_at(at) == [code(wanted)];
        self.positions().find(|&at| maps.iter().any(|map| shows(map, at))).unwrap()
    }

    fn click(&mut self, code: &str) -> &mut Self {
        let at = self.cell_of(code);
        self.mouse(Down(Left), at).mouse(Up(Left), at)
    }
}

/// By the trace's public layers alone, at the frontier of `layer`.
fn expected(user: &User, layer: usize, code: Code) -> (CodeState, Option<usize>) {
    let puzzle = user.puzzle();
    let distance = (0..=layer).find(|&layer| user.app.workspace.trace().layer(layer).any(|found| found == code));
    let state = match distance {
        _ if code == puzzle.target() => CodeState::Target,
        _ if puzzle.is_deadend(code) => CodeState::Deadend,
        None => CodeState::Unvisited,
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
            user.resize(width, height).keys(&format!("Tab*2 Right*{LAYER}"));
            let screen = user.picture();
            for map in user.maps() {
                let mut texts = std::collections::BTreeMap::<Code, String>::new();
                for at in user.positions() {
                    let cell = &screen[at];
                    let codes = map.codes_at(at);
                    for (half, &code) in codes.iter().enumerate() {
                        *texts.entry(code).or_default() += cell.symbol();
                        let shades = [false, true].map(|shade| theme::pixel(expected(&user, LAYER, code).0, shade));
                        assert!(
                            map.zoom != Zoom::Pixels
                                || shades.contains(&if half == 0 && cell.symbol() == "▀" {
                                    cell.fg
                                } else {
                                    cell.bg
                                }),
                            "{code} in {lock:?}"
                        );
                    }
                }
                assert!(texts.len() >= slots.into(), "{}", user.screen());
                for (code, text) in texts {
                    let (state, distance) = expected(&user, LAYER, code);
                    let sign = text.split_whitespace().last().unwrap_or_default();
                    let is_right = match (map.zoom, state) {
                        (Zoom::Pixels, _) => true,
                        (Zoom::Codes, CodeState::Done { .. }) => sign.ends_with(&distance.unwrap().to_string()),
                        (Zoom::Codes, _) => sign.ends_with(&format!("{}{}", theme::mark(state), joined(distance, ""))),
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
    user.theme(COLOUR).resize(200, 56).keys("Tab*2 Right").sees("start 0000").sees("Frontier ·").keys("d");
    let map = &user.maps()[1];
    assert_eq!(user.positions().flat_map(|at| map.codes_at(at)).collect::<BTreeSet<_>>().len(), 10_000);
}

#[test]
fn the_map_grows_to_fill_its_panel() {
    for (width, height) in [(80, 24), (120, 36), (200, 56)] {
        let mut user = User::at("two-wheels");
        let map = &user.resize(width, height).keys("Tab*2").maps()[0];
        let cells = user.positions().filter(|&at| !map.codes_at(at).is_empty());
        let panel = user.app.hits.surfaces[0].0;
        assert!(2 * cells.count() > panel.area() as usize, "{}", user.screen());
    }
}

#[test]
fn the_editor_leaves_the_picture_in_view() {
    let mut user = User::at("two-wheels");
    let map = &user.resize(60, 16).keys("Tab*2 End d 11,91 Enter").sees("4 → 6 turns").maps()[0];
    assert_eq!(user.positions().flat_map(|at| map.codes_at(at)).collect::<BTreeSet<_>>().len(), 100);
    User::at("classic").keys("End d").sees("Why 6 turns").sees("0000 → 1000").sees("type a code");
}

#[test]
fn a_blocked_target_is_still_the_target() {
    User::at("two-wheels").keys("Tab*2 d 02 Enter").sees("X TX");
}

#[test]
fn four_wheels_show_the_plane_of_the_target_or_of_the_selected_code() {
    let mut user = User::at("classic");
    user.keys("Tab*2 Right*4").sees("The 100 codes 0?0? · wheel 2 ↓ 4 →").sees("1 · ●4 3 2 1 X X ●4 · ·");
    user.keys("Enter").sees("4?0?").keys("Down").sees("4100 ·").keys("}").sees("4?1?");
    user.does_not_see("◆ path").keys("Esc End").sees("the path leaves this plane");
    User::at("one-turn").keys("Tab*2 End").does_not_see("leaves").does_not_see("X deadend");
}

#[test]
fn brackets_come_in_pairs_on_a_projector() {
    for keys in ["Tab*2 Enter", "Tab*2 End Enter", "Tab End Enter", "BackTab End Enter"] {
        for preset in ["two-wheels", "classic"] {
            let screen = User::at(preset).resize(60, 16).keys(keys).screen();
            assert!(
                screen.matches('[').count() > 1 && screen.matches('[').count() == screen.matches(']').count(),
                "{screen}"
            );
        }
    }
}

#[test]
fn walls_are_drawn_by_keyboard() {
    let mut user = User::at("two-wheels");
    user.keys("Tab*2 End").sees("Open in 4 turns").keys("Enter Left Down x Up*2 x").sees("Open in 6 turns");
    assert_eq!(user.puzzle().deadends().collect::<Vec<_>>(), ["01", "11", "91"].map(code));
}

#[test]
fn walls_are_drawn_by_clicks() {
    let mut user = User::at("two-wheels");
    user.keys("Tab*2 End")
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
    user.keys("Tab*2");
    user.keys("End");
    let [from, by, to] = ["81", "11", "21"].map(|code| user.cell_of(code));
    user.mouse(Down(Left), from).mouse(Drag(Left), by).mouse(Drag(Left), to).mouse(Up(Left), to);
    assert_eq!(user.puzzle().deadends().collect::<Vec<_>>(), ["01", "11", "21", "81", "91"].map(code));
    user.keys("u").sees("Open in 4 turns").keys("U").mouse(Down(Left), from).mouse(Drag(Left), to);
    assert_eq!(user.puzzle().deadends().count(), 0);
}

#[test]
fn another_lock_may_be_pasted_while_a_button_is_held() {
    let mut user = User::at("classic");
    let at = user.keys("Tab*2").cell_of("0101");
    user.mouse(Down(Left), at).paste("target 12").sees("target 12");
    user.mouse(Drag(Left), Position::new(at.x + 4, at.y)).mouse(Up(Left), at).does_not_see("Click");
    assert_eq!(user.puzzle().deadends().count(), 0);
}

#[test]
fn a_click_leaves_its_cell_under_the_pointer() {
    for (preset, cell, keys) in
        [("two-wheels", "11", "End"), ("two-wheels", "11", "Tab*2 End"), ("classic", "0201", "Tab*2 End")]
    {
        for (width, height) in [(80, 24), (120, 36), (200, 56)] {
            let mut user = User::at(preset);
            let at = user.resize(width, height).keys(keys).cell_of(cell);
            assert_eq!([user.click(cell).cell_of(cell), user.click(cell).cell_of(cell)], [at; 2], "{}", user.screen());
        }
    }
}

#[test]
fn the_inspector_knows_only_what_the_search_does() {
    let mut user = User::at("classic");
    user.keys("/ 1100 Enter").sees("1100 · not visited").keys("Esc Down*2 / 1100 Enter").sees("1 shortest path so far");
    user.keys("Space").sees("distance 2, parent 1000 (wheel 2 +1)").sees("2 shortest paths").does_not_see("so far");
    for view in 1..5 {
        User::at("classic")
            .keys(&format!("End Tab*{view} / 0202 Enter"))
            .sees("58 shortest paths")
            .sees("deadend: 0102 0201");
    }
}

#[test]
fn the_mouse_is_captured_only_while_a_graph_or_a_map_shows() {
    let mut user = User::at("classic");
    assert_eq!(["", "Tab", "Tab", "?"].map(|keys| user.keys(keys).app.wants_mouse()), [false, true, true, false]);
}
