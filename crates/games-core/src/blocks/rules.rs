//! Falling, steering and locking.

use serde::{Deserialize, Serialize};

use super::{
    Dealer, Droughts, Landing, Mode, Piece, Setup, Shape, Spin, Supply, Turn, Well,
    setup::RUBBISH_ROWS, well::first_that_fits,
};
use crate::{Game, Outcome, Random};

const LOCK_MS: u32 = 500;
const MOST_RESETS: u8 = 15;

/// Something done to the falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Nothing: only time passes.
    #[serde(rename = "w")]
    Wait,
    /// One column left.
    #[serde(rename = "l")]
    Left,
    /// One column right.
    #[serde(rename = "r")]
    Right,
    /// One row down.
    #[serde(rename = "d")]
    Down,
    /// Left as far as it goes.
    #[serde(rename = "L")]
    FarLeft,
    /// Right as far as it goes.
    #[serde(rename = "R")]
    FarRight,
    /// Down as far as it goes, without locking.
    #[serde(rename = "D")]
    FarDown,
    /// Down as far as it goes, and lock.
    #[serde(rename = "x")]
    Drop,
    /// A quarter turn to the right.
    #[serde(rename = "c")]
    Clockwise,
    /// A quarter turn to the left.
    #[serde(rename = "a")]
    Anticlockwise,
    /// A half turn.
    #[serde(rename = "f")]
    Flip,
    /// Put it by, and take the piece that was held or else the next.
    #[serde(rename = "h")]
    Hold,
}

/// So many milliseconds, and then an action. A wait may reach the moment when the piece locks or
/// time runs out only if no action follows, and may never pass it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move(pub u16, pub Action);

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The move's action.
    pub action: Action,
    /// The piece that locked, if one did.
    pub landing: Option<Landing>,
}

/// Why a setup or a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Error {
    #[error("the seed has more than 53 bits")]
    Seed,
    #[error("the game is over")]
    Over,
    #[error("there is no room")]
    NoRoom,
    #[error("this piece must be placed before another is held")]
    AlreadyHeld,
    #[error("the piece had locked by then, or time had run out")]
    TooLate,
}

/// The piece in play, and its clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    /// Time toward the next row.
    fall_ms: u32,
    /// Time spent at rest.
    rest_ms: u32,
    resets: u8,
    /// Only a row lower than this gives the resets back, or earns points for a soft drop.
    lowest: i8,
    spin: Option<Spin>,
}

impl Falling {
    fn new(piece: Piece) -> Self {
        Self { piece, fall_ms: 0, rest_ms: 0, resets: 0, lowest: piece.bottom(), spin: None }
    }

    /// Returns how many rows lower it is than it has ever been.
    fn go(&mut self, piece: Piece) -> u32 {
        if piece != self.piece {
            (self.piece, self.spin) = (piece, None);
        }
        let gained = (self.lowest - piece.bottom()).max(0);
        if gained > 0 {
            (self.lowest, self.resets, self.rest_ms) = (piece.bottom(), 0, 0);
        }
        gained as u32
    }

    fn steer(&mut self, piece: Piece) {
        if self.rest_ms > 0 && self.resets < MOST_RESETS {
            (self.rest_ms, self.resets) = (0, self.resets + 1);
        }
        self.go(piece);
    }
}

/// A game of Falling Blocks at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocks {
    mode: Mode,
    well: Well,
    rubbish: u32,
    falling: Falling,
    held: Option<Shape>,
    may_hold: bool,
    previews: [Shape; 5],
    supply: Supply,
    droughts: Droughts,
    elapsed_ms: u32,
    placed: u32,
    lines: u32,
    score: u32,
    clears_in_a_row: u32,
    last_clear_was_difficult: bool,
    outcome: Outcome,
}

impl Game for Blocks {
    const ID: &'static str = "blocks";
    type Setup = Setup;
    type Move = Move;
    type Effect = Event;
    type Error = Error;

    fn start(setup: &Setup) -> Result<Self, Error> {
        if setup.seed >> 53 != 0 {
            return Err(Error::Seed);
        }
        let mut supply = Supply::new(setup.dealer, setup.seed);
        let previews = std::array::from_fn(|_| supply.draw());
        let rubbish = if setup.mode == Mode::Dig { RUBBISH_ROWS } else { 0 };
        let mut game = Self {
            mode: setup.mode,
            // From a stream that no seed's pieces use, so it takes nothing from the bag.
            well: Well::with_rubbish(rubbish, &mut Random::new(!setup.seed)),
            rubbish,
            falling: Falling::new(Well::entering(previews[0])),
            held: None,
            may_hold: true,
            previews,
            supply,
            droughts: Droughts::default(),
            elapsed_ms: 0,
            placed: 0,
            lines: 0,
            score: 0,
            clears_in_a_row: 0,
            last_clear_was_difficult: false,
            outcome: Outcome::Playing,
        };
        game.bring_in(None);
        Ok(game)
    }

    fn play(&mut self, &Move(ms, action): &Move) -> Result<Event, Error> {
        if self.outcome.is_over() {
            return Err(Error::Over);
        }
        let before = (self.falling, self.elapsed_ms);
        let landing = self.wait_and_act(ms.into(), action);
        if landing.is_err() {
            (self.falling, self.elapsed_ms) = before;
        }
        Ok(Event { action, landing: landing? })
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn is_broken(setup: &Setup) -> bool {
        setup.dealer == Dealer::Independent
    }

    fn format_version(setup: &Setup) -> u32 {
        match setup.mode {
            Mode::Marathon | Mode::Sprint | Mode::Attack | Mode::Practice => 1,
            Mode::Sprint20 | Mode::Sprint100 | Mode::Dig => 2,
        }
    }
}

impl Blocks {
    fn wait_and_act(&mut self, ms: u32, action: Action) -> Result<Option<Landing>, Error> {
        self.pass(ms);
        let limit = self.mode.limit_ms().unwrap_or(u32::MAX);
        let (rested, elapsed) = (self.falling.rest_ms, self.elapsed_ms);
        if rested < LOCK_MS && elapsed < limit {
            return self.act(action);
        }
        if action != Action::Wait || rested > LOCK_MS || elapsed > limit {
            return Err(Error::TooLate);
        }
        let landing = (rested == LOCK_MS).then(|| self.lock(0));
        if elapsed == limit {
            self.outcome = Outcome::Won;
        }
        Ok(landing)
    }

    /// Worked out by division, so a long wait costs no more than a short one.
    fn pass(&mut self, ms: u32) {
        self.elapsed_ms = self.elapsed_ms.saturating_add(ms).min(u32::MAX - 1);
        if !self.mode.has_gravity() {
            return;
        }
        let (each, falling) = (self.mode.fall_ms(self.lines), &mut self.falling);
        let room = self.well.path(falling.piece, 0, -1).count() as u32;
        let time = if room > 0 { falling.fall_ms + ms } else { ms };
        let rows = room.min(time / each);
        falling.go(falling.piece.moved(0, -(rows as i8)));
        let spare = time - rows * each;
        if rows < room {
            falling.fall_ms = spare;
        } else if ms > 0 {
            (falling.fall_ms, falling.rest_ms) = (0, falling.rest_ms + spare);
        }
    }

    fn act(&mut self, action: Action) -> Result<Option<Landing>, Error> {
        match action {
            Action::Wait => {}
            Action::Left => self.slide(-1, 0, 1)?,
            Action::Right => self.slide(1, 0, 1)?,
            Action::Down => self.slide(0, -1, 1)?,
            Action::FarLeft => self.slide(-1, 0, usize::MAX)?,
            Action::FarRight => self.slide(1, 0, usize::MAX)?,
            Action::FarDown => self.slide(0, -1, usize::MAX)?,
            Action::Clockwise => self.turn(Turn::Clockwise)?,
            Action::Anticlockwise => self.turn(Turn::Anticlockwise)?,
            Action::Flip => self.turn(Turn::Half)?,
            Action::Hold if !self.may_hold => return Err(Error::AlreadyHeld),
            Action::Hold => {
                let swapped = self.held.replace(self.piece().shape());
                self.may_hold = false;
                self.bring_in(swapped);
            }
            Action::Drop => {
                let (from, to) = (self.piece(), self.well.dropped(self.piece()));
                self.score = self.score.saturating_add(2 * self.falling.go(to));
                return Ok(Some(self.lock(from.bottom() - to.bottom())));
            }
        }
        Ok(None)
    }

    fn slide(&mut self, right: i8, up: i8, most: usize) -> Result<(), Error> {
        let to = self.well.path(self.piece(), right, up).take(most).last().ok_or(Error::NoRoom)?;
        if up == 0 {
            self.falling.steer(to);
        } else {
            self.score = self.score.saturating_add(self.falling.go(to));
            self.falling.fall_ms = 0;
        }
        Ok(())
    }

    fn turn(&mut self, turn: Turn) -> Result<(), Error> {
        let (nudge, to) = first_that_fits(&self.well, self.piece(), turn).ok_or(Error::NoRoom)?;
        self.falling.steer(to);
        self.falling.spin = Spin::of(&self.well, to, nudge == 4 && turn != Turn::Half);
        Ok(())
    }

    fn lock(&mut self, fell: i8) -> Landing {
        let Falling { piece, spin, .. } = self.falling;
        let cleared = self.well.settle(piece);
        let perfect = self.well.is_empty();
        let mut landing =
            Landing { piece, fell, cleared, spin, back_to_back: false, combo: 0, perfect };
        if cleared == 0 {
            self.clears_in_a_row = 0;
        } else {
            landing.back_to_back = self.last_clear_was_difficult && landing.is_difficult();
            landing.combo = self.clears_in_a_row;
            self.last_clear_was_difficult = landing.is_difficult();
            self.clears_in_a_row += 1;
        }
        self.score = self.score.saturating_add(landing.points() * self.level());
        self.lines += landing.lines();
        self.rubbish -= (cleared & ((1 << self.rubbish) - 1)).count_ones();
        (self.placed, self.may_hold) = (self.placed + 1, true);
        if self.mode.goal().is_some_and(|goal| self.counted_lines() >= goal) {
            self.outcome = Outcome::Won;
        } else if cleared == 0 && piece.bottom() >= Well::ROWS {
            self.outcome = Outcome::Lost;
        } else {
            self.bring_in(None);
        }
        landing
    }

    /// Starts a held shape falling, or else the next.
    fn bring_in(&mut self, held: Option<Shape>) {
        let shape = held.unwrap_or_else(|| {
            let [next, a, b, c, d] = self.previews;
            self.previews = [a, b, c, d, self.supply.draw()];
            self.droughts.note(next);
            next
        });
        let piece = Well::entering(shape);
        if !self.well.fits(piece) {
            self.outcome = Outcome::Lost;
        }
        self.falling = Falling::new(self.well.path(piece, 0, -1).next().unwrap_or(piece));
    }
}

mod position;
#[cfg(test)]
mod tests;
