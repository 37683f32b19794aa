//! Drops a script's comments and spaces, and shortens its variables' names.

use anyhow::{Result, bail};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_mangler::Mangler;
use oxc_parser::Parser;
use oxc_span::SourceType;

/// The source is read as a module: of the names that it declares, only its exports are kept.
pub(crate) fn minify(source: &str) -> Result<String> {
    let allocator = Allocator::default();
    let parsed = Parser::new(&allocator, source, SourceType::mjs()).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("{error}");
    }
    let short_names = Mangler::new().build(&parsed.program).scoping;
    let printer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(printer.with_scoping(Some(short_names)).build(&parsed.program).code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_exports_keep_their_names() {
        let source = "
            // A comment.
            const factor = 2;
            /** @param {number} value */
            export function double(value) {
                return value * factor;
            }";
        assert_eq!(minify(source).unwrap(), "const e=2;export function double(t){return t*e}");
    }

    #[test]
    fn a_syntax_error_is_refused() {
        assert!(minify("const = 1;").is_err());
    }
}
