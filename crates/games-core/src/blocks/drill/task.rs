//! Marking each piece as it locks, by whether the feat can still be done.

use serde::{Deserialize, Serialize};

use super::keys::Steered;
use crate::{
    Game,
    blocks::{
        Action, Blocks, Landing, Move, Well,
        reach::{is_same_place, ways_with_hold},
        review::wording::key,
    },
    english::{capitalised, count, list},
    practice::{Line, Mark, Scene, Task},
};

const MOST_PIECES: usize = 3;
const ACTIONS: [Action; 11] = {
    use Action::*;
    [Left, Right, Down, FarLeft, FarRight, FarDown, Drop, Clockwise, Anticlockwise, Flip, Hold]
};

/// Something to do with the next piece or three.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Feat {
    /// Leave the well empty.
    Clear {
        /// With so many pieces.
        pieces: usize,
    },
    /// Clear two rows with a T-spin.
    Spin,
    /// Bring the piece in play to a place.
    Steer {
        /// Its squares.
        place: [(i8, i8); 4],
        /// With at most so many keys before the drop.
        keys: usize,
    },
}

/// The game after some moves, and the last piece to lock in them.
fn after(
    game: &Blocks,
    moves: impl IntoIterator<Item = Move>,
) -> Option<(Blocks, Option<Landing>)> {
    let (mut game, mut landing) = (game.clone(), None);
    for step in moves {
        landing = game.play(&step).ok()?.landing.or(landing);
    }
    Some((game, landing))
}

fn is_double_spin(landing: Landing) -> bool {
    landing.spin.is_some() && landing.lines() >= 2
}

/// The actions for each piece. The rows to clear follow from the count of squares, and no piece may stand above them.
fn way_to_clear(game: &Blocks, pieces: usize) -> Option<Vec<Vec<Action>>> {
    let filled = game.well().bits().map(u16::count_ones).sum::<u32>() as usize;
    if pieces == 0 {
        return (filled == 0).then(Vec::new);
    }
    let rows = ((filled + 4 * pieces) / Well::COLUMNS as usize) as i8;
    let mut low = ways_with_hold(game)
        .into_iter()
        .filter(|way| way.landed.squares().iter().all(|&(_, y)| y < rows));
    low.find_map(|way| {
        let rest = way_to_clear(&after(game, way.moves())?.0, pieces - 1)?;
        Some([vec![way.actions], rest].concat())
    })
}

impl Feat {
    /// The actions for each piece that is still to be placed. `moves` led from `start` to `game`.
    pub(super) fn way(
        &self,
        start: &Blocks,
        game: &Blocks,
        moves: &[Move],
    ) -> Option<Vec<Vec<Action>>> {
        let placed = (game.placed() - start.placed()) as usize;
        match *self {
            Self::Clear { pieces } => {
                way_to_clear(game, pieces.min(MOST_PIECES).checked_sub(placed)?)
            }
            _ if placed > 0 => self.is_done(start, moves).then(Vec::new),
            Self::Spin => {
                let mut spins = ways_with_hold(game).into_iter().filter(|way| way.is_spin);
                let spin = spins.find(|way| {
                    after(game, way.moves()).and_then(|(_, it)| it).is_some_and(is_double_spin)
                });
                // The T may be in its slot already, with only the drop to come.
                let is_in = || self.is_done(start, &[moves, &[Move(0, Action::Drop)]].concat());
                Some(vec![
                    spin.map(|way| way.actions).or_else(|| is_in().then(|| vec![Action::Drop]))?,
                ])
            }
            Self::Steer { place, keys } => Some(vec![
                [Steered::after(start, moves)?.way_to(place, keys)?, vec![Action::Drop]].concat(),
            ]),
        }
    }

    /// Of a feat of one piece, and moves that end as it locks.
    fn is_done(&self, start: &Blocks, moves: &[Move]) -> bool {
        let Some((_, Some(landing))) = after(start, moves.iter().copied()) else { return false };
        match *self {
            Self::Steer { place, keys } => {
                is_same_place(landing.piece.squares(), place) && keys_in(start, moves) <= keys
            }
            Self::Spin | Self::Clear { .. } => is_double_spin(landing),
        }
    }

    fn success(&self) -> String {
        match self {
            Self::Clear { .. } => "The well is empty.".into(),
            Self::Spin => "A T-spin double: it scores more than four lines at once.".into(),
            Self::Steer { .. } => "No way there takes fewer keys.".into(),
        }
    }

    fn fault(&self, start: &Blocks, moves: &[Move], landing: Landing) -> String {
        let piece = landing.piece.shape().letter();
        match *self {
            Self::Clear { .. } => format!(
                "With the {piece} there, no way empties the well in time. The ticked place does."
            ),
            Self::Spin => format!(
                "That {piece} did not spin in. The T must end with a turn, in the ticked place."
            ),
            Self::Steer { place, keys } if is_same_place(landing.piece.squares(), place) => {
                format!(
                    "The right place, but in {}. It can be done in {keys}.",
                    count(keys_in(start, moves), "key")
                )
            }
            Self::Steer { .. } => format!("That {piece} missed the ticked place."),
        }
    }
}

fn keys_in(start: &Blocks, moves: &[Move]) -> usize {
    Steered::after(start, moves).map_or(usize::MAX, |steered| steered.keys())
}

/// The line as it was when the piece in play came in.
fn at_entry(line: &Line<Blocks>) -> Line<Blocks> {
    let last_drop = line.moves().iter().rposition(|step| step.1 == Action::Drop);
    line.back_to(last_drop.map_or(0, |index| index + 1))
}

fn as_moves(actions: &[Action]) -> impl Iterator<Item = Move> {
    actions.iter().map(|&action| Move(0, action))
}

fn place_after(game: &Blocks, actions: &[Action]) -> Option<[(i8, i8); 4]> {
    Some(after(game, as_moves(actions))?.1?.piece.squares())
}

impl Task<Blocks> for Feat {
    fn sentence(&self, _: &Blocks) -> String {
        match self {
            Self::Clear { pieces } => {
                format!("Empty the well with {pieces} pieces. You may use Hold.")
            }
            Self::Spin => "Turn the T into its slot, and drop it to clear two rows.".into(),
            Self::Steer { keys, .. } => {
                format!(
                    "Reach the outline in {}, then drop. A slide to the wall counts as one.",
                    count(*keys, "key")
                )
            }
        }
    }

    fn outline(&self) -> Option<[[(i8, i8); 4]; 2]> {
        if let Self::Steer { place, .. } = *self { Some([place; 2]) } else { None }
    }

    fn outline_in_words(&self) -> String {
        let square =
            |&(x, y): &(i8, i8)| format!("column {} row {}", i32::from(x) + 1, i32::from(y) + 1);
        self.outline().map_or(String::new(), |[place, _]| {
            format!("It covers {}.", list(place.iter().map(square)))
        })
    }

    fn answers(&self, start: &Blocks) -> Vec<Move> {
        let is_right = |&step: &Move| {
            after(start, [step]).is_some_and(|(game, _)| self.way(start, &game, &[step]).is_some())
        };
        as_moves(&ACTIONS).filter(is_right).collect()
    }

    fn mark(&self, line: &Line<Blocks>, &step: &Move) -> Mark<Blocks> {
        let Some((_, Some(landing))) = after(line.game(), [step]) else { return Mark::Open };
        let (start, locked) = (line.start(), line.then([step]));
        match self.way(start, locked.game(), locked.moves()) {
            Some(rest) if rest.is_empty() => Mark::Right(vec![locked.scene(self.success())]),
            Some(_) => Mark::Open,
            None => {
                let entry = at_entry(line);
                let way = self.way(start, entry.game(), entry.moves()).unwrap_or_default();
                let better = way.first().and_then(|actions| place_after(entry.game(), actions));
                let sketch = better.map(|better| [landing.piece.squares(), better]);
                Mark::Wrong(vec![Scene {
                    sketch,
                    ..entry.scene(self.fault(start, locked.moves(), landing))
                }])
            }
        }
    }

    /// A piece at a time if there are several, and otherwise a key at a time.
    fn solution(&self, line: &Line<Blocks>) -> Vec<Scene<Blocks>> {
        let (mut line, mut scenes) = (at_entry(line), Vec::new());
        for actions in self.way(line.start(), line.game(), line.moves()).unwrap_or_default() {
            let Some(place) = place_after(line.game(), &actions) else { break };
            let steering = &actions[..actions.len() - 1];
            let is_by_key = !matches!(self, Self::Clear { .. });
            for run in steering.chunk_by(|one, next| !is_by_key || one == next) {
                line = line.then(as_moves(run));
                let runs = run.chunk_by(|one, next| one == next).map(phrase);
                scenes.push(line.scene(capitalised(list(runs)) + ".").marking([place; 2]));
            }
            if steering.is_empty() {
                scenes
                    .push(line.scene("This piece is over its place already.").marking([place; 2]));
            }
            line = line.then([Move(0, Action::Drop)]);
        }
        scenes.push(line.scene(format!("Drop. {}", self.success())).moving());
        scenes
    }
}

/// For one action, so many times over.
fn phrase(run: &[Action]) -> String {
    match (run[0], run.len()) {
        (Action::Hold, _) => "use Hold".into(),
        (Action::Flip, _) => "make a half turn".into(),
        (Action::FarDown, _) => "soft drop all the way".into(),
        (Action::Down, rows) => format!("soft drop {}", count(rows, "row")),
        (Action::Left, steps) => format!("move left {steps}"),
        (Action::Right, steps) => format!("move right {steps}"),
        (other, 1) => key(other).into(),
        (other, _) => format!("{} twice", key(other)),
    }
}
