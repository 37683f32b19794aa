//! The board in pixels. Only what is in view is drawn.

use games_core::{
    Game, Outcome,
    minefield::{Chance, Minefield, Sketch, Square},
};

use super::{
    camera::Frame,
    marks::Marks,
    motion::{Animation, Motion},
};
use crate::{
    games::minefield::wording,
    shell::{MoveMark, Painter, Point, Rect, Tween},
};

const FLAG: &str = "M9 3.5 20 8.7 9 14z";
const POLE: &str = "M9 4.5v14M6.5 18.5h7";
const MINE: &str =
    "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M9.9 8.6a1.3 1.3 0 1 1 0 2.6 1.3 1.3 0 0 1 0-2.6";
const SPIKES: &str = "M12 4v2M12 18v2M4 12h2M18 12h2M6.4 6.4l1.3 1.3M16.3 16.3l1.3 1.3M6.4 17.6l1.3-1.3M16.3 7.7l1.3-1.3";
const TICK: &str = "m7 12.5 3.5 3.5L17 8.5";
const CROSS: &str = "M6 6l12 12M18 6 6 18";
const TARGET: &str = "M12 12h.01M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14";
const DIGITS: [&str; 8] = ["1", "2", "3", "4", "5", "6", "7", "8"];
const INKS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "ink", "muted"];

/// How long an opening takes to reach the next ring of squares, and the furthest.
const RIPPLE_MS: f64 = 14.0;
const LONGEST_RIPPLE_MS: f64 = 200.0;
/// How long the news of the end takes to cross the board.
const ENDING_WAVE_MS: f64 = 700.0;
/// With more tiles than this in view their corners are square, so that a frame stays quick.
const MOST_ROUNDED: usize = 480;
/// On squares smaller than this, a number could not be read.
const LEAST_LEGIBLE: f64 = 10.0;

/// Shares of a square: the corner of a tile, and the edge that makes it stand up.
const RADIUS: f64 = 0.14;
const LIP: f64 = 0.1;

struct Board<'a> {
    painter: &'a Painter<'a>,
    frame: Frame,
    pitch: f64,
    game: &'a Minefield,
    motion: &'a Motion,
    marks: &'a Marks<'a>,
}

pub(crate) fn board(
    painter: &Painter,
    frame: Frame,
    game: &Minefield,
    motion: &Motion,
    marks: &Marks,
) {
    let board = Board { painter, frame, pitch: frame.lattice.pitch(), game, motion, marks };
    let is_open = |square: &usize| matches!(game.squares()[*square], Square::Open(_));
    let (open, hidden): (Vec<usize>, Vec<usize>) = frame.in_view().partition(is_open);
    board.ground();
    board.tiles(&hidden);
    board.clues(marks.sketch);
    open.iter().for_each(|&square| board.open_square(square));
    hidden.iter().for_each(|&square| board.hidden_square(square));
    board.opening();
    board.findings(marks.sketch);
    board.pointers();
    edges(painter, frame);
}

/// All of the board, with a box around the part that `near` shows.
pub(crate) fn whole_board(painter: &Painter, near: Frame, game: &Minefield, marks: &Marks) {
    let frame = near.whole();
    if frame.lattice.pitch() >= LEAST_LEGIBLE {
        board(painter, frame, game, &Motion::default(), marks);
    } else {
        painter.fill(frame.lattice.bounds, 0.0, "furrow");
        for (square, face) in game.squares().iter().enumerate() {
            let rect = frame.rect(square);
            if !matches!(face, Square::Open(_)) {
                painter.fill(rect, 0.0, "turf");
            }
            if *face == Square::Flagged || marks.start == Some(square) {
                painter.fill(rect.scaled(0.7), 0.0, "flag");
            }
        }
    }
    painter.outline(near.window(), 0.0, 5.0, "paper");
    painter.outline(near.window(), 0.0, 3.0, "ink");
}

impl Board<'_> {
    fn tile(&self, square: usize) -> Rect {
        self.frame.rect(square).inset((self.pitch * 0.03).max(0.5))
    }

    /// The part of a tile above its lip.
    fn top(&self, square: usize) -> Rect {
        let tile = self.tile(square);
        Rect { height: tile.height - self.pitch * LIP, ..tile }
    }

    /// Where a picture goes on a tile.
    fn emblem(&self, square: usize) -> Rect {
        self.top(square).fit(1.0, 1.0)
    }

    fn fill(&self, rect: Rect, colour: &str) {
        self.painter.fill(rect, self.pitch * RADIUS, colour);
    }

    fn rings_between(&self, one: usize, other: usize) -> f64 {
        self.tile(one).centre().distance(self.tile(other).centre()) / self.pitch
    }

    /// The ending's tween, as it comes to a square.
    fn wave_at(&self, square: usize) -> Tween {
        let (Animation { square: from, tween }, field) = (&self.motion.ending, self.game.field());
        let share = self.rings_between(*from, square) / field.width().max(field.height()) as f64;
        tween.delayed(share * ENDING_WAVE_MS)
    }

    /// Open squares are flat: there is only the ground, ruled with lines.
    fn ground(&self) {
        let (painter, lattice) = (self.painter, self.frame.lattice);
        let bounds = lattice.bounds;
        painter.fill(bounds, self.pitch * RADIUS, "ground");
        for column in 1..lattice.columns {
            let x = bounds.x + column as f64 * self.pitch - 0.5;
            painter.fill(Rect { x, width: 1.0, ..bounds }, 0.0, "furrow");
        }
        for row in 1..lattice.rows {
            let y = bounds.y + row as f64 * self.pitch - 0.5;
            painter.fill(Rect { y, height: 1.0, ..bounds }, 0.0, "furrow");
        }
        painter.outline(bounds, self.pitch * RADIUS, 1.0, "furrow");
    }

    /// Hidden squares stand up from it, unless they are being pressed.
    fn tiles(&self, hidden: &[usize]) {
        let radius = if hidden.len() > MOST_ROUNDED { 0.0 } else { self.pitch * RADIUS };
        let raised = || hidden.iter().filter(|square| !self.marks.pressed.contains(square));
        many(self.painter, &mut hidden.iter().map(|&s| self.tile(s)), radius, "turf-edge");
        many(self.painter, &mut raised().map(|&s| self.top(s)), radius, "turf");
        if let Some(square) = self.marks.hovered.filter(|s| !self.marks.pressed.contains(s)) {
            self.fill(self.top(square), "turf-lit");
        }
    }

    fn clues(&self, sketch: &Sketch) {
        for &square in &sketch.boxed {
            self.painter.fill(self.tile(square), 0.0, "clue");
            self.painter.outline(self.tile(square), 0.0, 2.0, "ink");
        }
        for &square in &sketch.circled {
            let (centre, radius) = (self.tile(square).centre(), self.pitch * 0.45);
            self.painter.disc(centre, radius, "other-clue");
            self.painter.ring(centre, radius, 2.0, "ink");
        }
    }

    fn open_square(&self, square: usize) {
        let (painter, tile) = (self.painter, self.tile(square));
        if self.game.outcome() == Outcome::Won {
            let glow = painter.pulse(self.wave_at(square));
            painter.faded(0.7 * glow, || painter.fill(tile, 0.0, "flag"));
        }
        if let Square::Open(number @ 1..) = self.game.squares()[square] {
            let (shake, index) =
                (painter.shake(self.motion.refused.at(square)), number as usize - 1);
            let centre = tile.centre().moved(shake * 3.0, 0.0);
            painter.text(DIGITS[index], centre, self.pitch * 0.66, INKS[index]);
        }
    }

    fn hidden_square(&self, square: usize) {
        let Self { painter, game, .. } = *self;
        let is_flagged = self.marks.face(square, game) == Square::Flagged;
        let (emblem, chance) = (self.emblem(square), self.marks.chances.get(square).copied());
        match game.outcome() {
            Outcome::Won => {
                let wave = self.wave_at(square);
                let size = if is_flagged { 1.0 } else { painter.eased(wave) };
                let leap = painter.pulse(wave) * self.pitch * 0.45;
                flag(painter, emblem.scaled(size).moved(0.0, -leap));
            }
            Outcome::Lost if game.exploded() == Some(square) => {
                self.fill(self.tile(square), "broken");
                mine(painter, self.tile(square), "paper");
            }
            Outcome::Lost if is_flagged && !game.shows_mine(square) => {
                self.fill(self.tile(square), "danger");
                painter.faded(0.45, || painter.icon(FLAG, emblem, "broken"));
                painter.line_icon(CROSS, self.tile(square), 2.4, "broken");
            }
            Outcome::Lost if game.shows_mine(square) && !is_flagged => {
                let size = painter.eased(self.wave_at(square));
                mine(painter, emblem.scaled(size), "on-turf");
            }
            _ if is_flagged => {
                let landed = painter.eased(self.motion.planted.at(square));
                flag(painter, emblem.scaled(2.0 - landed).moved(0.0, (landed - 1.0) * self.pitch));
            }
            Outcome::Lost => {}
            _ if chance == Some(Chance::SAFE) => self.badge(square, "safe", TICK),
            _ if chance == Some(Chance::MINE) || self.marks.sketch.known.contains(&square) => {
                mine(painter, emblem.scaled(0.85), "on-turf");
            }
            _ => {
                if let Some(percent) = chance.map(|chance| wording::percent(chance).to_string()) {
                    painter.text(&percent, emblem.centre(), self.pitch * 0.44, "on-turf");
                }
            }
        }
    }

    /// Tiles that have just been dug shrink away.
    fn opening(&self) {
        let Motion { opening, opening_tween, .. } = self.motion;
        for &square in opening {
            let delay = (self.rings_between(opening[0], square) * RIPPLE_MS).min(LONGEST_RIPPLE_MS);
            if let gone @ ..1.0 = self.painter.eased(opening_tween.delayed(delay)) {
                self.fill(self.tile(square).scaled(1.0 - gone), "turf");
            }
        }
    }

    fn findings(&self, sketch: &Sketch) {
        for &square in &sketch.safe {
            self.badge(square, "safe", TICK);
            if self.game.squares()[square] == Square::Flagged {
                let corner = self.tile(square).moved(-0.22 * self.pitch, -0.22 * self.pitch);
                self.painter.icon(FLAG, corner.scaled(0.7), "on-badge");
            }
        }
        // Pale, since a square in full red is one that has gone off.
        for &square in &sketch.mines {
            self.fill(self.top(square), "danger");
            self.painter.outline(self.tile(square), self.pitch * RADIUS, 2.0, "broken");
            mine(self.painter, self.emblem(square).scaled(0.9), "broken");
        }
        for &square in &sketch.risked {
            MoveMark::Played.ring(self.painter, self.tile(square));
        }
    }

    /// The mark of the start, and the ring that spreads from a square.
    fn pointers(&self) {
        if let Some(square) = self.marks.start {
            self.badge(square, "flag", TARGET);
        }
        if let spread @ ..1.0 = self.painter.eased(self.motion.splash.tween) {
            let centre = self.tile(self.motion.splash.square).centre();
            let (radius, width) = (self.pitch / 2.0 + 56.0 * spread, 0.5 + 9.0 * (1.0 - spread));
            let colour = if self.game.exploded().is_some() { "broken" } else { "flag" };
            self.painter.ring(centre, radius, width, colour);
        }
    }

    fn badge(&self, square: usize, colour: &str, path: &str) {
        self.fill(self.top(square), colour);
        self.painter.line_icon(path, self.emblem(square), 2.6, "on-badge");
    }
}

/// Many squares of one colour, in few paths.
fn many(painter: &Painter, rects: &mut dyn Iterator<Item = Rect>, radius: f64, colour: &str) {
    let context = painter.filling(colour);
    context.begin_path();
    for (index, Rect { x, y, width, height }) in rects.map(|rect| painter.snap(rect)).enumerate() {
        if radius == 0.0 {
            context.fill_rect(x, y, width, height);
            continue;
        }
        let _ = context.round_rect_with_f64(x, y, width, height, radius);
        // A path's cost grows faster than its length.
        if index % 16 == 15 {
            context.fill();
            context.begin_path();
        }
    }
    context.fill();
}

fn flag(painter: &Painter, face: Rect) {
    painter.icon(FLAG, face, "flag");
    painter.line_icon(POLE, face, 2.0, "on-turf");
}

fn mine(painter: &Painter, face: Rect, colour: &str) {
    painter.icon(MINE, face, colour);
    painter.line_icon(SPIKES, face, 2.0, colour);
}

/// An arrow at each edge that has more of the board beyond it.
fn edges(painter: &Painter, Frame { area, lattice, .. }: Frame) {
    for (right, down) in [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)] {
        let edge = area.point(0.5 + right / 2.0, 0.5 + down / 2.0);
        let at = |out: f64, along: f64| -> Point {
            edge.moved(right * out + down * along, down * out + right * along)
        };
        if lattice.bounds.contains(at(4.0, 0.0)) {
            painter.disc(at(2.0, 0.0), 17.0, "ink");
            painter.line(&[at(-10.0, -6.0), at(-4.0, 0.0), at(-10.0, 6.0)], 2.5, "paper");
        }
    }
}
