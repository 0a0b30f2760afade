//! The words under the frontier, on how near the search has come. They are for the viewer, and not what it goes by.

use ratatui::text::{Line, Span};

use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::explain::CodeState;
use crate::text::counted;
use crate::tui::theme::{PLAIN, Theme};
use crate::tui::widgets::text;

/// The columns of the names before the target's neighbours.
const NAME: usize = 13;

/// The whole remark, and then shorter ones for a panel with less room.
pub fn remarks(now: &Snapshot<'_>, closest: Code, width: u16, theme: Theme) -> Vec<Vec<Line<'static>>> {
    let puzzle = now.puzzle();
    let target = puzzle.target();
    let direct = puzzle.lock().distance(puzzle.start(), target) as usize;
    let wrap = |words: &str| text::wrap(words, PLAIN, width);
    let with_more = |first: String, more: &str| vec![wrap(&format!("{first} {more}")), wrap(&first)];
    if closest == target {
        let more = "The path is not known yet, but the search has saved the parent of every code.";
        return with_more(format!("The target {target} is in this layer."), more);
    }
    if now.layer() < direct {
        let turns = counted(puzzle.lock().distance(closest, target), "turn");
        let more = "The search does not know this.";
        return with_more(
            format!("In this layer, {closest} is closest to the target: {turns}, ignoring deadends."),
            more,
        );
    }
    let place = if now.layer() == direct { "in this layer".into() } else { format!("in layer {direct}") };
    let missing = format!("Without the deadends, {target} would be {place}.");
    if puzzle.is_deadend(target) {
        return with_more(missing, "But it is a deadend itself, so no layer will hold it.");
    }
    let remark = if puzzle.lock().neighbours(target).all(|code| puzzle.is_deadend(code)) {
        format!("No turn can reach {target}, but the search does not know that.")
    } else {
        missing
    };
    vec![[wrap(&format!("{remark} Its neighbours are:")), neighbours(now, width, theme)].concat(), wrap(&remark)]
}

/// The deadends next to the target, once the search is overdue there. The remark names these.
pub fn walls_of_target(now: &Snapshot<'_>) -> Vec<Code> {
    let puzzle = now.puzzle();
    let is_overdue = now.layer() >= puzzle.lock().distance(puzzle.start(), puzzle.target()) as usize;
    let mut walls: Vec<Code> = puzzle.lock().neighbours(puzzle.target()).collect();
    walls.retain(|&code| is_overdue && now.is_at_frontier() && puzzle.is_deadend(code));
    walls.dedup();
    walls
}

/// The target's neighbours, sorted by their state. None has been explored, or the target would have been reached.
fn neighbours(now: &Snapshot<'_>, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let mut all: Vec<Code> = now.puzzle().lock().neighbours(now.puzzle().target()).collect();
    // With two slots, both turns of a wheel give the same code.
    all.dedup();
    let rows_of = |(state, name): (CodeState, &'static str)| {
        let codes = all.iter().filter(|&&code| CodeState::in_search(now, code) == state);
        let codes = codes.map(|code| Span::styled(code.to_string(), theme.of(state)).into());
        let rows = text::flow(codes, 1, width.saturating_sub(NAME as u16 + 1));
        let names = [name].into_iter().chain(std::iter::repeat(""));
        names.zip(rows).map(|(name, row)| [Span::raw(format!(" {name:NAME$}"))].into_iter().chain(row).collect())
    };
    let states =
        [(CodeState::Deadend, "deadends"), (CodeState::Queued, "in the queue"), (CodeState::Unvisited, "not reached")];
    states.into_iter().flat_map(rows_of).collect()
}
