//! 3BV: the fewest digs that clear a board without flags. That is one for each opening, and one for
//! each number that no opening shows.

use crate::minefield::{Minefield, Square};

#[derive(Clone, Copy, Default)]
pub(super) struct Clicks {
    /// The board's 3BV.
    pub(super) needed: usize,
    /// How much of that has been done.
    pub(super) done: usize,
}

impl Clicks {
    pub(super) fn of(game: &Minefield) -> Self {
        let (field, mines) = (game.field(), &game.mines);
        let is_blank =
            |square: usize| !mines[square] && field.around(square).all(|other| !mines[other]);
        let safe = (0..field.squares()).filter(|&square| !mines[square]);
        let (blanks, numbers): (Vec<usize>, Vec<usize>) =
            safe.partition(|&square| is_blank(square));
        let (mut clicks, mut is_shown) = (Self::default(), vec![false; field.squares()]);
        for square in blanks.into_iter().chain(numbers) {
            if is_shown[square] {
                continue;
            }
            clicks.needed += 1;
            clicks.done += usize::from(matches!(game.squares()[square], Square::Open(_)));
            let mut spreading = vec![square];
            while let Some(next) = spreading.pop() {
                if !std::mem::replace(&mut is_shown[next], true) && is_blank(next) {
                    spreading.extend(field.around(next));
                }
            }
        }
        clicks
    }
}
