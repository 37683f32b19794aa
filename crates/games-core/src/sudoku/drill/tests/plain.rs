//! Each technique straight from its definition, by trying every choice of cells. It shares no code
//! with the solver.

use std::collections::BTreeSet;

use crate::sudoku::{Sudoku, Technique};

type Note = (usize, u8);
type Set<T> = BTreeSet<T>;

/// Houses 0 to 8 are rows, then come columns, and then boxes.
fn houses_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn sees(one: usize, other: usize) -> bool {
    one != other && houses_of(one).iter().any(|house| houses_of(other).contains(house))
}

fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    let masks = (0..1_u32 << items.len()).filter(|mask| mask.count_ones() as usize == size);
    masks
        .map(|mask| (0..items.len()).filter(|at| mask >> at & 1 == 1).map(|at| items[at]).collect())
        .collect()
}

pub(super) struct Notes {
    all: Vec<Note>,
}

impl Notes {
    pub(super) fn of(game: &Sudoku) -> Self {
        let digits =
            |cell| if game.is_auto() { game.marks(cell) } else { game.grid().allowed(cell) };
        let blanks = (0..81).filter(|&cell| game.grid()[cell] == 0);
        Self {
            all: blanks
                .flat_map(|cell| digits(cell).iter().map(move |digit| (cell, digit)))
                .collect(),
        }
    }

    fn those(&self, is_meant: impl Fn(usize, u8) -> bool) -> Vec<Note> {
        self.all.iter().copied().filter(|&(cell, digit)| is_meant(cell, digit)).collect()
    }

    fn digits(&self, cells: &[usize]) -> Set<u8> {
        self.those(|cell, _| cells.contains(&cell)).iter().map(|note| note.1).collect()
    }

    fn places(&self, house: usize, digit: u8) -> Vec<usize> {
        self.those(|cell, own| own == digit && houses_of(cell).contains(&house))
            .iter()
            .map(|note| note.0)
            .collect()
    }

    fn blanks(&self, house: usize) -> Vec<usize> {
        Set::from_iter((1..10).flat_map(|digit| self.places(house, digit))).into_iter().collect()
    }

    fn cells_with(&self, notes: usize) -> Vec<usize> {
        (0..81).filter(|&cell| self.digits(&[cell]).len() == notes).collect()
    }

    /// The notes of a digit that see each of these cells which has it.
    fn seeing(&self, cells: &[usize], digit: u8) -> Vec<Note> {
        let holders = self.those(|cell, own| own == digit && cells.contains(&cell));
        self.those(|cell, own| own == digit && holders.iter().all(|holder| sees(cell, holder.0)))
    }

    /// Each house with two places for a digit, and those places both ways round.
    fn pairs(&self, digit: u8) -> Vec<(usize, usize, usize)> {
        let ends = |house| match self.places(house, digit)[..] {
            [one, other] => vec![(house, one, other), (house, other, one)],
            _ => Vec::new(),
        };
        (0..27).flat_map(ends).collect()
    }

    /// The digits that a technique places, or else the notes that it rules out.
    pub(super) fn proved_by(&self, technique: Technique) -> Set<Note> {
        use Technique::*;
        let is_alone =
            |cell, digit, kind: usize| self.places(houses_of(cell)[kind], digit).len() == 1;
        let by_digit = |find: &dyn Fn(u8) -> Vec<Note>| (1..10).flat_map(find).collect();
        let by_house = |find: &dyn Fn(usize) -> Vec<Note>| (0..27).flat_map(find).collect();
        Set::from_iter::<Vec<Note>>(match technique {
            LastCell => self.those(|cell, _| {
                houses_of(cell).iter().any(|&house| self.blanks(house).len() == 1)
            }),
            BoxSingle => self.those(|cell, digit| is_alone(cell, digit, 2)),
            LineSingle => {
                self.those(|cell, digit| is_alone(cell, digit, 0) || is_alone(cell, digit, 1))
            }
            NakedSingle => self.those(|cell, _| self.digits(&[cell]).len() == 1),
            Pointing => by_digit(&|digit| self.fish(digit, 1, 18..27, 0..18)),
            Claiming => by_digit(&|digit| self.fish(digit, 1, 0..18, 18..27)),
            NakedPair => by_house(&|house| self.naked(house, 2)),
            NakedTriple => by_house(&|house| self.naked(house, 3)),
            NakedQuad => by_house(&|house| self.naked(house, 4)),
            HiddenPair => by_house(&|house| self.hidden(house, 2)),
            HiddenTriple => by_house(&|house| self.hidden(house, 3)),
            HiddenQuad => by_house(&|house| self.hidden(house, 4)),
            XWing | Swordfish | Jellyfish => {
                let size = 2 + usize::from(technique > XWing) + usize::from(technique > Swordfish);
                by_digit(&|digit| {
                    [self.fish(digit, size, 0..9, 9..18), self.fish(digit, size, 9..18, 0..9)]
                        .concat()
                })
            }
            Skyscraper => {
                by_digit(&|digit| self.two_pairs(digit, |one, other| one == other && one < 2))
            }
            Kite => by_digit(&|digit| self.two_pairs(digit, |one, other| one + other == 1)),
            TurbotFish => {
                by_digit(&|digit| self.two_pairs(digit, |one, other| one.max(other) == 2))
            }
            EmptyRectangle => by_digit(&|digit| self.empty_rectangles(digit)),
            XyWing => self.wings(2),
            XyzWing => self.wings(3),
            WWing => by_digit(&|digit| self.w_wings(digit)),
            UniqueRectangle => self.rectangles(),
            WxyzWing => by_house(&|house| self.wide_wings(house, 3)),
            VwxyzWing => by_house(&|house| self.wide_wings(house, 4)),
            Bug => self.grave(),
            XChain => self.chains(true, false),
            XyChain => self.chains(false, true),
            Chain => self.chains(true, true),
            other => unreachable!("{other:?} has no drill"),
        })
    }

    /// So many houses have a digit only within as many others.
    fn fish(
        &self,
        digit: u8,
        size: usize,
        bases: std::ops::Range<usize>,
        covers: std::ops::Range<usize>,
    ) -> Vec<Note> {
        let is_in =
            |cell, houses: &[usize]| houses_of(cell).iter().any(|house| houses.contains(house));
        let open = |houses: std::ops::Range<usize>| {
            Vec::from_iter(houses.filter(|&it| !self.places(it, digit).is_empty()))
        };
        let (covers, mut out) = (choices(&open(covers), size), Vec::new());
        for base in choices(&open(bases), size) {
            let places = self.those(|cell, own| own == digit && is_in(cell, &base));
            for cover in
                covers.iter().filter(|cover| places.iter().all(|note| is_in(note.0, cover)))
            {
                out.extend(
                    self.those(|cell, own| {
                        own == digit && is_in(cell, cover) && !is_in(cell, &base)
                    }),
                );
            }
        }
        out
    }

    fn naked(&self, house: usize, size: usize) -> Vec<Note> {
        let blanks = self.blanks(house);
        let subsets =
            choices(&blanks, size).into_iter().filter(|cells| self.digits(cells).len() == size);
        let others = |cells: Vec<usize>| {
            let digits = self.digits(&cells);
            self.those(|cell, digit| {
                blanks.contains(&cell) && !cells.contains(&cell) && digits.contains(&digit)
            })
        };
        subsets.flat_map(others).collect()
    }

    fn hidden(&self, house: usize, size: usize) -> Vec<Note> {
        let others = |digits: Vec<u8>| {
            let cells = Set::from_iter(digits.iter().flat_map(|&digit| self.places(house, digit)));
            self.those(|cell, digit| {
                cells.len() == size && cells.contains(&cell) && !digits.contains(&digit)
            })
        };
        choices(&Vec::from_iter(self.digits(&self.blanks(house))), size)
            .into_iter()
            .flat_map(others)
            .collect()
    }

    /// `are_kinds` is of the two houses: 0 for a row, 1 for a column and 2 for a box.
    fn two_pairs(&self, digit: u8, are_kinds: fn(usize, usize) -> bool) -> Vec<Note> {
        let (pairs, mut out) = (self.pairs(digit), Vec::new());
        for (&(one, a, b), &(other, c, d)) in
            pairs.iter().flat_map(|one| pairs.iter().map(move |other| (one, other)))
        {
            if are_kinds(one / 9, other / 9) && sees(b, c) && Set::from([a, b, c, d]).len() == 4 {
                out.extend(self.seeing(&[a, d], digit));
            }
        }
        out
    }

    /// A note sees one end of a line's pair, and it and the other end see all of a box's places between them.
    fn empty_rectangles(&self, digit: u8) -> Vec<Note> {
        let mut out = Vec::new();
        for ((line, near, far), block) in
            self.pairs(digit).into_iter().flat_map(|pair| (18..27).map(move |it| (pair, it)))
        {
            let (places, is_outside) =
                (self.places(block, digit), |cell| houses_of(cell)[2] != block);
            let rest = Vec::from_iter(places.iter().copied().filter(|&place| !sees(near, place)));
            if line < 18
                && is_outside(near)
                && is_outside(far)
                && !rest.is_empty()
                && rest != places
            {
                let is_along = |cell: usize| {
                    rest.iter().all(|&it| houses_of(it)[line / 9] == houses_of(cell)[line / 9])
                };
                out.extend(self.those(|cell, own| {
                    own == digit && is_outside(cell) && sees(cell, far) && is_along(cell)
                }));
            }
        }
        out
    }

    fn wings(&self, pivot_notes: usize) -> Vec<Note> {
        let (pairs, mut out) = (self.cells_with(2), Vec::new());
        for pivot in self.cells_with(pivot_notes) {
            for wings in
                choices(&Vec::from_iter(pairs.iter().copied().filter(|&it| sees(it, pivot))), 2)
            {
                let (cells, shared) = (
                    [pivot, wings[0], wings[1]],
                    &self.digits(&wings[..1]) & &self.digits(&wings[1..]),
                );
                if shared.len() == 1 && &self.digits(&[pivot]) | &shared == self.digits(&wings) {
                    out.extend(shared.into_iter().flat_map(|z| self.seeing(&cells, z)));
                }
            }
        }
        out
    }

    fn w_wings(&self, x: u8) -> Vec<Note> {
        let (pairs, mut out) = (self.cells_with(2), Vec::new());
        for (house, b, c) in self.pairs(x) {
            let wings = |end| {
                pairs
                    .iter()
                    .copied()
                    .filter(move |&it| sees(it, end) && !houses_of(it).contains(&house))
            };
            for (a, d) in wings(b).flat_map(|a| wings(c).map(move |d| (a, d))) {
                let digits = self.digits(&[a, d]);
                if a != d && digits.len() == 2 && digits.contains(&x) {
                    out.extend(
                        digits
                            .into_iter()
                            .filter(|&z| z != x)
                            .flat_map(|z| self.seeing(&[a, d], z)),
                    );
                }
            }
        }
        out
    }

    fn wide_wings(&self, house: usize, size: usize) -> Vec<Note> {
        let (pairs, mut out) = (self.cells_with(2), Vec::new());
        for body in choices(&self.blanks(house), size)
            .into_iter()
            .filter(|body| self.digits(body).len() == size + 1)
        {
            for &wing in pairs.iter().filter(|&&it| {
                !body.contains(&it) && self.digits(&[it]).is_subset(&self.digits(&body))
            }) {
                let both = Vec::from_iter(self.digits(&[wing]));
                for (x, z) in [(both[0], both[1]), (both[1], both[0])] {
                    if self.seeing(&body, x).contains(&(wing, x)) {
                        out.extend(self.seeing(&[&body[..], &[wing]].concat(), z));
                    }
                }
            }
        }
        out
    }

    fn rectangles(&self) -> Vec<Note> {
        let (lines, mut out) = (choices(&[0, 1, 2, 3, 4, 5, 6, 7, 8], 2), Vec::new());
        for (rows, columns) in
            lines.iter().flat_map(|rows| lines.iter().map(move |columns| (rows, columns)))
        {
            let corners = [0, 1, 2, 3].map(|corner| rows[corner / 2] * 9 + columns[corner % 2]);
            let pair = corners
                .iter()
                .map(|&it| self.digits(&[it]))
                .reduce(|all, own| &all & &own)
                .unwrap();
            let roof = Vec::from_iter(corners.into_iter().filter(|&it| self.digits(&[it]) != pair));
            if pair.len() != 2
                || roof.len() == 4
                || Set::from(corners.map(|it| houses_of(it)[2])).len() != 2
            {
                continue;
            }
            let extras = &self.digits(&roof) - &pair;
            let is_locked =
                |digit| roof.len() == 2 && (0..27).any(|house| self.places(house, digit) == roof);
            let is_spare = |digit| {
                roof.len() == 1 || pair.iter().any(|&other| other != digit && is_locked(other))
            };
            out.extend(self.those(|cell, digit| {
                roof.contains(&cell) && pair.contains(&digit) && is_spare(digit)
            }));
            out.extend(
                extras
                    .iter()
                    .filter(|_| extras.len() == 1)
                    .flat_map(|&extra| self.seeing(&roof, extra)),
            );
        }
        out
    }

    fn grave(&self) -> Vec<Note> {
        self.those(|cell, digit| {
            let rest = Self { all: self.those(|other, own| (other, own) != (cell, digit)) };
            rest.cells_with(2).len() * 2 == rest.all.len()
                && (0..27).all(|house| {
                    (1..10).all(|digit| matches!(rest.places(house, digit).len(), 0 | 2))
                })
        })
    }

    /// From each note supposed false, all that strong and weak links in turn make true.
    fn chains(&self, by_houses: bool, by_cells: bool) -> Vec<Note> {
        let mut strong: Vec<(Note, Note)> = Vec::new();
        for digit in (1..10).filter(|_| by_houses) {
            strong.extend(
                self.pairs(digit).into_iter().map(|(_, one, other)| ((one, digit), (other, digit))),
            );
        }
        for both in self
            .cells_with(2)
            .into_iter()
            .filter(|_| by_cells)
            .map(|it| self.those(|cell, _| cell == it))
        {
            strong.extend([(both[0], both[1]), (both[1], both[0])]);
        }
        let in_house = |one: Note, other: Note| one.1 == other.1 && sees(one.0, other.0);
        let clash =
            |one: Note, other: Note| in_house(one, other) || (one.0 == other.0 && one != other);
        let weak = |one, other| {
            if by_houses && by_cells { clash(one, other) } else { in_house(one, other) }
        };
        let mut out = Vec::new();
        for &(start, first) in &strong {
            let (mut ends, mut untried) = (Set::from([first]), vec![first]);
            while let Some(end) = untried.pop() {
                let next = strong.iter().filter(|link| weak(end, link.0)).map(|link| link.1);
                untried.extend(next.filter(|&note| ends.insert(note)));
            }
            // A chain that comes back to its start is read as one about that digit alone.
            let is_between =
                |end, note| if end == start { in_house(end, note) } else { clash(end, note) };
            out.extend(self.those(|cell, digit| {
                clash(start, (cell, digit))
                    && ends.iter().any(|&end| is_between(end, (cell, digit)))
            }));
        }
        out
    }
}
