//! The graph and the tree, read back from the screen and held against the trace.

use std::collections::BTreeSet;

use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Up};
use proptest::prelude::*;

use super::*;
use crate::puzzle::Code;
use crate::search::Verdict;
use crate::testing::{any_puzzle, code, seeded};
use crate::tui::hits::Surface;

type Edges = BTreeSet<[Code; 2]>;

fn code_on(screen: &Buffer, at: Position, wheels: usize) -> Code {
    code(&(0..wheels as u16).map(|x| screen[(at.x + x, at.y)].symbol()).collect::<String>())
}

fn undirected([a, b]: [Code; 2]) -> [Code; 2] {
    [a.min(b), a.max(b)]
}

impl User {
    /// The solid edges on screen, and all the pairs that have room for one.
    fn edges(&mut self) -> (Edges, Edges) {
        let screen = self.picture();
        let wheels = self.puzzle().lock().wheels();
        let is_solid = |x: u16, y: u16| "─━│┃→←↑↓".contains(screen[(x, y)].symbol());
        let mut pairs = Vec::new();
        match &self.app.hits.surfaces[0].1 {
            Surface::Network(grid) => {
                // The corners repeat nothing and are blank. Nor is there an edge between two repeats.
                let is_repeat = |at: Position| {
                    !screen[at].symbol().starts_with(char::is_numeric) || screen[(at.x - 1, at.y)].symbol() == "("
                };
                for (_, a, (row, column)) in grid.nodes() {
                    for (_, b, place) in grid.nodes().filter(|&(_, b, _)| !(is_repeat(a) && is_repeat(b))) {
                        let solid = match place {
                            _ if place == (row, column + 1) => (a.x + wheels as u16..b.x).any(|x| is_solid(x, a.y)),
                            _ if place == (row + 1, column) => (a.y + 1..b.y).any(|y| is_solid(a.x, y)),
                            _ => continue,
                        };
                        pairs.push((undirected([a, b].map(|at| code_on(&screen, at, wheels))), solid));
                    }
                }
            }
            Surface::Tree(outline) => {
                for (column, item) in
                    outline.columns.iter().flat_map(|column| column.items.iter().map(move |item| (column, item)))
                {
                    // The parent is whatever the line from the trunk runs into, unless that has scrolled away.
                    let is_left = |at: &Position| at.x < item.at.x - 3 && screen[(item.at.x - 4, at.y)].symbol() != " ";
                    let before = outline
                        .columns
                        .iter()
                        .take_while(|column| column.items.first().is_some_and(|first| first.at.x < item.at.x))
                        .last();
                    let joined = before.and_then(|column| {
                        column.items.iter().map(|item| item.at).filter(is_left).find(|at| is_solid(item.at.x - 4, at.y))
                    });
                    let parent =
                        joined.map(|at| code_on(&screen, at, wheels)).or(column.parent.filter(|_| before.is_none()));
                    assert_eq!(parent, column.parent, "{}", export::text(&screen));
                    pairs.extend(parent.map(|parent| {
                        ([parent, code_on(&screen, item.at, wheels)], is_solid(item.at.x - 2, item.at.y))
                    }));
                }
            }
            Surface::Map(_) => panic!("no graph"),
        }
        (pairs.iter().filter(|pair| pair.1).map(|pair| pair.0).collect(), pairs.iter().map(|pair| pair.0).collect())
    }

    fn node(&self, wanted: &str) -> Position {
        let shows = |at| self.app.hits.surface_at(at).is_some_and(|surface| surface.codes_at(at) == [code(wanted)]);
        self.positions().find(|&at| shows(at)).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_edge_is_solid_just_when_the_trace_has_that_parent(
        puzzle in any_puzzle(1300), steps in (0..5_usize, 0..9_usize, 0..30_usize), selections: bool,
        (width, height) in prop::sample::select(vec![(60, 16), (80, 24), (120, 36), (200, 56)]),
    ) {
        let mut user = User::with(puzzle);
        let (layers, codes, lines) = steps;
        user.keys(&format!("Tab Right*{layers} Down*{codes} .*{lines} {}", if selections { "Enter Down" } else { "" }));
        let (solid, possible) = user.resize(width, height).edges();

        let now = user.app.workspace.now();
        let joined = now.trace.entries()[..now.enqueues].iter().map(|entry| entry.code);
        // An edge is drawn as soon as its code is known to be new, two lines before it is added to the queue.
        let found = joined.chain(now.judged().filter(|neighbour| neighbour.verdict == Verdict::New).map(|neighbour| neighbour.code));
        let tree = found.filter_map(|code| Some([now.trace.parent_of(code)?.code, code]));
        let is_network = now.puzzle().lock().wheels() <= 2;
        let tree: Edges = tree.map(|edge| if is_network { undirected(edge) } else { edge }).collect();
        // A verdict's sign can be all that there is room for on the way back to a parent.
        let covered = now.tried().into_iter().filter(|neighbour| neighbour.verdict == Verdict::Visited && is_network);
        let covered: Edges = covered.map(|neighbour| undirected([neighbour.code, now.exploring().unwrap()])).collect();
        prop_assert!(solid.is_subset(&tree) && (&(&tree & &possible) - &solid).is_subset(&covered), "{}", user.screen());
    }
}

#[test]
fn the_tree_grows_an_edge_at_a_time_and_wraps() {
    let mut user = User::at("two-wheels");
    user.resize(120, 36).keys("Tab");
    let counts = ["", ".*6", "Down", "Right"].map(|keys| user.keys(keys).edges().0.len());
    assert_eq!(counts, [0, 1, 3, 10]);
    let mut user = User::with(crate::testing::puzzle("6", "9"));
    user.keys("Tab End").sees("(6)");
    assert!(user.edges().0.contains(&["5", "6"].map(code)));
}

#[test]
fn a_line_step_lights_one_edge_and_then_its_verdict() {
    let mut user = User::at("two-wheels");
    user.keys("Tab .*14").sees("00 ?×01").keys(".").sees("00 ××01");
}

#[test]
fn the_path_lights_from_the_target_back() {
    let mut user = User::at("two-wheels");
    user.keys("Tab Right*5").sees("takes 02 from the queue");
    let highlighted = [(); 4].map(|()| user.keys("Right").screen().matches('◆').count());
    assert_eq!(highlighted, [0, 1, 2, 4]);
    user.sees("02 ← 12").sees("00 start");
}

#[test]
fn the_arrows_walk_the_tree() {
    let mut user = User::at("classic");
    user.keys("Tab End Enter").sees("[0202]").keys("Left*5").sees("[1000]").keys("Down").sees("[9000]");
    user.keys("Right").sees("[8000]").sees("1000(");
    user.keys("x").sees("8000 is a deadend now").sees("[×8000]").keys("Left").sees("[9000]");
}

#[test]
fn blocking_the_path_shows_the_new_one() {
    User::at("classic").keys("Tab End / 1100 Enter x").sees("◆1001").sees("T0202").keys("Left").sees("[1000]");
}

#[test]
fn the_mouse_works_on_the_graph_as_on_the_map() {
    let mut user = User::at("two-wheels");
    let at = user.keys("Tab End").node("11");
    user.mouse(Down(Left), at).mouse(Up(Left), at).sees("[11]").mouse(Down(Left), at).sees("11 is a deadend now");
    let to = user.node("31");
    user.mouse(Drag(Left), to).mouse(Up(Left), to);
    assert_eq!(user.puzzle().deadends().collect::<Vec<_>>(), ["01", "11", "21", "31"].map(code));

    let mut user = User::at("classic");
    let at = user.keys("Tab End").node("9000");
    user.mouse(Down(Right), at).sees("Open in 1 turn");
}
