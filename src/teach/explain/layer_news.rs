//! What is new about a layer of the correct search, at the moment when the queue holds exactly that layer.

use std::cmp::Ordering;

use super::why::MOST_NAMED;
use crate::search::{Snapshot, Tally, Trace, WaveBox};
use crate::text::{counted, grouped, joined, listed};

/// The Search view shows real codes until this layer, and the wave from then on.
pub const FIRST_WAVE_LAYER: usize = 3;

pub fn sentence(now: &Snapshot<'_>) -> String {
    let trace = now.trace;
    let layer = now.layer();
    let start = now.puzzle().start();
    let target = now.puzzle().target();
    if now.outcome().is_some() {
        return match layer {
            0 => format!("The start {start} is the target, so the lock is open in 0 turns."),
            _ => format!(
                "{target} is in layer {layer}, so the answer is {}. BFS will stop when it takes {target} from the queue.",
                counted(layer, "turn")
            ),
        };
    }
    news(trace, layer).or_else(|| of_wrong_way(now)).unwrap_or_else(|| of_quiet_layer(now))
}

/// This is true of many layers, so it is said once, in the first one that has no news.
fn of_wrong_way(now: &Snapshot<'_>) -> Option<String> {
    let layer = now.layer();
    let first_quiet_layer = (FIRST_WAVE_LAYER + 1..=layer).find(|&layer| news(now.trace, layer).is_none());
    let moved_away = queued(now, |place| place == WaveBox { across: 0, up: layer });
    if first_quiet_layer != Some(layer) || moved_away < 2 {
        return None;
    }
    Some(format!(
        "{} of these codes have made no turn towards {}. BFS cannot tell, so it explores them too.",
        grouped(moved_away),
        now.puzzle().target()
    ))
}

/// Codes that come late are orange boxes behind the wave's edge, which would look as if they were explored again.
fn of_quiet_layer(now: &Snapshot<'_>) -> String {
    let layer = now.layer();
    let size = format!("Layer {layer} has {}.", counted(now.queue_len(), "code"));
    match queued(now, |place| place.across + place.up < layer) {
        0 => format!("{size} The target is not in it."),
        late => format!("{size} Because of deadends, {} of them needed extra turns.", grouped(late)),
    }
}

fn queued(now: &Snapshot<'_>, is_counted: impl Fn(WaveBox) -> bool) -> usize {
    let places = now.trace.wave().places().filter(|&place| is_counted(place));
    places.map(|place| now.in_box(place).queued).sum()
}

/// For the wave's first screen, which must say how to read it.
pub fn of_first_wave(now: &Snapshot<'_>) -> String {
    let boxes = now.trace.wave().places();
    let counts: Vec<usize> = boxes.map(|place| now.in_box(place).queued).filter(|&count| count > 0).collect();
    let sum = if counts.len() > 1 { joined(&counts, " + ") + " = " } else { String::new() };
    format!(
        "Each box is a group of codes. The queue holds {sum}{}. BFS cannot see this picture, and does not know \
         where the target is.",
        counted(now.queue_len(), "code")
    )
}

/// The most important thing that first happens in `layer`, which does not hold the target.
fn news(trace: &Trace, layer: usize) -> Option<String> {
    let puzzle = trace.puzzle();
    let start = puzzle.start();
    if layer == 0 {
        return Some(format!(
            "A layer is all the codes that are the same number of turns from the start. Layer 0 holds only the start, \
             {start}."
        ));
    }
    let Tally { new, visited, .. } = trace.tally(layer - 1);
    if layer == 1 {
        return Some(format!(
            "Layer 1 is the {} that one turn can reach from {start}. This is breadth-first search (BFS).",
            counted(new, "code")
        ));
    }
    if layer == 2 && visited > 0 {
        return Some(format!(
            "Layer 2 has {}. Some turns lead to a visited code, which BFS added before, and so skips.",
            counted(new, "new code")
        ));
    }
    if layer == puzzle.direct_distance() as usize {
        return Some(format!(
            "With no deadends, {} would be in this layer. {}",
            puzzle.target(),
            why_it_is_late(trace)
        ));
    }
    let wall = &trace.wave().wall;
    if wall.first().is_some_and(|&first| WaveBox::of(first, puzzle).across == layer) {
        let just_hit = Snapshot::new(trace, trace.frontier(layer)).just_hit();
        if wall.iter().any(|&deadend| just_hit.contains(deadend)) {
            return Some(format!("BFS has met a wall. {}", what_the_wall_does(trace)));
        }
    }
    change_of_size(trace, layer)
}

fn why_it_is_late(trace: &Trace) -> String {
    if trace.puzzle().is_deadend(trace.puzzle().target()) {
        "But it is a deadend itself.".into()
    } else if trace.wave().wall.is_empty() {
        "But every direct path to it meets a deadend.".into()
    } else {
        what_the_wall_does(trace)
    }
}

fn what_the_wall_does(trace: &Trace) -> String {
    match &trace.wave().wall[..] {
        [only] => format!("The deadend {only} blocks every direct path."),
        few if few.len() <= MOST_NAMED => format!("The deadends {} block every direct path.", listed(few, MOST_NAMED)),
        many => format!("{} block every direct path.", counted(many.len(), "deadend")),
    }
}

fn change_of_size(trace: &Trace, layer: usize) -> Option<String> {
    let size = |layer: usize| trace.layer_range(layer).len();
    let change = |layer: usize| size(layer).cmp(&size(layer - 1));
    let trend = (1..layer).rev().map(change).find(|&change| change != Ordering::Equal);
    let sizes = format!("from {} to {}", counted(size(layer - 1), "code"), grouped(size(layer)));
    match (trend, change(layer)) {
        (_, Ordering::Less) if size(layer) == 1 => {
            Some(format!("The frontier is down to one code, {}.", joined(trace.layer(layer), "")))
        }
        (Some(Ordering::Greater), Ordering::Less) => Some(format!("The frontier has begun to shrink, {sizes}.")),
        (Some(Ordering::Less), Ordering::Greater) => Some(format!("The frontier is growing again, {sizes}.")),
        _ => None,
    }
}
