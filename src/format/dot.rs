//! The search tree for Graphviz: each code under its parent, one row a layer, the path marked.

use std::io::{self, Write};

use crate::puzzle::{Code, CodeSet};
use crate::search::Trace;

const ON_PATH: &str = "color=\"#00875f\", penwidth=3";

pub fn write(out: &mut dyn Write, trace: &Trace) -> io::Result<()> {
    let path = CodeSet::of(trace.puzzle().lock(), trace.path().iter().copied());
    let is_target = |code: Code| code == trace.puzzle().target();
    writeln!(out, "digraph search {{")?;
    writeln!(out, "  ordering=out; nodesep=0.12;")?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=monospace, width=0, height=0];")?;
    // The target's children are never added, and a tree that ends with its layer is easier to read.
    let reached = trace.layer_sizes().sum();
    for &entry in &trace.entries()[..reached] {
        let code = entry.code;
        let is_on_path = path.contains(entry.code);
        let marks = if is_on_path {
            format!(" [{ON_PATH}{}]", if is_target(code) { ", peripheries=2" } else { "" })
        } else {
            String::new()
        };
        writeln!(out, "  \"{code}\"{marks};")?;
        if let Some(parent) = trace.parent(entry) {
            let marks = if is_on_path { format!(" [{ON_PATH}]") } else { String::new() };
            writeln!(out, "  \"{}\" -> \"{code}\"{marks};", parent.code)?;
        }
    }
    writeln!(out, "}}")
}
