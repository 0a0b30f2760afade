//! Which variable a name means, at each point of a walk through a program.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::check::record::recording::{SiteId, Variable, VariableId};

/// Fields and global variables share one scope, since a solution has only one object that matters.
#[derive(Default)]
pub struct Scopes {
    pub variables: Vec<Variable>,
    shared: BTreeMap<String, VariableId>,
    /// From the outermost. It is empty outside any function.
    local: Vec<Scope>,
}

struct Scope {
    names: BTreeMap<String, VariableId>,
    function: SiteId,
    range: Range<usize>,
}

impl Scopes {
    pub fn open(&mut self, function: SiteId, range: Range<usize>) {
        self.local.push(Scope { names: BTreeMap::new(), function, range });
    }

    pub fn close(&mut self) {
        self.local.pop();
    }

    pub fn function(&self) -> Option<SiteId> {
        self.local.last().map(|scope| scope.function)
    }

    /// A name that the innermost scope already has is the same variable again. `from` is where it becomes usable.
    pub fn declare(&mut self, name: &str, from: usize) -> VariableId {
        let Some(scope) = self.local.last_mut() else { return self.shared(name) };
        *scope.names.entry(name.into()).or_insert_with(|| {
            let range = from.max(scope.range.start)..scope.range.end;
            self.variables.push(Variable::new(name, Some(scope.function), range));
            VariableId(self.variables.len() - 1)
        })
    }

    /// The field or the global variable of this name, which is created if it is new.
    pub fn shared(&mut self, name: &str) -> VariableId {
        *self.shared.entry(name.into()).or_insert_with(|| {
            self.variables.push(Variable::new(name, None, 0..usize::MAX));
            VariableId(self.variables.len() - 1)
        })
    }

    /// For Python's `nonlocal` and `global`: to assign to this name is not to declare it.
    pub fn borrow_from_outside(&mut self, name: &str) {
        let variable = self.find(name).unwrap_or_else(|| self.shared(name));
        if let Some(scope) = self.local.last_mut() {
            scope.names.insert(name.into(), variable);
        }
    }

    pub fn find(&self, name: &str) -> Option<VariableId> {
        self.local.iter().rev().find_map(|scope| scope.names.get(name)).or(self.shared.get(name)).copied()
    }
}
