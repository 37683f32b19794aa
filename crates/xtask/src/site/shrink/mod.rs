//! Makes a release's code smaller to fetch, without changing what it does.

mod function_order;
pub(super) mod javascript;
mod locations;
mod names;
mod spelling;

use anyhow::{Context, Result};

use super::files::Files;

/// Shrinks every bundle and script in the folder.
pub(super) fn folder(files: &mut Files) -> Result<()> {
    for name in stems(files, "_bg.wasm") {
        bundle(files, &name).with_context(|| format!("cannot shrink the bundle {name}"))?;
    }
    for stem in stems(files, ".js") {
        let path = stem + ".js";
        let script = javascript::minify(files.text(&path)?);
        files.add(&path, script.with_context(|| format!("cannot minify {path}"))?);
    }
    Ok(())
}

fn bundle(files: &mut Files, name: &str) -> Result<()> {
    let (wasm_path, glue_path) = (format!("{name}_bg.wasm"), format!("{name}.js"));
    let (wasm, glue) = names::shorten(files.get(&wasm_path)?, files.text(&glue_path)?)?;
    let wasm = spelling::make_uniform(&locations::blank(&wasm)?)?;
    files.add(wasm_path, function_order::group_alike(&wasm)?);
    files.add(glue_path, glue);
    Ok(())
}

fn stems(files: &Files, suffix: &str) -> Vec<String> {
    files.paths().filter_map(|path| path.strip_suffix(suffix)).map(str::to_owned).collect()
}
