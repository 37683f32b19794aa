use serde::{Deserialize, Serialize};

use super::{
    Mode, Shuffle,
    mode::{FLASH_ROUNDS, LIT_MS, NUMBERS, STEP_MS, STRIKES},
};
use crate::{Game, Outcome};

/// How a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// What is shown, and for how long.
    pub mode: Mode,
    /// How the layouts were made.
    pub shuffle: Shuffle,
    /// For each round, the square of 1, the square of 2, and so on. A round may use only the
    /// first few.
    pub layouts: Vec<Vec<u8>>,
}

/// One thing that happens in a round. The clock is the caller's, so time comes in with the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// Begins the next round by showing its numbers.
    Show,
    /// Ends the showing.
    Hide,
    /// A square, and the milliseconds since the last tap or the end of the showing.
    Tap(u8, u32),
    /// Abandons a showing that the player could not see. It costs nothing but its layout.
    Void,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// No round has been shown, or the last was voided.
    Waiting,
    /// The numbers can be seen.
    Showing,
    /// They are hidden, and being tapped.
    Recalling,
    /// They were all tapped, in order unless they are a pattern.
    Cleared,
    /// The tile on this square was tapped out of turn, or had not been lit.
    Missed(u8),
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The phase that it left.
    pub from: Phase,
    /// The square that it tapped rightly, if any.
    pub found: Option<u8>,
}

/// Why a setup or a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are too few tiles or too many.
    #[error("a grid has from 4 to 25 tiles")]
    Size,
    /// A layout is missing, short, off the grid, or uses a square twice.
    #[error("its layouts do not fit its grid")]
    Layouts,
    /// The square is empty, or its tile has been tapped.
    #[error("there is no tile to tap there")]
    NoTile,
    /// The move does not belong to this phase.
    #[error("it is not the time for that")]
    OutOfTurn,
}

/// A game of Memory Grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Memory {
    pub(super) mode: Mode,
    /// The layouts not yet shown, the next one last.
    unused: Vec<Vec<u8>>,
    layout: Vec<u8>,
    phase: Phase,
    found: u8,
    cleared: u8,
    missed: u8,
    recall_ms: u32,
}

impl Memory {
    /// Where the present round stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The latest round's squares, in the order of their numbers. It is the answer. A pattern
    /// has no order, so its squares are numbered as they are found.
    pub fn layout(&self) -> &[u8] {
        &self.layout
    }

    /// The number on a square, whether or not it may be seen.
    pub fn number_on(&self, square: u8) -> Option<u8> {
        (1..).zip(&self.layout).find_map(|(number, &at)| (at == square).then_some(number))
    }

    /// Whether the player may see that number now.
    pub fn is_face_up(&self, number: u8) -> bool {
        self.phase != Phase::Recalling || number <= self.found
    }

    /// How many numbers the latest round has or, if none is on the board, the next.
    #[doc(hidden)]
    pub fn numbers(&self) -> u8 {
        match self.phase {
            Phase::Waiting => self.mode.numbers(self.cleared),
            _ => self.layout.len() as u8,
        }
    }

    /// How long this round's showing lasts, unless it waits for the first tap.
    pub fn showing_ms(&self) -> Option<u32> {
        let steps = if self.mode == Mode::Sequence { self.numbers() } else { 1 };
        self.mode.show_ms().map(|ms| ms * u32::from(steps))
    }

    /// The squares that are lit so long into a showing. All is dark between a sequence's squares.
    pub fn lit_at(&self, ms: u32) -> &[u8] {
        let step = (ms / STEP_MS) as usize;
        match (self.phase, self.mode) {
            (Phase::Showing, Mode::Pattern) => &self.layout,
            (Phase::Showing, Mode::Sequence) if ms % STEP_MS < LIT_MS => {
                self.layout.get(step..=step).unwrap_or_default()
            }
            _ => &[],
        }
    }

    /// The numbers tapped so far in this round.
    pub fn found(&self) -> u8 {
        self.found
    }

    /// The square to tap next, while the numbers are hidden.
    #[doc(hidden)]
    pub fn hint(&self) -> Option<u8> {
        self.layout.get(usize::from(self.found)).copied().filter(|_| self.phase == Phase::Recalling)
    }

    /// Rounds that were cleared.
    pub fn cleared(&self) -> u8 {
        self.cleared
    }

    /// Rounds that were missed.
    pub fn missed(&self) -> u8 {
        self.missed
    }

    /// The time from the end of this round's showing to its latest tap.
    pub fn recall_ms(&self) -> u32 {
        self.recall_ms
    }

    /// The most numbers recalled in one round.
    pub fn span(&self) -> u8 {
        self.cleared.checked_sub(1).map_or(0, |before| self.mode.numbers(before))
    }

    /// Whether enough has been done to win, though there may be rounds to come.
    pub fn has_won(&self) -> bool {
        match self.mode {
            Mode::Classic { .. } => self.cleared > 0,
            Mode::Flash { .. } => self.cleared >= self.mode.goal(),
            Mode::Ladder | Mode::Sequence | Mode::Pattern => self.span() >= self.mode.goal(),
        }
    }

    /// How many different layouts the latest round could have had, if the shuffle is fair.
    pub fn possible_layouts(&self) -> u128 {
        let (squares, taken) = (self.mode.squares() as u64, 0..u64::from(self.numbers()));
        match self.mode {
            // Every order of the same squares is one pattern.
            Mode::Pattern => taken.fold(1, |ways, n| ways * (squares - n) / (n + 1)).into(),
            _ => taken.map(|n| u128::from(squares - n)).product(),
        }
    }

    /// Whether its last round has been played. A game also ends when it has no layout left.
    #[doc(hidden)]
    pub fn is_played_out(&self) -> bool {
        match self.mode {
            Mode::Classic { .. } => self.cleared + self.missed > 0,
            Mode::Ladder | Mode::Sequence | Mode::Pattern => {
                self.missed == STRIKES || self.span() == *self.mode.range().end()
            }
            Mode::Flash { .. } => self.cleared + self.missed == FLASH_ROUNDS,
        }
    }

    fn is_between_rounds(&self) -> bool {
        !matches!(self.phase, Phase::Showing | Phase::Recalling)
    }

    fn can_tap(&self, square: u8) -> bool {
        match self.number_on(square) {
            Some(number) => number > self.found,
            None => self.mode.has_lights() && usize::from(square) < self.mode.squares(),
        }
    }

    /// Any square of a pattern may come next. For a miss, it is the one that was most likely meant.
    fn put_nearest_next(&mut self, square: u8) {
        let (mode, left) = (self.mode, &mut self.layout[usize::from(self.found)..]);
        if let Some(nearest) = (0..left.len()).min_by_key(|&at| mode.distance(square, left[at])) {
            left.swap(0, nearest);
        }
    }

    fn tap(&mut self, square: u8, ms: u32) -> Result<Option<u8>, Error> {
        if !self.can_tap(square) {
            return Err(Error::NoTile);
        }
        if self.mode == Mode::Pattern {
            self.put_nearest_next(square);
        }
        let is_next = self.number_on(square) == Some(self.found + 1);
        // The tap that ends a ladder's showing is not yet recall.
        let recall_ms = if self.phase == Phase::Recalling { ms } else { 0 };
        self.recall_ms = self.recall_ms.saturating_add(recall_ms);
        self.found += u8::from(is_next);
        self.phase = Phase::Recalling;
        if !is_next {
            (self.phase, self.missed) = (Phase::Missed(square), self.missed + 1);
        } else if usize::from(self.found) == self.layout.len() {
            (self.phase, self.cleared) = (Phase::Cleared, self.cleared + 1);
        }
        Ok(is_next.then_some(square))
    }
}

impl Game for Memory {
    const ID: &'static str = "memory";
    type Setup = Setup;
    type Move = Move;
    type Effect = Event;
    type Error = Error;

    fn start(&Setup { mode, ref layouts, .. }: &Setup) -> Result<Self, Error> {
        if matches!(mode, Mode::Classic { tiles, .. } if !NUMBERS.contains(&tiles)) {
            return Err(Error::Size);
        }
        let fits = |(round, layout): (u8, &Vec<u8>)| {
            let is_new = |i: usize| {
                usize::from(layout[i]) < mode.squares() && !layout[..i].contains(&layout[i])
            };
            layout.len() == usize::from(mode.numbers(round)) && (0..layout.len()).all(is_new)
        };
        if layouts.len() != usize::from(mode.layouts()) || !(0..).zip(layouts).all(fits) {
            return Err(Error::Layouts);
        }
        let (unused, layout) = (layouts.iter().rev().cloned().collect(), Vec::new());
        let phase = Phase::Waiting;
        Ok(Self { mode, unused, layout, phase, found: 0, cleared: 0, missed: 0, recall_ms: 0 })
    }

    fn play(&mut self, &step: &Move) -> Result<Event, Error> {
        let mut event = Event { from: self.phase, found: None };
        match (step, self.phase) {
            (Move::Show, _) if self.is_between_rounds() && !self.outcome().is_over() => {
                self.layout = self.unused.pop().unwrap_or_default();
                self.layout.truncate(self.mode.numbers(self.cleared).into());
                (self.phase, self.found, self.recall_ms) = (Phase::Showing, 0, 0);
            }
            (Move::Hide, Phase::Showing) => self.phase = Phase::Recalling,
            (Move::Void, Phase::Showing) => {
                (self.phase, self.layout) = (Phase::Waiting, Vec::new())
            }
            (Move::Tap(square, ms), Phase::Recalling) => event.found = self.tap(square, ms)?,
            (Move::Tap(square, ms), Phase::Showing) if self.mode == Mode::Ladder => {
                event.found = self.tap(square, ms)?;
            }
            _ => return Err(Error::OutOfTurn),
        }
        Ok(event)
    }

    fn outcome(&self) -> Outcome {
        match self.is_between_rounds() && (self.is_played_out() || self.unused.is_empty()) {
            false => Outcome::Playing,
            true if self.has_won() => Outcome::Won,
            true => Outcome::Lost,
        }
    }

    fn is_broken(setup: &Setup) -> bool {
        setup.shuffle != Shuffle::FisherYates
    }

    fn format_version(setup: &Setup) -> u32 {
        if setup.mode.has_lights() { 2 } else { 1 }
    }
}

#[cfg(test)]
mod tests;
