//! Follows a path, through any `use` on the way, to the module that defines its item.

use super::module::{Module, Modules, Path, extended};

pub(super) struct Item<'a> {
    pub(super) module: &'a Module,
    pub(super) name: String,
}

/// The item that `path` names in the module at `place`. `None` for a module, a local variable or
/// anything of another crate.
pub(super) fn item<'a>(
    modules: &'a Modules,
    place: &[String],
    path: &[String],
) -> Option<Item<'a>> {
    Search { modules, followed: Vec::new() }.find(place, path, Scope::Own)
}

/// How a search came to be in a module.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// The path is written there, so its first name may be anything.
    Own,
    /// The path leads there, so its next name must be there.
    Entered,
}

struct Search<'a> {
    modules: &'a Modules,
    /// The names being looked up, since `use`s can lead back to themselves: `use anyhow::anyhow`.
    followed: Vec<Path>,
}

impl<'a> Search<'a> {
    fn find(&mut self, place: &[String], path: &[String], scope: Scope) -> Option<Item<'a>> {
        let (name, rest) = path.split_first()?;
        let child = extended(place, name);
        let next = match name.as_str() {
            "crate" => &[],
            "self" => place,
            "super" => place.split_last()?.1,
            // A function may share its module's name, and then only the module has more after it.
            _ if self.modules.contains_key(&child) && !rest.is_empty() => &child,
            _ if self.followed.contains(&child) => return None,
            _ => {
                self.followed.push(child);
                let item = self.look_up(place, path, scope);
                self.followed.pop();
                return item;
            }
        };
        self.find(next, rest, Scope::Entered)
    }

    /// For a path whose first name does not lead to another module directly.
    fn look_up(&mut self, place: &[String], path: &[String], scope: Scope) -> Option<Item<'a>> {
        let module = &self.modules[place];
        let (name, rest) = path.split_first()?;
        let here = Item { module, name: name.clone() };
        if module.defines.contains(name) {
            return Some(here);
        }
        if let Some(original) = module.aliases.get(name) {
            return self.find(place, &[original, rest].concat(), Scope::Own);
        }
        for glob in &module.globs {
            let item = self.find(place, &[glob, path].concat(), Scope::Own);
            // A glob of an enum leads to that enum whatever follows, so the name must match too.
            let is_it =
                |item: &Item| path.contains(&item.name) && item.module.defines.contains(&item.name);
            if item.as_ref().is_some_and(is_it) {
                return item;
            }
        }
        // Nothing else accounts for the name, so one of the module's macros must define it.
        let is_module = self.modules.contains_key(&extended(place, name));
        (scope == Scope::Entered && !is_module).then_some(here)
    }
}
