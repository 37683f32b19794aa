//! How promising a position looks, as the sum over its rows and columns.
//!
//! The terms and their weights are the widely used ones of the `nneonneo/2048-ai` project.

use crate::twenty48::tile::Rank;

/// For being in a game that is not over.
const ALIVE: f32 = 200_000.0;
/// That of a board's four rows and four columns, with nothing else for or against it.
pub(super) const HEALTHY_BOARD: f32 = 8.0 * ALIVE;
const EMPTY_SQUARE: f32 = 270.0;
const TILE_WITH_A_TWIN: f32 = 700.0;
const DISORDER: f32 = 47.0;
const BULK: f32 = 11.0;

pub(super) fn line_worth<const N: usize>(line: [Rank; N]) -> f32 {
    let tiles: Vec<Rank> = line.into_iter().filter(|&rank| rank != 0).collect();
    let twins: usize = tiles.chunk_by(Rank::eq).map(<[_]>::len).filter(|&run| run > 1).sum();
    ALIVE + EMPTY_SQUARE * (N - tiles.len()) as f32 + TILE_WITH_A_TWIN * twins as f32
        - DISORDER * disorder(line) as f32
        - BULK * line.map(bulk).iter().sum::<f32>()
}

/// How far a line is from only rising or only falling. It matters most among large tiles.
fn disorder<const N: usize>(line: [Rank; N]) -> u32 {
    let heights = line.map(|rank| u32::from(rank).pow(4));
    let rise: u32 = heights.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).sum();
    let fall: u32 = heights.windows(2).map(|pair| pair[0].saturating_sub(pair[1])).sum();
    rise.min(fall)
}

/// The rank to the power 3.5, which makes two large tiles worse than their merger. A square root,
/// unlike `powf`, is the same on every machine.
fn bulk(rank: Rank) -> f32 {
    u32::from(rank).pow(3) as f32 * f32::from(rank).sqrt()
}
