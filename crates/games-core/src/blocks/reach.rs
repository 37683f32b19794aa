//! Every place where a piece can come to rest, tucks and spins among them.
//!
//! It is a breadth-first search over the piece's positions, so each way takes the fewest actions.

use std::collections::VecDeque;

use super::{Action, Blocks, Move, Piece, Spin, Turn, Well, well::first_that_fits};
use crate::Game;

pub(super) const TURNS: [(Turn, Action); 3] = [
    (Turn::Clockwise, Action::Clockwise),
    (Turn::Anticlockwise, Action::Anticlockwise),
    (Turn::Half, Action::Flip),
];
/// No turn reaches further down than this, so above it every row is like the next.
const TURNING_ROOM: i8 = 2;

/// How to bring a piece to one place.
#[derive(Clone, Debug)]
pub(super) struct Way {
    pub(super) landed: Piece,
    /// Whether it ends in a T-spin.
    pub(super) is_spin: bool,
    /// The last is the drop.
    pub(super) actions: Vec<Action>,
}

impl Way {
    /// Whether the piece is steered after it has come down.
    pub(super) fn is_tuck(&self) -> bool {
        self.actions.iter().any(|action| matches!(action, Action::Down | Action::FarDown))
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        self.actions.iter().map(|&action| Move(0, action))
    }
}

/// Whether two pieces cover the same squares.
pub(super) fn is_same_place(one: [(i8, i8); 4], other: [(i8, i8); 4]) -> bool {
    one.iter().all(|square| other.contains(square))
}

/// The ways of the piece in play, and then those of the piece that holding would bring.
pub(super) fn ways_with_hold(game: &Blocks) -> Vec<Way> {
    let (mut all, mut swapped) = (ways(game), game.clone());
    if swapped.play(&Move(0, Action::Hold)).is_ok() {
        all.extend(ways(&swapped).into_iter().map(|mut way| {
            way.actions.insert(0, Action::Hold);
            way
        }));
    }
    all
}

/// The ways of the piece in play. A place is listed twice only if one way to it is a spin.
pub(super) fn ways(game: &Blocks) -> Vec<Way> {
    let well = game.well();
    let top = (0..Well::COLUMNS).map(|x| well.height(x)).max().unwrap_or(0);
    let (mut found, mut seen) = (Vec::<Way>::new(), Seen::default());
    let mut queue =
        VecDeque::from_iter((!game.outcome().is_over()).then(|| (game.piece(), Vec::new())));
    let mut note = |landed: Piece, is_spin, steps: &[Action]| {
        if !found.iter().any(|way| {
            way.is_spin == is_spin && is_same_place(way.landed.squares(), landed.squares())
        }) {
            found.push(Way { landed, is_spin, actions: [steps, &[Action::Drop]].concat() });
        }
    };
    seen.insert(game.piece());
    while let Some((piece, steps)) = queue.pop_front() {
        let (landed, after) =
            (well.dropped(piece), |action, times| [steps.clone(), vec![action; times]].concat());
        note(landed, false, &steps);
        let mut go = |to: Piece, action, times| {
            if well.fits(to) && seen.insert(to) {
                queue.push_back((to, after(action, times)));
            }
        };
        for (turn, action) in TURNS {
            let Some((nudge, to)) = first_that_fits(well, piece, turn) else { continue };
            let is_at_rest = || !well.fits(to.moved(0, -1));
            if Spin::of(well, to, nudge == 4 && turn != Turn::Half).is_some() && is_at_rest() {
                note(to, true, &after(action, 1));
            }
            go(to, action, 1);
        }
        go(piece.moved(-1, 0), Action::Left, 1);
        go(piece.moved(1, 0), Action::Right, 1);
        go(landed, Action::FarDown, 1);
        let rows = (piece.bottom() - top - TURNING_ROOM).max(1);
        go(piece.moved(0, -rows), Action::Down, rows as usize);
    }
    found
}

/// For each facing and row, a bit for each column in which a piece's first square has been.
#[derive(Default)]
struct Seen {
    columns: [[u16; 32]; 4],
}

impl Seen {
    /// True if it is new. The piece must fit the well.
    fn insert(&mut self, piece: Piece) -> bool {
        let (x, y) = piece.squares()[0];
        let columns = &mut self.columns[usize::from(piece.facing())][y as usize];
        let is_new = *columns >> x & 1 == 0;
        *columns |= 1 << x;
        is_new
    }
}
