//! Turns a game page's panics into plain traps, before wasm-opt runs, so that it can drop all that
//! only words them. The page then says that it has stopped, and not why. A `--dev` build says both.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use wasm_encoder::{CodeSection, Function, Module, RawSection};
use wasmparser::{KnownCustom, Name, Parser, Payload, TypeRef};

/// Parts of the mangled names of the standard library's functions that never return.
const NEVER_RETURN: [&str; 7] = [
    "4core9panicking",
    "unwrap_failed",
    "expect_failed",
    "slice_index_fail",
    "slice_error_fail",
    "panic_already",
    "handle_alloc_error",
];

/// What the standard library says as it panics. Nothing says it now, but wasm-opt keeps all data.
const MESSAGES: [&str; 24] = [
    "slice index starts at ",
    "index out of bounds: the len is ",
    " but the index is ",
    "range start index ",
    "range end index ",
    " out of range for slice of length ",
    "removal index (is ",
    ") should be < len (is ",
    "chunk size must be non-zero",
    "attempt to divide by zero",
    "attempt to calculate the remainder with a divisor of zero",
    "a formatting trait implementation returned an error when the underlying stream did not",
    "a Display implementation returned an error unexpectedly",
    "internal error: entered unreachable code",
    "Tried to shrink to a larger capacity",
    "RefCell already mutably borrowed",
    "cannot access a Thread Local Storage value during or after destruction: ",
    "Attempted to initialize thread-local while it is being dropped",
    "LazyCell instance has previously been poisoned",
    "Once instance has previously been poisoned",
    "one-time initialization may not be performed recursively",
    "failed to generate unique thread ID: bitspace exhausted",
    "rwlock overflowed read locks",
    "rwlock has not been locked for reading",
];

/// Rewrites what Cargo has built. Cargo copies from `deps` again each time that Trunk calls it.
pub(super) fn silence(profile_folder: &Path, bundle: &str) -> Result<()> {
    for entry in fs::read_dir(profile_folder.join("deps"))? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with(&format!("{bundle}-")) && name.ends_with(".wasm") {
            let wasm = fs::read(&path)?;
            let trapping = with_traps(&wasm).with_context(|| format!("cannot read {name}"))?;
            let silent = without_messages(trapping);
            if silent != wasm {
                fs::write(&path, silent)?;
            }
        }
    }
    Ok(())
}

fn without_messages(mut wasm: Vec<u8>) -> Vec<u8> {
    for message in MESSAGES.map(str::as_bytes) {
        if let Some(start) = wasm.windows(message.len()).position(|bytes| bytes == message) {
            wasm[start..][..message.len()].fill(0);
        }
    }
    wasm
}

fn with_traps(wasm: &[u8]) -> Result<Vec<u8>> {
    let (panics, mut module, mut index) = (panics(wasm)?, Module::new(), 0);
    let mut trap = Function::new([]);
    trap.instructions().unreachable().end();
    let (mut code, mut bodies) = (CodeSection::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::ImportSection(imports) = &payload {
            for import in imports.clone().into_imports() {
                index += u32::from(matches!(import?.ty, TypeRef::Func(_)));
            }
        }
        match payload {
            Payload::CodeSectionStart { count, .. } => bodies = count,
            Payload::CodeSectionEntry(body) => {
                if panics.contains(&index) {
                    code.function(&trap)
                } else {
                    code.raw(body.as_bytes())
                };
                index += 1;
                if code.len() == bodies {
                    module.section(&code);
                }
            }
            other => {
                if let Some((id, range)) = other.as_section() {
                    module.section(&RawSection {
                        id,
                        data: &wasm[range.start as usize..range.end as usize],
                    });
                }
            }
        }
    }
    Ok(module.finish())
}

fn panics(wasm: &[u8]) -> Result<BTreeSet<u32>> {
    let mut indices = BTreeSet::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::CustomSection(section) = payload? else { continue };
        let KnownCustom::Name(lists) = section.as_known() else { continue };
        for list in lists {
            let Name::Function(functions) = list? else { continue };
            for function in functions {
                let function = function?;
                if NEVER_RETURN.iter().any(|part| function.name.contains(part)) {
                    indices.insert(function.index);
                }
            }
        }
    }
    Ok(indices)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{FunctionSection, NameMap, NameSection};

    use super::*;

    /// Two functions, of which the second panics, and may only trap.
    fn module(traps: bool) -> Vec<u8> {
        let (mut calls, mut trap) = (Function::new([]), Function::new([]));
        calls.instructions().call(1).end();
        trap.instructions().unreachable().end();
        let (mut functions, mut names) = (NameMap::new(), NameSection::new());
        functions.append(0, "_RNv4dice4main");
        functions.append(1, "_RNvNtCs_4core9panicking9panic_fmt");
        names.functions(&functions);
        let mut module = Module::new();
        module
            .section(FunctionSection::new().function(0).function(0))
            .section(CodeSection::new().function(&calls).function(if traps {
                &trap
            } else {
                &calls
            }))
            .section(&names);
        module.finish()
    }

    #[test]
    fn only_the_panic_becomes_a_trap() {
        assert_eq!(with_traps(&module(false)).unwrap(), module(true));
    }
}
