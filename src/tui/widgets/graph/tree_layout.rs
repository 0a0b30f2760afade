//! The tree of parents in columns, opened along one branch: what is in each column, and where.

use ratatui::layout::{Margin, Position, Rect};

use crate::puzzle::{Code, Turn};
use crate::search::{Entry, Neighbour, Snapshot, Verdict};
use crate::tui::input::action::Direction;
use crate::tui::widgets::window::Window;

/// The trunk, a twig and a mark stand before each code.
pub(super) const JOINT: u16 = 3;

#[derive(Clone, Debug, Default)]
pub struct TreeLayout {
    pub columns: Vec<Column>,
    /// Where the layers' numbers go.
    pub(super) heading: Rect,
}

/// What one code found, or in layer 0 the start. A search from both ends has a second tree, under the target.
#[derive(Clone, Debug)]
pub struct Column {
    pub(super) layer: usize,
    pub parent: Option<Code>,
    /// Where the line from the parent begins. Its column may have scrolled away.
    pub(super) from: Position,
    pub items: Vec<TreeItem>,
    /// How many more items there was no room for.
    pub(super) hidden: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct TreeItem {
    pub code: Code,
    pub at: Position,
    pub(super) turn: Option<Turn>,
    /// How many codes have been found under it, if it is folded.
    pub folded: usize,
}

/// The new codes and the deadends that `entry` has come to so far, and the neighbours that it has just tried.
fn found_by(now: &Snapshot<'_>, entry: Entry) -> Vec<(Turn, Code)> {
    let tried = if now.exploring() == Some(entry.code) { now.tried() } else { Vec::new() };
    let is_shown = |code: Code, verdict: Verdict| match verdict {
        Verdict::New => now.entry_of(code).is_some(),
        Verdict::Deadend => now.has_looked(entry, code),
        Verdict::Visited => false,
    };
    let neighbours = now
        .trace
        .neighbours_of(entry)
        .filter(|neighbour| tried.contains(neighbour) || is_shown(neighbour.code, neighbour.verdict));
    let mut found: Vec<_> = neighbours.map(|neighbour| (neighbour.turn, neighbour.code)).collect();
    // With two slots, both turns of a wheel hit the same deadend.
    found.dedup_by(|second, first| second.1 == first.1 && tried.iter().all(|tried| tried.code != first.1));
    found
}

/// The code that `code` hangs from: its parent, or for a deadend the first code that ran into it.
fn hangs_from(now: &Snapshot<'_>, code: Code) -> Option<Entry> {
    if let Some(entry) = now.entry_of(code) {
        return now.trace.parent(entry);
    }
    let neighbours = now.puzzle().lock().neighbours(code).filter_map(|neighbour| now.entry_of(neighbour));
    let parents = neighbours.filter(|&entry| now.puzzle().is_deadend(code) && now.has_looked(entry, code));
    parents.min_by_key(|entry| now.trace.index_of(entry.code))
}

/// Where an arrow leads from `code`: left to its parent, right to what it found, up and down among its siblings.
pub fn walk(now: &Snapshot<'_>, code: Code, direction: Direction) -> Option<Code> {
    let entry = now.entry_of(code);
    let parent = hangs_from(now, code);
    let children = |entry: Entry| {
        let hangs_here = move |&child: &Code| hangs_from(now, child) == Some(entry);
        found_by(now, entry).into_iter().map(|(_, child)| child).filter(hangs_here).collect::<Vec<_>>()
    };
    match direction {
        _ if entry.is_none() && parent.is_none() => Some(now.puzzle().start()),
        Direction::Left => parent.map(|parent| parent.code),
        Direction::Right => {
            let children = children(entry?);
            children.iter().find(|child| now.walked_back().contains(child)).or(children.first()).copied()
        }
        _ => {
            let siblings = children(parent?);
            let index = siblings.iter().position(|&sibling| sibling == code)?;
            Some(siblings[index.saturating_add_signed(direction.offset(1, siblings.len())).min(siblings.len() - 1)])
        }
    }
}

impl TreeLayout {
    /// Opened down to `focus`, if the search has come to it, and one layer further.
    pub fn new(now: &Snapshot<'_>, focus: Code, panel: Rect) -> Self {
        let inside = panel.inner(Margin::new(1, 1));
        let Some(root) = now.entry_of(now.puzzle().start()) else { return Self::default() };
        if inside.height < 2 {
            return Self::default();
        }
        let heading = Rect { height: 1, ..inside };
        let room = Rect { y: inside.y + 1, height: inside.height - 1, ..inside };
        let deepest = now.entry_of(focus).or(hangs_from(now, focus)).unwrap_or(root);
        let branch = now.trace.path_to(deepest);

        let wheels = focus.wheels() as u16;
        let least = JOINT + wheels + 2 + now.enqueues.ilog10().clamp(1, 6) as u16;
        let layers = branch.len() + usize::from(!found_by(now, deepest).is_empty());
        let shown = Window::around(layers, (room.width / least).into(), layers).shown;
        let pitch = (room.width / shown.len().max(6) as u16).max(least);
        let spacing = (room.height / (4 * wheels - 1)).clamp(1, 3);
        let rows = usize::from(room.height.div_ceil(spacing));

        let mut columns: Vec<Column> = Vec::new();
        let mut from = Position::new(room.x, room.y + (rows as u16 - 1) / 2 * spacing);
        for (layer, x) in shown.zip((room.x + JOINT..).step_by(pitch.into())) {
            let parent = layer.checked_sub(1).and_then(|before| now.entry_of(branch[before]));
            let found = parent.map_or(vec![(None, branch[0])], |parent| {
                found_by(now, parent).into_iter().map(|(turn, code)| (Some(turn), code)).collect()
            });
            let open = match (branch.get(layer), &now.tried()[..]) {
                (Some(&code), _) | (None, &[Neighbour { code, .. }]) => code,
                _ => focus,
            };
            let open = found.iter().position(|&(_, code)| code == open);
            // The open code stands level with its parent, as far as the panel allows.
            let level = open.unwrap_or(found.len().saturating_sub(1) / 2);
            let kept = Window::around(found.len(), rows, level).shown;
            let top =
                usize::from((from.y - room.y) / spacing).saturating_sub(level - kept.start).min(rows - kept.len());
            let item = |(index, row): (usize, usize)| {
                let (turn, code) = found[index];
                let is_folded = branch.get(layer) != Some(&code) && hangs_from(now, code) == parent;
                let folded = if is_folded { now.entry_of(code).map_or(0, |entry| now.found_under(entry)) } else { 0 };
                TreeItem { code, at: Position::new(x, room.y + row as u16 * spacing), turn, folded }
            };
            let items: Vec<TreeItem> = kept.clone().zip(top..).map(item).collect();
            let onward = open.map_or(from, |open| Position::new(x + wheels, items[open - kept.start].at.y));
            let parent = parent.map(|parent| parent.code);
            let hidden = found.len() - kept.len();
            columns.push(Column { layer, parent, from: std::mem::replace(&mut from, onward), items, hidden });
        }
        Self { columns, heading }
    }

    pub fn code_at(&self, at: Position) -> Option<Code> {
        let covers = |item: &&TreeItem| {
            item.at.y == at.y && (item.at.x - 1..=item.at.x + item.code.wheels() as u16).contains(&at.x)
        };
        self.columns.iter().flat_map(|column| &column.items).find(covers).map(|item| item.code)
    }
}
