//! Variants as game IDs of Simon Tatham's Solo, read and written.
//!
//! An ID is a kind, a colon, and parts between commas: the clues; for a jigsaw or a killer, the
//! walls of its regions or cages; and for a killer, each cage's sum in one of its cells.

use std::iter::repeat_n;

use super::{ReadError, formats::solo_kind};
use crate::sudoku::{Cage, Grid, Layout, Setup, Variant};

/// The variant that a word is the ID of. `None` if it is no ID, or a classic puzzle's.
pub(super) fn read(word: &str, line: usize) -> Option<Result<Setup, ReadError>> {
    let id = word.split_once(".html#").map_or(word, |(_, id)| id);
    let (kind, parts) = id.trim_end_matches(['.', ',', '!', '?']).split_once(':')?;
    let (side, flags) = solo_kind(kind)?;
    // Letters after these are a symmetry or a level, such as `dx` for extreme.
    let rules = flags.split(['d', 'r', 'm', 'a']).next()?;
    let variant = match (side, rules) {
        (9, "") => return None,
        (9, "k") => Variant::Killer,
        (9, "j") => Variant::Jigsaw,
        (9, "x") => Variant::Diagonal,
        (6, "") if kind.starts_with("2x3") => Variant::Mini,
        _ if parts.is_empty() => return None,
        _ => return Some(Err(ReadError::Unsupported(line, super::error::quoted(kind)))),
    };
    Some(setup_of(variant, parts).ok_or(ReadError::Damaged(line, "a game ID of Solo")))
}

fn setup_of(variant: Variant, parts: &str) -> Option<Setup> {
    let (mut parts, side) = (parts.split(','), variant.side());
    let mut setup = Setup { variant, ..Grid::EMPTY.into() };
    for (index, clue) in numbers(parts.next()?, side * side)?.into_iter().enumerate() {
        setup.givens = setup.givens.with(index / side * 9 + index % side, clue.try_into().ok()?)?;
    }
    if variant == Variant::Jigsaw {
        let regions = setup.regions.insert(Grid::EMPTY);
        // With more than nine, one of the first nine is too small, and is refused as that.
        for (number, area) in (1..=9).zip(areas(parts.next()?)?) {
            area.into_iter().for_each(|cell| regions.0[cell] = number);
        }
    } else if variant == Variant::Killer {
        let (areas, sums) = (areas(parts.next()?)?, numbers(parts.next()?, 81)?);
        for cells in areas {
            let mut own = cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum != 0);
            let sum = own.next().filter(|_| own.next().is_none())?;
            setup.cages.push(Cage { sum, cells });
        }
    }
    parts.next().is_none().then_some(setup)
}

/// So many numbers, where a letter stands for a run of zeros and `_` only keeps two apart.
fn numbers(mut text: &str, count: usize) -> Option<Vec<u32>> {
    let mut numbers = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| numbers.len() <= count) {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        match first {
            b'a'..=b'z' => numbers.extend(repeat_n(0, usize::from(first - b'a') + 1)),
            b'_' => {}
            _ => numbers.push(text[..digits].parse().ok()?),
        }
        text = &text[digits.max(1)..];
    }
    (numbers.len() == count).then_some(numbers)
}

/// The two cells at each place for a wall: along the rows, and then down the columns.
fn borders() -> impl Iterator<Item = [usize; 2]> {
    let across = (0..72).map(|index| index / 8 * 9 + index % 8).map(|cell| [cell, cell + 1]);
    across.chain((0..72).map(|index| index % 8 * 9 + index / 8).map(|cell| [cell, cell + 9]))
}

/// What some walls enclose, in reading order. Each symbol is a wall, after no gaps for `_`, one
/// for `a`, and so on. The last wall is past the last border.
fn areas(walls: &str) -> Option<Vec<Vec<usize>>> {
    let (mut firsts, mut borders): ([usize; 81], _) = (std::array::from_fn(|cell| cell), borders());
    let mut is_over = false;
    for symbol in walls.bytes() {
        let gaps = b"_abcdefghijklmnopqrstuvwxy".iter().position(|&it| it == symbol);
        for _ in 0..gaps.filter(|_| !is_over)? {
            let [one, other] = borders.next()?.map(|cell| firsts[cell]);
            let joined = firsts.iter_mut().filter(|first| **first == one.max(other));
            joined.for_each(|first| *first = one.min(other));
        }
        is_over = borders.next().is_none();
    }
    let area = |first| Vec::from_iter((0..81).filter(|&cell| firsts[cell] == first));
    is_over.then(|| (0..81).map(area).filter(|area| !area.is_empty()).collect())
}

impl Layout {
    /// A puzzle's game ID in Simon Tatham's Solo. It reads back the same if each region and each
    /// cage is in one piece, as those dealt here are.
    pub fn solo_id(&self, puzzle: &Grid) -> String {
        let clues = write_numbers(self.cells().iter().map(|cell| puzzle[cell].into()));
        match self.variant() {
            Variant::Classic => format!("3x3:{clues}"),
            Variant::Diagonal => format!("3x3x:{clues}"),
            Variant::Mini => format!("2x3:{clues}"),
            Variant::Jigsaw => format!("9j:{clues},{}", write_walls(|cell| self.around(cell)[2])),
            Variant::Killer => {
                let starts_at =
                    |cell| self.cage_of(cell).filter(|it| it.area().first() == Some(cell));
                let sums =
                    write_numbers((0..81).map(|cell| starts_at(cell).map_or(0, |it| it.sum)));
                format!("3x3k:{clues},{},{sums}", write_walls(|cell| self.cage_of(cell)))
            }
        }
    }
}

fn write_numbers(numbers: impl Iterator<Item = u32>) -> String {
    let mut text = String::new();
    for number in numbers {
        match (number, text.bytes().last()) {
            (0, Some(run @ b'a'..=b'y')) => {
                text.pop();
                text.push(char::from(run + 1));
            }
            (0, _) => text.push('a'),
            (_, Some(b'0'..=b'9')) => text += &format!("_{number}"),
            _ => text += &number.to_string(),
        }
    }
    text
}

fn write_walls<T: PartialEq>(owner: impl Fn(usize) -> T) -> String {
    let walls = Vec::from_iter(borders().map(|[one, other]| owner(one) != owner(other)));
    let symbol =
        |gaps: &[bool]| if gaps.is_empty() { '_' } else { char::from(b'`' + gaps.len() as u8) };
    walls.split(|&is_wall| is_wall).map(symbol).collect()
}
