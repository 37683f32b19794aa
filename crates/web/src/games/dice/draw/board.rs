//! A game in play: its map, the stack in hand, and whatever is moving.

use games_core::{
    History,
    dice::{Attack, DiceLab, Tile, Totals},
};

use super::{
    art,
    layout::{self, Hex},
};
use crate::{
    games::dice::wording,
    shell::{Grid, Painter, Point, Rect, Tween},
};

const MARCH_MS: f64 = 180.0;
const REFUSAL_MS: f64 = 180.0;
const CHEER_MS: f64 = 180.0;
const CHEER_GAP_MS: f64 = 45.0;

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

/// What is moving on the map.
#[derive(Default)]
pub(crate) struct Motion {
    attack: Option<Attack>,
    march: Tween,
    refused: Option<usize>,
    shake: Tween,
    cheer: Tween,
}

impl Motion {
    pub(crate) fn of_attack(attack: Attack, has_won: bool) -> Self {
        let cheer = if has_won { Tween::new(CHEER_MS).delayed(MARCH_MS) } else { Tween::default() };
        Self { attack: Some(attack), march: Tween::new(MARCH_MS), cheer, ..Self::default() }
    }

    pub(crate) fn refuse(&mut self, tile: usize) {
        (self.refused, self.shake) = (Some(tile), Tween::new(REFUSAL_MS));
    }

    /// The tiles, with a refused one shaking and, after a win, the captured ones bobbing in turn.
    fn hexes(&self, painter: &Painter, tiles: &[Tile], attacks: &[Attack]) -> Vec<Hex> {
        let mut hexes = layout::hexes(painter.area, tiles);
        if let Some(tile) = self.refused {
            hexes[tile] = hexes[tile].moved(painter.shake(self.shake) * 0.06, 0.0);
        }
        for (turn, attack) in (0..).zip(attacks) {
            let bob = painter.pulse(self.cheer.delayed(f64::from(turn) * CHEER_GAP_MS));
            hexes[attack.to()] = hexes[attack.to()].moved(0.0, -0.08 * bob);
        }
        hexes
    }
}

/// Draws the board, and returns where its tiles are.
pub(crate) fn board(
    painter: &Painter,
    history: &History<DiceLab>,
    selection: &Selection,
    motion: &Motion,
) -> Vec<Hex> {
    let (game, record) = (history.game(), history.record());
    let (map, first_tiles) = (game.map(), &record.setup.puzzle().tiles);
    let hexes = motion.hexes(painter, &map.tiles, &record.moves);
    let marched = painter.eased(motion.march);
    let marching = motion.attack.filter(|_| marched < 1.0);
    let is_being_taken = |index| marching.is_some_and(|attack| attack.to() == index);

    for (index, (tile, &hex)) in map.tiles.iter().zip(&hexes).enumerate() {
        if is_being_taken(index) {
            art::ground(painter, &first_tiles[index], hex);
            art::stack(painter, &first_tiles[index], hex);
        }
        art::ground(painter, tile, hex.scaled(if is_being_taken(index) { marched } else { 1.0 }));
    }
    trail(painter, &hexes, &record.moves);
    for (index, (tile, &hex)) in map.tiles.iter().zip(&hexes).enumerate() {
        if marching.is_none() && selection.can_take(game, index) {
            art::ring(painter, hex, "accent");
        }
        if marching.is_none() && selection.stack == Some(index) {
            art::ring(painter, hex, "dice-star");
            art::stack(painter, tile, hex.moved(0.0, -0.04).scaled(1.14));
        } else if !is_being_taken(index) {
            art::stack(painter, tile, hex);
        }
    }
    map.tiles.iter().zip(&hexes).for_each(|(tile, &hex)| art::badges(painter, &map, tile, hex));

    if let Some(attack) = marching {
        let (from, to) = (hexes[attack.from()], hexes[attack.to()]);
        let flying = Hex { centre: from.centre.toward(to.centre, marched), ..to };
        let height = marched * (1.0 - marched);
        art::stack(painter, &map.tiles[attack.to()], flying.scaled(1.0 + height));
    } else {
        aim(painter, game, selection, &hexes);
    }
    hexes
}

/// The way that the stacks came. Leaps are left out, since they would cross other tiles.
fn trail(painter: &Painter, hexes: &[Hex], attacks: &[Attack]) {
    for attack in attacks {
        let (from, to) = (hexes[attack.from()], hexes[attack.to()]);
        if from.centre.distance(to.centre) < from.width * 1.5 {
            painter.line(&[from.centre, to.centre], from.width * 0.07, "dice-die-side");
        }
    }
}

/// The arrow from the stack in hand, and the totals on every tile in its reach.
fn aim(painter: &Painter, game: &DiceLab, selection: &Selection, hexes: &[Hex]) {
    let Some(from) = selection.stack else { return };
    let target = selection.aim.filter(|&tile| selection.can_take(game, tile));
    if let Some(point) = target.map(|tile| hexes[tile].centre).or(selection.dragged_to) {
        art::arrow(painter, hexes[from], point, "ink");
    }
    for (tile, hex) in hexes.iter().enumerate() {
        if let Some(totals) = selection.totals(game, tile) {
            let (fill, ink) =
                if totals.wins() { ("accent", "on-accent") } else { ("paper", "muted") };
            art::label(painter, &wording::short_totals(totals), hex.moved(0.0, 0.43), fill, ink);
        }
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
