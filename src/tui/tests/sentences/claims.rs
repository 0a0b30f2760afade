//! Each sentence that the app can say about a search, and what must hold for it to be true.

use std::cmp::Reverse;

use regex::Regex;

use super::facts::Facts;
use super::said::{Said, number, sorted};
use crate::puzzle::Code;
use crate::search::{Algorithm, Outcome, Verdict};
use crate::teach::explain::catalogue;
use crate::tui::Workspace;

/// These explain a word or a picture, and say nothing about the puzzle.
const EXPLANATIONS: [&str; 16] = [
    "A layer is all the codes that are the same number of turns from the start.",
    "A visited code is one that was reached before.",
    "Each box is a group of codes.",
    "Each cell is a code, and the cells beside it are its neighbours.",
    "A number in a cell is that code's distance from the start.",
    "When it finds a new code, it draws a solid edge to that code from its parent.",
    "BFS cannot see this picture, and does not know where the target is.",
    "BFS cannot tell, so it explores them too.",
    "The search will stop when it takes that code.",
    "Its parents will lead back to the start.",
    "The path is built backwards.",
    "The path grows backwards.",
    "Each step now makes one turn of the path.",
    "No wheel can turn, so the search never begins.",
    "LeetCode would say Time Limit Exceeded.",
    "Press <key:expose> for a puzzle that it fails on.",
];

/// A sentence, in which `{}` is any text and `(s)` is a plural, and the test of what it says.
type Claim = (&'static str, fn(&Said<'_>) -> bool);

const OF_LAYERS: &[Claim] = &[
    ("Layer 0 holds only the start, {}.", |s| s.facts.layer(0) == s.codes(0)),
    ("Layer 1 is the {} code(s) that one turn can reach from {}.", |s| {
        s.facts.layer(1).len() == s.number(0) && s.code(1) == s.start()
    }),
    ("This is breadth-first search (BFS).", |s| s.now.trace.is_bfs()),
    ("Layer 2 has {} new code(s).", |s| s.facts.layer(2).len() == s.number(0)),
    ("Some turns lead to a visited code, which BFS added before, and so skips.", |s| s.now.trace.tally(1).visited > 0),
    ("Layer {} has {} code(s).", |s| s.facts.layer(s.number(0)).len() == s.number(1)),
    ("The target is not in it.", |s| s.facts.answer != Some(s.now.layer())),
    ("The queue holds {} = {} code(s).", |s| {
        s.holes[0].split(" + ").map(number).sum::<usize>() == s.number(1) && s.number(1) == s.layer().len()
    }),
    ("The queue now holds exactly layer {}.", |s| sorted(s.queue()) == s.facts.layer(s.number(0))),
    ("With no deadends, {} would be in this layer.", |s| s.code(0) == s.target() && s.facts.direct == s.now.layer()),
    ("But it is a deadend itself.", |s| s.is_deadend(s.target())),
    ("But every direct path to it meets a deadend.", |s| s.facts.answer != Some(s.facts.direct)),
    ("BFS has met a wall.", |s| s.now.trace.wave().wall.iter().any(|&code| s.now.just_hit().contains(code))),
    ("The deadend(s) {} block(s) every direct path.", |s| s.facts.block_every_direct_path(&s.codes(0))),
    ("{} deadends block every direct path.", |s| {
        let wall = &s.now.trace.wave().wall;
        wall.len() == s.number(0) && s.facts.block_every_direct_path(wall)
    }),
    ("Because of deadends, {} of them needed extra turns.", |s| {
        s.layer().into_iter().filter(|&code| s.apart(s.start(), code) < s.now.layer()).count() == s.number(0)
    }),
    ("{} of these codes have made no turn towards {}.", |s| {
        // With an odd number of slots, one turn can lead neither towards the target nor away.
        let is_farthest = |&code: &Code| s.apart(code, s.target()) + 1 >= s.facts.direct + s.now.layer();
        s.layer().into_iter().filter(is_farthest).count() == s.number(0)
    }),
    ("The frontier is down to one code, {}.", |s| s.layer() == s.codes(0)),
    ("The frontier has begun to shrink, from {} code(s) to {}.", |s| s.are_last_sizes() && s.number(0) > s.number(1)),
    ("The frontier is growing again, from {} code(s) to {}.", |s| s.are_last_sizes() && s.number(0) < s.number(1)),
    ("{} is in layer {}, so the answer is {} turn(s).", |s| {
        s.code(0) == s.target() && s.facts.answer == Some(s.number(1)) && s.number(1) == s.number(2)
    }),
    ("BFS will stop when it takes {} from the queue.", |s| s.bfs.taken(s.bfs.dequeues()).unwrap().code == s.code(0)),
    ("The target {} is in the queue.", |s| s.code(0) == s.target() && s.queue().contains(&s.target())),
    ("{} code(s) of layer {} {} ahead of {} in the queue, so {} explored first.", |s| {
        let ahead = s.now.trace.layer(s.number(1)).take_while(|&code| code != s.code(3));
        ahead.count() == s.number(0) && s.facts.answer == Some(s.number(1))
    }),
    ("{} was at the front of the queue.", |s| s.now.trace.layer(s.now.layer()).next() == Some(s.code(0))),
    ("Now the search takes {} from the queue, and stops.", |s| {
        s.current().code == s.code(0) && s.now.dequeues == s.now.trace.dequeues()
    }),
];

const OF_THE_ANSWER: &[Claim] = &[
    ("BFS visited every code that it could reach in {} turn(s).", |s| {
        let near = s.facts.from_start.iter().filter(|&(_, &distance)| distance <= s.number(0));
        near.into_iter().all(|(&code, _)| s.was_added(code)) && s.facts.answer == Some(s.number(0) + 1)
    }),
    ("No path is shorter: {} is not in layers 0 to {}.", |s| s.facts.answer == Some(s.number(1) + 1)),
    ("None of them is {}.", |s| s.code(0) == s.target()),
    ("{} is not the start, so it needs at least 1 turn.", |s| s.code(0) == s.target() && s.code(0) != s.start()),
    ("The start {} is the target, so {}.", |s| s.code(0) == s.start() && s.facts.answer == Some(0)),
    ("The queue is empty, and {} was never added to it.", |s| s.queue().is_empty() && !s.was_added(s.code(0))),
    ("There are no deadends, so each wheel turns straight to its digit.", |s| s.facts.puzzle.deadends().count() == 0),
    ("No deadend makes a difference to the answer.", |s| s.facts.answer == Some(s.facts.direct)),
    ("With no deadends, it takes {} turn(s).", |s| s.facts.direct == s.number(0)),
    ("The deadend(s) {} make(s) a difference.", |s| sorted(s.codes(0)) == s.facts.decisive),
    ("Of the deadends, {} make a difference, such as {}.", |s| {
        s.facts.decisive.len() == s.number(0) && s.facts.decisive.contains(&s.code(1))
    }),
    ("No single deadend makes a difference, but {} together block every direct path.", |s| {
        let blamed = &crate::search::reasons_for(s.now.trace).blamed;
        s.facts.decisive.is_empty() && blamed.len() == s.number(0) && s.facts.block_every_direct_path(blamed)
    }),
    ("The start {} and the target {} are both deadends.", |s| s.is_deadend(s.start()) && s.is_deadend(s.target())),
    ("The start {} is a deadend.", |s| s.code(0) == s.start() && s.is_deadend(s.start())),
    ("The target {} is a deadend.", |s| s.code(0) == s.target() && s.is_deadend(s.target())),
    ("The {} {} is shut in, because every neighbour of it is a deadend.", |s| s.side(s.code(1)) == 1),
    ("The {} {} is shut in by deadends, with {} other code(s).", |s| s.side(s.code(1)) == s.number(2) + 1),
    ("The target {} is shut in too.", |s| s.facts.answer.is_none() && s.code(0) == s.target()),
    ("A turn away from {} needs a turn back, so extra turns come in pairs.", |s| {
        s.facts.answer.is_some_and(|turns| turns % 2 == s.facts.direct % 2)
    }),
    ("The answer is -1.", |s| s.facts.answer.is_none()),
    ("There is only 1 shortest path.", |s| s.facts.paths() == 1),
    ("There are {} shortest paths.", |s| s.facts.paths() == s.number(0)),
    ("There are {} shortest paths, and all go through {}.", |s| {
        s.facts.paths() == s.number(0) && s.codes(1).into_iter().all(|code| s.facts.paths_through(code) == s.number(0))
    }),
    ("The only shortest path goes through {}.", |s| s.facts.paths() == 1 && s.facts.paths_through(s.code(0)) == 1),
    ("Every shortest path goes through {}.", |s| s.facts.paths_through(s.code(0)) == s.facts.paths()),
    ("{} of {} shortest paths {} through {}.", |s| {
        s.facts.paths_through(s.code(3)) == s.number(0) && s.facts.paths() == s.number(1)
    }),
    ("BFS's own path goes through {}, which was ahead of {} in the queue.", |s| {
        s.now.trace.path().contains(&s.code(0)) && s.is_ahead(s.code(0), s.code(1))
    }),
    ("{} codes could be the parent of {}.", |s| s.facts.possible_parents(s.code(1)).len() == s.number(0)),
    ("BFS chose {}, because it was ahead of the others in the queue.", |s| {
        let child = s.now.trace.path()[s.facts.from_start[&s.code(0)] + 1];
        s.facts.possible_parents(child).into_iter().all(|other| !s.is_ahead(other, s.code(0)))
    }),
    ("No other code could be the parent of {}.", |s| s.facts.possible_parents(s.code(0)).len() == 1),
];

const OF_THE_PATH: &[Claim] = &[
    ("The parents lead from {} back to {}.", |s| s.code(0) == s.target() && s.code(1) == s.start()),
    ("In the other direction, this is a shortest path, of {} turn(s).", |s| {
        s.facts.answer == Some(s.number(0)) && s.now.trace.path().len() == s.number(0) + 1
    }),
    ("The parent of {} is {}, because {} from there.", |s| s.is_on_path(s.code(1), s.code(0))),
    ("{} is the parent of {}, so it goes at the front of the path.", |s| s.is_on_path(s.code(0), s.code(1))),
    ("That is the start, so the path is complete.", |s| s.now.walked_back()[0] == s.start()),
    ("It begins with the target, {}.", |s| s.code(0) == s.target()),
    ("{} has no parent, because it is the start.", |s| s.code(0) == s.start()),
    ("The wheels already show {}, so there is nothing to turn.", |s| s.code(0) == s.target()),
    ("The wheels are back at {}.", |s| s.code(0) == s.start()),
    ("Turn {} of {} changes {} to {} ({}).", |s| {
        let path = s.now.trace.path();
        let is_a_jump = s.apart(s.code(2), s.code(3)) != 1;
        path[s.number(0) - 1..=s.number(0)] == [s.code(2), s.code(3)]
            && path.len() == s.number(1) + 1
            && is_a_jump == s.holes[4].contains("jump")
    }),
    ("The lock is open.", |s| s.facts.answer.is_some()),
    ("The path has reached the start, so it is complete.", |s| s.now.trace.path()[0] == s.start()),
    ("The search returns {}.", |s| s.now.trace.turns() == Some(s.number(0) as u32)),
];

const OF_LINES: &[Claim] = &[
    ("The search begins at {}.", |s| s.code(0) == s.start() && !s.is_deadend(s.start())),
    ("The start {} is not a deadend, so the search can begin.", |s| !s.is_deadend(s.code(0))),
    ("The start {} is a deadend, so no wheel can turn at all.", |s| {
        s.is_deadend(s.code(0)) && s.now.trace.dequeues() == 0
    }),
    ("The start {} is a deadend, but it is also the target, so no wheel has to turn.", |s| {
        s.is_deadend(s.code(0)) && s.code(0) == s.target()
    }),
    ("The start {} is a deadend, but this search does not notice.", |s| {
        s.is_deadend(s.code(0)) && s.now.trace.dequeues() > 0
    }),
    ("At first the {} holds only the start, {}.", |s| s.is_container(0) && s.now.trace.enqueues_after(0) == 1),
    ("{} has no parent.", |s| s.code(0) == s.start()),
    ("No code is marked as visited.", |s| s.now.trace.is_mistaken()),
    ("{} is marked as visited, so it will not be added to the {} again.", |s| {
        s.is_container(1) && s.times_added(s.code(0)) == 1
    }),
    ("The {} is empty, so the loop ends.", |s| s.is_container(0) && s.queue().is_empty()),
    ("The {} holds {} code(s), so the loop goes on.", |s| s.is_container(0) && s.now.queue_len() == s.number(1)),
    ("The queue holds {} code(s).", |s| s.layer().len() == s.number(0)),
    ("{} is at the front, so it is taken from the queue.", |s| s.current().code == s.code(0) && s.now.trace.is_fifo()),
    ("{} is at the top, so it is taken from the stack.", |s| s.current().code == s.code(0) && s.now.trace.is_stack()),
    ("Its distance is {}.", |s| s.facts.from_start[&s.newest_code()] == s.number(0)),
    ("This search counts {} turn(s) to it.", |s| {
        s.current().depth as usize + usize::from(s.now.neighbour().is_some()) == s.number(0)
    }),
    ("{} is the target.", |s| s.code(0) == s.target()),
    ("{} is not the target {}, so the search looks at its neighbours.", |s| s.code(0) != s.target()),
    ("The next neighbour of {} is {} ({}).", |s| s.apart(s.code(0), s.code(1)) == 1),
    ("From {}, {} gives {}, but this search makes {}.", |s| {
        s.apart(s.code(0), s.code(2)) == 1 && s.code(2) != s.code(3) && s.newest_code() == s.code(3)
    }),
    ("{} is a deadend, so it is skipped.", |s| s.is_deadend(s.code(0)) && s.judged(Verdict::Deadend, s.code(0))),
    ("{} is a deadend, but this search does not notice.", |s| s.is_deadend(s.code(0)) && s.now.trace.is_mistaken()),
    ("{} is not a deadend.", |s| !s.is_deadend(s.code(0))),
    ("{} is already visited, because it is the start.", |s| s.code(0) == s.start()),
    ("{} is already visited, because it was reached from {} first.", |s| s.is_parent(s.code(1), s.code(0))),
    ("{} was added to the {} before, but it is not marked as visited, so it looks new.", |s| {
        s.is_container(1) && s.times_added(s.code(0)) > 1
    }),
    ("{} has not been visited yet.", |s| !s.was_added(s.code(0))),
    ("{} was reached before, so it gets no new parent.", |s| s.was_added(s.code(0))),
    ("{} becomes the parent of {}, but {} is not marked as visited.", |s| s.is_parent(s.code(0), s.code(1))),
    ("{} is marked as visited, and {} becomes its parent.", |s| s.is_parent(s.code(1), s.code(0))),
    ("{} is added to the {} of the {}.", |s| s.is_container(2) && s.judged(Verdict::New, s.code(0))),
    ("{} was taken from the {}.", |s| s.is_container(1) && s.current().code == s.code(0)),
    ("Added: {}.", |s| s.lists_all(Verdict::New)),
    ("Already visited: {}.", |s| s.lists_all(Verdict::Visited)),
    ("Deadend: {}.", |s| s.lists_all(Verdict::Deadend)),
    ("The target {} is a deadend, so it was never added to the {}.", |s| {
        s.is_deadend(s.code(0)) && !s.was_added(s.code(0))
    }),
    ("The {} is empty after {} code(s), and the answer is -1.", |s| s.facts.from_start.len() == s.number(1)),
    ("The {} is empty after {} code(s).", |s| s.facts.from_start.len() == s.number(1)),
    ("No other code can be reached, so there is no path to {}.", |s| s.facts.answer.is_none()),
];

const OF_TWO_SEARCHES: &[Claim] = &[
    ("They first differ here: BFS stops because the start is a deadend, but {} goes on.", |s| {
        s.is_deadend(s.start()) && s.bfs.dequeues() == 0 && s.other.dequeues() > 0
    }),
    ("They first differ here: BFS begins, but {} stops because the target is a deadend.", |s| {
        s.is_deadend(s.target()) && s.bfs.dequeues() > 0 && s.other.dequeues() == 0
    }),
    ("They first differ here: BFS begins with the start, but {} also begins with the target.", |s| {
        s.other.entries()[..2].iter().map(|entry| entry.code).eq([s.start(), s.target()])
    }),
    ("They first differ here: BFS takes {} from the front, but {} takes {}.", |s| {
        s.taken_by_each() == [s.code(0), s.code(2)] && s.code(0) != s.code(2) && s.agree_before_this_step()
    }),
    ("They first differ here: from {}, BFS {}, but {}.", |s| {
        let step = s.now.dequeues;
        s.taken_by_each() == [s.code(0); 2]
            && s.agree_before_this_step()
            && s.bfs.neighbours(step).ne(s.other.neighbours(step))
    }),
    ("At step {}, BFS takes {} from the queue, and {} takes {} from the {}.", |s| {
        s.taken_by_each() == [s.code(1), s.code(3)] && s.holes[4] == s.other.container()
    }),
    ("BFS finished after {} step(s), and {} is still searching.", |s| {
        s.bfs.dequeues() == s.number(0) && s.other.dequeues() >= s.number(0)
    }),
    ("{} finished after {} step(s), and BFS is still searching.", |s| {
        s.other.dequeues() == s.number(1) && s.bfs.dequeues() >= s.number(1)
    }),
    ("{} tries {}, a neighbour of {} ({}).", |s| s.current().code == s.code(2) && s.apart(s.code(1), s.code(2)) == 1),
    ("{} takes {} from the {}.", |s| s.current().code == s.code(1) && s.is_container(2)),
    ("{} was stopped after adding {} code(s) to the {}.", |s| {
        s.other.outcome() == Outcome::GaveUp && s.other.enqueues() == s.number(1)
    }),
    ("{} returns {}, but the right answer is {}.", |s| {
        s.holes[1] == s.other_answer() && s.holes[2] == s.right_answer() && s.holes[1] != s.holes[2]
    }),
    ("Both took the same steps.", |s| s.bfs.entries() == s.other.entries()),
    ("{} returns {} too, but it adds {} code(s) to the {}, and BFS adds only {}.", |s| {
        s.both_return(1)
            && [s.number(2), s.number(4)] == [s.other.enqueues(), s.bfs.enqueues()]
            && s.number(2) > s.number(4)
    }),
    ("{} returns {} too, so its answer is right here.", |s| s.both_return(1)),
    ("{} returns {} too.", |s| s.both_return(1)),
    ("BFS returns {}.", |s| s.holes[0] == s.right_answer()),
    ("It explored {} code(s), and BFS explored {}.", |s| {
        [s.number(0), s.number(1)] == [s.other.dequeues(), s.bfs.dequeues()]
    }),
];

pub struct Claims {
    known: Vec<(Regex, Claim)>,
    met: Vec<bool>,
}

impl Claims {
    pub fn new() -> Self {
        let mut claims = [OF_LAYERS, OF_THE_ANSWER, OF_THE_PATH, OF_LINES, OF_TWO_SEARCHES].concat();
        // A short template may match a long sentence too, so the long ones are tried first.
        claims.sort_by_key(|(template, _)| Reverse(template.len()));
        let pattern = |template: &str| {
            let pattern = regex::escape(template).replace(r"\{\}", "(.+?)").replace(r"\(s\)", "s?");
            Regex::new(&format!("^{pattern}$")).unwrap()
        };
        Self {
            met: vec![false; claims.len()],
            known: claims.into_iter().map(|claim| (pattern(claim.0), claim)).collect(),
        }
    }

    pub fn check(&mut self, text: &str, workspace: &Workspace, facts: &Facts) -> Result<(), String> {
        let comparison = workspace.comparison();
        if Algorithm::all().any(|algorithm| catalogue::describe(algorithm).explanation == text) {
            return Ok(());
        }
        for sentence in text.split_inclusive(". ").map(str::trim_end).filter(|one| !EXPLANATIONS.contains(one)) {
            let index = self.known.iter().position(|(pattern, _)| pattern.is_match(sentence));
            let index = index.ok_or_else(|| format!("Nothing checks {sentence:?}"))?;
            let (pattern, (_, is_true)) = &self.known[index];
            let holes =
                pattern.captures(sentence).unwrap().iter().skip(1).flatten().map(|hole| hole.as_str()).collect();
            if !is_true(&Said { holes, facts, now: workspace.now(), bfs: comparison.left, other: comparison.right }) {
                return Err(format!("{sentence:?} is false"));
            }
            self.met[index] = true;
        }
        Ok(())
    }

    pub fn never_met(&self) -> Vec<&'static str> {
        self.known.iter().zip(&self.met).filter(|(_, met)| !**met).map(|((_, claim), _)| claim.0).collect()
    }
}
