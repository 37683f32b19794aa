//! Places on a board, in CSS pixels from its top left corner.

/// `f64::clamp` prints its bounds when it panics, which would put float formatting in every page.
pub fn clamp(value: f64, least: f64, most: f64) -> f64 {
    value.max(least).min(most)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    pub fn distance(self, other: Self) -> f64 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The point that is `share` of the way to `other`.
    pub fn toward(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn centre(self) -> Point {
        self.point(0.5, 0.5)
    }

    /// The point at these shares of the width and the height.
    pub fn point(self, across: f64, down: f64) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    pub fn inset(self, margin: f64) -> Self {
        let less = |length: f64| (length - 2.0 * margin).max(0.0);
        Self::around(self.centre(), less(self.width), less(self.height))
    }

    /// Grown or shrunk about its centre.
    pub fn scaled(self, factor: f64) -> Self {
        Self::around(self.centre(), self.width * factor, self.height * factor)
    }

    /// The largest rectangle of these proportions that fits inside, centred.
    pub fn fit(self, width: f64, height: f64) -> Self {
        let scale = (self.width / width).min(self.height / height);
        Self::around(self.centre(), width * scale, height * scale)
    }

    /// Moved `share` of the way to where `other` is.
    pub fn toward(self, other: Self, share: f64) -> Self {
        Self::around(self.centre().toward(other.centre(), share), self.width, self.height)
    }
}

/// Equal squares in rows, numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub bounds: Rect,
    pub columns: usize,
    pub rows: usize,
}

impl Lattice {
    /// The largest one that fits in `area`, centred.
    pub fn fit(area: Rect, columns: usize, rows: usize) -> Self {
        Self { bounds: area.fit(columns as f64, rows as f64), columns, rows }
    }

    /// The side of one square.
    pub fn pitch(&self) -> f64 {
        self.bounds.width / self.columns as f64
    }

    pub fn rect(&self, square: usize) -> Rect {
        let (column, row) = ((square % self.columns) as f64, (square / self.columns) as f64);
        let pitch = self.pitch();
        Rect::new(self.bounds.x + column * pitch, self.bounds.y + row * pitch, pitch, pitch)
    }

    pub fn square_at(&self, point: Point) -> Option<usize> {
        let along = |offset: f64, count: usize| ((offset / self.pitch()) as usize).min(count - 1);
        let column = along(point.x - self.bounds.x, self.columns);
        let row = along(point.y - self.bounds.y, self.rows);
        self.bounds.contains(point).then_some(row * self.columns + column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lattice_finds_its_own_squares_and_nothing_in_the_margin() {
        let lattice = Lattice::fit(Rect::new(0.0, 0.0, 500.0, 200.0), 3, 2);
        for square in 0..6 {
            assert_eq!(lattice.square_at(lattice.rect(square).centre()), Some(square));
        }
        assert_eq!(lattice.square_at(Point::new(99.0, 50.0)), None);
    }
}
