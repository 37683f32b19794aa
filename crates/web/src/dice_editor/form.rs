//! The controls for all of a draft but its map: the name, the goal and the bonuses.

use games_core::dice::{Draft, Goal, Mechanic};

use super::bindings::{ABSORBER, COUNT, GOAL, NAME, PLUNDER, VANGUARD};
use crate::shell::{Control, Controls};

const BONUSES: [(Mechanic, Control); 3] =
    [(Mechanic::Vanguard, VANGUARD), (Mechanic::Plunder, PLUNDER), (Mechanic::Absorber, ABSORBER)];

pub(super) fn fill(controls: &Controls, draft: &Draft) {
    controls.set(NAME, &draft.name);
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

pub(super) fn read(controls: &Controls, draft: &mut Draft) {
    draft.name = controls.text(NAME);
    // In a file, # would begin a comment.
    draft.name.retain(|character| character != '#');
    draft.goal = match controls.chosen(GOAL).unwrap_or(draft.goal) {
        Goal::Own(_) => Goal::Own(controls.parse(COUNT).unwrap_or_default()),
        goal => goal,
    };
    let chosen = BONUSES.into_iter().filter(|&(_, toggle)| controls.is_on(toggle));
    draft.bonuses = chosen.map(|(bonus, _)| bonus).collect();
}
