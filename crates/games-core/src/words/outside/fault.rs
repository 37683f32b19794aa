//! Colours that no five letters could have earned, and the tiles that show it.
//!
//! The plainest clashes are looked for first. The last check, that the letters which must be in the
//! word have places enough, makes the whole exact.

use std::ops::Range;

use crate::{
    english::{count, list, ordinal},
    words::{Mark, Row, Scoring, Word},
};

/// What cannot be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Why not, in a player's words.
    pub text: String,
    /// The tiles that it is about, numbered row by row from 0. One at least is wrong.
    pub tiles: Vec<usize>,
}

/// A mark by the name of its colour.
pub fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::Absent => "grey",
        Mark::Elsewhere => "amber",
        Mark::InPlace => "green",
    }
}

pub(super) fn tiles_of(row: usize) -> Range<usize> {
    row * Word::LENGTH..(row + 1) * Word::LENGTH
}

#[derive(Clone, Copy)]
struct Tile {
    /// From 1, as a player counts.
    row: usize,
    place: usize,
    letter: char,
    mark: Mark,
}

impl Tile {
    fn nth(self) -> String {
        ordinal(self.place as u64 + 1)
    }
}

fn tiles(rows: &[Row]) -> Vec<Tile> {
    let tile = |row, (place, (letter, mark))| Tile { row, place, letter, mark };
    let of_row = |(row, it): (usize, &Row)| it.tiles().enumerate().map(move |it| tile(row, it));
    (1..).zip(rows).flat_map(of_row).collect()
}

fn fault(text: String, tiles: impl IntoIterator<Item = Tile>) -> Fault {
    let numbers = tiles.into_iter().map(|tile| tiles_of(tile.row - 1).start + tile.place);
    let mut tiles = Vec::from_iter(numbers);
    tiles.sort_unstable();
    tiles.dedup();
    Fault { text, tiles }
}

/// The first contradiction that comes up as the rows are read in turn.
pub(super) fn among(rows: &[Row]) -> Option<Fault> {
    (1..=rows.len()).map(|read| tiles(&rows[..read])).find_map(|tiles| {
        let mut pairs = tiles.iter().flat_map(|&one| tiles.iter().map(move |&other| (one, other)));
        let clash = pairs.find_map(|(one, other)| Some(fault(clash(one, other)?, [one, other])));
        clash.or_else(|| miscount(&tiles)).or_else(|| crowding(&tiles))
    })
}

/// The tiles that this answer would have coloured differently.
pub(super) fn against(answer: Word, rows: &[Row]) -> Option<Fault> {
    let due = Vec::from_iter(rows.iter().map(|row| Scoring::TwoPasses.row(row.guess(), answer)));
    let pairs = tiles(rows).into_iter().zip(tiles(&due));
    let wrong = Vec::from_iter(pairs.filter(|(given, due)| given.mark != due.mark));
    let (given, due) = wrong.first()?;
    let others = match wrong.len() - 1 {
        0 => String::new(),
        more => format!(" {} would differ too.", count(more, "more tile")),
    };
    let text = format!(
        "If the answer is {answer}, the {} letter of row {}, {}, should be {} and not {}.{others}",
        given.nth(),
        given.row,
        given.letter,
        colour(due.mark),
        colour(given.mark),
    );
    Some(fault(text, wrong.iter().map(|&(given, _)| given)))
}

fn clash(one: Tile, other: Tile) -> Option<String> {
    let (Tile { letter, row, .. }, is_same_letter) = (one, one.letter == other.letter);
    let (is_same_place, nth) = (one.place == other.place, one.nth());
    Some(match (one.mark, other.mark) {
        (Mark::InPlace, Mark::InPlace) if is_same_place && !is_same_letter => format!(
            "The {nth} letter cannot be both {letter}, as in row {row}, and {}, as in row {}.",
            other.letter, other.row
        ),
        (Mark::InPlace, mark) if is_same_place && is_same_letter && mark != Mark::InPlace => {
            format!(
                "{letter} is green as the {nth} letter in row {row}, so it cannot be {} there in row {}.",
                colour(mark),
                other.row
            )
        }
        (Mark::Absent, Mark::Elsewhere)
            if is_same_letter && row == other.row && one.place < other.place =>
        {
            format!("Row {row} has a grey {letter} before an amber one. Amber goes to the first.")
        }
        _ => return None,
    })
}

/// The most tiles that each stand for a different copy of a letter: those that one row colours, or
/// the green ones of all rows.
fn copies(tiles: &[Tile], letter: char) -> Vec<Tile> {
    let coloured = || tiles.iter().filter(|it| it.letter == letter && it.mark != Mark::Absent);
    let green_at = |place| coloured().find(|it| it.place == place && it.mark == Mark::InPlace);
    let greens = (0..Word::LENGTH).filter_map(green_at).copied().collect();
    let in_row = |tile: &Tile| Vec::from_iter(coloured().filter(|it| it.row == tile.row).copied());
    coloured().map(in_row).fold(greens, |most, row| if row.len() > most.len() { row } else { most })
}

fn rows_named(tiles: &[Tile]) -> String {
    let mut rows = Vec::from_iter(tiles.iter().map(|tile| tile.row));
    rows.sort_unstable();
    rows.dedup();
    format!("{} {}", if rows.len() == 1 { "row" } else { "rows" }, list(rows))
}

/// A grey tile says that its row has coloured every copy of its letter.
fn miscount(tiles: &[Tile]) -> Option<Fault> {
    tiles.iter().filter(|tile| tile.mark == Mark::Absent).find_map(|&grey| {
        let Tile { letter, row, .. } = grey;
        let own = Vec::from_iter(tiles.iter().copied().filter(|tile| tile.row == row));
        let (most, needed) = (copies(&own, letter).len(), copies(tiles, letter));
        let (rows, least) = (rows_named(&needed), needed.len());
        let text = match most {
            _ if least <= most => return None,
            0 => format!("{letter} is grey in row {row}, so the word has none. But it is coloured in {rows}."),
            _ => format!("By row {row}, the word has only {most} of the letter {letter}. By {rows}, it has {least}."),
        };
        Some(fault(text, needed.into_iter().chain([grey])))
    })
}

/// Every set of the letters that must be in the word needs as many places as it has copies.
fn crowding(tiles: &[Tile]) -> Option<Fault> {
    let known = ('A'..='Z').map(|letter| copies(tiles, letter)).filter(|all| !all.is_empty());
    let known = Vec::from_iter(known);
    let all = known.concat();
    if all.len() > Word::LENGTH {
        let letters = list(all.iter().map(|tile| tile.letter));
        let text = format!("The colours ask for {letters}. That is more than five letters.");
        return Some(fault(text, all));
    }
    // The tile that keeps a letter out of a place.
    let bar = |letter, place| {
        let bars = |it: &&Tile| (it.letter == letter) != (it.mark == Mark::InPlace);
        tiles.iter().filter(|it| it.place == place).find(bars).copied()
    };
    let mut sets = Vec::from_iter(1..1_u32 << known.len());
    sets.sort_unstable_by_key(|&set| (set.count_ones(), set));
    sets.into_iter().find_map(|set| {
        let chosen = (0..known.len()).filter(|at| set >> at & 1 == 1);
        let needed = Vec::from_iter(chosen.flat_map(|at| known[at].iter().copied()));
        let closed = |place| needed.iter().map(|it| bar(it.letter, place)).collect();
        let closed: Vec<Vec<Tile>> = (0..Word::LENGTH).filter_map(closed).collect();
        let letters = list(needed.iter().map(|tile| tile.letter));
        let text = match Word::LENGTH - closed.len() {
            open if open >= needed.len() => return None,
            0 => format!("{letters} must be in the word, but every place is taken or ruled out."),
            open => format!(
                "{letters} must be in the word, but the colours leave them only {}.",
                count(open, "place")
            ),
        };
        Some(fault(text, [needed, closed.concat()].concat()))
    })
}
