//! What the dialogs say.

use games_core::dice::{
    Climb, Dice, Draft, LabProgress, LabPuzzle, Mechanic, Order, PlannedAttack, Solved,
};

use crate::{
    games::dice::wording::{attack, short_totals},
    shell::format,
};

pub(super) const HOW_TO_PLAN: &str = "Trace attacks as you would make them. Nothing moves.";

/// "3 of 8".
pub(super) fn tally(
    progress: &LabProgress,
    puzzles: impl Iterator<Item = LabPuzzle> + Clone,
) -> String {
    let solved = puzzles.clone().filter(|&puzzle| progress.solved(puzzle) != Solved::NotYet);
    format!("{} of {}", solved.count(), puzzles.count())
}

/// "Level 2, solved".
pub(super) fn level_and_result(puzzle: &Draft, solved: Solved) -> String {
    let result = match solved {
        Solved::NotYet => "",
        Solved::WithHelp => ", with help",
        Solved::Alone => ", solved",
    };
    format!("Level {}{result}", puzzle.level.unwrap_or(1))
}

/// "Level 2. 2 first tries to go up."
pub(super) fn climb(climb: &Climb) -> String {
    let (level, to_go) = (climb.level(), Climb::TO_MOVE.saturating_sub(climb.first_tries()));
    let first_tries = if to_go == 1 { "first try" } else { "first tries" };
    let next = match (level, to_go) {
        (_, 0) => "You are at the top".into(),
        (Order::TOP_LEVEL, _) => format!("{to_go} {first_tries} to the top"),
        _ => format!("{to_go} {first_tries} to go up"),
    };
    let is_slipping = level > 1 && climb.misses() + 1 == Climb::TO_MOVE;
    format!("Level {level}. {next}{}.", if is_slipping { ", or 1 miss to go down" } else { "" })
}

/// "4+2 v 5 → 3".
pub(super) fn arithmetic(planned: PlannedAttack) -> String {
    format!("{} → {}", short_totals(planned.totals), planned.strength_left)
}

/// An attack that has just been traced.
pub(super) fn planned(map: &Draft, planned: PlannedAttack) -> String {
    let PlannedAttack { totals, strength_left, .. } = planned;
    format!("{}, {totals}, and has {strength_left}.", attack(map, planned.attack))
}

/// "1 time in 134".
pub(super) fn odds(chance: f64) -> String {
    let nearest = |number: f64| js_sys::Math::round(number) as u64;
    match chance {
        0.95.. => "nearly every time".into(),
        0.25.. => format!("{} times in 10", nearest(chance * 10.0)),
        _ => format!("1 time in {}", format::number(nearest(1.0 / chance))),
    }
}

/// "Next: level 5, with faces."
pub(super) fn next_order(dice: Dice, level: Option<u8>) -> String {
    let level = level.map_or("the climb".into(), |level| format!("level {level}"));
    format!("Next: {level}, with {}.", if dice == Dice::Faces { "faces" } else { "lab dice" })
}

pub(super) fn rule(mechanic: Mechanic, dice: Dice) -> &'static str {
    match (mechanic, dice) {
        (Mechanic::Vanguard, Dice::Lab) => {
            "Your first attack counts two extra dice. They do not move with the stack."
        }
        (Mechanic::Vanguard, Dice::Faces) => {
            "Your first attack counts 7 points more. They do not move with the stack."
        }
        (Mechanic::Plunder, Dice::Lab) => "The first tile that you take gains two dice.",
        (Mechanic::Plunder, Dice::Faces) => "The first tile that you take gains a 3 and a 4.",
        (Mechanic::Absorber, _) => "After every win, your stack gains the defender’s dice.",
        (Mechanic::Fortress, Dice::Lab) => "A walled tile defends as one die more.",
        (Mechanic::Fortress, Dice::Faces) => "A walled tile defends with 3 points more.",
        (Mechanic::Tower, _) => "A stack on it may also attack two steps away, over anything.",
        (Mechanic::Portal, _) => "The two purple tiles are neighbours.",
        // One that has no words here yet shows only its name.
        _ => "",
    }
}
