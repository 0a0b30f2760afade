//! Walks a syntax tree, and lists its sites together with the place where each one's probe goes.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::mentions::{MentionFinder, Mentions};
use super::scopes::Scopes;
use super::syntax::Syntax;
use crate::check::record::recording::{Program, Site, SiteId, SiteKind};
use crate::check::source::names::innermost;
use crate::teach::source::Node;
use crate::text::excerpt;

/// The walk is recursive, so it gives up on a tree that is deeper than any real program's.
const DEEPEST: usize = 200;

/// With more sites than this, the file is not a solution that anyone would step through.
const MOST_SITES: usize = 2000;

/// The roles of the statements that belong to an `if`, a loop or a function.
const BODIES: [&str; 3] = ["body", "consequence", "alternative"];

pub struct ProbePoint<'t> {
    pub site: SiteId,
    /// The whole statement or function.
    pub node: Node<'t>,
    /// An expression for each variable that is reported.
    pub values: Vec<String>,
}

struct Walk<'t, 'a> {
    syntax: &'a Syntax,
    scopes: Scopes,
    sites: Vec<Site>,
    /// The names in each site.
    names: Vec<BTreeSet<String>>,
    places: Vec<ProbePoint<'t>>,
    guard: Option<SiteId>,
}

pub fn find<'t>(root: Node<'t>, syntax: &Syntax) -> Option<(Program, Vec<ProbePoint<'t>>)> {
    let sites = Vec::new();
    let names = Vec::new();
    let places = Vec::new();
    let mut walk = Walk { syntax, scopes: Scopes::default(), sites, names, places, guard: None };
    walk.visit(root, 0)?;

    let Walk { mut sites, names, scopes, places, .. } = walk;
    let is_function = |&index: &usize| sites[index].kind == SiteKind::Function;
    let functions: Vec<(SiteId, String)> =
        (0..sites.len()).filter(is_function).map(|index| (SiteId(index), sites[index].name.clone())).collect();
    for (site, names) in sites.iter_mut().zip(names).filter(|(site, _)| site.kind != SiteKind::Function) {
        site.calls = functions.iter().filter(|(_, name)| names.contains(name)).map(|&(id, _)| id).collect();
    }
    Some((Program { sites, variables: scopes.variables }, places))
}

impl<'t> Walk<'t, '_> {
    fn visit(&mut self, node: Node<'t>, depth: usize) -> Option<()> {
        if depth > DEEPEST || self.sites.len() > MOST_SITES {
            return None;
        }
        match self.kind_of(node) {
            Some(SiteKind::Function) => self.function(node, name_of(node), depth),
            Some(kind) if kind == SiteKind::If || kind.is_loop() => {
                self.scoped(node, |walk| walk.control(node, kind, depth))
            }
            Some(kind) => self.statement(node, kind, depth),
            None if node.is(&["nonlocal_statement", "global_statement"]) => {
                node.children().for_each(|name| self.scopes.borrow_from_outside(name.text()));
                Some(())
            }
            None if node.kind() == self.syntax.block => self.scoped(node, |walk| walk.visit_children(node, depth)),
            None => self.visit_children(node, depth),
        }
    }

    fn kind_of(&self, node: Node<'_>) -> Option<SiteKind> {
        Some(match node.kind() {
            kind if kind == self.syntax.for_each => SiteKind::ForEach,
            "for_statement" => SiteKind::For,
            "while_statement" | "do_statement" => SiteKind::While,
            "if_statement" | "elif_clause" => SiteKind::If,
            "return_statement" => SiteKind::Return,
            "break_statement" => SiteKind::Break,
            "continue_statement" => SiteKind::Continue,
            "expression_statement" if node.text().starts_with("yield ") => SiteKind::Yield,
            _ if node.is(self.syntax.simple_statements) => SiteKind::Statement,
            _ if self.is_function_with_block(node) => SiteKind::Function,
            _ => return None,
        })
    }

    fn is_function_with_block(&self, node: Node<'_>) -> bool {
        node.is(self.syntax.functions) && node.field("body").is_some_and(|body| body.kind() == self.syntax.block)
    }

    /// Outside a function, the functions come last, so that they can use a field that is declared below them.
    fn visit_children(&mut self, node: Node<'t>, depth: usize) -> Option<()> {
        let mut children: Vec<Node<'t>> = node.children().collect();
        if self.scopes.function().is_none() {
            children.sort_by_key(|&child| self.holds_a_function(child));
        }
        children.into_iter().try_for_each(|child| self.visit(child, depth + 1))
    }

    fn holds_a_function(&self, node: Node<'_>) -> bool {
        node.descendants().any(|inner| self.is_function_with_block(inner))
    }

    fn scoped(&mut self, node: Node<'_>, visit: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let Some(function) = self.scopes.function().filter(|_| self.syntax.has_block_scope) else { return visit(self) };
        self.scopes.open(function, node.range());
        let result = visit(self);
        self.scopes.close();
        result
    }

    fn function(&mut self, node: Node<'t>, name: &str, depth: usize) -> Option<()> {
        let guard = self.guard.take();
        self.scopes.open(SiteId(self.sites.len()), node.range());
        let mentions = self.read(node, |part| part.role == "body" || part.role == "captures");
        self.add(SiteKind::Function, node, node.line()..=node.line(), name, mentions);
        self.visit(node.field("body")?, depth + 1)?;
        self.scopes.close();
        self.guard = guard;
        Some(())
    }

    fn control(&mut self, node: Node<'t>, kind: SiteKind, depth: usize) -> Option<()> {
        let mentions = self.read(node, |part| BODIES.contains(&part.role));
        let bodies: Vec<Node<'t>> = node.children().filter(|child| BODIES.contains(&child.role)).collect();
        let lines = match (kind, node.field("condition")) {
            (SiteKind::If | SiteKind::While, Some(condition)) => condition.line()..=condition.last_line(),
            _ => node.line()..=node.line(),
        };
        let site = self.add(kind, node, lines, "", mentions);
        let outer = self.guard.replace(site);
        bodies.into_iter().try_for_each(|body| self.visit(body, depth + 1))?;
        self.guard = outer;
        Some(())
    }

    /// A statement may define a function, as `const turn = (code) => { ... }` does.
    fn statement(&mut self, node: Node<'t>, kind: SiteKind, depth: usize) -> Option<()> {
        let functions = self.syntax.functions;
        let inner = node.descendants_outside(|inner| inner.is(functions));
        let inner: Vec<Node<'t>> = inner.filter(|&inner| self.is_function_with_block(inner)).collect();
        let mentions = self.read(node, |_| false);
        let defined =
            mentions.assigns.first().filter(|&&variable| !mentions.reports.iter().any(|report| report.0 == variable));
        let name = defined.map(|variable| self.scopes.variables[variable.0].name.clone());
        let is_only_a_string = node.children().all(|child| child.is(&["string"])) && kind == SiteKind::Statement;
        if (inner.is_empty() || name.is_none()) && !is_only_a_string {
            self.add(kind, node, node.line()..=node.last_line(), "", mentions);
        }
        inner
            .into_iter()
            .try_for_each(|inner| self.function(inner, name.as_deref().unwrap_or(name_of(inner)), depth + 1))
    }

    fn read(&mut self, node: Node<'_>, is_skipped: impl Fn(Node<'_>) -> bool) -> Mentions {
        // In Python, a line near the top of a loop can use a variable that is first assigned further down.
        let offset = if self.syntax.has_block_scope { node.range().start } else { 0 };
        let mut finder = MentionFinder {
            syntax: self.syntax,
            scopes: &mut self.scopes,
            offset,
            mentions: Mentions::default(),
            only_written: BTreeSet::new(),
        };
        finder.read(node, is_skipped);
        finder.mentions
    }

    fn add(
        &mut self,
        kind: SiteKind,
        node: Node<'t>,
        lines: RangeInclusive<usize>,
        name: &str,
        mentions: Mentions,
    ) -> SiteId {
        let site = SiteId(self.sites.len());
        let Mentions { reads, assigns, alters, names, reports, operands } = mentions;
        // The probe of a `return` runs before the statement has finished, so it reports only the result.
        let (reports, values) = reports.into_iter().filter(|_| !kind.gives_a_result()).unzip();
        self.sites.push(Site {
            kind,
            lines: *lines.start() as u32..=*lines.end() as u32,
            name: excerpt(name, 40),
            offset: node.range().start,
            function: self.scopes.function(),
            guard: self.guard,
            reads,
            assigns,
            alters,
            calls: Vec::new(),
            reports,
            operands,
        });
        self.names.push(names);
        if self.scopes.function().is_some() {
            self.places.push(ProbePoint { site, node, values });
        }
        site
    }
}

fn name_of(function: Node<'_>) -> &str {
    let name = function.field("name").or(function.field("declarator").map(|part| innermost(part, &["declarator"])));
    name.filter(|name| name.kind().ends_with("identifier")).map_or("", Node::text)
}
