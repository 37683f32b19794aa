//! Finesse: bringing a piece over its place in the fewest keys.

use std::collections::VecDeque;

use crate::blocks::{Action, Move, Piece, Turn, Well};

/// A record holds no keys, so a step this soon after its like is taken for a key that is held down.
const REPEAT_MS: u32 = 60;
/// A half turn is left out, since not every player has a key for it.
const STEERING: [Action; 6] = [
    Action::Clockwise,
    Action::Anticlockwise,
    Action::Left,
    Action::Right,
    Action::FarLeft,
    Action::FarRight,
];

/// The keys that these moves took.
pub(super) fn presses(moves: &[Move]) -> impl Iterator<Item = Action> {
    let (mut timed, mut waited) = (Vec::new(), 0_u32);
    for &Move(ms, action) in moves {
        waited = waited.saturating_add(ms.into());
        if action != Action::Wait {
            timed.push((std::mem::take(&mut waited), action));
        }
    }
    let way = |action| match action {
        Action::FarLeft => Action::Left,
        Action::FarRight => Action::Right,
        Action::FarDown => Action::Down,
        other => other,
    };
    let mut pressed = Vec::new();
    for run in timed.chunk_by(|one, other| way(one.1) == way(other.1)) {
        let key = way(run[0].1);
        let repeats = run[1..].iter().any(|&(ms, action)| ms <= REPEAT_MS || action != key);
        let is_held = repeats && matches!(key, Action::Left | Action::Right | Action::Down);
        pressed.extend(std::iter::repeat_n(key, if is_held { 1 } else { run.len() }));
    }
    pressed.into_iter()
}

/// How many keys steered a piece, and the fewest that would have. `None` unless a plain drop from
/// an open top reaches its place: a tuck, a spin or a high stack needs more.
pub(super) fn compare(well: &Well, landed: Piece, moves: &[Move]) -> Option<(usize, Vec<Action>)> {
    let since_hold = moves.rsplit(|step| step.1 == Action::Hold).next()?;
    let steers = |key: &Action| STEERING.contains(key) || *key == Action::Flip;
    let is_open = (0..Well::COLUMNS).all(|x| well.height(x) < Well::ROWS - 4);
    let fewest = is_open.then(|| fewest_keys(well, landed))??;
    Some((presses(since_hold).filter(steers).count(), fewest))
}

fn fewest_keys(well: &Well, landed: Piece) -> Option<Vec<Action>> {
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
