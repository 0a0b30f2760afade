//! Oddities about how a loop or a condition ran.

use super::question::{Oddity, Scene};
use crate::check::explain::cause::Cause;
use crate::check::explain::flow::Link;
use crate::check::record::QueueEntry;
use crate::check::record::recording::{Printed, SiteId, SiteKind, VariableId};

/// A loop whose condition reads the same values this many times in a row is taken to be stuck.
const MANY_ROUNDS: usize = 200;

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
        let oddity = Oddity { is_the_place: false, ..Oddity::new(flow.link(rounds[0]), label) };
        (is_stuck && !reads.is_empty() && reads.iter().all(is_unchanged)).then_some(oddity)
    })
}

pub fn takes_the_newest(scene: &Scene<'_>) -> Option<Oddity> {
    scene.run.replay.filter(|replay| replay.is_a_stack && scene.cause == Some(Cause::Order))?;
    let oddity = Oddity::new(*scene.trail.first()?, "this always took the code that was added last".into());
    Some(oddity.hint("That order is depth-first. BFS takes the code that has waited longest."))
}

/// A `break` or a `return` left a loop that had more to do, and not because it had found the target.
pub fn loop_left_early(scene: &Scene<'_>) -> Option<Oddity> {
    let flow = scene.flow;
    let program = flow.program;
    scene.cause.filter(|cause| {
        matches!(cause, Cause::MissingTurn | Cause::GivesUp | Cause::ReturnsEarly | Cause::SkipsCode)
    })?;
    let choice_before = |link: Link| program.choice_of(link.site).map(|choice| flow.last_run(choice, link));
    let is_early = |&link: &Link| {
        let choice = choice_before(link).and_then(|choice| choice.at);
        let is_at_the_target = choice.is_some_and(|at| flow.has_met(at, scene.run.trial.case.target()));
        match flow.site(link).kind {
            SiteKind::Break => !is_at_the_target,
            // A helper that looks through a list rightly returns as soon as it has its answer.
            SiteKind::Return => {
                Some(link) == flow.final_return() || choice.is_none() && scene.cause == Some(Cause::MissingTurn)
            }
            _ => false,
        }
    };
    let link = scene.near().filter(|link| program.is_in_a_loop(link.site)).find(is_early)?;
    let left = &program[program.loops_around(link.site).next()?];
    let counter = left.assigns.first().and_then(|&counter| Some((counter, flow.recording.value(counter, link.at?)?)));
    let when = counter.map(|(counter, value)| format!(", while {} was {}", program[counter].name, value.short()));
    let label = format!("this left the loop on line {}{}", left.line(), when.unwrap_or_default());
    let oddity = Oddity::new(link, label);
    Some(match flow.site(link).kind {
        SiteKind::Break => oddity.hint("break ends the whole loop, and not only this round of it."),
        // It was meant to end the function, so the condition before it may be what is wrong.
        _ if scene.cause == Some(Cause::ReturnsEarly) => {
            Oddity { is_the_place: choice_before(link).is_none(), ..oddity }
        }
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
        let name = &flow.program[*growing.next()?].name;
        let hint = format!(
            "The loop's condition looks at {name} again each time, and codes are added to {name} while it runs."
        );
        (round.at.is_some() && round == flow.last_run(outer, second)).then(|| oddity.hint(hint))
    })
}
