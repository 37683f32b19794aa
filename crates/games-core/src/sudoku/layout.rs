//! A puzzle's houses and cages as data, and which cells see which.

use super::{Cage, Cells, Digits, Error, Grid, House, Variant, cage};

/// The shape of a puzzle, checked: its houses, and any cages. The rules and the solvers all read it.
///
/// A cell is numbered `row * 9 + column` in every variant, the 6 × 6 too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    variant: Variant,
    cells: Cells,
    /// Boxes or regions come first, since a pattern is easiest to see in one. Then rows, columns
    /// and diagonals. A variant uses as many as it has.
    houses: [House; 29],
    /// By a house's number. One that the variant lacks has none.
    members: [Cells; House::COUNT],
    blocks: [House; 81],
    peers: [Cells; 81],
    cages: Vec<Cage>,
}

pub(super) static CLASSIC: Layout = Layout::without_cages(Variant::Classic, None);

impl Layout {
    pub(super) fn new(
        variant: Variant,
        regions: Option<&Grid>,
        cages: &[Cage],
    ) -> Result<Self, Error> {
        if regions.is_some() != (variant == Variant::Jigsaw) {
            return Err(Error::Regions);
        }
        if cages.is_empty() == (variant == Variant::Killer) {
            return Err(Error::Cages);
        }
        if let Some(regions) = regions {
            for region in 1..=9 {
                let size = regions.0.iter().filter(|&&own| own == region).count();
                if size != 9 {
                    return Err(Error::RegionSize { region, size });
                }
            }
        }
        let mut layout = Self::without_cages(variant, regions);
        if variant == Variant::Killer {
            cage::check(cages)?;
            for area in cages.iter().map(Cage::area) {
                for cell in area.iter() {
                    layout.peers[cell] = layout.peers[cell] | (area - Cells::of(cell));
                }
            }
            layout.cages = cages.to_vec();
        }
        Ok(layout)
    }

    const fn without_cages(variant: Variant, regions: Option<&Grid>) -> Self {
        let (side, has_diagonals) = (variant.side(), matches!(variant, Variant::Diagonal));
        let first_block = if regions.is_some() { House::REGION } else { House::BOX };
        let (mut cells, mut members) = (Cells::NONE, [Cells::NONE; House::COUNT]);
        let (mut blocks, mut index) = ([House(first_block); 81], 0);
        while index < side * side {
            let (row, column) = (index / side, index % side);
            let (cell, height) = (row * 9 + column, side / 3);
            blocks[cell].0 += match regions {
                Some(regions) => regions.0[cell] - 1,
                None => (row / height * height + column / 3) as u8,
            };
            cells.0 |= 1 << cell;
            members[House::ROW as usize + row].0 |= 1 << cell;
            members[House::COLUMN as usize + column].0 |= 1 << cell;
            members[blocks[cell].0 as usize].0 |= 1 << cell;
            if has_diagonals && row == column {
                members[House::DIAGONAL as usize].0 |= 1 << cell;
            }
            if has_diagonals && row + column == 8 {
                members[House::DIAGONAL as usize + 1].0 |= 1 << cell;
            }
            index += 1;
        }
        let firsts = [first_block, House::ROW, House::COLUMN, House::DIAGONAL];
        let (mut houses, mut index) = ([House(0); 29], 0);
        while index < 3 * side + 2 {
            houses[index] = House(firsts[index / side] + (index % side) as u8);
            index += 1;
        }
        let peers = peers_in(&members);
        Self { variant, cells, houses, members, blocks, peers, cages: Vec::new() }
    }

    /// The rules that it is for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The cells that are in play.
    pub fn cells(&self) -> Cells {
        self.cells
    }

    /// The digits that are in play.
    pub fn digits(&self) -> Digits {
        Digits((2 << self.variant.side()) - 2)
    }

    /// Its boxes or regions, then its rows, its columns and any diagonals.
    pub fn houses(&self) -> &[House] {
        let diagonals = if self.variant == Variant::Diagonal { 2 } else { 0 };
        &self.houses[..3 * self.variant.side() + diagonals]
    }

    /// The cells of a house.
    pub fn cells_of(&self, house: House) -> Cells {
        self.members.get(usize::from(house.0)).copied().unwrap_or_default()
    }

    /// The row, the column and the box or region of a cell.
    pub fn around(&self, cell: usize) -> [House; 3] {
        let [row, column, _] = House::around(cell);
        [row, column, self.blocks[cell % 81]]
    }

    /// The cells that a cell _sees_: those that share a house or a cage with it.
    pub fn peers(&self, cell: usize) -> Cells {
        self.peers.get(cell).copied().unwrap_or_default()
    }

    /// Its cages. Only a killer has any.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The cage that a cell is in.
    pub fn cage_of(&self, cell: usize) -> Option<&Cage> {
        self.cages.iter().find(|cage| cage.cells.contains(&cell))
    }

    /// The digits that a cell does not see.
    pub fn allowed(&self, grid: &Grid, cell: usize) -> Digits {
        let digits = if self.cells.contains(cell) { self.digits() } else { Digits::NONE };
        digits - Digits::gather(self.peers(cell).iter().map(|peer| grid[peer]))
    }

    /// The cells that see another with the same digit, and the digits of each cage that can no
    /// longer make its sum: it is full and wrong, or has used the sum up already.
    pub fn conflicts(&self, grid: &Grid) -> Cells {
        let filled = grid.filled();
        let is_seen = |&cell: &usize| !self.allowed(grid, cell).contains(grid[cell]);
        let mut conflicts = Cells::gather(filled.iter().filter(is_seen));
        for cage in &self.cages {
            let (area, sum) = (cage.area(), grid.sum(cage.area()));
            let is_full = (area - filled).is_empty();
            if sum > cage.sum || is_full != (sum == cage.sum) {
                conflicts = conflicts | (area & filled);
            }
        }
        conflicts
    }

    /// The houses that are full, without a clash.
    pub fn completed(&self, grid: &Grid) -> impl Iterator<Item = House> {
        let settled = grid.filled() - self.conflicts(grid);
        let is_full = move |&house: &House| (self.cells_of(house) - settled).is_empty();
        self.houses().iter().copied().filter(is_full)
    }

    /// Its boxes or regions.
    pub(super) fn blocks(&self) -> &[House] {
        &self.houses[..self.variant.side()]
    }

    /// Its rows, its columns and any diagonals.
    pub(super) fn lines(&self) -> &[House] {
        &self.houses()[self.variant.side()..]
    }

    /// Every house that a cell is in.
    pub(super) fn houses_of(&self, cell: usize) -> impl Iterator<Item = House> {
        let diagonals = self.houses()[3 * self.variant.side()..].iter().copied();
        let own = diagonals.filter(move |&diagonal| self.cells_of(diagonal).contains(cell));
        self.around(cell).into_iter().chain(own)
    }

    /// The cells that see every one of these.
    pub(super) fn seeing(&self, cells: Cells) -> Cells {
        cells.iter().fold(self.cells, |common, cell| common & self.peers(cell))
    }
}

const fn peers_in(houses: &[Cells; House::COUNT]) -> [Cells; 81] {
    let (mut peers, mut house) = ([Cells::NONE; 81], 0);
    while house < House::COUNT {
        let mut rest = houses[house].0;
        while rest != 0 {
            let cell = rest.trailing_zeros() as usize;
            peers[cell].0 |= houses[house].0 & !(1 << cell);
            rest &= rest - 1;
        }
        house += 1;
    }
    peers
}

impl House {
    /// Its nine cells on the classic grid. For any variant, see [`Layout::cells_of`].
    pub const fn cells(self) -> Cells {
        CLASSIC.members[self.0 as usize % 27]
    }
}

/// These go by the classic rules.
impl Grid {
    /// The cells that see another with the same digit. For any variant, see [`Layout::conflicts`].
    pub fn conflicts(&self) -> Cells {
        CLASSIC.conflicts(self)
    }

    /// The digits that a cell does not see.
    #[doc(hidden)]
    pub fn allowed(&self, cell: usize) -> Digits {
        CLASSIC.allowed(self, cell)
    }
}
