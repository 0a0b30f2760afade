//! How nodes and edges look, in either picture of the graph.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use super::last_step::LastStep;
use crate::puzzle::{Code, CodeSet, Turn};
use crate::search::{Snapshot, Verdict};
use crate::teach::explain::CodeState;
use crate::tui::theme::{BOLD, HIGHLIGHT, OLD_PATH_MARK, Theme, mark};

pub struct Nodes<'a> {
    pub now: Snapshot<'a>,
    pub cursor: Option<Code>,
    pub theme: Theme,
    /// As much of the path as the parents have given so far.
    path: CodeSet,
    old_path: CodeSet,
    step: LastStep<'a>,
    highlighted: &'a [Code],
}

/// What the search has made of one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Other,
    /// It found a new code.
    Tree,
    Path,
    /// A move that is no turn at all.
    False,
    /// The last step was about it. It may have no verdict yet.
    Tried(Option<Verdict>),
}

impl<'a> Nodes<'a> {
    pub fn new(
        now: Snapshot<'a>,
        step: LastStep<'a>,
        cursor: Option<Code>,
        highlighted: &'a [Code],
        old_path: &[Code],
        theme: Theme,
    ) -> Self {
        let [path, old_path] = [step.path, old_path].map(|path| CodeSet::of(now.puzzle().lock(), path.iter().copied()));
        Self { now, cursor, theme, path, old_path, step, highlighted }
    }

    pub(super) fn edge(&self, from: Code, turn: Turn, to: Code) -> Edge {
        let now = &self.now;
        if now.puzzle().lock().turn(from, turn) != to {
            return Edge::False;
        }
        let tried = self.step.tried.iter().find(|neighbour| neighbour.turn == turn && neighbour.code == to);
        if self.step.from == Some(from)
            && let Some(neighbour) = tried
        {
            return Edge::Tried(neighbour.verdict);
        }
        match self.is_in_tree(from, turn) {
            true if self.path.contains(from) && self.path.contains(to) => Edge::Path,
            true => Edge::Tree,
            false => Edge::Other,
        }
    }

    pub(super) fn is_in_tree(&self, from: Code, turn: Turn) -> bool {
        let lock = self.now.puzzle().lock();
        let to = lock.turn(from, turn);
        let parent = self.now.entry_of(to).and_then(|entry| self.now.trace.parent(entry));
        // With two slots both turns lead there, and the first was the one that found it.
        parent.is_some_and(|parent| parent.code == from) && lock.turn_between(from, to) == Some(turn)
    }

    pub(super) fn edge_style(&self, edge: Edge) -> Style {
        match edge {
            Edge::Other => self.theme.faint(),
            Edge::Tree => self.theme.of(CodeState::Done { odd: false }),
            Edge::Path => self.theme.of(CodeState::Path),
            Edge::False => self.theme.repeat().patch(HIGHLIGHT),
            Edge::Tried(verdict) => verdict.map_or(HIGHLIGHT, |verdict| {
                self.theme.verdict(verdict).patch(if self.step.tried.len() == 1 { HIGHLIGHT } else { BOLD })
            }),
        }
    }

    /// The code at `at`, with its mark before it, or in brackets if it is the cursor.
    pub(super) fn draw(&self, code: Code, at: Position, buffer: &mut Buffer) {
        let now = &self.now;
        let state = CodeState::in_search(&self.now, code);
        let is_on_path = self.path.contains(code);
        let role = if code == now.puzzle().target() {
            CodeState::Target
        } else if now.puzzle().is_deadend(code) {
            CodeState::Deadend
        } else if is_on_path {
            CodeState::Path
        } else {
            state
        };
        let sign = match role {
            CodeState::Deadend => Some('×'),
            CodeState::Target | CodeState::Path | CodeState::Queued => Some(mark(role)),
            _ if self.old_path.contains(code) => Some(OLD_PATH_MARK),
            _ => None,
        };
        let is_tried = matches!(self.step.tried[..], [only] if only.code == code);
        let is_highlighted = is_on_path
            || is_tried
            || [self.step.from, self.cursor].contains(&Some(code))
            || self.highlighted.contains(&code);
        let style = self.theme.of(role);
        buffer.set_string(at.x, at.y, code.to_string(), if is_highlighted { style.patch(HIGHLIGHT) } else { style });

        let mut put = |x: u16, symbol: char, style: Style| {
            if let Some(cell) = buffer.cell_mut((x, at.y)) {
                cell.reset();
                cell.set_char(symbol).set_style(style);
            }
        };
        let after = at.x + code.wheels() as u16;
        if self.cursor == Some(code) {
            // A deadend keeps its mark, inside the brackets.
            let is_marked = role == CodeState::Deadend;
            put(at.x - 1, '×', style);
            put(at.x.saturating_sub(1 + u16::from(is_marked)), '[', BOLD);
            put(after, ']', BOLD);
        } else if let Some(sign) = sign {
            put(at.x - 1, sign, style);
            if role == CodeState::Target && state == CodeState::Deadend {
                put(after, '×', self.theme.of(state));
            }
        }
    }
}

impl Edge {
    /// What stands in the middle of an edge that is being tried. `arrow` points the way that it goes.
    pub(super) fn sign(self, arrow: char) -> Option<char> {
        let Self::Tried(verdict) = self else { return (self == Self::False).then_some('!') };
        Some(match verdict {
            None => '?',
            Some(Verdict::New) => arrow,
            Some(Verdict::Visited) => '=',
            Some(Verdict::Deadend) => '×',
        })
    }
}
