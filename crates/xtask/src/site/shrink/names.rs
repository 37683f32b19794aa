//! Shortens the names by which a bundle's wasm and its JavaScript glue call each other.
//! wasm-bindgen ends most of them with a hash, which gzip cannot compress, and both files hold them.

use std::convert::Infallible;

use anyhow::{Result, ensure};
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{ExportSection, ImportSection, Module};
use wasmparser::{Export, ImportSectionReader, Parser};

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Returns the wasm and its glue, renamed alike.
pub(super) fn shorten(wasm: &[u8], glue: &str) -> Result<(Vec<u8>, String)> {
    let mut renamer = Renamer { glue, imports: Vec::new(), exports: Vec::new(), module: None };
    let mut module = Module::new();
    renamer.parse_core_module(&mut module, Parser::new(0), wasm)?;

    let mut glue = glue.to_owned();
    let mut replace = |old: String, new: String| {
        ensure!(glue.matches(&old).count() == 1, "the glue must hold `{old}` exactly once");
        glue = glue.replace(&old, &new);
        Ok(())
    };
    if let Some(module) = &renamer.module {
        replace(format!("\"{module}\":"), "\"\":".to_owned())?;
    }
    for (index, name) in renamer.imports.iter().enumerate() {
        replace(format!(" {name}:"), format!(" {}:", short_name(index)))?;
    }
    for (index, name) in renamer.exports.iter().enumerate() {
        for start in uses_of_export(&glue, name).into_iter().rev() {
            glue.replace_range(start..start + name.len(), &short_name(index));
        }
    }
    Ok((module.finish(), glue))
}

/// Copies a module, and lists the names that it has shortened in the order of their new names.
struct Renamer<'a> {
    glue: &'a str,
    imports: Vec<String>,
    exports: Vec<String>,
    /// What the wasm calls its glue.
    module: Option<String>,
}

impl Reencode for Renamer<'_> {
    type Error = Infallible;

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        section: ImportSectionReader<'_>,
    ) -> Result<(), Error> {
        for import in section.into_imports() {
            let import = import?;
            let kind = self.entity_type(import.ty)?;
            // Any other module is a script of our own, whose exports keep their names.
            if import.module.ends_with("_bg.js") {
                self.module = Some(import.module.to_owned());
                imports.import("", &rename(&mut self.imports, import.name), kind);
            } else {
                imports.import(import.module, import.name, kind);
            }
        }
        Ok(())
    }

    fn parse_export(&mut self, exports: &mut ExportSection, export: Export) -> Result<(), Error> {
        // The benchmarks read `memory`.
        if export.name == "memory" || uses_of_export(self.glue, export.name).is_empty() {
            return utils::parse_export(self, exports, export);
        }
        let name = rename(&mut self.exports, export.name);
        utils::parse_export(self, exports, Export { name: &name, ..export })
    }
}

/// The short form of `name`, which joins the list if it is new.
fn rename(names: &mut Vec<String>, name: &str) -> String {
    short_name(names.iter().position(|known| known == name).unwrap_or_else(|| {
        names.push(name.to_owned());
        names.len() - 1
    }))
}

/// `a` to `Z`, then `aa`, `ab` and so on.
fn short_name(index: usize) -> String {
    let start = (index / LETTERS.len()).checked_sub(1).map(short_name).unwrap_or_default();
    format!("{start}{}", char::from(LETTERS[index % LETTERS.len()]))
}

/// Where `name` starts in each `wasm.name`.
fn uses_of_export(glue: &str, name: &str) -> Vec<usize> {
    let is_in_name = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let starts = glue.match_indices(name).map(|(start, _)| start);
    starts
        .filter(|&start| glue[..start].ends_with("wasm."))
        .filter(|&start| !glue[start + name.len()..].starts_with(is_in_name))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use wasm_encoder::{EntityType, ExportKind};

    use super::*;

    fn module(imported: &[(&str, &str)], exported: &[&str]) -> Vec<u8> {
        let (mut imports, mut exports) = (ImportSection::new(), ExportSection::new());
        for (module, name) in imported {
            imports.import(module, name, EntityType::Function(0));
        }
        for name in exported {
            exports.export(name, ExportKind::Func, 0);
        }
        let mut module = Module::new();
        module.section(&imports).section(&exports);
        module.finish()
    }

    #[test]
    fn both_sides_get_the_same_names() {
        let wasm = module(
            &[("./x_bg.js", "__wbg_log_1"), ("./own.js", "pack"), ("./x_bg.js", "__wbg_log_12")],
            &["memory", "__free", "__free_all", "main"],
        );
        let glue = r#"f({ "./x_bg.js": { __wbg_log_12: g, __wbg_log_1: h }, "./own.js": own });
            wasm.__free_all(wasm.memory, wasm.__free, wasm.__free);"#;
        let (wasm, glue) = shorten(&wasm, glue).unwrap();

        let imports = [("", "a"), ("./own.js", "pack"), ("", "b")];
        assert_eq!(wasm, module(&imports, &["memory", "a", "b", "main"]));
        let expected = r#"f({ "": { b: g, a: h }, "./own.js": own });
            wasm.b(wasm.memory, wasm.a, wasm.a);"#;
        assert_eq!(glue, expected);
    }

    #[test]
    fn an_import_that_the_glue_lacks_is_refused() {
        let wasm = module(&[("./x_bg.js", "__wbg_log_1")], &[]);
        let error = shorten(&wasm, r#"f({ "./x_bg.js": { __wbg_log_12: g } })"#).unwrap_err();
        assert!(error.to_string().contains("__wbg_log_1:"));
    }

    #[test]
    fn short_names_never_repeat() {
        assert_eq!((0..3000).map(short_name).collect::<HashSet<_>>().len(), 3000);
    }
}
