//! The board in labelled cells.

use games_core::minefield::{Minefield, Square};

use super::{
    camera::{Frame, Spot},
    marks::Marks,
};
use crate::{
    games::minefield::wording::{self, Note},
    shell::{Cell, Grid},
};

/// A board with more squares than this is described only in a window around the cursor.
const MOST_CELLS: usize = 480;
const WINDOW_SIDE: usize = 11;

pub(crate) fn grid(frame: Frame, game: &Minefield, marks: &Marks, cursor: usize) -> Grid {
    let is_whole = game.field().squares() <= MOST_CELLS;
    let window = |at: usize, count: usize| {
        let start = at.saturating_sub(WINDOW_SIDE / 2).min(count.saturating_sub(WINDOW_SIDE));
        if is_whole { 0..count } else { start..count.min(start + WINDOW_SIDE) }
    };
    let cell = |spot| {
        let square = frame.square(spot);
        let face = marks.face(square, game);
        let mut label = wording::square(square, face, game, note(square, face, marks));
        // A screen reader would count from the corner of the window.
        if !is_whole {
            label += ", ";
            label += &frame.name_of(square);
        }
        Cell { id: square, label, rect: frame.rect(square) }
    };
    let centre = frame.spot(cursor.min(game.field().squares() - 1));
    let columns = window(centre.column, frame.lattice.columns);
    let cells = |row| columns.clone().map(|column| cell(Spot { column, row })).collect();
    let rows = window(centre.row, frame.lattice.rows).map(cells).collect();
    Grid { label: wording::field(game.field()), rows }
}

/// The most important of a square's marks.
fn note(square: usize, face: Square, marks: &Marks) -> Option<Note> {
    let sketch = marks.sketch;
    match face {
        _ if marks.start == Some(square) => Some(Note::Start),
        _ if sketch.risked.contains(&square) => Some(Note::Risked),
        _ if sketch.safe.contains(&square) => Some(Note::Safe),
        _ if sketch.mines.contains(&square) => Some(Note::Mine),
        _ if sketch.boxed.contains(&square) => Some(Note::Boxed),
        _ if sketch.circled.contains(&square) => Some(Note::Circled),
        Square::Hidden if sketch.known.contains(&square) => Some(Note::Known),
        Square::Open(_) => None,
        Square::Hidden | Square::Flagged => marks.chances.get(square).copied().map(Note::Chance),
    }
}
