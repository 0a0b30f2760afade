//! What the search knows, at this moment, about the selected code.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::text;
use crate::puzzle::Code;
use crate::search::{Entry, PathCount, Snapshot};
use crate::teach::explain::CodeState;
use crate::text::{grouped, joined, readable};
use crate::tui::theme::{PLAIN, Theme, mark};

/// Pieces that share rows, as many as fit.
type Pieces = Vec<Span<'static>>;

pub struct Inspector<'a> {
    pub now: Snapshot<'a>,
    pub code: Code,
    pub theme: Theme,
}

impl Inspector<'_> {
    fn titles(&self) -> [String; 2] {
        let Self { now, code, .. } = self;
        let state = CodeState::in_search(now, *code).name().replace("queue", now.trace.container());
        let role = match *code {
            code if code == now.puzzle().target() => "the target, ",
            code if code == now.puzzle().start() => "the start, ",
            code if now.path().contains(&code) => "on the path, ",
            _ => "",
        };
        [format!("{code} · {role}{state}"), format!("{code} · {state}")]
    }

    fn facts(&self, room: u16) -> Vec<Pieces> {
        let now = &self.now;
        let Some(entry) = now.entry_of(self.code) else {
            let why = if now.puzzle().is_deadend(self.code) {
                "A deadend is never explored."
            } else if now.is_finished() && now.path().is_empty() && now.trace.is_bfs() {
                "No path reaches it."
            } else {
                "It has not been visited yet, so its distance is not known."
            };
            return vec![why.split(' ').map(Span::raw).collect()];
        };
        let parent = now.trace.parent(entry).map_or("no parent,".into(), |parent| {
            let turn = now.puzzle().lock().turn_between(parent.code, entry.code).map(|turn| format!(" ({turn})"));
            format!("parent {}{},", parent.code, turn.unwrap_or_default())
        });
        let is_correct = now.trace.is_bfs();
        let paths = match is_correct.then(|| PathCount::of(now, entry.code)).flatten() {
            None if !is_correct => "in this search".into(),
            Some(PathCount::Exactly(count)) => shortest_paths(count),
            Some(PathCount::SoFar(count)) => shortest_paths(count) + " so far",
            Some(PathCount::Countless) | None => shortest_paths(u128::MAX),
        };
        // A long number runs on to the next row, and is never cut.
        let facts = [format!("distance {},", grouped(entry.depth)), parent, paths];
        let facts = facts.iter().flat_map(|fact| text::wrap(fact, PLAIN, room)).flatten().collect();
        vec![facts, vec![Span::styled(self.path(entry, room), self.theme.of(CodeState::Path))]]
    }

    /// The path from the start, with its middle left out if need be.
    fn path(&self, entry: Entry, room: u16) -> String {
        let path = self.now.trace.path_to(entry);
        let fit = usize::from(room + 1) / (entry.code.wheels() + 1);
        if path.len() > fit {
            let tail = &path[path.len() - fit.saturating_sub(2).max(1)..];
            return format!("{}→…→{}", path[0], joined(tail, "→"));
        }
        text::fitting(room, &[joined(&path, " → "), joined(&path, "→")])
    }

    fn neighbours(&self, in_words: bool) -> Pieces {
        let piece = |neighbour: Code| {
            let state = CodeState::in_search(&self.now, neighbour);
            let word = if state == CodeState::Queued { "in queue" } else { state.name() };
            Span::styled(
                if in_words { format!("{neighbour} {word:8}") } else { format!("{}{neighbour}", mark(state)) },
                self.theme.of(state),
            )
        };
        self.now.puzzle().lock().neighbours(self.code).map(piece).collect()
    }
}

fn shortest_paths(count: u128) -> String {
    format!("{} shortest path{}", readable(count), if count == 1 { "" } else { "s" })
}

impl Widget for Inspector<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = text::panel(self.theme, &self.titles(), area).padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let facts = self.facts(inside.width);
        let by_wheel = self.neighbours(true).chunks(2).map(<[_]>::to_vec).collect();
        // From the roomiest way to set it out to the tightest.
        let layouts = [
            [facts.clone(), vec![vec![Span::raw("Neighbours:")]], by_wheel].concat(),
            [facts.clone(), vec![self.neighbours(true)]].concat(),
            [facts.clone(), vec![self.neighbours(false)]].concat(),
            vec![[facts.concat(), self.neighbours(false)].concat()],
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
