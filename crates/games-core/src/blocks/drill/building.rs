//! Building a wanted stack from the pieces that a seed deals, by plain drops that bury nothing.
//!
//! With nothing buried, a stack is just its ten heights. A depth-first search tries each piece, or
//! the one in hold, wherever it lies flush, until every column is as high as it must be.

use crate::{
    Budget, Random,
    blocks::{Action, Blocks, Piece, Shape, Well},
};

const WIDTH: usize = Well::COLUMNS as usize;
/// A seed that takes longer is dropped for another.
const STEPS: u64 = 4_000;
const MOST_PIECES: usize = 10;
const TURN_TO_FACE: [Option<Action>; 4] =
    [None, Some(Action::Clockwise), Some(Action::Flip), Some(Action::Anticlockwise)];

/// A stack, and what it is to become.
#[derive(Clone, Copy)]
pub(super) struct Site {
    heights: [i8; WIDTH],
    least: [i8; WIDTH],
    most: [i8; WIDTH],
    /// The column that is to overhang a T's slot. Its second row is left empty.
    ledge: Option<usize>,
}

/// A shape in one facing: the lowest and the highest row of each of its columns.
struct Form {
    facing: u8,
    columns: Vec<(i8, i8)>,
}

/// The pieces that can be played next.
#[derive(Clone, Copy)]
struct Hand<'a> {
    coming: &'a [Shape],
    held: Option<Shape>,
}

impl Site {
    /// Four full rows, which leave the well empty.
    pub(super) fn four_rows() -> Self {
        Self { heights: [0; WIDTH], least: [4; WIDTH], most: [4; WIDTH], ledge: None }
    }

    /// Two rows that lack only a T pointing down, with a ledge over one of its arms.
    pub(super) fn with_slot(random: &mut Random) -> Self {
        let slot = 2 + random.index(WIDTH - 4);
        let (ledge, open) =
            if random.chance(1, 2) { (slot - 1, slot + 1) } else { (slot + 1, slot - 1) };
        let mut site =
            Self { heights: [0; WIDTH], least: [2; WIDTH], most: [4; WIDTH], ledge: Some(ledge) };
        for (column, least, most) in [(slot, 0, 0), (open, 1, 1), (ledge, 3, 1)] {
            (site.least[column], site.most[column]) = (least, most);
        }
        site
    }

    /// The actions for each piece, from a game's first position. A slot is left with a T to hand.
    pub(super) fn plan(self, game: &Blocks, random: &mut Random) -> Option<Vec<Vec<Action>>> {
        let mut supply = game.supply().clone();
        let shown = [game.piece().shape()].into_iter().chain(game.previews().iter().copied());
        let coming: Vec<Shape> =
            shown.chain(std::iter::repeat_with(|| supply.draw())).take(MOST_PIECES + 1).collect();
        let mut search =
            Search { forms: Shape::ALL.map(Form::all), budget: Budget::new(STEPS), random };
        let mut plan = search.finish(self, Hand { coming: &coming, held: None })?;
        plan.reverse();
        Some(plan)
    }

    /// With a piece whose leftmost column is `left`, if it lies flush there.
    fn with(mut self, form: &Form, left: usize) -> Option<Self> {
        let base = self.heights[left] - form.columns[0].0;
        for (x, &(lowest, highest)) in (left..).zip(&form.columns) {
            (self.heights[x] == base + lowest && base + highest < self.most[x]).then_some(())?;
            self.heights[x] = base + highest + 1;
        }
        if let Some(ledge) = self.ledge.filter(|&ledge| self.heights[ledge] == 1) {
            (self.heights[ledge], self.most[ledge]) = (2, 4);
        }
        (self.ledge.is_some() || self.has_whole_gaps()).then_some(self)
    }

    /// Full columns cut the gap into parts, and each must take whole pieces.
    fn has_whole_gaps(&self) -> bool {
        let gaps: [i8; WIDTH] = std::array::from_fn(|x| self.most[x] - self.heights[x]);
        gaps.split(|&gap| gap == 0).all(|part| part.iter().sum::<i8>() % 4 == 0)
    }

    fn is_built(&self, hand: Hand) -> bool {
        let has_t = hand.coming.first() == Some(&Shape::T) || hand.held == Some(Shape::T);
        (0..WIDTH).all(|x| self.heights[x] >= self.least[x]) && (has_t || self.ledge.is_none())
    }
}

impl Form {
    /// Each facing that looks different.
    fn all(shape: Shape) -> Vec<Self> {
        let facings = match shape {
            Shape::O => 1,
            Shape::I | Shape::S | Shape::Z => 2,
            Shape::T | Shape::J | Shape::L => 4,
        };
        let form = |facing| {
            let squares = Piece::new(shape, facing).squares();
            let rows =
                |column| squares.into_iter().filter(move |&(x, _)| x == column).map(|(_, y)| y);
            Self {
                facing,
                columns: (0..4).filter_map(|x| rows(x).min().zip(rows(x).max())).collect(),
            }
        };
        (0..facings).map(form).collect()
    }
}

impl Hand<'_> {
    /// Each shape that can be placed, whether that takes Hold, and what is then left.
    fn choices(self) -> impl Iterator<Item = (Shape, bool, Self)> {
        let choices = self.coming.split_first().map(|(&first, coming)| {
            let swapped = match self.held {
                Some(held) => Some((held, coming)),
                None => coming.split_first().map(|(&second, rest)| (second, rest)),
            };
            let swapped =
                swapped.map(|(shape, coming)| (shape, true, Self { coming, held: Some(first) }));
            [Some((first, false, Self { coming, held: self.held })), swapped]
        });
        choices.into_iter().flatten().flatten()
    }
}

struct Search<'a> {
    /// By shape.
    forms: [Vec<Form>; 7],
    budget: Budget,
    random: &'a mut Random,
}

impl Search<'_> {
    /// The actions for each piece, the last piece first.
    fn finish(&mut self, site: Site, hand: Hand) -> Option<Vec<Vec<Action>>> {
        if site.is_built(hand) {
            return Some(Vec::new());
        }
        self.budget.step().ok()?;
        let mut options = Vec::new();
        for (shape, holds, rest) in hand.choices() {
            for form in &self.forms[shape as usize] {
                let places = (0..=WIDTH - form.columns.len())
                    .filter_map(|left| Some((site.with(form, left)?, left)));
                options.extend(places.map(|(site, left)| (site, rest, holds, form.facing, left)));
            }
        }
        self.random.shuffle(&mut options);
        options.into_iter().find_map(|(site, rest, holds, facing, left)| {
            let mut plan = self.finish(site, rest)?;
            let turn =
                holds.then_some(Action::Hold).into_iter().chain(TURN_TO_FACE[usize::from(facing)]);
            plan.push(
                turn.chain([Action::FarLeft])
                    .chain(vec![Action::Right; left])
                    .chain([Action::Drop])
                    .collect(),
            );
            Some(plan)
        })
    }
}
