//! Puts a wasm module's functions next to those that they resemble. Gzip finds a repeat only within
//! the last 32 KB, and spends fewer bits on a nearer one.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions resemble each other by the runs of this many bytes that they share.
const RUN: usize = 6;

/// A run counts for half as much after this many more bytes.
const HALF_LIFE: f64 = 12_000.0;

/// The same module with its functions in a better order. It must have no section of names.
pub(super) fn group_alike(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }

    let order = best_order(&bodies);
    // Imported functions come first, and stay where they are.
    let mut new_indices: Vec<u32> = (0..).take(imported + order.len()).collect();
    for (new, old) in order.iter().enumerate() {
        new_indices[imported + old] = u32::try_from(imported + new)?;
    }
    let mut module = Module::new();
    Mover { order, new_indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// A run of bytes, as the search sees it.
#[derive(Default)]
struct Run {
    /// The bodies that hold it and have no place yet.
    holders: Vec<usize>,
    /// Where the last body that held it ended.
    last_seen: Option<usize>,
}

/// Greedy: each next body is the one with the greatest share of recently seen runs.
fn best_order(bodies: &[&[u8]]) -> Vec<usize> {
    let (mut runs, runs_of) = index_runs(bodies);
    let fading = |bytes: usize| (-(bytes as f64) / HALF_LIFE).exp2();

    // For each body, the sum of what its runs count for now.
    let mut familiarity = vec![0.0; bodies.len()];
    let mut waiting: Vec<usize> = (0..bodies.len()).collect();
    let (mut order, mut end) = (Vec::new(), 0);
    loop {
        // The constant keeps small bodies from always winning.
        let share = |body: usize| familiarity[body] / (runs_of[body].len() + 100) as f64;
        let best = waiting.iter().copied().max_by(|&a, &b| f64::total_cmp(&share(a), &share(b)));
        let Some(next) = best else { return order };
        waiting.retain(|&body| body != next);
        order.push(next);

        end += bodies[next].len();
        let faded = fading(bodies[next].len());
        familiarity.iter_mut().for_each(|sum| *sum *= faded);
        for &run in &runs_of[next] {
            let Run { holders, last_seen } = &mut runs[run];
            let gain = 1.0 - last_seen.replace(end).map_or(0.0, |seen| fading(end - seen));
            holders.retain(|&body| body != next);
            holders.iter().for_each(|&body| familiarity[body] += gain);
        }
    }
}

/// Every distinct run, and for each body the indices of those that it holds.
fn index_runs(bodies: &[&[u8]]) -> (Vec<Run>, Vec<Vec<usize>>) {
    let mut indices = HashMap::new();
    let (mut runs, mut runs_of) = (Vec::new(), vec![Vec::new(); bodies.len()]);
    for (body, bytes) in bodies.iter().enumerate() {
        for window in bytes.windows(RUN) {
            let run = *indices.entry(window).or_insert_with(|| {
                runs.push(Run::default());
                runs.len() - 1
            });
            if runs[run].holders.last() != Some(&body) {
                runs[run].holders.push(body);
                runs_of[body].push(run);
            }
        }
    }
    (runs, runs_of)
}

/// Copies a module with its own functions in `order`, and every reference to them renumbered.
struct Mover {
    order: Vec<usize>,
    new_indices: Vec<u32>,
}

impl Reencode for Mover {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &old in &self.order {
            functions.function(types[old]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let order = self.order.clone();
        order.into_iter().try_for_each(|old| self.parse_function_body(code, bodies[old].clone()))
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{EntityType, ExportKind, ExportSection, Function, ImportSection};

    use super::*;

    #[test]
    fn bodies_that_are_alike_become_neighbours() {
        let bodies = ["the quick brown fox", "0123456789", "a quick brown dog", "x123456789"];
        assert_eq!(best_order(&bodies.map(str::as_bytes)), [3, 1, 2, 0]);
    }

    /// After one import, a function of each type, which calls the import and then `callee`.
    fn module(types: [u32; 2], callee: u32, exported: u32) -> Vec<u8> {
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for kind in types {
            let mut body = Function::new([]);
            body.instructions().local_get(kind).call(0).call(callee).end();
            functions.function(kind);
            code.function(&body);
        }
        let mut module = Module::new();
        module
            .section(ImportSection::new().import("", "a", EntityType::Function(0)))
            .section(&functions)
            .section(ExportSection::new().export("b", ExportKind::Func, exported))
            .section(&code);
        module.finish()
    }

    #[test]
    fn types_calls_and_exports_follow_their_functions() {
        assert_eq!(group_alike(&module([7, 8], 1, 2)).unwrap(), module([8, 7], 2, 1));
    }
}
