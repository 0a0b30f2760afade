//! Imports go one way: down through the layers, and never round in a circle of files.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// From the bottom up.
const LAYERS: [&str; 9] = ["text", "puzzle", "search", "format", "teach", "check", "tui", "terminal", "cli"];

/// A module or an item, such as `["search", "trace"]`.
type Name = Vec<String>;

/// Every path that a file names outside its tests, as it is written.
#[derive(Default)]
struct Paths(Vec<Name>);

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.0.extend(leaves(&item.tree));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _tests: &syn::ItemMod) {}
}

fn leaves(tree: &UseTree) -> Vec<Name> {
    match tree {
        UseTree::Path(path) => {
            leaves(&path.tree).into_iter().map(|rest| [vec![path.ident.to_string()], rest].concat()).collect()
        }
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(rename) => vec![vec![rename.ident.to_string()]],
        UseTree::Glob(_) => vec![vec![]],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
    }
}

fn read_module(name: Name, modules: &mut BTreeMap<Name, Vec<Name>>) {
    let base = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name.join("/"));
    let text =
        std::fs::read_to_string(base.with_extension("rs")).or_else(|_| std::fs::read_to_string(base.join("mod.rs")));
    let file = syn::parse_file(&text.unwrap()).unwrap();
    for item in &file.items {
        if let Item::Mod(child) = item
            && child.ident != "tests"
            && child.ident != "testing"
            && child.content.is_none()
        {
            read_module([name.clone(), vec![child.ident.to_string()]].concat(), modules);
        }
    }
    let mut paths = Paths::default();
    paths.visit_file(&file);
    modules.insert(name, paths.0);
}

/// The module that defines what `path` names in `from`, through any re-exports.
fn owner(modules: &BTreeMap<Name, Vec<Name>>, from: &Name, path: &[String]) -> Name {
    let mut module = from.clone();
    for segment in path {
        let child = [module.clone(), vec![segment.clone()]].concat();
        match segment.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            _ if modules.contains_key(&child) => module = child,
            _ if module == *from => break,
            _ => {
                let export = modules.get(&module).into_iter().flatten().find(|path| path.last() == Some(segment));
                return export.map_or(module.clone(), |path| owner(modules, &module, path));
            }
        }
    }
    module
}

fn imports() -> BTreeMap<Name, BTreeSet<Name>> {
    let mut modules = BTreeMap::new();
    LAYERS.iter().for_each(|layer| read_module(vec![layer.to_string()], &mut modules));
    let imported = |name: &Name| {
        modules[name].iter().map(|path| owner(&modules, name, path)).filter(|imported| imported != name).collect()
    };
    modules.keys().map(|name| (name.clone(), imported(name))).collect()
}

#[test]
fn no_layer_imports_one_above_it() {
    let height = |name: &Name| LAYERS.iter().position(|layer| *layer == name[0]).unwrap();
    let imports = imports();
    assert!(imports[&vec!["cli".into(), "solve".into()]].contains(&vec!["search".into(), "quick".into()]));
    for (name, imported) in &imports {
        assert!(imported.iter().all(|other| height(other) <= height(name)), "{name:?} imports {imported:?}");
    }
}

#[test]
fn only_one_part_of_the_app_imports_the_checker() {
    let imports = imports();
    let uses_check = |imported: &BTreeSet<Name>| imported.iter().any(|other| other[0] == "check");
    let importers = imports.iter().filter(|(name, imported)| name[0] == "tui" && uses_check(imported));
    let parts: BTreeSet<Option<&str>> = importers.map(|(name, _)| name.get(1).map(String::as_str)).collect();
    assert_eq!(parts, BTreeSet::from([Some("solution")]));
}

#[test]
fn no_files_import_each_other() {
    let imports = imports();
    let circles =
        pathfinding::prelude::strongly_connected_components(&Vec::from_iter(imports.keys()), |name| &imports[*name]);
    let circles: Vec<_> = circles.iter().filter(|circle| circle.len() > 1).collect();
    assert!(circles.is_empty(), "{circles:?}");
}
