//! Oddities about how a loop or a condition ran.

use super::question::{Oddity, Scene};
use crate::check::explain::cause::Cause;
use crate::check::explain::flow::Link;
use crate::check::record::QueueEntry;
use crate::check::record::recording::{Printed, SiteId, SiteKind, VariableId};
use crate::text::grouped;

/// A loop whose condition reads the same values this many times in a row is taken to be stuck.
const MANY_ROUNDS: usize = 200;

/// A condition that ran fewer times than a code has neighbours may have had one outcome by chance.
const FEW_OUTCOMES: usize = 8;

/// The run never ended, and nothing that a loop's condition reads was changing.
pub fn stuck_loop(scene: &Scene<'_>) -> Option<Oddity> {
    let flow = scene.flow;
    let recording = flow.recording;
    let is_a_test = |&site: &SiteId| matches!(flow.program[site].kind, SiteKind::While | SiteKind::For);
    let mut loops =
        flow.program.site_ids().filter(is_a_test).filter(|_| scene.cause.is_none() && !recording.is_complete);
    loops.find_map(|site| {
        let rounds = recording.executions_of(site).last_chunk::<MANY_ROUNDS>()?;
        let is_unchanged = |&variable: &VariableId| {
            let last_change = recording.history_until(variable, recording.len()).last();
            last_change.is_some_and(|&(changed, _)| changed <= rounds[0])
        };
        let reads = &flow.program[site].reads;
        let is_stuck = rounds.iter().all(|&at| recording.result(at).is_some_and(Printed::is_true));
        let label = format!("this was true {MANY_ROUNDS} times in a row, and nothing that it reads changed");
        let [.., before_last, last] = *rounds;
        let beside = (before_last..last).rev().map(|at| flow.link(at)).collect();
        let oddity = Oddity { beside, ..Oddity::new(flow.link(last), label) };
        let oddity = oddity.hint("A loop ends only if something in it changes its condition.");
        (is_stuck && !reads.is_empty() && reads.iter().all(is_unchanged)).then_some(oddity)
    })
}

pub fn calls_itself(scene: &Scene<'_>) -> Option<Oddity> {
    let &call = scene.trail.first().filter(|_| scene.cause == Some(Cause::Recursion))?;
    Some(Oddity::new(call, "this calls the function again, before the earlier call has returned".into()))
}

pub fn takes_the_newest(scene: &Scene<'_>) -> Option<Oddity> {
    scene.run.replay.filter(|replay| replay.is_a_stack && scene.cause == Some(Cause::Order))?;
    let oddity = Oddity::new(*scene.trail.first()?, "this always took the code that was added last".into());
    Some(
        oddity.hint(
            "That order gives a depth-first search, as a stack does. BFS takes the code that has waited longest.",
        ),
    )
}

/// A `break` or a `return` left a loop that had more to do, and not because it had found the target.
pub fn loop_left_early(scene: &Scene<'_>) -> Option<Oddity> {
    let flow = scene.flow;
    let program = flow.program;
    let has_stopped_short =
        matches!(scene.cause?, Cause::MissingTurn | Cause::GivesUp | Cause::ReturnsEarly | Cause::SkipsCode);
    let choice_before = |link: Link| program.choice_of(link.site).map(|choice| flow.last_run(choice, link));
    let is_early = |&link: &Link| {
        let choice = choice_before(link).and_then(|choice| choice.at);
        let is_at_the_target = choice.is_some_and(|at| flow.has_met(at, scene.run.trial.case.target()));
        match flow.site(link).kind {
            SiteKind::Break => has_stopped_short && !is_at_the_target || choice.is_none(),
            // A helper that looks through a list rightly returns as soon as it has its answer.
            SiteKind::Return => has_stopped_short && Some(link) == flow.final_return() || choice.is_none(),
            _ => false,
        }
    };
    let link = scene.near().filter(|link| program.is_in_a_loop(link.site)).find(is_early)?;
    let left = &program[program.loops_around(link.site).next()?];
    let counter = left.assigns.first().and_then(|&counter| Some((counter, flow.recording.value(counter, link.at?)?)));
    let when = counter.map(|(counter, value)| format!(", while {} was {}", program[counter].name, value.short()));
    let label = format!("this left the loop on line {}{}", left.line(), when.unwrap_or_default());
    let oddity = Oddity { beside: Vec::from_iter(choice_before(link)), ..Oddity::new(link, label) };
    Some(match flow.site(link).kind {
        SiteKind::Break => oddity.hint("break ends the whole loop, and not only this round of it."),
        // It was meant to end the function, but not yet.
        _ if scene.cause == Some(Cause::ReturnsEarly) => oddity,
        _ => oddity.hint("return ends the whole function, and not only this round of its loop."),
    })
}

/// An inner loop takes codes from the queue, and one run of it took them from two layers.
pub fn loop_mixes_layers(scene: &Scene<'_>) -> Option<Oddity> {
    let Scene { flow, cause: Some(Cause::Count), .. } = scene else { return None };
    let mut taken: Vec<&QueueEntry> = scene.run.replay?.entries.iter().filter(|entry| entry.taken.is_some()).collect();
    taken.sort_by_key(|entry| entry.taken);
    taken.windows(2).filter(|pair| pair[0].distance != pair[1].distance).find_map(|pair| {
        let [first, second] = [pair[0].taken?, pair[1].taken?].map(|when| flow.use_of_queue(when));
        let (first, second) = (first?, second.filter(|second| second.at.is_some())?);
        let [inner, outer] = flow.program.loops_around(first.site).collect::<Vec<_>>()[..] else { return None };
        let round = flow.last_run(outer, first);
        let label = format!("this loop went on from {} to {}, which is in another layer", pair[0].item, pair[1].item);
        let oddity = Oddity::new(flow.last_run(inner, second), label);
        let growing = flow.program[inner].reads.iter().filter(|_| flow.program[inner].kind != SiteKind::ForEach);
        let mut growing =
            growing.filter(|list| flow.program.body_of(inner).any(|site| flow.program[site].alters.contains(list)));
        (round.at.is_some() && round == flow.last_run(outer, second)).then(|| match growing.next() {
            Some(&list) => oddity.hint(format!(
                "The loop's condition looks at {0} again each time, and codes are added to {0} while it runs.",
                flow.program[list].name
            )),
            None => oddity.hint("A count of the layers is right only if this loop ends after each layer."),
        })
    })
}

/// A condition that tested the mishandled code came out the same way for every code.
pub fn one_outcome(scene: &Scene<'_>) -> Option<Oddity> {
    let flow = scene.flow;
    let recording = flow.recording;
    let target = scene.run.trial.case.target();
    scene.conditions().find_map(|(code, at)| {
        let all = recording.executions_of(recording.site_id(at));
        let outcome = recording.result(at)?;
        let is_constant =
            all.len() >= FEW_OUTCOMES && all.iter().all(|&other| recording.result(other) == Some(outcome));
        let times = if recording.is_complete { "all" } else { "the first" };
        let role = if code == target {
            "the target "
        } else if scene.run.trial.puzzle().is_deadend(code) {
            "the deadend "
        } else {
            ""
        };
        let label = format!("this was {outcome} {times} {} times, even for {role}{code}", grouped(all.len()));
        (is_constant && flow.has_met(at, code)).then(|| Oddity::new(flow.link(at), label))
    })
}
