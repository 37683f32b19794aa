//! `cargo xtask imports`: no file imports one that imports it, however long the way round.
//!
//! A file imports another when it names an item that is defined there, even through a re-export.
//! Only names are followed, not types: a method call alone is not an import.

mod module;
mod resolve;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

use crate::workspace;
use module::Modules;

/// Checks these folders of `crates/`, or all of them if none is named.
pub(crate) fn run(crates: &[String]) -> Result<()> {
    let names = if crates.is_empty() { workspace::stems("crates", "")? } else { crates.to_vec() };
    let mut count = 0;
    for name in names {
        for circle in circles_in_crate(&name)? {
            println!("A circle in crates/{name}/src:\n  {}\n", circle.join("\n  "));
            count += 1;
        }
    }
    ensure!(count == 0, "files import each other (circles: {count})");
    Ok(())
}

fn circles_in_crate(name: &str) -> Result<Vec<Vec<String>>> {
    let path = |file: &str| workspace::path(format!("crates/{name}/src/{file}"));
    let read = |file: &str| workspace::read_text(path(file));
    let roots: Vec<_> =
        ["lib.rs", "main.rs"].into_iter().filter(|root| path(root).exists()).collect();
    ensure!(!roots.is_empty(), "crates/{name} is not a crate");

    let mut found = Vec::new();
    for root in roots {
        found.extend(circles(&module::read_all(root, &read)?));
    }
    Ok(found)
}

/// Each file, with an edge to each that it imports. An edge holds the names of the items.
type Graph<'a> = DiGraphMap<&'a str, BTreeSet<String>>;

fn graph(modules: &Modules) -> Graph<'_> {
    let mut graph = Graph::new();
    for (place, module) in modules {
        for path in &module.mentions {
            let Some(item) = resolve::item(modules, place, path) else { continue };
            let mut names = graph.remove_edge(&module.file, &item.module.file).unwrap_or_default();
            names.insert(item.name);
            graph.add_edge(&module.file, &item.module.file, names);
        }
    }
    graph
}

/// For each group of files that can all reach each other, a line for each import among them.
fn circles(modules: &Modules) -> Vec<Vec<String>> {
    let graph = graph(modules);
    let describe = |files: Vec<&str>| {
        let mut lines = Vec::new();
        for (from, to, names) in graph.all_edges() {
            if from != to && files.contains(&from) && files.contains(&to) {
                let names: Vec<_> = names.iter().map(String::as_str).collect();
                lines.push(format!("{from} -> {to}: {}", names.join(", ")));
            }
        }
        lines.sort();
        lines
    };
    tarjan_scc(&graph).into_iter().filter(|files| files.len() > 1).map(describe).collect()
}
