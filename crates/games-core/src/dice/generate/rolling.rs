//! Faces for a map, and small random changes to them.

use crate::{
    Random,
    dice::{Dice, Draft, Faces, Mechanic, Owner, Tile},
};

/// With no more dice than these, a stack can be added up at a glance.
pub(super) const MOST_OWN_DICE: u8 = 6;
pub(super) const MOST_DEFENDING_DICE: u8 = 4;

/// Turns a map of lab dice into one with faces.
pub(in crate::dice) fn roll_map(draft: &mut Draft, random: &mut Random) {
    let most = if draft.has(Mechanic::Absorber) { MOST_DEFENDING_DICE } else { 3 };
    draft.dice = Dice::Faces;
    for tile in &mut draft.tiles {
        let dice = match tile.owner {
            Owner::Player => tile.dice.min(MOST_OWN_DICE),
            _ => 1 + random.below(most.into()) as u8,
        };
        tile.set_faces(roll(dice, random));
    }
}

pub(in crate::dice) fn roll(dice: u8, random: &mut Random) -> Faces {
    (0..dice).fold(Faces::default(), |faces, _| faces.with(face(random)))
}

fn face(random: &mut Random) -> u8 {
    1 + random.below(Faces::HIGHEST.into()) as u8
}

/// Adds a die, takes one away or turns one over.
pub(super) fn nudge_faces(tile: &mut Tile, random: &mut Random) {
    let Some(chosen) = tile.faces.iter().nth(random.index(tile.dice.into())) else { return };
    let faces = match random.below(4) {
        0 => tile.faces.with(face(random)),
        1 => tile.faces.without(chosen),
        _ => tile.faces.without(chosen).with(face(random)),
    };
    tile.set_faces(faces);
}
