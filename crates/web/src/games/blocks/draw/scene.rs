//! What the picture of the well depends on, and how little of it a change touches.

use std::ops::Range;

use games_core::{
    Game,
    blocks::{Blocks, Landing, Piece, Well},
};

use super::{marks::Marks, motion::Motion};
use crate::shell::Painter;

/// A stack this high turns the rim red.
const DANGER_ROW: i8 = 16;
/// The columns of the well, and its rim on each side.
pub(super) const WHOLE_WIDTH: Range<i8> = -1..Well::COLUMNS + 1;

pub(super) struct Scene {
    pub(super) well: Well,
    /// There is none once the game is over.
    pub(super) piece: Option<Piece>,
    pub(super) lock_percent: u32,
    /// Until it has finished moving.
    pub(super) landing: Option<Landing>,
    /// From 0 to 1, as is every other progress.
    pub(super) landing_progress: f64,
    pub(super) wide: Wide,
}

/// What may reach across the whole well.
#[derive(PartialEq)]
pub(super) struct Wide {
    pub(super) rubbish: u32,
    pub(super) is_over: bool,
    pub(super) in_danger: bool,
    pub(super) marks: Marks,
    pub(super) feats: Vec<String>,
    pub(super) feats_progress: f64,
    pub(super) celebration_progress: f64,
}

impl Scene {
    pub(super) fn of(painter: &Painter, game: &Blocks, marks: Marks, motion: &Motion) -> Self {
        let (well, is_over) = (game.well().clone(), game.outcome().is_over());
        let landing_progress = painter.linear(motion.landing_tween);
        let wide = Wide {
            rubbish: game.rubbish(),
            is_over,
            in_danger: (0..Well::COLUMNS).any(|x| well.height(x) >= DANGER_ROW),
            marks,
            feats: motion.feats.clone(),
            feats_progress: painter.linear(motion.feats_tween),
            celebration_progress: painter.linear(motion.celebration),
        };
        Self {
            well,
            piece: (!is_over).then(|| game.piece()),
            lock_percent: game.lock_percent(),
            landing: motion.landing.filter(|_| landing_progress < 1.0),
            landing_progress,
            wide,
        }
    }

    /// The columns that may look different now. Without a graphics card every pixel counts.
    pub(super) fn changed_since(&self, shown: &Self) -> Range<i8> {
        let is_clearing = |scene: &Self| scene.landing.is_some_and(|landing| landing.cleared != 0);
        if self.wide != shown.wide || is_clearing(self) || is_clearing(shown) {
            return WHOLE_WIDTH;
        }
        let (mut first, mut end) = (Well::COLUMNS, 0);
        let mut touch = |x: i8| (first, end) = (first.min(x), end.max(x + 1));
        // A change in the stack can move the outline of where the piece will land.
        let mut is_piece_changed =
            self.piece != shown.piece || self.lock_percent != shown.lock_percent;
        for x in 0..Well::COLUMNS {
            if (0..=Well::ROWS).any(|y| self.well.at(x, y) != shown.well.at(x, y)) {
                touch(x);
                is_piece_changed = true;
            }
        }
        for scene in [self, shown] {
            let landed = scene.landing.map(|landing| landing.piece);
            for piece in [scene.piece.filter(|_| is_piece_changed), landed].iter().flatten() {
                piece.squares().iter().for_each(|&(x, _)| touch(x));
            }
        }
        first..end
    }
}
