//! Spells the same instructions in the same bytes throughout a wasm module, so that gzip sees them
//! as repeats.
//!
//! The first local that a function uses is nearly always the address of its stack frame, which
//! much of its code mentions. It gets one number in every function, however many parameters come
//! before it. Hints of alignment, which change no result, all become the same.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{CodeSection, Function, Instruction, MemArg, Module};
use wasmparser::{FunctionBody, Operator, Parser, Payload, ValType};

/// Few functions have more parameters than this.
const FIRST_USED: usize = 8;

/// The same module, respelt. It must have no section of names.
pub(super) fn make_uniform(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut of_types, mut parameters) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::TypeSection(section) => {
                for kind in section.into_iter_err_on_gc_types() {
                    of_types.push(kind?.params().len());
                }
            }
            Payload::FunctionSection(section) => {
                for kind in section {
                    parameters.push(of_types[kind? as usize]);
                }
            }
            _ => {}
        }
    }
    let mut module = Module::new();
    Speller { parameters }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

struct Speller {
    /// How many each function has.
    parameters: Vec<usize>,
}

impl Reencode for Speller {
    type Error = Infallible;

    fn mem_arg(&mut self, argument: wasmparser::MemArg) -> Result<MemArg, Error> {
        Ok(MemArg { align: 0, ..utils::mem_arg(self, argument)? })
    }

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), Error> {
        let parameters = self.parameters[code.len() as usize];
        let mut types = Vec::new();
        for group in body.get_locals_reader()? {
            let (count, kind) = group?;
            types.extend(std::iter::repeat_n(kind, count as usize));
        }
        let operators = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
        let first = operators.iter().find_map(|operator| local(operator)?.checked_sub(parameters));
        let order = new_order(&types, first, FIRST_USED.saturating_sub(parameters));

        let mut numbers: Vec<u32> = (0..).take(parameters + types.len()).collect();
        let mut new_types = Vec::new();
        for old in order {
            if let Some(old) = old {
                numbers[parameters + old] = (parameters + new_types.len()) as u32;
            }
            new_types.push(self.val_type(old.map_or(ValType::I32, |old| types[old]))?);
        }
        let mut function = Function::new_with_locals_types(new_types);
        for operator in operators {
            let number = |old: u32| numbers[old as usize];
            function.instruction(&match self.instruction(operator)? {
                Instruction::LocalGet(old) => Instruction::LocalGet(number(old)),
                Instruction::LocalSet(old) => Instruction::LocalSet(number(old)),
                Instruction::LocalTee(old) => Instruction::LocalTee(number(old)),
                other => other,
            });
        }
        code.function(&function);
        Ok(())
    }
}

fn local(operator: &Operator) -> Option<usize> {
    match *operator {
        Operator::LocalGet { local_index }
        | Operator::LocalSet { local_index }
        | Operator::LocalTee { local_index } => Some(local_index as usize),
        _ => None,
    }
}

/// The locals with `first` at `place`, if it can be an address. `None` is an unused one, as filling.
fn new_order(types: &[ValType], first: Option<usize>, place: usize) -> Vec<Option<usize>> {
    let is_address = |&local: &usize| types[local] == ValType::I32;
    let first = first.filter(is_address);
    let others = (0..types.len()).filter(|&local| Some(local) != first);
    let (addresses, rest): (Vec<_>, Vec<_>) = others.partition(is_address);
    let mut order: Vec<_> = addresses.into_iter().map(Some).collect();
    if first.is_some() {
        order.resize(order.len().max(place), None);
        order.insert(place, first);
    }
    order.into_iter().chain(rest.into_iter().map(Some)).collect()
}

#[cfg(test)]
mod tests {
    use wasm_encoder::ValType::{F64, I32};
    use wasm_encoder::{FunctionSection, TypeSection};

    use super::*;

    /// One function of two parameters, which loads through `address` into `number`.
    fn module(
        locals: &[(u32, wasm_encoder::ValType)],
        [address, number, align]: [u32; 3],
    ) -> Vec<u8> {
        let (mut types, mut body) = (TypeSection::new(), Function::new(locals.to_vec()));
        types.ty().function([I32, I32], []);
        let place = MemArg { offset: 16, align, target: Default::default(), ordering: None };
        body.instructions().local_get(1).local_tee(address).f64_load(place).local_set(number).end();
        let mut module = Module::new();
        module.section(&types).section(FunctionSection::new().function(0));
        module.section(CodeSection::new().function(&body));
        module.finish()
    }

    #[test]
    fn the_first_local_used_gets_the_common_number_and_each_keeps_its_type() {
        let respelt = make_uniform(&module(&[(1, F64), (2, I32)], [4, 2, 3])).unwrap();
        assert_eq!(respelt, module(&[(7, I32), (1, F64)], [8, 9, 0]));
    }
}
