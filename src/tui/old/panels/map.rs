//! The map: every code's state at this moment.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::format::text::{counted, joined};
use crate::puzzle::Code;
use crate::search::{Moment, Progress, Snapshot};
use crate::teach::{CodeState, CodeStates, View};
use crate::tui::old::Mode;
use crate::tui::old::canvas::{Canvas, fitting};
use crate::tui::old::layout::{Grain, Pane, Side, Spot, Tile};
use crate::tui::old::theme::{self, BOLD, DIM, LIT, mark};

/// What one pane shows: the search, and over it the pick or the learner's own turns.
struct Scene<'a> {
    states: CodeStates<'a>,
    trail: &'a [Code],
    /// The picked code, or the one on the wheels while they turn.
    cursor: Option<Code>,
    neighbours: Vec<Code>,
}

impl Scene<'_> {
    fn state(&self, code: Code) -> CodeState {
        match self.states.of(code) {
            CodeState::Unseen if self.trail.contains(&code) => CodeState::Path,
            state => state,
        }
    }
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, side: Side, pane: &Pane) {
    let app = canvas.app;
    let (now, trail, cursor) = match (&app.mode, side) {
        // By hand, the search has not run its first line.
        (Mode::Hand(attempt), _) => (
            Snapshot::new(app.trace(), Moment::Searching { dequeue: 0, line: 0 }),
            attempt.trail(),
            Some(attempt.code()),
        ),
        (_, Side::Rival) => (app.comparison().at(app.moment).1, &[][..], app.picked()),
        (_, Side::Correct) => {
            let turning = app.on_the_wheels().0.filter(|_| matches!(app.moment, Moment::Turning(_)));
            (app.scene(), &[][..], app.picked().or(turning))
        }
    };
    let neighbours = app.picked().into_iter().flat_map(|code| app.puzzle().lock().neighbours(code)).collect();
    let scene = Scene { states: CodeStates::new(now), trail, cursor, neighbours };

    let name = if app.view == View::Compare || side == Side::Rival { now.trace.algorithm().name() } else { "Map" };
    let titles = titles(pane, name);
    let title = fitting(area.width.saturating_sub(4), &titles);
    if pane.is_boxed {
        canvas.panel(area, title);
    } else {
        canvas.put_all(area.x, area.y, std::iter::repeat_n('─', area.width.into()), DIM);
        canvas.title(area, title);
    }
    for tile in &pane.tiles {
        match pane.grain {
            Grain::Pixels => pixels(canvas, pane, tile, &scene),
            Grain::Overview => overview(canvas, pane, tile, &scene),
            Grain::Glyphs | Grain::Numbers => cells(canvas, pane, tile, &scene),
        }
    }
}

/// Each says which wheels the rows and the columns stand for.
fn titles(pane: &Pane, name: &str) -> [String; 3] {
    let (wheels, slice) = (pane.focus.wheels(), joined(pane.plane.slice(), ""));
    let axes = |last: usize| {
        if last > 1 { format!("wheel {} ↓ {last} →", last - 1) } else { format!("wheel {last} →") }
    };
    let tile = joined(pane.focus.digits().take(wheels.saturating_sub(2)), "");
    let (what, axes) = match pane.grain {
        Grain::Overview if slice.is_empty() => ("overview".into(), axes(wheels - 2)),
        Grain::Overview => (format!("{slice}????"), axes(wheels - 2)),
        _ if wheels <= 2 => {
            return [format!("{name} · {}", axes(wheels)), name.into(), name.into()];
        }
        _ if pane.tiles.len() == 1 => (format!("tile {tile}??"), axes(wheels)),
        _ => (
            if slice.is_empty() { counted(pane.tiles.len(), "tile") } else { format!("{slice}????") },
            format!("tile by {}, cell by {}", axes(wheels - 2), axes(wheels)),
        ),
    };
    [
        format!("{name} · {what} · {axes}"),
        if name == "Map" { format!("{what} · {axes}") } else { format!("{name} · {what}") },
        if name == "Map" { what } else { name.into() },
    ]
}

fn pixels(canvas: &mut Canvas<'_>, pane: &Pane, tile: &Tile, scene: &Scene<'_>) {
    let ((rows, columns), shade) = (pane.shape(), (tile.spot.0 + tile.spot.1) % 2 == 1);
    for (nth, code) in pane.plane.codes(tile.spot).enumerate() {
        let colour = match scene.cursor {
            Some(cursor) if cursor == code => theme::PICK_PIXEL,
            Some(_) if scene.neighbours.contains(&code) => theme::NEIGHBOUR_PIXEL,
            _ => theme::pixel(scene.states.of(code), shade),
        };
        let (row, column) = (nth / columns, nth % columns);
        let Some(cell) = canvas.buffer.cell_mut((tile.origin.x + column as u16, tile.origin.y + row as u16 / 2)) else {
            continue;
        };
        // A cell of one colour is a space, which is fewer bytes to send and has no seam.
        match row % 2 {
            0 if row + 1 == rows => _ = cell.set_char('▀').set_fg(colour),
            0 => cell.bg = colour,
            _ if cell.bg == colour => cell.fg = Color::Reset,
            _ => _ = cell.set_char('▄').set_fg(colour),
        }
    }
    let ([down, across], first, focus) =
        (pane.plane.tile_labels(tile.spot), pane.tiles[0], pane.plane.tile_of(pane.focus));
    let is_lit = |is_focus: bool| is_focus && scene.cursor.is_some();
    if tile.spot.0 == first.spot.0 {
        label(
            canvas,
            tile.origin.x + (columns as u16 - 1) / 2,
            tile.origin.y - 1,
            across,
            is_lit(tile.spot.1 == focus.1),
        );
    }
    if tile.spot.1 == first.spot.1 {
        label(canvas, tile.origin.x - 2, tile.origin.y + (rows as u16 - 1) / 4, down, is_lit(tile.spot.0 == focus.0));
    }
}

fn cells(canvas: &mut Canvas<'_>, pane: &Pane, tile: &Tile, scene: &Scene<'_>) {
    let focus = scene.cursor.filter(|&code| pane.plane.tile_of(code) == tile.spot).map(|code| pane.plane.cell_of(code));
    axes(canvas, pane, tile, focus, |spot| pane.plane.cell_labels(spot));
    let name = pane.plane.tile_labels(tile.spot).into_iter().flatten().map(|digit| char::from(b'0' + digit));
    canvas.put_all(tile.origin.x - 3, tile.origin.y - 1, name, canvas.theme.accent());

    for (spot, area) in areas(pane, tile) {
        let code = pane.plane.code(tile.spot, spot);
        let (state, progress) = (scene.state(code), scene.states.now.progress(code));
        let is_queued = matches!(progress, Progress::Queued { .. });
        let mut style = canvas.theme.of(state);
        if is_queued {
            style = style.add_modifier(Modifier::REVERSED);
        }
        let distance = match progress {
            Progress::Queued { depth } | Progress::Done { depth } if pane.grain == Grain::Numbers => depth.to_string(),
            _ => String::new(),
        };
        let mut text = match state {
            CodeState::Done { .. } if distance.is_empty() || distance.len() >= area.width.into() => {
                mark(state).to_string().repeat(area.width.into())
            }
            CodeState::Done { .. } => distance,
            _ if distance.len() >= area.width.into() => mark(state).into(),
            _ => format!("{}{distance}", mark(state)),
        };
        let brackets = match scene.cursor {
            Some(cursor) if cursor == code => Some((('[', ']'), LIT)),
            Some(_) if scene.neighbours.contains(&code) => Some((('(', ')'), BOLD.add_modifier(Modifier::UNDERLINED))),
            _ => None,
        };
        if let Some(((open, close), lit)) = brackets {
            style = if state == CodeState::Unseen { lit } else { style.patch(lit) };
            text = match (text.chars().count() + 2 <= area.width.into(), area.width) {
                (true, _) => format!("{open}{text}{close}"),
                (false, 3..) => format!("{open}{}{close}", mark(state)),
                (false, _) => format!("{open}{}", mark(state)),
            };
        }
        fill(canvas, area, &text, style);
        if area.height >= 3 && usize::from(area.width) > code.wheels() {
            let x = area.x + (area.width - code.wheels() as u16).div_ceil(2);
            canvas.digits((x, area.y + area.height / 2 - 1).into(), code, if is_queued { style } else { DIM });
        }
    }
}

/// One cell a tile. The fullest are solid, so that the wave's crest stands out.
fn overview(canvas: &mut Canvas<'_>, pane: &Pane, tile: &Tile, scene: &Scene<'_>) {
    let focus = pane.plane.tile_of(pane.focus);
    axes(canvas, pane, tile, Some(focus), |spot| pane.plane.tile_labels(spot));
    let now = &scene.states.now;
    let census = |spot: Spot| now.tile_counts(pane.plane.code(spot, (0, 0)));
    let tiles: Vec<_> = areas(pane, tile).map(|(spot, area)| (spot, area, census(spot))).collect();
    let fullest = tiles.iter().map(|&(.., (queued, _))| queued).max().unwrap_or(0);
    let tile_in_slice = |code: Code| {
        Some(pane.plane.tile_of(code)).filter(|&spot| pane.plane.code(spot, pane.plane.cell_of(code)) == code)
    };
    let target = tile_in_slice(now.puzzle().target());
    // A depth-first path can be 100,000 codes: too slow to place in every frame.
    let on_path: Vec<Spot> = if now.path().len() < 1000 {
        now.path().iter().filter_map(|&code| tile_in_slice(code)).collect()
    } else {
        Vec::new()
    };
    for (spot, area, (queued, found)) in tiles {
        let done = CodeState::Done { odd: false };
        let state = if queued > 0 {
            CodeState::Queued
        } else if found > 0 {
            done
        } else {
            CodeState::Unseen
        };
        let role = if target == Some(spot) {
            Some(CodeState::Target)
        } else {
            on_path.contains(&spot).then_some(CodeState::Path)
        };
        let count = if queued > 0 { queued.to_string() } else { String::new() };
        let text = match role {
            Some(role) if area.width < 3 => mark(role).into(),
            Some(role) if count.len() < area.width.into() => format!("{}{count}", mark(role)),
            _ if state == done => mark(done).to_string().repeat(area.width.into()),
            _ if queued == 0 || area.width < 3 => mark(state).into(),
            _ => count,
        };
        let mut style = canvas.theme.of(role.unwrap_or(state));
        style.add_modifier.set(Modifier::REVERSED, queued > 0 && 3 * queued >= 2 * fullest);
        fill(
            canvas,
            area,
            &text,
            if spot == focus { style.patch(BOLD).add_modifier(Modifier::UNDERLINED) } else { style },
        );
    }
}

fn areas(pane: &Pane, tile: &Tile) -> impl Iterator<Item = (Spot, Rect)> {
    let (cell, origin, first, columns) = (pane.cell, tile.origin, pane.rows.start, pane.shape().1);
    pane.rows.clone().flat_map(move |row| {
        let y = origin.y + (row - first) as u16 * cell.height;
        (0..columns).map(move |column| {
            ((row, column), Rect::new(origin.x + column as u16 * cell.width, y, cell.width, cell.height))
        })
    })
}

fn axes(
    canvas: &mut Canvas<'_>,
    pane: &Pane,
    tile: &Tile,
    focus: Option<Spot>,
    labels: impl Fn(Spot) -> [Option<u8>; 2],
) {
    for (spot, area) in areas(pane, tile) {
        if spot.0 == pane.rows.start {
            label(canvas, area.x + area.width / 2, area.y - 1, labels(spot)[1], focus.is_some_and(|it| it.1 == spot.1));
        }
        if spot.1 == 0 {
            label(
                canvas,
                area.x - 2,
                area.y + area.height / 2,
                labels(spot)[0],
                focus.is_some_and(|it| it.0 == spot.0),
            );
        }
    }
}

fn label(canvas: &mut Canvas<'_>, x: u16, y: u16, digit: Option<u8>, is_lit: bool) {
    if let Some(digit) = digit {
        canvas.put(x, y, char::from(b'0' + digit), if is_lit { LIT } else { BOLD });
    }
}

/// `text` in the middle of a cell. A solid or shaded cell is so all over.
fn fill(canvas: &mut Canvas<'_>, area: Rect, text: &str, style: Style) {
    let length = text.chars().count() as u16;
    if style.add_modifier.contains(Modifier::REVERSED) {
        canvas.buffer.set_style(area, Style { add_modifier: style.add_modifier - Modifier::UNDERLINED, ..style });
    }
    let rows = if text.starts_with(['░', '▒']) {
        area.top()..area.bottom()
    } else {
        area.y + area.height / 2..area.y + area.height / 2 + 1
    };
    for y in rows {
        canvas.put_all(area.x + area.width.saturating_sub(length).div_ceil(2), y, text.chars(), style);
    }
}
