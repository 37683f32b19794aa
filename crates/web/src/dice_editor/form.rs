//! The controls for all of a draft but its map: the name, the rule set, the goal and the bonuses.

use games_core::dice::{Brush, Dice, Draft, Goal, Mechanic};

use super::bindings::{ABSORBER, BRUSH, COUNT, FACES, GOAL, NAME, PLUNDER, VANGUARD};
use crate::shell::{Control, Controls};

const BONUSES: [(Mechanic, Control); 3] =
    [(Mechanic::Vanguard, VANGUARD), (Mechanic::Plunder, PLUNDER), (Mechanic::Absorber, ABSORBER)];

pub(super) fn fill(controls: &Controls, draft: &Draft) {
    controls.set(NAME, &draft.name);
    controls.set(FACES, if draft.dice == Dice::Faces { "on" } else { "off" });
    if draft.dice == Dice::Lab && matches!(controls.chosen(BRUSH), Some(Brush::Face(_))) {
        controls.choose(BRUSH, BRUSH.first());
    }
    if let Goal::Own(count) = draft.goal {
        controls.choose(GOAL, Goal::Own(0));
        controls.set(COUNT, &count.to_string());
    } else {
        controls.choose(GOAL, draft.goal);
    }
    for (bonus, toggle) in BONUSES {
        controls.set(toggle, if draft.has(bonus) { "on" } else { "off" });
    }
}

pub(super) fn goal(controls: &Controls) -> Goal {
    match controls.chosen(GOAL).unwrap_or_default() {
        Goal::Own(_) => Goal::Own(controls.parse(COUNT).unwrap_or_default()),
        goal => goal,
    }
}
