//! The board. A letter in place sits in a square; one that belongs elsewhere is round, as if it
//! could roll there; an absent one fades toward the paper. The winning row jumps for joy, and
//! the slots that it did not need light up.

use games_core::{
    Game, Outcome,
    words::{Mark, Row, Word, Words},
};

use crate::{
    games::words::wording,
    shell::{Grid, Lattice, MoveMark, Painter, Rect, Tween},
};

const TURN_MS: f64 = 180.0;
const STAGGER_MS: f64 = 70.0;
const JUMP_MS: f64 = 340.0;
const JUMP_STAGGER_MS: f64 = 90.0;

#[derive(Default)]
pub(crate) struct Motion {
    typing: Tween,
    turning: Tween,
    jump: Tween,
    refusal: Tween,
}

impl Motion {
    pub(crate) fn type_letter(&mut self) {
        self.typing = Tween::new(110.0);
    }

    pub(crate) fn turn_row(&mut self) {
        self.turning = Tween::new(TURN_MS);
        self.jump = Tween::new(JUMP_MS).delayed(TURN_MS + 4.0 * STAGGER_MS);
    }

    pub(crate) fn refuse(&mut self) {
        self.refusal = Tween::new(260.0);
    }
}

/// A moment of the review: the guess goes in the open row, and any better one under it.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub(crate) played: Row,
    pub(crate) better: Word,
}

impl Moment {
    /// One for each row that it takes.
    fn marks(self) -> &'static [MoveMark] {
        match self.played.guess() == self.better {
            true => &[MoveMark::Better],
            false => &[MoveMark::Played, MoveMark::Better],
        }
    }
}

/// A moment at the last guess may need one more than usual.
fn rows(game: &Words, moment: Option<Moment>) -> usize {
    Words::GUESSES.max(game.rows().len() + moment.map_or(0, |moment| moment.marks().len()))
}

/// The letter on a square, if any, and its mark once it has one.
fn content(
    game: &Words,
    typed: &str,
    moment: Option<Moment>,
    square: usize,
) -> Option<(char, Option<Mark>)> {
    let (row, place) = (square / Word::LENGTH, square % Word::LENGTH);
    let marked = |row: Row| Some((row.guess().letters()[place], Some(row.marks()[place])));
    match (row.checked_sub(game.rows().len()), moment) {
        (None, _) => marked(game.rows()[row]),
        (Some(0), None) => typed.chars().nth(place).map(|letter| (letter, None)),
        (Some(0), Some(moment)) => marked(moment.played),
        (Some(1), Some(moment)) if moment.marks().len() > 1 => {
            Some((moment.better.letters()[place], None))
        }
        _ => None,
    }
}

pub(crate) fn grid(area: Rect, game: &Words, typed: &str, moment: Option<Moment>) -> Grid {
    let lattice = Lattice::fit(area, Word::LENGTH, rows(game, moment));
    Grid::of("Guesses", &lattice, |square| match content(game, typed, moment, square) {
        Some((letter, Some(mark))) => wording::tile(letter, mark),
        Some((letter, None)) => letter.to_string() + moment.map_or("", |_| wording::BETTER),
        None => wording::EMPTY.into(),
    })
}

pub(crate) fn board(
    painter: &Painter,
    game: &Words,
    typed: &str,
    moment: Option<Moment>,
    motion: &Motion,
) {
    let (rows, played) = (rows(game, moment), game.rows().len());
    let lattice = Lattice::fit(painter.area, Word::LENGTH, rows);
    let pitch = lattice.pitch();
    for square in 0..Word::LENGTH * rows {
        let (row, place) = (square / Word::LENGTH, square % Word::LENGTH);
        let is_open = row == played && !game.outcome().is_over();
        let shake = if is_open { painter.shake(motion.refusal) * pitch * 0.05 } else { 0.0 };
        let rect = painter.snap(lattice.rect(square).inset(pitch * 0.05).moved(shake, 0.0));
        let cheer = match (game.outcome(), (row + 1).checked_sub(played)) {
            (Outcome::Won, Some(rows_below)) => {
                painter.pulse(motion.jump.delayed((place + rows_below) as f64 * JUMP_STAGGER_MS))
            }
            _ => 0.0,
        };
        match content(game, typed, moment, square) {
            None => {
                slot(painter, rect, is_open, is_open && place == typed.len());
                painter.fill(rect.scaled(0.6 * cheer), pitch * 0.08, "accent");
            }
            Some((letter, None)) => {
                let pop = if place + 1 == typed.len() { painter.pulse(motion.typing) } else { 0.0 };
                tile(painter, rect.scaled(1.0 + 0.09 * pop), letter, None);
            }
            Some((letter, mark)) if row + 1 == played => {
                let turn = painter.linear(motion.turning.delayed(place as f64 * STAGGER_MS));
                // The top row has no room to jump.
                let height = if row == 0 { 0.0 } else { pitch * 0.25 * cheer };
                let rect = rect.scaled(1.0 + 0.1 * cheer).moved(0.0, -height);
                painter.stretched(rect.centre(), (2.0 * turn - 1.0).abs(), 1.0, || {
                    tile(painter, rect, letter, mark.filter(|_| turn >= 0.5));
                });
            }
            Some((letter, mark)) => tile(painter, rect, letter, mark),
        }
    }
    for (below, mark) in moment.map_or(&[][..], Moment::marks).iter().enumerate() {
        let first = lattice.rect((played + below) * Word::LENGTH);
        let row = Rect { width: lattice.bounds.width, ..first };
        painter.outline(row, pitch * 0.16, 3.0, mark.colour());
        let badge = Rect::around(row.point(0.96, 0.2), pitch * 0.36, pitch * 0.36);
        painter.disc(badge.centre(), pitch * 0.2, "paper");
        mark.badge(painter, badge);
    }
}

fn slot(painter: &Painter, rect: Rect, is_open: bool, is_next: bool) {
    let radius = rect.width * 0.14;
    if is_open {
        painter.fill(rect, radius, "tile");
    }
    painter.outline(rect, radius, 2.0, if is_next { "accent" } else { "line" });
}

fn tile(painter: &Painter, rect: Rect, letter: char, mark: Option<Mark>) {
    let (side, centre) = (rect.width, rect.centre());
    let ink = match mark {
        None => {
            painter.fill(rect, side * 0.14, "tile");
            painter.outline(rect, side * 0.14, 2.0, "ink");
            "ink"
        }
        Some(Mark::InPlace) => {
            painter.fill(rect, side * 0.14, "accent");
            "on-accent"
        }
        Some(Mark::Elsewhere) => {
            painter.disc(centre, side / 2.0, "words-amber");
            "words-on-amber"
        }
        Some(Mark::Absent) => {
            painter.fill(rect, side * 0.14, "words-grey");
            "words-on-grey"
        }
    };
    painter.text(&letter.to_string(), centre, side * 0.56, ink);
}
