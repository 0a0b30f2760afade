//! What the search knows, at this moment, about the selected code.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use crate::puzzle::Code;
use crate::search::{Moment, PathCount, Snapshot};
use crate::teach::explain::CodeState;
use crate::text::{counted, grouped, joined, readable};
use crate::tui::theme::{PLAIN, Theme};

/// Pieces that share rows, as many as fit.
type Pieces = Vec<Span<'static>>;

pub struct Inspector<'a> {
    pub now: Snapshot<'a>,
    pub code: Code,
    /// Another search is on screen too, so the title says which one this is about.
    pub is_compared: bool,
    pub theme: Theme,
}

impl Inspector<'_> {
    fn titles(&self) -> [String; 2] {
        let Self { now, code, .. } = self;
        let state = if now.exploring() == Some(*code) && now.moment != Moment::after(now.dequeues) {
            "being explored".into()
        } else {
            self.name_of(CodeState::in_search(now, *code))
        };
        let role = match *code {
            code if code == now.puzzle().target() => "the target, ",
            code if code == now.puzzle().start() => "the start, ",
            code if now.path().contains(&code) => "on the path, ",
            _ => "",
        };
        let whose = if self.is_compared { " (BFS)" } else { "" };
        [format!("{code} · {role}{state}{whose}"), format!("{code} · {state}{whose}")]
    }

    fn facts(&self, room: u16) -> Vec<Pieces> {
        let now = &self.now;
        let Some(entry) = now.entry_of(self.code) else {
            let why = if !now.trace.is_bfs() {
                "This search has not visited it."
            } else if now.puzzle().is_deadend(self.code) {
                "BFS never explores a deadend."
            } else if now.is_finished() && now.path().is_empty() {
                "No path reaches it."
            } else {
                "BFS has not visited it, so its distance is not known."
            };
            return vec![why.split(' ').map(Span::raw).collect()];
        };
        let parent = now.trace.parent(entry).map_or("no parent,".into(), |parent| {
            let turn = now.puzzle().lock().turn_between(parent.code, entry.code).map(|turn| format!(" ({turn})"));
            format!("parent {}{},", parent.code, turn.unwrap_or_default())
        });
        let path = now.trace.path_to(entry);
        let facts = if now.trace.is_bfs() {
            let paths = match PathCount::of(now, entry.code) {
                Some(PathCount::Exactly(count)) => shortest_paths(count),
                Some(PathCount::SoFar(count)) => shortest_paths(count) + " so far",
                Some(PathCount::Countless) | None => shortest_paths(u128::MAX),
            };
            [format!("distance {},", grouped(entry.depth)), parent, paths]
        } else {
            // Another search may come a longer way, or begin at the target.
            [parent, format!("{} from {}", counted(entry.depth, "turn"), path[0]), "in this search".into()]
        };
        // A long number runs on to the next row, and is never cut.
        let facts = facts.iter().flat_map(|fact| text::wrap(fact, PLAIN, room)).flatten().collect();
        vec![facts, vec![Span::styled(shortened(&path, room), self.theme.of(CodeState::Path))]]
    }

    /// Those in each state, after its name.
    fn neighbours(&self) -> Vec<Pieces> {
        let mut groups: Vec<(String, Pieces)> = Vec::new();
        for neighbour in self.now.puzzle().lock().neighbours(self.code) {
            let state = CodeState::in_search(&self.now, neighbour);
            let name = format!("{}:", self.name_of(state));
            let code = Span::styled(neighbour.to_string(), self.theme.of(state));
            match groups.iter_mut().find(|(other, _)| *other == name) {
                Some((_, pieces)) => pieces.push(code),
                None => groups.push((name.clone(), vec![Span::raw(name), code])),
            }
        }
        groups.into_iter().map(|(_, pieces)| pieces).collect()
    }

    fn name_of(&self, state: CodeState) -> String {
        state.name().replace("queue", self.now.trace.container())
    }
}

/// The path, with its middle left out if need be.
fn shortened(path: &[Code], room: u16) -> String {
    let fit = usize::from(room + 1) / (path[0].wheels() + 1);
    if path.len() > fit {
        let tail = &path[path.len() - fit.saturating_sub(2).max(1)..];
        return format!("{}→…→{}", path[0], joined(tail, "→"));
    }
    text::fitting(room, &[joined(path, " → "), joined(path, "→")])
}

fn shortest_paths(count: u128) -> String {
    format!("{} shortest path{}", readable(count), if count == 1 { "" } else { "s" })
}

impl Widget for Inspector<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &self.titles(), area).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let facts = self.facts(inside.width);
        let heading = vec![Span::raw("Neighbours")];
        let neighbours = self.neighbours();
        let in_one_run =
            [vec![heading.clone()], neighbours.clone()].concat().join(&Span::styled("·", self.theme.faint()));
        // From the roomiest way to set it out to the tightest, which leaves the neighbours out.
        let layouts = [
            [facts.clone(), vec![heading], neighbours].concat(),
            [facts.clone(), vec![in_one_run]].concat(),
            facts.clone(),
            facts[..1].to_vec(),
        ];
        let flowed = layouts.map(|layout| {
            layout
                .into_iter()
                .flat_map(|pieces| text::flow(pieces.into_iter().map(Into::into), 1, inside.width))
                .collect::<Vec<_>>()
        });
        let lines = flowed.iter().find(|lines| lines.len() <= inside.height.into()).unwrap_or(&flowed[3]);
        Paragraph::new(text::at_most(lines.clone(), inside.height)).block(block).render(area, buffer);
    }
}
