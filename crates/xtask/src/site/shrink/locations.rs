//! Blanks the file, line and column that Rust stores for each place that can panic. A panic keeps
//! its message, and a `--dev` build still says where it was.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::ops::Range;

use anyhow::{Result, bail};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, ConstExpr, DataSection, Instruction, Module};
use wasmparser::{DataKind, FunctionBody, Operator, Parser, Payload};

/// A `core::panic::Location`: the address and length of its file's name, its line and its column.
const RECORD: usize = 16;

/// The same module, with every location blank. It must have no section of names.
pub(super) fn blank(wasm: &[u8]) -> Result<Vec<u8>> {
    let (start, mut memory) = first_memory(wasm)?;
    let found: Vec<_> = (start.next_multiple_of(4)..memory.len())
        .step_by(4)
        .filter_map(|address| Some((address, file_name(&memory, address)?)))
        .collect();
    for (address, name) in &found {
        memory[*address..][..RECORD].fill(0);
        memory[name.clone()].fill(0);
    }
    let records = found.into_iter().map(|(address, _)| address).collect();
    let mut module = Module::new();
    Blanker { start, memory, records }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// Memory as the module starts, and where its data begins.
fn first_memory(wasm: &[u8]) -> Result<(usize, Vec<u8>)> {
    let (mut start, mut memory) = (None, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else { continue };
        for segment in section {
            let segment = segment?;
            let DataKind::Active { offset_expr, .. } = segment.kind else {
                bail!("a segment of data has no address");
            };
            match offset_expr.get_operators_reader().read()? {
                Operator::I32Const { value } if value as usize >= memory.len() => {
                    start.get_or_insert(value as usize);
                    memory.resize(value as usize, 0);
                    memory.extend(segment.data);
                }
                _ => bail!("the segments of data are not in order"),
            }
        }
    }
    Ok((start.unwrap_or_default(), memory))
}

/// Where the file's name is, if there is a location at this address. Unlike an ordinary string,
/// that name is followed by a zero.
fn file_name(memory: &[u8], address: usize) -> Option<Range<usize>> {
    let (words, _) = memory.get(address..address + RECORD)?.as_chunks();
    let [start, length, line, column] =
        [0, 1, 2, 3].map(|at| u32::from_le_bytes(words[at]) as usize);
    let name = memory.get(start..=start + length)?.strip_suffix(b".rs\0")?;
    let is_place = (1..100_000).contains(&line) && (1..1_000).contains(&column);
    (is_place && name.iter().all(u8::is_ascii_graphic)).then_some(start..start + length)
}

struct Blanker {
    start: usize,
    memory: Vec<u8>,
    records: BTreeSet<usize>,
}

impl Reencode for Blanker {
    type Error = Infallible;

    /// The records are now alike, so every call that never returns is given the first. Any other
    /// mention is left, since the same number may be the end of whatever lies before the record.
    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), Error> {
        let mut function = self.new_function_with_parsed_locals(&body)?;
        let operators = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
        for (index, operator) in operators.iter().enumerate() {
            function.instruction(&match (&operators[index..], self.records.first()) {
                (
                    &[
                        Operator::I32Const { value },
                        Operator::Call { .. },
                        Operator::Unreachable,
                        ..,
                    ],
                    Some(&first),
                ) if self.records.contains(&(value as usize)) => {
                    Instruction::I32Const(first as i32)
                }
                _ => self.instruction(operator.clone())?,
            });
        }
        code.function(&function);
        Ok(())
    }

    /// One segment, since zeros compress better than the headings of many.
    fn parse_data_section(
        &mut self,
        data: &mut DataSection,
        _: wasmparser::DataSectionReader<'_>,
    ) -> Result<(), Error> {
        data.active(
            0,
            &ConstExpr::i32_const(self.start as i32),
            self.memory[self.start..].to_vec(),
        );
        Ok(())
    }

    fn data_count(&mut self, _: u32) -> Result<u32, Error> {
        Ok(1)
    }
}

#[cfg(test)]
mod tests {
    use wasm_encoder::{Function, FunctionSection};

    use super::*;

    /// One function, which passes `passed` to a call that returns and `fatal` to one that does not.
    fn module(data: &[u8], passed: i32, fatal: i32) -> Vec<u8> {
        let mut body = Function::new([]);
        body.instructions().i32_const(passed).call(0).i32_const(fatal).call(0).unreachable().end();
        let mut module = Module::new();
        module
            .section(FunctionSection::new().function(0))
            .section(CodeSection::new().function(&body))
            .section(DataSection::new().active(0, &ConstExpr::i32_const(64), data.to_vec()));
        module.finish()
    }

    #[test]
    fn locations_go_and_a_string_that_only_looks_like_one_stays() {
        let record = |words: [u32; 4]| words.map(u32::to_le_bytes).concat();
        let (first, second) = (record([64, 7, 12, 5]), record([64, 7, 40, 9]));
        let string = [&b"main.rs!"[..], &record([104, 7, 12, 5])].concat();
        let before = [&b"game.rs\0"[..], &first, &second, &string].concat();
        let after = [&[0; 40][..], &string].concat();
        assert_eq!(blank(&module(&before, 88, 88)).unwrap(), module(&after, 88, 72));
    }
}
