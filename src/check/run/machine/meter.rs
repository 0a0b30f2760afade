//! Measures the processor time and the memory of a process, together with the processes that it starts.
//!
//! Those count too, because the process is often only a launcher: `g++`, `py.exe` and Oracle's `java.exe` all
//! leave the work to a child.

use std::collections::BTreeSet;
use std::io;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::usage::Usage;

const MEASURE_EVERY: Duration = Duration::from_millis(20);

/// Finding children means listing every process on the computer, so it is done less often.
const FIND_CHILDREN_EVERY: Duration = Duration::from_millis(250);

pub struct Meter {
    /// The last measurement of the family.
    system: System,
    /// The last list of all processes. It is kept apart, so that it does not disturb the times in `system`.
    everyone: System,
    /// The process and its descendants, as far as they are still running.
    family: BTreeSet<Pid>,
    began: Instant,
    measured: Instant,
    searched: Instant,
    processor: Duration,
    memory: u64,
}

impl Meter {
    pub fn new(id: u32) -> io::Result<Self> {
        let now = Instant::now();
        Ok(Self {
            system: System::new().map_err(io::Error::other)?,
            everyone: System::new().map_err(io::Error::other)?,
            family: BTreeSet::from([Pid::from_u32(id)]),
            began: now,
            measured: now,
            searched: now,
            processor: Duration::ZERO,
            memory: 0,
        })
    }

    pub fn usage(&self) -> Usage {
        Usage { processor: self.processor, wall: self.began.elapsed() }
    }

    /// The bytes that were in memory at the last measurement. It is 0 if the system does not tell us.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// Takes a new measurement, if one is due.
    pub fn update(&mut self) {
        if self.measured.elapsed() < MEASURE_EVERY {
            return;
        }
        if self.searched.elapsed() >= FIND_CHILDREN_EVERY {
            self.find_children();
            self.searched = Instant::now();
        }
        let family: Vec<Pid> = self.family.iter().copied().collect();
        let before: Vec<u64> = family.iter().map(|&id| self.milliseconds_of(id)).collect();
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&family),
            true,
            nothing().with_cpu().with_memory(),
        );
        for (&id, before) in family.iter().zip(before) {
            self.processor += Duration::from_millis(self.milliseconds_of(id).saturating_sub(before));
        }
        self.family.retain(|&id| self.system.process(id).is_some());
        self.memory = family.iter().filter_map(|&id| self.system.process(id)).map(sysinfo::Process::memory).sum();
        self.measured = Instant::now();
    }

    fn milliseconds_of(&self, id: Pid) -> u64 {
        self.system.process(id).map_or(0, sysinfo::Process::accumulated_cpu_time)
    }

    fn find_children(&mut self) {
        let everyone = &mut self.everyone;
        everyone.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing());
        let mut parents: Vec<Pid> = self.family.iter().copied().collect();
        while let Some(parent) = parents.pop() {
            let born = everyone.process(parent).map_or(u64::MAX, sysinfo::Process::start_time);
            for (&id, process) in everyone.processes() {
                // Windows reuses numbers, so an older process may name as its parent one that ended long ago.
                if process.parent() == Some(parent) && process.start_time() >= born && self.family.insert(id) {
                    parents.push(id);
                }
            }
        }
    }
}

fn nothing() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}
