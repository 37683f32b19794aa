//! Finesse: bringing a piece over its place in the fewest keys.

use std::collections::VecDeque;

use crate::blocks::{Action, Move, Piece, Turn, Well};

/// A half turn is left out, since not every player has a key for it.
const STEERING: [Action; 6] = [
    Action::Clockwise,
    Action::Anticlockwise,
    Action::Left,
    Action::Right,
    Action::FarLeft,
    Action::FarRight,
];

/// The fewest presses that could have made these moves.
///
/// A record holds steps, not keys. A held key repeats at any rate that the player sets, a finger
/// drags at any pace, and both go on through a turn. So all the steps one way are one press.
pub(super) fn presses(moves: &[Move]) -> Vec<Action> {
    let (mut pressed, mut sideways, mut down) = (Vec::new(), None, None);
    for &Move(_, action) in moves {
        let is_new = match action {
            Action::Wait => false,
            Action::Left | Action::FarLeft => sideways.replace(Action::Left) != Some(Action::Left),
            Action::Right | Action::FarRight => {
                sideways.replace(Action::Right) != Some(Action::Right)
            }
            Action::Down | Action::FarDown => down.replace(Action::Down).is_none(),
            Action::Hold => {
                (sideways, down) = (None, None);
                true
            }
            Action::Drop | Action::Clockwise | Action::Anticlockwise | Action::Flip => true,
        };
        pressed.extend(is_new.then_some(action));
    }
    pressed
}

/// How many keys steered a piece, and the fewest that would have. `None` unless a plain drop from
/// an open top reaches its place: a tuck, a spin or a high stack needs more.
pub(super) fn compare(well: &Well, landed: Piece, moves: &[Move]) -> Option<(usize, Vec<Action>)> {
    let since_hold = moves.rsplit(|step| step.1 == Action::Hold).next()?;
    let steers = |key: &Action| STEERING.contains(key) || *key == Action::Flip;
    let is_open = (0..Well::COLUMNS).all(|x| well.height(x) < Well::ROWS - 4);
    let fewest = is_open.then(|| fewest_keys(well, landed))??;
    Some((presses(since_hold).into_iter().filter(steers).count(), fewest))
}

pub(in crate::blocks) fn fewest_keys(well: &Well, landed: Piece) -> Option<Vec<Action>> {
    let is_there =
        |piece: Piece| well.dropped(piece).squares().iter().all(|it| landed.squares().contains(it));
    let start = Well::entering(landed.shape());
    let (mut seen, mut queue) = (vec![start], VecDeque::from([(start, Vec::new())]));
    while let Some((piece, keys)) = queue.pop_front() {
        if is_there(piece) {
            return Some(keys);
        }
        for key in STEERING {
            let next = match key {
                Action::Clockwise => well.turn(piece, Turn::Clockwise),
                Action::Anticlockwise => well.turn(piece, Turn::Anticlockwise),
                Action::Left => well.path(piece, -1, 0).next(),
                Action::Right => well.path(piece, 1, 0).next(),
                Action::FarLeft => well.path(piece, -1, 0).last(),
                _ => well.path(piece, 1, 0).last(),
            };
            if let Some(next) = next.filter(|next| !seen.contains(next)) {
                seen.push(next);
                queue.push_back((next, [&keys[..], &[key]].concat()));
            }
        }
    }
    None
}
