//! Which part of the board is in view, how large, and which way up.

use games_core::minefield::Field;

use crate::{
    games::minefield::wording,
    shell::{Lattice, Point, Rect, clamp},
};

const LARGEST_PITCH: f64 = 64.0;
/// Zooming out stops at this many squares in view, so that a frame stays quick.
const MOST_IN_VIEW: f64 = 900.0;
/// A game opens with squares of at least this size, unless that would crop a small board.
const FINGER_PITCH: f64 = 28.0;
const MOUSE_PITCH: f64 = 14.0;
pub(crate) const MOST_ON_SMALL_BOARD: usize = 100;
/// The size of the squares when only a part of the board can be shown.
const EASY_PITCH: f64 = 33.0;

/// The player's choice of view. It is kept apart from the board's size on screen, which may change.
#[derive(Clone, Copy, Default)]
pub(crate) struct Camera {
    /// The side of a square, once the player has zoomed.
    pitch: Option<f64>,
    /// How far the middle of the view is from the middle of the board, in squares.
    offset: Point,
    pub(crate) is_for_fingers: bool,
}

/// A camera applied to a board and an area.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(super) area: Rect,
    /// The board as it lies on screen.
    pub(super) lattice: Lattice,
    /// A wide board in a tall area has its rows and columns exchanged.
    is_turned: bool,
    least_pitch: f64,
}

/// Where a square appears on screen, counted from 0.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) column: usize,
    pub(super) row: usize,
}

impl Camera {
    pub(crate) fn new(is_for_fingers: bool) -> Self {
        Self { is_for_fingers, ..Self::default() }
    }

    pub(crate) fn frame(self, area: Rect, field: Field) -> Frame {
        let (width, height) = (field.width(), field.height());
        let is_turned = width > height && area.height > area.width;
        let (columns, rows) = if is_turned { (height, width) } else { (width, height) };
        let (across, down) = (area.width / columns as f64, area.height / rows as f64);
        let densest = match field.squares() as f64 > MOST_IN_VIEW {
            true => (area.width * area.height / MOST_IN_VIEW).sqrt(),
            false => 0.0,
        };
        let whole = across.min(down);
        let least_pitch = clamp(whole.max(densest), 1.0, LARGEST_PITCH);
        let is_small = field.squares() <= MOST_ON_SMALL_BOARD;
        let enough = if self.is_for_fingers && !is_small { FINGER_PITCH } else { MOUSE_PITCH };
        // The whole board if that is playable, or else its whole width, or else a part.
        let usual = [whole, across.max(down)].into_iter().find(|&pitch| pitch >= enough);
        let usual = usual
            .map_or(EASY_PITCH, |pitch| if pitch > whole { pitch.min(EASY_PITCH) } else { pitch });
        let pitch = clamp(self.pitch.unwrap_or(usual), least_pitch, LARGEST_PITCH);

        let size = Point::new(pitch * columns as f64, pitch * rows as f64);
        let within = |offset: f64, spare: f64| offset.min(spare.max(0.0)).max(-spare.max(0.0));
        let centre = area.centre().moved(
            -within(self.offset.x * pitch, (size.x - area.width) / 2.0),
            -within(self.offset.y * pitch, (size.y - area.height) / 2.0),
        );
        let lattice = Lattice { bounds: Rect::around(centre, size.x, size.y), columns, rows };
        Frame { area, lattice, is_turned, least_pitch }
    }

    /// Zooms by `factor`, and carries the part of the board that was at `from` to `to`.
    pub(crate) fn pan_and_zoom(&mut self, frame: Frame, from: Point, to: Point, factor: f64) {
        let old = frame.lattice.pitch();
        let new = clamp(old * factor, frame.least_pitch, LARGEST_PITCH);
        let (board, view) = (frame.lattice.bounds.centre(), frame.area.centre());
        self.offset = Point::new(
            (from.x - board.x) / old - (to.x - view.x) / new,
            (from.y - board.y) / old - (to.y - view.y) / new,
        );
        if factor != 1.0 {
            self.pitch = Some(new);
        }
    }

    /// Pans until a square is as near the middle as it can be.
    pub(super) fn centre_on(&mut self, frame: Frame, square: usize) {
        self.pan_and_zoom(frame, frame.rect(square).centre(), frame.area.centre(), 1.0);
    }

    /// Pans just enough to show a square and those around it.
    pub(crate) fn reveal(&mut self, frame: Frame, square: usize) {
        self.keep_inside(frame, square, 2.5);
    }

    /// The margin is in squares, from the edge of the view to the middle of this one.
    fn keep_inside(&mut self, frame: Frame, square: usize, margin: f64) {
        let (at, room) =
            (frame.rect(square).centre(), frame.area.inset(frame.lattice.pitch() * margin));
        let x = clamp(at.x, room.x, room.x + room.width);
        let y = clamp(at.y, room.y, room.y + room.height);
        self.pan_and_zoom(frame, at, Point::new(x, y), 1.0);
    }

    /// Brings all these squares into view, zooming out if it must. Failing that, the last.
    pub(super) fn reveal_all(&mut self, area: Rect, field: Field, squares: &[usize]) {
        let frame = self.frame(area, field);
        let centres = || squares.iter().map(|&square| frame.rect(square).centre());
        let reach = |along: fn(Point) -> f64| {
            let least = centres().map(along).fold(f64::MAX, f64::min);
            centres().map(along).fold(least, f64::max) - least + 3.0 * frame.lattice.pitch()
        };
        let factor = (area.width / reach(|at| at.x)).min(area.height / reach(|at| at.y));
        self.pan_and_zoom(frame, area.centre(), area.centre(), factor.min(1.0));
        for &square in squares {
            self.keep_inside(self.frame(area, field), square, 1.0);
        }
    }

    pub(super) fn is_zoomed(self) -> bool {
        self.pitch.is_some()
    }

    /// The zoom and the offset, in hundredths.
    pub(super) fn to_numbers(self) -> [i32; 3] {
        let pitch = self.pitch.unwrap_or(-1.0);
        [pitch, self.offset.x, self.offset.y].map(|length| (length * 100.0) as i32)
    }

    pub(super) fn set_numbers(&mut self, numbers: [i32; 3]) {
        let [pitch, x, y] = numbers.map(|number| f64::from(number) / 100.0);
        (self.pitch, self.offset) = ((pitch >= 0.0).then_some(pitch), Point::new(x, y));
    }

    pub(crate) fn zoom_out_fully(&mut self) {
        self.pitch = Some(0.0);
    }
}

impl Frame {
    /// The same board, the same way up, all in view.
    pub(super) fn whole(self) -> Self {
        Self { lattice: Lattice::fit(self.area, self.lattice.columns, self.lattice.rows), ..self }
    }

    /// The part that is in view, as it lies on the [`whole`](Self::whole) board.
    pub(super) fn window(self) -> Rect {
        let (near, far) = (self.lattice.bounds, self.whole().lattice.bounds);
        let corner = far.point((-near.x / near.width).max(0.0), (-near.y / near.height).max(0.0));
        let width = far.width * (self.area.width / near.width).min(1.0);
        Rect::new(corner.x, corner.y, width, far.height * (self.area.height / near.height).min(1.0))
    }

    /// The square that is so many to the right of this one on screen, and so many down.
    pub(crate) fn square_beyond(&self, square: usize, right: f64, down: f64) -> Option<usize> {
        let pitch = self.lattice.pitch();
        self.square_at(self.rect(square).centre().moved(right * pitch, down * pitch))
    }

    pub(super) fn square(&self, Spot { column, row }: Spot) -> usize {
        let Lattice { columns, rows, .. } = self.lattice;
        if self.is_turned { column * rows + row } else { row * columns + column }
    }

    pub(super) fn spot(&self, square: usize) -> Spot {
        let Lattice { columns, rows, .. } = self.lattice;
        if self.is_turned {
            Spot { column: square / rows, row: square % rows }
        } else {
            Spot { column: square % columns, row: square / columns }
        }
    }

    /// "row 1, column 2", as the board lies on screen.
    pub(crate) fn name_of(&self, square: usize) -> String {
        let Spot { column, row } = self.spot(square);
        wording::place(row, column)
    }

    pub(super) fn rect(&self, square: usize) -> Rect {
        let Spot { column, row } = self.spot(square);
        self.lattice.rect(row * self.lattice.columns + column)
    }

    pub(crate) fn square_at(&self, point: Point) -> Option<usize> {
        let index = self.lattice.square_at(point).filter(|_| self.area.contains(point))?;
        let columns = self.lattice.columns;
        Some(self.square(Spot { column: index % columns, row: index / columns }))
    }

    /// Whether some of the board is out of view.
    pub(crate) fn overflows(&self) -> bool {
        let board = self.lattice.bounds;
        board.width > self.area.width + 1.0 || board.height > self.area.height + 1.0
    }

    pub(crate) fn can_zoom_out(&self) -> bool {
        self.lattice.pitch() > self.least_pitch + 0.01
    }

    pub(crate) fn can_zoom_in(&self) -> bool {
        self.lattice.pitch() < LARGEST_PITCH - 0.01
    }

    pub(super) fn in_view(&self) -> impl Iterator<Item = usize> {
        let (Lattice { bounds, columns, rows }, pitch) = (self.lattice, self.lattice.pitch());
        let span = |edge: f64, length: f64, count: usize| {
            (-edge / pitch) as usize..count.min(((length - edge) / pitch) as usize + 1)
        };
        let across = span(bounds.x, self.area.width, columns);
        span(bounds.y, self.area.height, rows).flat_map(move |row| {
            across.clone().map(move |column| self.square(Spot { column, row }))
        })
    }
}

#[cfg(test)]
mod tests {
    use games_core::Random;

    use super::*;

    fn phones() -> impl Iterator<Item = Rect> + Clone {
        let sizes = [(304.0, 220.0), (344.0, 380.0), (414.0, 600.0), (330.0, 240.0)];
        sizes.into_iter().map(|(width, height)| Rect::new(0.0, 0.0, width, height))
    }

    #[test]
    fn on_a_phone_the_daily_opens_at_the_size_of_a_finger_and_a_small_board_whole() {
        for area in phones() {
            let frame = |field| Camera::new(true).frame(area, field);
            assert!(frame(Field::MEDIUM).lattice.pitch() >= 28.0, "{area:?}");
            assert!(!frame(Field::SMALL).overflows(), "{area:?}");
        }
    }

    #[test]
    fn every_square_of_a_hint_is_brought_into_view() {
        let (mut random, field) = (Random::new(1), Field::LARGE);
        for area in phones().cycle().take(200) {
            let mut camera = Camera::new(true);
            camera.set_numbers([6_400, random.below(2_000) as i32 - 1_000, 0]);
            let squares = Vec::from_iter((0..3).map(|_| random.index(field.squares())));
            camera.reveal_all(area, field, &squares);
            let frame = camera.frame(area, field);
            for square in squares {
                let rect = frame.rect(square).inset(0.1);
                assert!(area.contains(rect.point(0.0, 0.0)) && area.contains(rect.point(1.0, 1.0)));
            }
        }
    }
}
