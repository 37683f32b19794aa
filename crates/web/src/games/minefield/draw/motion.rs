use games_core::minefield::Effect;

use crate::shell::Tween;

const OPEN_MS: f64 = 130.0;
const PLANT_MS: f64 = 160.0;
const SPLASH_MS: f64 = 320.0;
const ENDING_MS: f64 = 380.0;
const REFUSAL_MS: f64 = 180.0;
/// More squares than this open at once, since fading each would drop frames.
const LARGEST_RIPPLE: usize = 500;

/// What is moving on the board.
#[derive(Default)]
pub(crate) struct Motion {
    /// The squares that are opening, the nearest first.
    pub(super) opening: Vec<usize>,
    pub(super) opening_tween: Tween,
    pub(super) planted: Animation,
    /// A ring that spreads from a square, wide enough to be seen around a finger.
    pub(super) splash: Animation,
    pub(super) refused: Animation,
    /// A wave from the last dig: of leaping flags after a win, and of mines after a loss.
    pub(super) ending: Animation,
}

/// Something that is happening to one square.
#[derive(Default)]
pub(super) struct Animation {
    pub(super) square: usize,
    pub(super) tween: Tween,
}

impl Animation {
    fn start(square: usize, ms: f64) -> Self {
        Self { square, tween: Tween::new(ms) }
    }

    /// Its tween at its own square, and one that is long over at any other.
    pub(super) fn at(&self, square: usize) -> Tween {
        if square == self.square { self.tween } else { Tween::default() }
    }
}

impl Motion {
    pub(crate) fn follow(&mut self, effect: Effect) {
        match effect {
            Effect::Opened(squares) if squares.len() > LARGEST_RIPPLE => {}
            Effect::Opened(squares) => {
                (self.opening, self.opening_tween) = (squares, Tween::new(OPEN_MS));
            }
            Effect::Flagged(square) => self.planted = Animation::start(square, PLANT_MS),
            Effect::Exploded(square) => self.splash(square),
        }
    }

    pub(crate) fn splash(&mut self, square: usize) {
        self.splash = Animation::start(square, SPLASH_MS);
    }

    pub(super) fn end_at(&mut self, square: usize) {
        self.ending = Animation::start(square, ENDING_MS);
    }

    pub(crate) fn refuse(&mut self, square: usize) {
        self.refused = Animation::start(square, REFUSAL_MS);
    }
}
