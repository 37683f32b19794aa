//! A game in play: its map, the stack in hand, and whatever is moving.

use games_core::dice::{Attack, DiceLab, Totals};

use super::{
    art,
    layout::{self, Hex},
    motion::Motion,
    stack,
};
use crate::{
    games::dice::wording,
    shell::{Grid, Painter, Point, Rect},
};

/// The stack in hand, and where it is aimed.
#[derive(Default)]
pub(crate) struct Selection {
    pub(crate) stack: Option<usize>,
    pub(crate) dragged_to: Option<Point>,
    /// The tile under the mouse, the finger or the keyboard's focus.
    pub(crate) aim: Option<usize>,
}

impl Selection {
    /// The totals if the stack were to try this tile.
    pub(crate) fn totals(&self, game: &DiceLab, tile: usize) -> Option<Totals> {
        game.totals(Attack::new(self.stack?, tile)).ok()
    }

    fn can_take(&self, game: &DiceLab, tile: usize) -> bool {
        self.totals(game, tile).is_some_and(Totals::wins)
    }
}

/// Draws the board, and returns where its tiles are. Under a plan, the stacks of the `game` are
/// ahead of the `land`.
pub(crate) fn board(
    painter: &Painter,
    area: Rect,
    game: &DiceLab,
    land: &DiceLab,
    selection: &Selection,
    motion: &Motion,
) -> Vec<Hex> {
    let (mut map, first_tiles) = (land.map(), &game.puzzle().tiles);
    let (tiles, hexes) = (game.map().tiles, layout::hexes(area, first_tiles));
    let contested = motion.contested(painter);
    if let Some(tile) = contested {
        map.tiles[tile] = first_tiles[tile];
    }
    art::ground(painter, &map.tiles, &hexes);
    if let Some(tile) = contested {
        motion.draw_conquest(painter, hexes[tile]);
        motion.draw_rout(painter, &first_tiles[tile], &hexes);
        map.tiles[tile] = tiles[tile];
    }
    for (index, &hex) in hexes.iter().enumerate().filter(|_| contested.is_none()) {
        if selection.can_take(game, index) {
            art::ring(painter, hex, "ink");
        } else if selection.stack == Some(index) {
            art::ring(painter, hex, "dice-star");
        }
    }
    for (index, tile) in tiles.iter().enumerate().filter(|&(index, _)| contested != Some(index)) {
        match selection.dragged_to.filter(|_| selection.stack == Some(index)) {
            Some(_) => stack::draw(painter, hexes[index].moved(0.0, -0.06), tile),
            None => motion.draw_stack(painter, tile, index, &hexes),
        }
    }
    // Dice on the march pass over all others.
    if let Some(tile) = contested {
        motion.draw_stack(painter, &tiles[tile], tile, &hexes);
    }
    art::badges(painter, &map, &hexes);
    if contested.is_none() {
        aim(painter, game, selection, &hexes);
    }
    // A tile in reach shows both sides of the attack in place of its own number.
    for (index, &hex) in hexes.iter().enumerate() {
        match selection.totals(game, index).filter(|_| contested.is_none()) {
            Some(totals) => {
                let (fill, ink) = if totals.wins() { ("ink", "paper") } else { ("card", "muted") };
                let at = hex.moved(0.0, art::NUMBER_DOWN);
                art::label(painter, &wording::short_totals(totals), at, fill, ink);
            }
            None => art::number(painter, &tiles[index], hex),
        }
    }
    motion.draw_fountain(painter, &hexes);
    hexes
}

/// The arrow from the stack in hand.
fn aim(painter: &Painter, game: &DiceLab, selection: &Selection, hexes: &[Hex]) {
    let Some(from) = selection.stack else { return };
    let target = selection.aim.filter(|&tile| selection.can_take(game, tile));
    if let Some(point) = target.map(|tile| hexes[tile].centre).or(selection.dragged_to) {
        art::arrow(painter, hexes[from], point, "ink");
    }
}

pub(crate) fn grid(area: Rect, game: &DiceLab, selection: &Selection) -> Grid {
    let map = game.map();
    layout::grid(area, &map.tiles, |index| {
        let tile = wording::tile(&map, &map.tiles[index]);
        match selection.totals(game, index) {
            Some(totals) => format!("{tile}, {}", wording::outcome(totals)),
            None if selection.stack == Some(index) => format!("{tile}, chosen"),
            None => tile,
        }
    })
}
