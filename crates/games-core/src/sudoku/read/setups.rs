//! Reading variants, which take a line each, among any classic puzzles.

use serde::Deserialize;

use super::{ReadError, error::quoted, formats::variant_in_json, list, scan, solo};
use crate::{
    json, link,
    sudoku::{Cage, Grid, Setup, Sudoku, Variant},
    text::is_comment,
};

/// Reads every puzzle in a text: classic ones in any form, and variants as lines of JSON, game IDs
/// of Solo or this site's links. Each that it returns has a [layout](Setup::layout).
pub fn read_setups(text: &str) -> Result<Vec<Setup>, ReadError> {
    // Most texts have no variant, and a long list should not be gone through twice.
    let fault = match classics(text) {
        Ok(setups) => return Ok(setups),
        Err(fault) => fault,
    };
    let is_one_object = text.trim_start().lines().next().map(str::trim) == Some("{");
    if is_one_object && let Some(setup) = variant(&text.replace(['\n', '\r'], " "), 1) {
        return Ok(vec![setup?]);
    }
    let lines = Vec::from_iter(text.lines());
    let (mut setups, mut unread) = (Vec::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        if let Some(setup) = variant(line, index + 1) {
            setups.extend(classics_from(unread, &lines[..index])?);
            setups.push(setup?);
            unread = index + 1;
        }
    }
    setups.extend(classics_from(unread, &lines)?);
    if setups.is_empty() { Err(fault) } else { Ok(setups) }
}

fn classics(text: &str) -> Result<Vec<Setup>, ReadError> {
    Ok(list::puzzles(scan::grids(text)?).iter().map(|pasted| pasted.clues().into()).collect())
}

/// Those in the lines from this index on. There need be none.
fn classics_from(first: usize, lines: &[&str]) -> Result<Vec<Setup>, ReadError> {
    let text = lines[first..].join("\n");
    match classics(&text) {
        Err(ReadError::Nothing) => Ok(Vec::new()),
        // Again with blank lines in front, so that the fault has its line in the whole text.
        Err(_) => classics(&("\n".repeat(first) + &text)).map_err(|fault| match fault {
            ReadError::Variant(line, kind) => ReadError::Unsupported(line, kind),
            other => other,
        }),
        found => found,
    }
}

fn variant(line: &str, number: usize) -> Option<Result<Setup, ReadError>> {
    if is_comment(line) && link::fragment_in(line).is_none() {
        return None;
    }
    let in_link = |word| {
        let setup = link::decode::<Sudoku>(link::fragment_in(word)?).ok()?.setup;
        setup.is_variant().then_some(Ok(setup))
    };
    let read = match variant_in_json(line) {
        Some(_) => from_json(line, number),
        None => line
            .split([' ', '\t', '"', '\'', '<', '>', '[', ']', '(', ')'])
            .find_map(|word| solo::read(word, number).or_else(|| in_link(word)))?,
    };
    Some(read.and_then(|setup| match setup.layout() {
        Ok(_) => Ok(setup),
        Err(cause) => Err(ReadError::Malformed(number, cause)),
    }))
}

/// A variant as the command line prints it.
#[derive(Deserialize)]
struct Written {
    variant: Option<String>,
    /// A setup's own word for it must not be passed over, since a killer may have no clues.
    #[serde(alias = "givens")]
    puzzle: Option<String>,
    regions: Option<String>,
    cages: Option<Vec<Cage>>,
}

fn from_json(line: &str, number: usize) -> Result<Setup, ReadError> {
    let fault = |cause: String| ReadError::Json(number, cause);
    let written: Written = json::from_str(line).map_err(|cause| fault(cause.to_string()))?;
    let cages = written.cages.unwrap_or_default();
    let variant = match written.variant {
        Some(name) => (Variant::ALL.into_iter())
            .find(|variant| variant.name().eq_ignore_ascii_case(&name))
            .ok_or_else(|| ReadError::Unsupported(number, quoted(&name)))?,
        None if cages.is_empty() => Variant::Jigsaw,
        None => Variant::Killer,
    };
    let givens = match written.puzzle {
        Some(puzzle) => grid("puzzle", &puzzle, variant.side()).map_err(fault)?,
        None if variant == Variant::Killer => Grid::EMPTY,
        None => return Err(fault("`puzzle` is missing".into())),
    };
    let regions = written.regions.map(|it| grid("regions", &it, 9)).transpose().map_err(fault)?;
    Ok(Setup { variant, regions, cages, ..givens.into() })
}

/// The cells of a square with this side, row by row.
fn grid(key: &str, text: &str, side: usize) -> Result<Grid, String> {
    let (mut grid, found, needed) = (Grid::EMPTY, text.chars().count(), side * side);
    if found != needed {
        return Err(format!("`{key}` needs {needed} cells, but has {found}"));
    }
    for (index, symbol) in text.chars().enumerate() {
        let digit = if symbol == '.' { Some(0) } else { symbol.to_digit(side as u32 + 1) };
        let Some(digit) = digit else {
            let symbol = quoted(&symbol.to_string());
            return Err(format!("`{key}` has “{symbol}”, which is not a digit from 1 to {side}"));
        };
        grid.0[index / side * 9 + index % side] = digit as u8;
    }
    Ok(grid)
}
