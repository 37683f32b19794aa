//! Finesse: bringing a piece over its place in the fewest keys.

use super::wording;
use crate::blocks::{Action, Landing, Move, Piece, Turn, Well, reach::is_same_place};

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
    let fewest = is_open(well).then(|| fewest_keys(well, landed))??;
    Some((presses(since_hold).into_iter().filter(steers).count(), fewest))
}

/// The shorter way, in words, if fewer than `keys` would have steered a piece to its place. `well`
/// is as it was before the landing. In play, unlike in a record, the keys can really be counted.
pub fn finesse_fault(well: &Well, landing: &Landing, keys: usize) -> Option<String> {
    let is_judged = is_open(well) && landing.spin.is_none();
    let fewest = is_judged.then(|| fewest_keys(well, landing.piece))??;
    (keys > fewest.len()).then(|| wording::spare_keys(keys, &fewest))
}

fn is_open(well: &Well) -> bool {
    (0..Well::COLUMNS).all(|x| well.height(x) < Well::ROWS - 4)
}

pub(in crate::blocks) fn fewest_keys(well: &Well, landed: Piece) -> Option<Vec<Action>> {
    let (mut found, mut tried) = (vec![(Well::entering(landed.shape()), Vec::new())], 0);
    while let Some((piece, keys)) = found.get(tried).cloned() {
        if is_same_place(well.dropped(piece).squares(), landed.squares()) {
            return Some(keys);
        }
        tried += 1;
        for key in STEERING {
            let next = match key {
                Action::Clockwise => well.turn(piece, Turn::Clockwise),
                Action::Anticlockwise => well.turn(piece, Turn::Anticlockwise),
                Action::Left => well.path(piece, -1, 0).next(),
                Action::Right => well.path(piece, 1, 0).next(),
                Action::FarLeft => well.path(piece, -1, 0).last(),
                _ => well.path(piece, 1, 0).last(),
            };
            if let Some(next) = next.filter(|&next| found.iter().all(|&(seen, _)| seen != next)) {
                let mut keys = keys.clone();
                keys.push(key);
                found.push((next, keys));
            }
        }
    }
    None
}
