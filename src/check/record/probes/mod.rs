//! Finds the sites and the variables of a learner's program, and inserts the calls that report on them.
//!
//! A probe goes on the same line as its site, so that line numbers hold:
//!
//! ```text
//! if (d > 9) d = 0;
//! if (Record.test(7, call, (d > 9), d)) {d = 0; Record.line(8, call, d);}
//! ```

mod insert;
mod mentions;
mod operands;
mod scopes;
mod sites;
mod syntax;

use std::sync::Arc;

pub use syntax::{Insertion, Spelling, Syntax};

use crate::check::record::recording::Program;
use crate::teach::Language;
use crate::teach::source::SyntaxTree;

pub struct Probes {
    pub program: Arc<Program>,
    /// The program's text, with its probes if they are inserted as text.
    pub text: String,
    /// For a harness that inserts them itself: a line for each, as `insert::table` describes.
    pub table: String,
}

impl Probes {
    /// `None` if the text cannot be parsed, or is nested too deeply.
    pub fn new(text: &str, language: Language, syntax: &Syntax) -> Option<Self> {
        let tree = SyntaxTree::parse(text, language)?;
        let (program, places) = sites::find(tree.root(), syntax)?;
        let (text, table) = match &syntax.insertion {
            Insertion::AsText(spelling) => (insert::into_text(text, &program, &places, spelling), String::new()),
            Insertion::ByHarness => (text.into(), insert::table(&places)),
        };
        Some(Self { program: Arc::new(program), text, table })
    }
}

#[cfg(test)]
mod tests {
    use crate::check::record::recording::VariableId;
    use crate::check::testing::probes;
    use crate::search::Mistakes;
    use crate::teach::Language::{Cpp, Java, JavaScript, Python};
    use crate::teach::listing;
    use crate::text::joined;

    #[test]
    fn every_line_keeps_its_number() {
        for language in [Cpp, Java, JavaScript] {
            let text = listing::solution(language, Mistakes::NONE);
            let probed = probes(language, &text).text;
            assert!(probed.len() > text.len() && probed.lines().count() == text.lines().count());
        }
    }

    #[test]
    fn a_body_without_braces_gets_them() {
        let probed = probes(JavaScript, "function f(d) { if (d > 9) d = 0; else d++ }").text;
        let body = probed.replace("lockstep_record.", "").replace("lockstep_call0", "c");
        assert!(
            body.contains("if (test(1, c, !!(d > 9), d)) {d = 0;line(2, c, d);} else {d++;line(3, c, d);}"),
            "{body}"
        );
    }

    #[test]
    fn each_language_tells_what_a_line_reads_and_changes() {
        for (language, text) in [
            (Python, "def f(queue, code):\n  turns = 0\n  queue.append((code, turns))"),
            (JavaScript, "function f(queue, code) {\n  let turns = 0\n  queue.push([code, turns]) }"),
            (Java, "class A { void f(Q queue, String code) {\n  int turns = 0;\n  queue.add(new N(code, turns)); } }"),
            (Cpp, "void f(Q& queue, string code) {\n  int turns = 0;\n  queue.push({code, turns}); }"),
        ] {
            let program = probes(language, text).program;
            let names = |variables: &[VariableId]| joined(variables.iter().map(|&id| &program[id].name), " ");
            let [_, declaration, addition] = &program.sites[..] else { panic!("{program:?}") };
            assert_eq!(names(&declaration.assigns), "turns");
            assert_eq!([names(&addition.alters), names(&addition.reads)], ["queue", "queue code turns"]);
        }
    }
}
