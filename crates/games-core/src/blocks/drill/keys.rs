//! Counting keys. A record holds steps, so a run of them that meets a wall is taken for one held key.

use crate::{
    Game,
    blocks::{Action, Blocks, Move, reach::is_same_place},
};

/// No place in an open well needs more.
pub(super) const MOST_KEYS: usize = 4;
const KEYS: [Action; 7] = [
    Action::Clockwise,
    Action::Anticlockwise,
    Action::FarLeft,
    Action::FarRight,
    Action::Left,
    Action::Right,
    Action::Flip,
];

/// A piece being steered.
#[derive(Clone)]
pub(super) struct Steered {
    game: Blocks,
    /// Apart from the run under way.
    keys: usize,
    /// The way that it is going, how many steps it has gone, and whether it has met a wall.
    run: Option<(i8, usize, bool)>,
}

impl Steered {
    /// After these moves of the piece in play, which leave it unlocked.
    pub(super) fn after(start: &Blocks, moves: &[Move]) -> Option<Self> {
        let steered = Self { game: start.clone(), keys: 0, run: None };
        moves.iter().try_fold(steered, |steered, &Move(_, action)| steered.with(action))
    }

    /// A run goes on through a turn, as a held key does.
    fn with(mut self, action: Action) -> Option<Self> {
        self.game.play(&Move(0, action)).ok()?;
        let way = match action {
            Action::Left | Action::FarLeft => -1,
            Action::Right | Action::FarRight => 1,
            Action::Clockwise | Action::Anticlockwise | Action::Flip | Action::Hold => {
                return Some(Self { keys: self.keys + 1, ..self });
            }
            Action::Wait | Action::Down | Action::FarDown | Action::Drop => return Some(self),
        };
        let is_blocked = !self.game.well().fits(self.game.piece().moved(way, 0));
        Some(match self.run {
            Some((same, steps, was_blocked)) if same == way => {
                Self { run: Some((way, steps + 1, was_blocked || is_blocked)), ..self }
            }
            _ => Self { keys: self.keys(), run: Some((way, 1, is_blocked)), ..self },
        })
    }

    pub(super) fn keys(&self) -> usize {
        self.keys + self.run.map_or(0, |(_, steps, is_held)| if is_held { 1 } else { steps })
    }

    /// The fewest more keys that bring it over a place, with no more than `most` in all.
    pub(super) fn way_to(&self, place: [(i8, i8); 4], most: usize) -> Option<Vec<Action>> {
        (0..=most.min(MOST_KEYS)).find_map(|more| self.search(place, most, more))
    }

    fn search(&self, place: [(i8, i8); 4], most: usize, more: usize) -> Option<Vec<Action>> {
        if more == 0 {
            let is_there =
                is_same_place(self.game.well().dropped(self.game.piece()).squares(), place);
            return (is_there && self.keys() <= most).then(Vec::new);
        }
        KEYS.into_iter().filter(|_| self.keys <= most).find_map(|key| {
            let rest = self.clone().with(key)?.search(place, most, more - 1)?;
            Some([vec![key], rest].concat())
        })
    }
}
