//! A board of up to sixteen squares, packed so that a move is a few exclusive-ors.

use super::squares::home;
use crate::fifteen::{Board, Size};

/// A square or a tile takes four bits.
pub(super) const FIELD_BITS: usize = 4;
/// Room for the squares of a group's five tiles.
pub(super) const KEY_BITS: usize = 5 * FIELD_BITS;

/// Every tile, in one of three groups. Neighbours go together, as they hinder each other most.
pub(super) type Groups = [&'static [u8]; 3];

/// The groups for a size, unless it is too large to pack.
///
/// The 4x4 split is lopsided on purpose, so that its mirror image sees what it misses:
///
/// ```text
/// b a a a
/// b b a a
/// b c c c
/// b c c
/// ```
pub(super) fn groups(size: Size) -> Option<Groups> {
    match size {
        Size::Three => Some([&[1, 2, 3], &[4, 7], &[5, 6, 8]]),
        Size::Four => Some([&[2, 3, 4, 7, 8], &[1, 5, 6, 9, 13], &[10, 11, 12, 14, 15]]),
        Size::Five => None,
    }
}

/// The four bits at `index`.
pub(super) fn field(bits: u64, index: usize) -> usize {
    (bits >> (FIELD_BITS * index)) as usize & 0xF
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Packed {
    /// The tile on each square.
    tiles: u64,
    /// The square of each tile, group by group: three table keys, side by side.
    pub(super) keys: u64,
    /// The same for the board's mirror image in the diagonal through the goal's gap.
    pub(super) mirrored_keys: u64,
}

impl Packed {
    pub(super) fn tile_on(self, square: usize) -> u8 {
        field(self.tiles, square) as u8
    }
}

/// For each tile and square, the bits that say "this tile is on this square".
#[derive(Clone, Debug)]
pub(super) struct Packing {
    bits: Box<[[Packed; 16]; 16]>,
}

impl Packing {
    pub(super) fn new(size: Size, groups: Groups) -> Self {
        let mirror = |square: usize| square % size.side() * size.side() + square / size.side();
        let mut bits = Box::new([[Packed::default(); 16]; 16]);
        for (group, tiles) in groups.into_iter().enumerate() {
            for (member, &tile) in tiles.iter().enumerate() {
                let shift = group * KEY_BITS + member * FIELD_BITS;
                // In the mirror, each tile takes the number of the one whose home it now has.
                let twin = mirror(home(tile)) + 1;
                for square in 0..size.squares() {
                    let own = &mut bits[usize::from(tile)][square];
                    own.tiles = u64::from(tile) << (FIELD_BITS * square);
                    own.keys = (square as u64) << shift;
                    bits[twin][square].mirrored_keys = (mirror(square) as u64) << shift;
                }
            }
        }
        Self { bits }
    }

    pub(super) fn pack(&self, board: &Board) -> Packed {
        let put = |packed, (square, &tile)| self.toggle(packed, tile, square);
        board.tiles().iter().enumerate().fold(Packed::default(), put)
    }

    #[inline]
    pub(super) fn slide(&self, board: Packed, from: usize, gap: usize) -> Packed {
        let tile = board.tile_on(from);
        self.toggle(self.toggle(board, tile, from), tile, gap)
    }

    /// Puts a tile on a square, or lifts it off if it is there.
    #[inline]
    fn toggle(&self, board: Packed, tile: u8, square: usize) -> Packed {
        let bits = self.bits[usize::from(tile)][square];
        Packed {
            tiles: board.tiles ^ bits.tiles,
            keys: board.keys ^ bits.keys,
            mirrored_keys: board.mirrored_keys ^ bits.mirrored_keys,
        }
    }
}
