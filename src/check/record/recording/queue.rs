//! Finds a queue that has no methods to watch: a list with an index, or a list for each layer.

use super::printed::Printed;
use super::program::{SiteId, SiteKind, VariableId};
use super::run::Recording;
use crate::check::record::{Operation, OperationKind, QueueLog};
use crate::puzzle::Code;

/// Where the code is among the atoms of an item such as `('0000', 0)`.
#[derive(Clone, Copy)]
struct Layout {
    index: usize,
    atoms: usize,
}

/// One for each line that copies the start out of a collection. The log that can be replayed is the queue's.
pub fn possible_queues(recording: &Recording, start: Code) -> impl Iterator<Item = QueueLog> + '_ {
    let spellings = [start.to_string(), start.number().to_string()];
    let sites =
        spellings.into_iter().flat_map(|start| recording.program.site_ids().map(move |site| (site, start.clone())));
    sites.filter_map(|(site, start)| log_through(recording, site, &start))
}

fn log_through(recording: &Recording, take: SiteId, start: &str) -> Option<QueueLog> {
    let program = &recording.program;
    let first = *recording.executions_of(take).first()?;
    let is_a_take = program[take].kind == SiteKind::ForEach
        || program[take].kind == SiteKind::Statement && program.is_in_a_loop(take);
    let layout_in = |variable: VariableId, at: usize| layout(recording.value(variable, at)?, start);
    let (code, taken) =
        program[take].assigns.iter().find_map(|&variable| Some((variable, layout_in(variable, first)?)))?;
    let is_a_list = |&variable: &VariableId| recording.value(variable, first).is_some_and(|value| !value.is_plain());
    let before = first.checked_sub(1).filter(|_| is_a_take)?;
    let (queue, queued) = program[take]
        .reads
        .iter()
        .copied()
        .filter(is_a_list)
        .find_map(|list| Some((list, layout_in(list, before)?)))?;
    let lists = lists_that_become(recording, queue, take);
    // A loop over the deadends may begin with the start too, but nothing is added to their list.
    let outermost = program.loops_around(take).last().unwrap_or(take);
    program.body_of(outermost).find(|&site| program[site].alters.iter().any(|list| lists.contains(list)))?;

    let has_numbers = start.len() == 1;
    let operation = |at: usize| {
        let site = recording.site(at);
        let (kind, item) = if recording.site_id(at) == take {
            (OperationKind::Take, recording.value(code, at)?.atoms().get(taken.index)?.to_string())
        } else {
            let list = site.alters.iter().find(|list| lists.contains(list))?;
            (OperationKind::Add, added_item(recording, at, *list, queued)?)
        };
        let item = if has_numbers { format!("{item:0>4}") } else { item };
        Some(Operation { kind, item, line: site.line(), executed: at })
    };
    let operations: Vec<Operation> = (0..recording.len()).filter_map(operation).collect();
    let additions = operations.iter().filter(|operation| operation.kind == OperationKind::Add);
    // Any list of counters begins with a 0, so numbers must go on to look like codes.
    let looks_like_codes = additions
        .take(9)
        .filter(|addition| ["1000", "0100", "0010", "9000", "0900", "0090"].contains(&&*addition.item))
        .count()
        >= 3;
    (!has_numbers || looks_like_codes).then_some(QueueLog {
        operations,
        has_numbers,
        is_partial: !recording.is_complete,
        ..QueueLog::default()
    })
}

fn layout(value: &Printed, start: &str) -> Option<Layout> {
    let atoms = value.atoms();
    Some(Layout { index: atoms.iter().position(|&atom| atom == start)?, atoms: atoms.len() })
}

/// The queue, and the list for the next layer, which is later copied to it or swapped with it.
fn lists_that_become(recording: &Recording, queue: VariableId, take: SiteId) -> Vec<VariableId> {
    let program = &recording.program;
    let replaces_it = |&site: &SiteId| {
        let changes_it = |&at: &usize| recording.replaced_value(queue, at).is_some();
        let is_a_swap = program[site].writes().next().is_none() && recording.executions_of(site).iter().any(changes_it);
        site != take && program.is_in_a_loop(site) && (program[site].assigns.contains(&queue) || is_a_swap)
    };
    program.site_ids().filter(replaces_it).flat_map(|site| program[site].reads.iter().copied()).chain([queue]).collect()
}

/// The last item of a list that grows. In an array of a fixed size that is not on show, so it is the variable stored.
fn added_item(recording: &Recording, at: usize, list: VariableId, layout: Layout) -> Option<String> {
    if layout.atoms > 4 {
        let stored = recording.site(at).reads.last().filter(|&&stored| stored != list)?;
        return recording.value(*stored, at)?.word();
    }
    let atoms = recording.value(list, at)?.atoms();
    Some(atoms.get((atoms.len() + layout.index).checked_sub(layout.atoms)?)?.to_string())
}
