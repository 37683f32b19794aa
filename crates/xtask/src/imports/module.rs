//! Reads a crate's modules: what each defines, brings into scope and mentions, outside its tests.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item, ItemUse, UseTree, Visibility};

/// The segments of a path, such as `super::Board`.
pub(super) type Path = Vec<String>;

/// A crate's modules, by their paths from its root.
pub(super) type Modules = BTreeMap<Path, Module>;

#[derive(Default)]
pub(super) struct Module {
    /// Relative to `src/`. An inline module shares its parent's.
    pub(super) file: String,
    /// The names of its items, but for those that a macro writes.
    pub(super) defines: BTreeSet<String>,
    /// What each name that a `use` brings in stands for.
    pub(super) aliases: BTreeMap<String, Path>,
    /// The `path` of each `use path::*`.
    pub(super) globs: Vec<Path>,
    /// The paths in its code and private `use`s. A re-export only passes a name on.
    pub(super) mentions: BTreeSet<Path>,
}

/// Gives the text of a file under `src/`.
type Read<'a> = &'a dyn Fn(&str) -> Result<String>;

/// The module in the file `root`, and all below it.
pub(super) fn read_all(root: &str, read: Read) -> Result<Modules> {
    let mut modules = Modules::new();
    add(&mut modules, Path::new(), root, &parse(root, read)?, read)?;
    Ok(modules)
}

fn parse(file: &str, read: Read) -> Result<Vec<Item>> {
    Ok(syn::parse_file(&read(file)?).with_context(|| format!("cannot parse {file}"))?.items)
}

fn add(modules: &mut Modules, place: Path, file: &str, items: &[Item], read: Read) -> Result<()> {
    let mut module = Module { file: file.into(), ..Module::default() };
    for item in items.iter().filter(|item| !is_for_tests(item)) {
        let Item::Mod(child) = item else {
            module.defines.extend(name_of(item).map(Ident::to_string));
            module.visit_item(item);
            continue;
        };
        let place = extended(&place, &child.ident);
        if let Some((_, items)) = &child.content {
            add(modules, place, file, items, read)?;
        } else {
            let stem = place.join("/");
            let in_folder = format!("{stem}/mod.rs");
            let file = if read(&in_folder).is_ok() { in_folder } else { format!("{stem}.rs") };
            add(modules, place, &file, &parse(&file, read)?, read)?;
        }
    }
    modules.insert(place, module);
    Ok(())
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_private: bool) {
        let (original, alias) = match tree {
            UseTree::Name(leaf) => (&leaf.ident, &leaf.ident),
            UseTree::Rename(leaf) => (&leaf.ident, &leaf.rename),
            UseTree::Glob(_) => return self.globs.push(prefix.to_vec()),
            UseTree::Path(step) => {
                return self.add_use(&extended(prefix, &step.ident), &step.tree, is_private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix, tree, is_private));
            }
        };
        let path = if original == "self" { prefix.to_vec() } else { extended(prefix, original) };
        let name = if alias == "self" { path.last().cloned() } else { Some(alias.to_string()) };
        if is_private {
            self.mentions.insert(path.clone());
        }
        self.aliases.extend(name.map(|name| (name, path)));
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&[], &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !is_for_tests(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if !is_for_tests(statement) {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.mentions.extend(paths_in(call.tokens.clone()));
    }
}

/// A macro's input need not be Rust, so this takes any words joined by `::` for a path.
fn paths_in(tokens: TokenStream) -> Vec<Path> {
    let mut paths: Vec<Path> = Vec::new();
    // The punctuation since the last word, if nothing else has come between.
    let mut gap: Option<String> = None;
    for token in tokens {
        match token {
            TokenTree::Punct(mark) => gap.iter_mut().for_each(|gap| gap.push(mark.as_char())),
            TokenTree::Ident(word) => {
                match (gap.as_deref(), paths.last_mut()) {
                    (Some("::"), Some(path)) => path.push(word.to_string()),
                    (Some("."), _) => {} // A field or a method.
                    _ => paths.push(vec![word.to_string()]),
                }
                gap = Some(String::new());
            }
            TokenTree::Group(group) => {
                paths.extend(paths_in(group.stream()));
                gap = None;
            }
            TokenTree::Literal(_) => gap = None,
        }
    }
    paths
}

/// Whether it is marked `#[cfg(test)]`.
fn is_for_tests(code: &impl ToTokens) -> bool {
    // `syn` has no one way to ask every kind of item for its attributes.
    let leading_attributes = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>()?;
        Ok(attributes)
    };
    let attributes = leading_attributes.parse2(code.to_token_stream()).unwrap_or_default();
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<Ident>().is_ok_and(|condition| condition == "test")
    })
}

fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

pub(super) fn extended(path: &[String], segment: &impl ToString) -> Path {
    [path, &[segment.to_string()]].concat()
}
