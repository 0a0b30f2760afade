//! The Search view. Its picture is the wave, or on one or two wheels the plane.
//!
//! The picture makes way for the frontier's real codes whenever those matter more. A large screen has room for both.
//!
//! ```text
//!    the lock    ╭ the picture, ─╮         the lock    ╭ the picture ──────────╮
//! ╭ deadends ───╮│ or the codes  │      ╭ deadends ───╮│                       │
//! ╰─────────────╯╰───────────────╯      ╭ the codes ──╮╰───────────────────────╯
//! ╭ layers, and the path ────────╮      │             │╭ layers, and the path ─╮
//! ╰──────────────────────────────╯      ╰─────────────╯╰───────────────────────╯
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect, Size};

use super::panels::{self, DEADENDS_ROWS};
use super::state::{Detail, ViewState};
use crate::search::{ShortestPaths, reasons_for};
use crate::teach::explain::layer_news::FIRST_WAVE_LAYER;
use crate::teach::explain::why;
use crate::tui::screen::Screen;
use crate::tui::theme::{BOLD, PLAIN};
use crate::tui::widgets::layers::BOXED_ROWS;
use crate::tui::widgets::lock::Padlock;
use crate::tui::widgets::map::MapGrid;
use crate::tui::widgets::paths::Paths;
use crate::tui::widgets::welcome::Welcome;
use crate::tui::widgets::{frontier, queue, text};

/// From this size the codes stand beside the picture.
const LARGE: Size = Size::new(110, 24);

/// The least that the codes have beside the picture, with their border.
const CODES: Size = Size::new(44, 10);

const WELCOME: Size = Size::new(50, 15);

/// The rows that the lock and the picture keep before the layers get a box.
const TOP_ROWS: u16 = 12;

/// With fewer rows than this, the lock has no deadends under it.
const LOCK_AND_DEADENDS_ROWS: u16 = 10;

const PLANE_ROWS: u16 = 13;
const PATHS_ROWS: u16 = 7;
const INSPECTOR_ROWS: u16 = 7;
const LEGEND_ROWS: u16 = 2;
const PROOF_ROWS: usize = 2;

/// The columns of a panel's border and margins.
const PANEL_MARGINS: u16 = 4;

pub fn draw(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let is_at_opening = state.detail == Detail::Welcome && !state.explains_answer() && screen.editing.is_none();
    if state.detail == Detail::Plain {
        lock_and_deadends(state, area, screen);
    } else if is_at_opening {
        opening(state, area, screen);
    } else if is_large(area) {
        large(state, area, screen);
    } else if let Some(paths) = paths(state, screen) {
        every_path(state, paths, area, screen);
    } else {
        usual(state, area, screen);
    }
}

fn is_large(area: Rect) -> bool {
    area.width >= LARGE.width && area.height >= LARGE.height
}

fn opening(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let workspace = state.workspace;
    let welcome = Welcome {
        puzzle: workspace.puzzle(),
        question: &workspace.handout().question,
        offers_keys: screen.offers_keys,
        next_lesson: workspace.progress.place().map(|(lesson, _)| lesson),
        theme: screen.theme,
    };
    if is_large(area) {
        // The words cannot grow, so the lock does.
        let [lock, right] = area.layout(&Layout::horizontal([Fill(1), Length(WELCOME.width)]));
        let rows = Layout::vertical([WELCOME.height, DEADENDS_ROWS, BOXED_ROWS].map(Length)).flex(Flex::Center);
        let [words, deadends, layers] = right.layout(&rows);
        panels::lock(&state.face, workspace.puzzle(), lock, screen);
        screen.render(welcome, words);
        panels::deadends(state, deadends, screen);
        panels::layers(state, layers, screen);
        return;
    }
    // The layers have nothing to show yet, and a small screen needs the room for words.
    let layers_rows = if area.height >= TOP_ROWS + BOXED_ROWS { BOXED_ROWS } else { 0 };
    let [top, layers] = area.layout(&Layout::vertical([Fill(1), Length(layers_rows)]));
    let [left, right] = lock_and_rest(state, top);
    lock_and_deadends(state, left, screen);
    screen.render(welcome, right);
    panels::layers(state, layers, screen);
}

fn usual(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let is_flat = state.now.puzzle().lock().is_flat();
    let layers_rows = if area.height >= TOP_ROWS + BOXED_ROWS {
        BOXED_ROWS.max(area.height / 5)
    } else {
        // The plane needs every row of a small screen, and shows the path itself.
        u16::from(!is_flat)
    };
    let [top, layers] = area.layout(&Layout::vertical([Fill(1), Length(layers_rows)]));
    let [left, mut right] = lock_and_rest(state, top);
    panels::layers(state, layers, screen);

    // A selection among the paths is left over once the last of them has been blocked.
    if !state.is_selecting() || state.workspace.is_selecting_paths() {
        lock_and_deadends(state, left, screen);
        right = panels::draw_editor_under(state, right, screen);
    } else if is_flat || top.height < TOP_ROWS {
        panels::inspector(state, left, screen);
    } else {
        lock_and_deadends(state, left, screen);
        let [upper, lower] = right.layout(&Layout::vertical([Fill(1), Length(INSPECTOR_ROWS)]));
        panels::inspector(state, lower, screen);
        right = upper;
    }
    if !is_flat && screen.editing.is_none() && is_about_codes(state) {
        panels::waiting(state, right, screen);
    } else {
        picture(state, right, screen);
    }
}

fn large(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let [left, right] = area.layout(&Layout::horizontal([Length(CODES.width.max(area.width * 3 / 10)), Fill(1)]));
    let [upper, codes] = left.layout(&Layout::vertical([Fill(1), Length(CODES.height.max(area.height * 2 / 5))]));
    lock_and_deadends(state, upper, screen);
    if let Some(paths) = paths(state, screen) {
        let [top, bottom] = right.layout(&Layout::vertical([Fill(1), Length(codes.height)]));
        panels::inspector(state, codes, screen);
        picture(state, top, screen);
        screen.render(paths, bottom);
        return;
    }
    if state.is_selecting() || state.now.walked_back().is_empty() {
        panels::waiting(state, codes, screen);
    } else {
        panels::parents(state, codes, screen);
    }

    // Both have the same rows, so that a click does not move the picture.
    let [top, bottom] = right.layout(&Layout::vertical([Fill(1), Length(BOXED_ROWS.max(area.height / 5))]));
    picture(state, top, screen);
    if state.is_selecting() {
        panels::inspector(state, bottom, screen);
    } else {
        panels::layers(state, bottom, screen);
    }
}

/// `None` unless the user is selecting among the shortest paths.
fn paths<'a>(state: &ViewState<'a>, screen: &Screen<'_>) -> Option<Paths<'a>> {
    let workspace = state.workspace;
    if !workspace.is_selecting_paths() {
        return None;
    }
    Some(Paths {
        paths: ShortestPaths::of(state.now.trace)?,
        chosen: state.path,
        selected: workspace.selection?.code,
        remark: why::even_detour(state.now.trace),
        theme: screen.theme,
    })
}

/// The paths take the place of the layers, and of everything else on a small screen.
fn every_path(state: &ViewState<'_>, paths: Paths<'_>, area: Rect, screen: &mut Screen<'_>) {
    let least_top = if state.now.puzzle().lock().is_flat() { PLANE_ROWS } else { LOCK_AND_DEADENDS_ROWS };
    let top_rows = if area.height >= least_top + PATHS_ROWS { least_top.max(area.height / 2) } else { 0 };
    let [top, bottom] = area.layout(&Layout::vertical([Length(top_rows), Fill(1)]));
    screen.render(paths, bottom);
    if !top.is_empty() {
        let [left, right] = lock_and_rest(state, top);
        panels::lock(&state.face, state.now.puzzle(), left, screen);
        picture(state, right, screen);
    }
}

/// Real codes come first, and whenever a step, a selection, a lesson or a question is about particular ones.
fn is_about_codes(state: &ViewState<'_>) -> bool {
    let now = &state.now;
    let is_asked_about = !state.marks.highlighted.is_empty() || state.face.code.is_none();
    if state.is_selecting() && !state.workspace.is_selecting_paths() || is_asked_about {
        return true;
    }
    if now.is_finished() || !now.walked_back().is_empty() {
        return false;
    }
    !now.is_at_frontier() || now.layer() < FIRST_WAVE_LAYER
}

fn picture(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    if state.now.puzzle().lock().is_flat() { plane(state, area, screen) } else { wave(state, area, screen) }
}

fn plane(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let plane = panels::plane(state);
    let legend_rows = area.height.saturating_sub(MapGrid::least_size(plane).height).min(LEGEND_ROWS);
    let [room, under] = area.layout(&Layout::vertical([Fill(1), Length(legend_rows)]));
    let legend = panels::one_map(state, &MapGrid::cells(plane, room), room, screen);
    screen.render(legend, under);
}

fn wave(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let now = state.now;
    let room = area.width.saturating_sub(PANEL_MARGINS);
    let mut wave = panels::wave(state, now, screen);
    if !state.hides_answers {
        wave.blamed = Some(&reasons_for(now.trace).blamed_boxes);
    }
    if !state.workspace.chosen_path.is_empty() {
        wave.path = state.path;
        let whose = if state.path == now.path() { "The path that BFS found" } else { "Another shortest path" };
        wave.titles = vec![whose.into()];
    } else if state.explains_answer() {
        let [whole, brief] = why::proof(now.trace).map(|proof| text::wrap(&proof, BOLD, room));
        wave.titles = vec![why::title(now.trace)];
        wave.heading = if whole.len() <= PROOF_ROWS { whole } else { brief };
    } else if now.walked_back().len() > 1 {
        wave.titles = vec!["Following the parents back".into()];
        wave.heading = text::wrap("A code's parent is the code from which BFS first reached it.", PLAIN, room);
    } else {
        wave.titles = frontier::titles(&now);
        // Naming the front could answer the question of which code is taken next.
        if now.queue_len() > 0 && state.face.code.is_some() {
            wave.heading = vec![queue::ends(&now, room, screen.theme)];
        }
    }
    screen.render(wave, area);
}

fn lock_and_rest(state: &ViewState<'_>, area: Rect) -> [Rect; 2] {
    let least = Padlock::least_width(state.now.puzzle().lock()).min(area.width / 2);
    area.layout(&Layout::horizontal([Length((area.width * 7 / 16).max(least)), Fill(1)]))
}

fn lock_and_deadends(state: &ViewState<'_>, area: Rect, screen: &mut Screen<'_>) {
    let [lock, deadends] = lock_over_deadends(area);
    panels::lock(&state.face, state.now.puzzle(), lock, screen);
    panels::deadends(state, deadends, screen);
}

/// The list has the same rows however long it is, so that the lock holds still while it is edited.
pub fn lock_over_deadends(area: Rect) -> [Rect; 2] {
    let rows = if area.height < LOCK_AND_DEADENDS_ROWS { 0 } else { (area.height / 6).max(DEADENDS_ROWS) };
    area.layout(&Layout::vertical([Fill(1), Length(rows)]))
}
