//! Playing and showing a solver's steps.

use games_core::{
    Game,
    minefield::{Minefield, Move, Setup, Sketch, Square, Step},
};

use crate::{
    games::minefield::draw::{self, Camera, Marks, Motion},
    shell::{Grid, Painter, Rect},
};

/// A game after its first dig, if it has one.
pub(super) fn start(setup: &Setup) -> Option<Minefield> {
    let mut game = Minefield::start(setup).ok()?;
    if let Some(first) = setup.first() {
        game.play(&Move::Dig(first)).ok()?;
    }
    Some(game)
}

/// Flags a step's mines, and digs its safe squares.
pub(super) fn play(step: &Step, game: &mut Minefield, motion: &mut Motion) {
    let flags = step.mines.iter().map(|&square| (square, Move::Flag(square)));
    let digs = step.safe.iter().map(|&square| (square, Move::Dig(square)));
    for (square, next) in flags.chain(digs) {
        if game.squares()[square] == Square::Hidden
            && let Ok(effect) = game.play(&next)
        {
            motion.follow(effect);
        }
    }
}

pub(super) fn draw(painter: &Painter, game: &Minefield, motion: &Motion, step: Option<&Step>) {
    let frame = Camera::default().frame(painter.area, game.field());
    draw::board(painter, frame, game, motion, &Marks::of(&sketch(step)));
}

pub(super) fn grid(area: Rect, game: &Minefield, step: Option<&Step>) -> Grid {
    draw::grid(Camera::default().frame(area, game.field()), game, &Marks::of(&sketch(step)), 0)
}

fn sketch(step: Option<&Step>) -> Sketch {
    step.cloned().unwrap_or_default().into()
}
