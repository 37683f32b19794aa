//! A draft on a sheet of empty hexagons, and the brushes that change it.

use games_core::dice::{Draft, Goal, Owner, Tile};

/// Rows and columns, unless a pasted map needs more.
const SIDE: u8 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Brush {
    Yours,
    Rival,
    Neutral,
    Fewer,
    Erase,
    Fortress,
    Tower,
    Portal,
    Star,
    /// So many dice, from a digit's key.
    Dice(u8),
}

#[derive(Clone, PartialEq)]
pub(super) struct Sheet {
    pub(super) draft: Draft,
    /// Every place where a tile may go, in reading order.
    pub(super) spots: Vec<Tile>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self::of(&Draft::default())
    }
}

impl Sheet {
    pub(super) fn of(draft: &Draft) -> Self {
        let side = |along: fn(&Tile) -> u8| {
            draft.tiles.iter().map(|tile| along(tile) + 1).fold(SIDE, u8::max)
        };
        let (rows, columns) = (side(|tile| tile.row), side(|tile| tile.column));
        let spot = |index| Tile::new(index / columns, index % columns, Owner::Neutral, 1);
        Self { draft: draft.clone(), spots: (0..rows * columns).map(spot).collect() }
    }

    /// Where a spot's tile is in the draft, or where it would go.
    fn find(&self, spot: usize) -> Result<usize, usize> {
        let place = |tile: &Tile| (tile.row, tile.column);
        self.draft.tiles.binary_search_by_key(&place(&self.spots[spot]), place)
    }

    pub(super) fn tile(&self, spot: usize) -> Option<&Tile> {
        self.find(spot).ok().map(|index| &self.draft.tiles[index])
    }

    pub(super) fn paint(&mut self, spot: usize, brush: Brush) {
        let is_new = self.find(spot).is_err();
        let (Ok(index) | Err(index)) = self.find(spot);
        if is_new {
            self.draft.tiles.insert(index, self.spots[spot]);
        }
        // What the file claimed was for the map as it was.
        (self.draft.level, self.draft.lab) = Default::default();
        let tile = &mut self.draft.tiles[index];
        let mut claim = |owner, first_dice| match tile.owner {
            _ if is_new => (tile.owner, tile.dice) = (owner, first_dice),
            same if same == owner => tile.dice = tile.dice % 9 + 1,
            _ => tile.owner = owner,
        };
        match brush {
            Brush::Yours => claim(Owner::Player, 3),
            Brush::Rival => claim(Owner::Opponent(1), 1),
            Brush::Neutral => claim(Owner::Neutral, 1),
            Brush::Fewer if tile.dice > 1 => tile.dice -= 1,
            Brush::Fewer | Brush::Erase => _ = self.draft.tiles.remove(index),
            Brush::Fortress => tile.fortress ^= true,
            Brush::Tower => tile.tower ^= true,
            Brush::Portal => tile.portal ^= true,
            Brush::Star => {
                tile.target = !tile.target || self.draft.goal != Goal::Capture;
                self.draft.goal = Goal::Capture;
            }
            Brush::Dice(dice) => tile.dice = dice,
        }
    }
}
