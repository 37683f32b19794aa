//! What can be read from a game.

use super::{Blocks, LOCK_MS};
use crate::blocks::{Droughts, Mode, Piece, Shape, Supply, Well, setup::RUBBISH_ROWS};

impl Blocks {
    /// What it is played for.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The squares at rest.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The piece in play. It means nothing once the game is over.
    pub fn piece(&self) -> Piece {
        self.falling.piece
    }

    /// How much of its time at rest the piece has used.
    pub fn lock_percent(&self) -> u32 {
        self.falling.rest_ms * 100 / LOCK_MS
    }

    /// The shape that was put by.
    pub fn held(&self) -> Option<Shape> {
        self.held
    }

    /// Whether the piece in play may be put by.
    pub fn may_hold(&self) -> bool {
        self.may_hold
    }

    /// The shapes to come, the next one first.
    pub fn previews(&self) -> &[Shape] {
        &self.previews
    }

    /// Where the shapes after the previews come from.
    pub fn supply(&self) -> &Supply {
        &self.supply
    }

    /// The waits, over the pieces that have entered the well.
    pub fn droughts(&self) -> &Droughts {
        &self.droughts
    }

    /// The time played.
    pub fn elapsed_ms(&self) -> u32 {
        self.elapsed_ms
    }

    /// The pieces that have locked.
    pub fn placed(&self) -> u32 {
        self.placed
    }

    /// The lines cleared.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The lines that count toward the goal: in a dig, only those of rubbish.
    pub fn counted_lines(&self) -> u32 {
        if self.mode == Mode::Dig { RUBBISH_ROWS - self.rubbish } else { self.lines }
    }

    /// How many rows, from the floor, are rubbish. Each has one gap, so no piece stays in them.
    pub fn rubbish(&self) -> u32 {
        self.rubbish
    }

    /// From 1 to 15. It sets the speed, and multiplies the points for a clear.
    pub fn level(&self) -> u32 {
        self.mode.level(self.lines)
    }

    /// The points won.
    pub fn score(&self) -> u32 {
        self.score
    }
}
