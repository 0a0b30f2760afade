//! Oddities about where a variable or a function is defined.

use super::question::{Oddity, Scene};
use crate::check::explain::cause::Cause;
use crate::check::explain::flow::{Flow, Link};
use crate::check::record::recording::{SiteId, VariableId};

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
        let oddity = Oddity::new(Link { site: creation, at: None }, label);
        flow.site(change).reads.contains(&variable).then_some(oddity)
    })
}

/// The function that LeetCode calls has the name of another that never ran.
pub fn defined_twice(scene: &Scene<'_>) -> Option<Oddity> {
    let Flow { recording, program, .. } = scene.flow;
    let name = &recording.site(0).name;
    let mut twins = program.site_ids().filter(|&other| !name.is_empty() && program[other].name == *name);
    let unused =
        twins.find(|&twin| recording.executions_of(twin).is_empty() && scene.cause == Some(Cause::NoSearch))?;
    let label = format!("this {name} ran, and the one on line {} did not", program[unused].line());
    Some(Oddity::new(scene.flow.link(0), label).hint(format!("The file has two functions called {name}.")))
}
