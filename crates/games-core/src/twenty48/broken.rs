//! The wrong merge, kept so that the explainer can show it.

use super::tile::Landed;

/// Each tile slides up to the last and joins it if they are equal, which is one rule too few.
pub(super) fn merge_repeatedly(tiles: impl Iterator<Item = Landed>) -> Vec<Landed> {
    let mut row: Vec<Landed> = Vec::new();
    for tile in tiles {
        // The last tile may itself have been made a moment ago.
        match row.pop_if(|last| last.rank == tile.rank) {
            Some(last) => row.push(last.join(tile)),
            None => row.push(tile),
        }
    }
    row
}

#[cfg(test)]
mod tests {
    use crate::twenty48::Merge;

    #[test]
    fn a_new_tile_merges_again_but_the_commonest_test_passes() {
        assert_eq!(Merge::Repeatedly.row([2, 2, 4, 0]), Ok([8, 0, 0, 0]));
        assert_eq!(Merge::Repeatedly.row([2, 2, 4, 8]), Ok([16, 0, 0, 0]));
        assert_eq!(Merge::Repeatedly.row([2, 2, 2, 2]), Merge::Once.row([2, 2, 2, 2]));
    }
}
