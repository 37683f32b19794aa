//! What moves on a map: an attack that marches and lands, a refusal, and the cheer of a win.

use games_core::dice::{Attack, Owner, Tile, Totals};

use super::{
    land,
    layout::Hex,
    stack::{self, MOST_SHOWN},
};
use crate::shell::{Painter, Tween};

const HOP_MS: f64 = 180.0;
/// From one die of a column on the march to the next.
const FILE_MS: f64 = 24.0;
/// When the first die strikes.
const IMPACT_MS: f64 = 140.0;
const ROUT_MS: f64 = 280.0;
const REFUSAL_MS: f64 = 180.0;
const CHEER_DELAY_MS: f64 = 380.0;
const CHEER_HOP_MS: f64 = 300.0;
const FOUNTAIN_MS: f64 = 1000.0;
const FOUNTAIN_DICE: u8 = 21;

#[derive(Default)]
pub(crate) struct Motion {
    attack: Option<(Attack, Totals)>,
    hop: Tween,
    rout: Tween,
    cheer: Tween,
    fountain: Tween,
    refused: Option<usize>,
    shake: Tween,
}

/// From 0 up to 1 and back to 0.
fn arc(share: f64) -> f64 {
    4.0 * share * (1.0 - share)
}

impl Motion {
    pub(crate) fn of_attack(attack: Attack, totals: Totals, has_won: bool) -> Self {
        let if_won =
            |ms| if has_won { Tween::new(ms).delayed(CHEER_DELAY_MS) } else { Tween::default() };
        Self {
            attack: Some((attack, totals)),
            hop: Tween::new(HOP_MS),
            rout: Tween::new(ROUT_MS).delayed(IMPACT_MS),
            cheer: if_won(CHEER_HOP_MS),
            fountain: if_won(FOUNTAIN_MS),
            ..Self::default()
        }
    }

    pub(crate) fn refuse(&mut self, tile: usize) {
        (self.refused, self.shake) = (Some(tile), Tween::new(REFUSAL_MS));
    }

    /// The tile that is being taken, until its defenders are gone.
    pub(super) fn contested(&self, painter: &Painter) -> Option<usize> {
        self.attack.filter(|_| painter.linear(self.rout) < 1.0).map(|(attack, _)| attack.to())
    }

    /// The player's colour, spreading over the contested tile.
    pub(super) fn draw_conquest(&self, painter: &Painter, hex: Hex) {
        let (spread, (border, land)) = (painter.eased(self.rout), land::colours(Owner::Player));
        land::plate(painter, hex.scaled(spread), 0.02, border);
        land::plate(painter, hex.scaled(spread), 0.055, land);
    }

    /// The beaten dice, knocked away from their attacker.
    pub(super) fn draw_rout(&self, painter: &Painter, defender: &Tile, hexes: &[Hex]) {
        let Some((attack, _)) = self.attack else { return };
        let (from, to, share) =
            (hexes[attack.from()], hexes[attack.to()], painter.linear(self.rout));
        let push = -0.6 * share * to.width / to.centre.distance(from.centre);
        for index in 0..defender.dice {
            let rest = stack::place(to, defender, defender.dice, index);
            let centre = rest.centre.toward(from.centre, push).toward(to.centre, -1.5 * share);
            let die = Hex { centre, ..rest }.moved(0.0, -0.2 * arc(share));
            stack::die(painter, die.scaled(1.0 - share * share), defender, index);
        }
    }

    /// A stack. One that has just attacked is still arriving, a die at a time.
    pub(super) fn draw_stack(&self, painter: &Painter, tile: &Tile, at: usize, hexes: &[Hex]) {
        let mut hex = hexes[at];
        if self.refused == Some(at) {
            hex = hex.moved(painter.shake(self.shake) * 0.08, 0.0);
        }
        let Some((attack, totals)) = self.attack.filter(|_| tile.owner == Owner::Player) else {
            return stack::draw(painter, hex, tile);
        };
        let (from, attackers) = (hexes[attack.from()], totals.attack.0);
        let ripple_ms = 70.0 * hex.centre.distance(hexes[attack.to()].centre) / hex.width;
        hex = hex.moved(0.0, -0.3 * painter.pulse(self.cheer.delayed(ripple_ms)));
        for index in 0..tile.dice.min(MOST_SHOWN) {
            let mut die = stack::place(hex, tile, tile.dice, index);
            if at == attack.to() {
                // A die that a bonus gives falls from above, once the others are in.
                let is_gift = index + 1 >= attackers;
                let wait_ms = f64::from(index) * FILE_MS + if is_gift { ROUT_MS } else { 0.0 };
                let to_go = 1.0 - painter.linear(self.hop.delayed(wait_ms));
                die = if is_gift {
                    die.moved(0.0, -0.7 * to_go).scaled(1.0 - to_go * to_go)
                } else {
                    let start = stack::place(from, tile, attackers, attackers - 1 - index).centre;
                    let centre = die.centre.toward(start, to_go);
                    Hex { centre, ..die }.moved(0.0, -0.35 * arc(to_go))
                };
            }
            stack::die(painter, die, tile, index);
        }
    }

    /// After a win, dice spring from the last tile taken.
    pub(super) fn draw_fountain(&self, painter: &Painter, hexes: &[Hex]) {
        let share = painter.linear(self.fountain);
        let Some((attack, _)) = self.attack.filter(|_| share > 0.0 && share < 1.0) else { return };
        let spray = Tile::new(0, 0, Owner::Player, 1);
        for index in 0..FOUNTAIN_DICE {
            let aside = (f64::from(index) / f64::from(FOUNTAIN_DICE - 1) - 0.5) * 4.0;
            let height = 0.4 + f64::from(index % 11 * (index % 13) % 9) * 0.2;
            let die = hexes[attack.to()].moved(aside * share, share - height * arc(share));
            stack::die(painter, die.scaled((3.0 - 3.0 * share).min(0.7)), &spray, 0);
        }
    }
}
