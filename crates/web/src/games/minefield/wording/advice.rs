//! The solver's findings in words. The game's page never calls these: its worker does.

use games_core::{
    OutOfBudget,
    minefield::{Chance, Minefield, Reason, Square, Step},
};

use super::game::chance;
use crate::shell::format;

pub(crate) fn hint(found: &Result<Option<Step>, OutOfBudget>, game: &Minefield) -> String {
    let is_flagged = |&square: &usize| game.squares()[square] == Square::Flagged;
    match found {
        Ok(Some(step)) if step.safe.iter().any(is_flagged) => {
            reason(step, game) + " A flag there is wrong."
        }
        Ok(Some(step)) => reason(step, game),
        Ok(None) => "No square can be proved safe. You have to guess.".into(),
        Err(_) => "The solver ran out of steps on this position.".into(),
    }
}

pub(crate) fn reason(step: &Step, game: &Minefield) -> String {
    let safe = if step.safe.len() == 1 { "the ticked square is" } else { "the ticked squares are" };
    let mines = if step.mines.len() == 1 { "square is a mine" } else { "squares are mines" };
    let outcome = match (step.safe.is_empty(), step.mines.is_empty()) {
        (false, true) => format!("{safe} safe"),
        (true, _) => format!("the marked {mines}"),
        (false, false) => format!("the marked {mines} and {safe} safe"),
    };
    format!("{}, so {outcome}.", cause(step, game))
}

fn cause(step: &Step, game: &Minefield) -> String {
    let number = |index: usize| match step.numbers.get(index).map(|&at| game.squares()[at]) {
        Some(Square::Open(number)) => number,
        _ => 0,
    };
    let (first, second) = (number(0), number(1));
    match step.reason {
        Reason::Satisfied => format!("This {first} needs no more mines"),
        Reason::Filled => format!("This {first} has just enough hidden neighbours"),
        Reason::Overlap if step.mines.is_empty() => {
            format!("The {second} gets all it needs from squares shared with the {first}")
        }
        Reason::Overlap => format!("The {first} needs more than it can share with the {second}"),
        Reason::Count(0) => "Count the mines: none is left".into(),
        Reason::Count(left) => format!("Count the mines: exactly {left} more must fit"),
        Reason::Arrangements => {
            format!("Every way to satisfy these {} numbers agrees", step.numbers.len())
        }
        _ => "The solver has a reason that this page cannot put in words".into(),
    }
}

/// After a loss, what the dig risked. Before, the chances speak for themselves, if there are any.
pub(crate) fn remark_on_chances(chances: Option<&[Chance]>, game: &Minefield) -> String {
    match (chances, game.exploded()) {
        (Some(chances), Some(mine)) => post_mortem(chances, mine, game),
        (Some(_), None) => String::new(),
        (None, Some(_)) => "Too tangled to count.".into(),
        (None, None) => "This position is too tangled to count exactly.".into(),
    }
}

fn post_mortem(chances: &[Chance], mine: usize, game: &Minefield) -> String {
    let was_safe = |&square: &usize| {
        chances[square] == Chance::SAFE && !matches!(game.squares()[square], Square::Open(_))
    };
    let risk = chance(chances[mine]);
    match (0..chances.len()).filter(was_safe).count() {
        0 => format!("Risk: {risk}. No square was safe."),
        1 => format!("Risk: {risk}. 1 square was safe."),
        safe => format!("Risk: {risk}. {} were safe.", format::count(safe, "square")),
    }
}
