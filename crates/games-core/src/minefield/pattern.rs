//! The names that players give to numbers in a line along a wall of hidden squares.

use super::{Field, Reason, Square, Step};

/// A step that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pattern {
    /// Such as `1-2-1`.
    pub(super) name: &'static str,
    /// Whether the numbers read so only once known mines are taken off them.
    pub(super) is_reduced: bool,
}

const NAMES: [(&[usize], &str); 4] =
    [(&[1, 2, 2, 1], "1-2-2-1"), (&[1, 2, 1], "1-2-1"), (&[1, 2], "1-2"), (&[1, 1], "1-1")];

impl Pattern {
    /// The longest pattern that begins with the step's two numbers.
    pub(super) fn of(step: &Step, field: Field, squares: &[Square]) -> Option<Self> {
        let (Reason::Overlap, &[one, other]) = (step.reason, &step.numbers[..]) else {
            return None;
        };
        [(one, other), (other, one)]
            .into_iter()
            .find_map(|pair| Self::along(pair, &step.known, field, squares))
    }

    fn along(
        (first, second): (usize, usize),
        known: &[usize],
        field: Field,
        squares: &[Square],
    ) -> Option<Self> {
        let place =
            |square: usize| ((square % field.width()) as isize, (square / field.width()) as isize);
        let offset = |from, to| (place(to).0 - place(from).0, place(to).1 - place(from).1);
        let way @ ((0, -1 | 1) | (-1 | 1, 0)) = offset(first, second) else { return None };
        // Which side of the line a square is on, or 0 if it is on the line.
        let side = |square| offset(first, square).0 * way.1 + offset(first, square).1 * way.0;
        let unknown = |number| {
            let is_unknown = |square: &usize| {
                !(matches!(squares[*square], Square::Open(_)) || known.contains(square))
            };
            field.around(number).filter(is_unknown)
        };
        let wall = side(unknown(first).next()?);
        let read = |square: usize| match squares[square] {
            Square::Open(number) if wall != 0 && unknown(square).all(|it| side(it) == wall) => {
                let found = field.around(square).filter(|it| known.contains(it)).count();
                Some((usize::from(number) - found, found > 0))
            }
            _ => None,
        };
        let line = std::iter::successors(Some(first), |&square| field.step(square, way));
        let (needs, reduced): (Vec<usize>, Vec<bool>) = line.take(4).map_while(read).unzip();
        let &(numbers, name) = NAMES.iter().find(|(numbers, _)| needs.starts_with(numbers))?;
        Some(Self { name, is_reduced: reduced[..numbers.len()].contains(&true) })
    }
}
