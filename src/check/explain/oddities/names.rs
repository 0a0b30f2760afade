//! Oddities about where a variable or a function is defined and used.

use super::question::{Oddity, Scene};
use crate::check::explain::cause::Cause;
use crate::check::explain::flow::Link;
use crate::check::record::recording::{SiteId, SiteKind, VariableId};

/// A variable was changed by the call, but not created by it.
pub fn outlives_a_call(scene: &Scene<'_>) -> Option<Oddity> {
    let Scene { flow, cause: Some(Cause::KeepsState), .. } = scene else { return None };
    let program = flow.program;
    // In Python, the default value of a parameter is made only once. LeetCode passes only the first two.
    let creates_once = |site: SiteId, variable: VariableId| match program[site].function {
        None => true,
        Some(function) => {
            let is_extra = program[site].assigns.iter().skip(2).any(|&parameter| parameter == variable);
            function == site && is_extra && program.callers_of(function).next().is_none()
        }
    };
    (0..program.variables.len()).map(VariableId).find_map(|variable| {
        let creation = program.writers_of(variable).find(|&site| creates_once(site, variable))?;
        let others = program.writers_of(variable).filter(|&site| site != creation);
        let change = flow.link(others.filter_map(|site| flow.recording.executions_of(site).first().copied()).min()?);
        let name = &program[variable].name;
        let label =
            format!("{name} is created here, before the call, and line {} changed it", flow.site(change).line());
        let oddity = Oddity { beside: vec![change], ..Oddity::new(Link { site: creation, at: None }, label) };
        flow.site(change).reads.contains(&variable).then_some(oddity)
    })
}

/// A function on the trail has the name of an earlier one that never ran.
pub fn defined_twice(scene: &Scene<'_>) -> Option<Oddity> {
    let flow = scene.flow;
    let program = flow.program;
    scene.near().filter_map(|link| flow.site(link).function).find_map(|function| {
        let &at = flow.recording.executions_of(function).first()?;
        let name = &program[function].name;
        let is_its_twin = |&other: &SiteId| {
            program[other].name == *name && program[other].assigns.len() == program[function].assigns.len()
        };
        let mut twins = program.site_ids().filter(is_its_twin).filter(|_| !name.is_empty());
        let unused = twins.find(|&twin| flow.recording.executions_of(twin).is_empty())?;
        let label = format!("this {name} ran, and the one on line {} did not", program[unused].line());
        Some(Oddity::new(flow.link(at), label).hint(format!("The file has two functions called {name}.")))
    })
}

/// A line gave a value to a name that is nowhere else, and it or its `if` read something that the trail reads too.
pub fn never_read(scene: &Scene<'_>) -> Option<Oddity> {
    let flow = scene.flow;
    let program = flow.program;
    let is_on_the_trail = |variable: &VariableId| scene.near().any(|link| flow.site(link).reads.contains(variable));
    program.site_ids().filter(|&site| program[site].kind == SiteKind::Statement).find_map(|site| {
        let [variable] = program[site].assigns[..] else { return None };
        let choice = program.choice_of(site);
        let is_beside = choice.into_iter().chain([site]).any(|site| program[site].reads.iter().any(is_on_the_trail));
        let &at =
            flow.recording.executions_of(site).first().filter(|_| is_beside && program[variable].is_named_once)?;
        let (name, value) = (&program[variable].name, flow.recording.value(variable, at)?);
        let label = format!("{name} became {}, and nothing used it", value.short());
        Some(Oddity::new(flow.link(at), label).hint(format!("The name {name} is on no other line of the program.")))
    })
}
